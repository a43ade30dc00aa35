"""Explains text that the parser cannot take.

A rewrite is offered only if it says what the text says, or is one of the things that the text means in other rollers.
"""

from __future__ import annotations

from dicewright.dice.scanner import COMPARISONS, DIGITS, END, LETTERS
from dicewright.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.dice.scanner import Scanner
    from dicewright.dice.syntax import Span
    from dicewright.errors import NotationError

# A word that starts so asks for something to be done to the roll, which a label would not do.
_INSTRUCTIONS = (
    "adv disadv keep kept drop discard explod reroll roll crit high low best worst plus minus times divide multipl "
    "half halve doubl tripl twice thrice again versus sort unique count success compound penetrat maxim minim "
    "average round repeat boon bane"
)
_SHORT_INSTRUCTIONS = "dis max min avg sum add top by vs dc tn and or ace aces wild sa sd uo cf cs ra mi ma mt ie"


def starts_die(text: str, at: int) -> bool:
    """Whether a d and its sides start at `at`."""
    if text[at] != "d":
        return False
    return text[at + 1] in DIGITS + "%{" or (text[at + 1] == "f" and text[at + 2] not in "aiouy")


def missing_term(scanner: Scanner) -> NotationError:
    at = scanner.at
    before = scanner.text[:at].rstrip()
    if scanner.text[at] not in END + "#":
        return scanner.refusal(
            _('expected dice or a number, such as 3d6, not "{word}".').format(word=_word(scanner)), at
        )
    if not before or before[-1] == "]":
        return scanner.refusal(_("there is nothing to roll. Try 3d6."), at)
    last = "vs" if before.endswith("vs") else before[-1]
    return scanner.refusal(
        _('"{last}" needs dice or a number after it.').format(last=last), len(before) - len(last), len(before), ""
    )


def bad_sides(scanner: Scanner, start: int, at: int, sides: int | None) -> NotationError:
    if sides == 0:
        return scanner.refusal(_("a die needs at least one side."), at)
    if scanner.text[at] in LETTERS and start == at - 1:
        scanner.at = start
        return missing_term(scanner)
    after = scanner.run_end(" ", at)
    if scanner.text[after] in DIGITS:
        return scanner.refusal(_("a space splits these dice."), at, after, "")
    means_d6 = scanner.text[after] in END + "+-*/)#[,}" or scanner.text[after : after + 2] == "vs"
    return scanner.refusal(_("say how many sides the dice have."), at, at, *(["6"] if means_d6 else []))


def bad_comparison(
    scanner: Scanner, faces: Span, start: int, at: int, sign: str, number: int | None, counting: bool
) -> NotationError:
    """`start` is where the modifier began, and `at` where its comparison did."""
    end = scanner.at
    low, high = faces
    if number is None:
        word = scanner.text[start:at].strip() + sign
        usual = {"e": "!", "ro": f"ro{low}", "rr": f"rr{low}"}.get(word)
        return scanner.refusal(
            _('"{word}" needs a number after it.').format(word=word), start, end, *([usual] if usual else [])
        )
    if not low <= number <= high:
        reason = _("these dice never show {number}.").format(number=number)
        if not counting:
            return scanner.refusal(reason, at)
        reason += " " + _("A comparison counts dice; vs compares the total.")
        if sign[:1] == "<":
            return scanner.refusal(reason + " " + _("To roll under, put the target first, as in 10 vs 3d6."), start)
        return scanner.refusal(
            reason, start, end, *(_against(scanner, start, end, sign, number) if start == at else [])
        )
    if sign in (">", "<"):
        reason = _("{sign}{number} includes {number} in some rollers and not in others.").format(
            sign=sign, number=number
        )
        strict = number + 1 if sign == ">" else number - 1
        choices = [face for face in (number, strict) if low <= face <= high]
        return scanner.refusal(reason, at, end, *[f"{sign}={face}" for face in choices])
    same = {"=>": ">=", "=<": "<="}.get(sign)
    if sign in ("", "=", "=="):
        same = {high: ">=", low: "<="}.get(number) if counting else "="
    return scanner.refusal(_("compare with >= or <=."), at, end, *([f"{same}{number}"] if same else []))


def comparison_with_dice(scanner: Scanner, start: int, at: int, sign: str) -> NotationError:
    reason = _("a comparison counts dice against a number; vs compares two totals.")
    if sign != ">=" or start != at:
        return scanner.refusal(reason, at)
    space = "" if scanner.text[at - 1] == " " else " "
    return scanner.refusal(reason, at, scanner.run_end(COMPARISONS + " ", at), space + "vs ")


def _against(scanner: Scanner, at: int, end: int, sign: str, number: int) -> list[str]:
    """The comparison from `at` to `end`, written with vs."""
    targets = [number] if sign in (">", ">=", "≥", "=>") else []
    if sign == ">" and scanner.text[scanner.run_end(" ", end)] not in "d*/":
        targets.append(number + 1)
    space = "" if scanner.text[at - 1] == " " else " "
    return [f"{space}vs {target}" for target in targets]


def bad_explosion(scanner: Scanner, at: int, compounds: bool) -> NotationError:
    after = at + 1 + compounds
    if scanner.text[after] == "p":
        return scanner.refusal(_("there are no penetrating dice, whose explosions count for one less."), at)
    if scanner.text[after] == "!":
        return scanner.refusal(_("write ! for explosions that are new dice, or !! to add them to their own die."), at)
    sign, digits, end = _comparison(scanner, scanner.run_end(" ", after))
    mark = scanner.text[at:after]
    reason = _(
        "{mark} before a number or sign sets the exploding faces in some rollers, and counts dice in others."
    ).format(mark=mark)
    if compounds:
        reason += " " + _("Here, !! always explodes on the highest face.")
        return scanner.refusal(reason, at, end, *([sign + digits + mark] if sign.strip("=") else []))
    if sign in ("", "="):
        return scanner.refusal(reason, at, end, *([f"e={digits}"] if sign else [f"e={digits}", f"e>={digits}"]))
    return scanner.refusal(reason, at, end, sign + digits + mark, "e" + sign + digits)


def _comparison(scanner: Scanner, at: int) -> tuple[str, str, int]:
    sign_end = scanner.run_end(COMPARISONS, at)
    start = scanner.run_end(" ", sign_end)
    end = scanner.run_end(DIGITS, start)
    return scanner.text[at:sign_end], scanner.text[start:end], end


def _word(scanner: Scanner) -> str:
    return scanner.typed[scanner.at : max(scanner.run_end(LETTERS + DIGITS, scanner.at), scanner.at + 1)]


def leftover(scanner: Scanner, after_dice: bool) -> NotationError:
    """Text where an operator or the end should be."""
    at = scanner.at
    text = scanner.text
    character = text[at]
    gap = len(text[:at].rstrip())
    if character in ")}":
        is_last = text[scanner.run_end(" ", at + 1)] in END + "#"
        return scanner.refusal(_("this bracket closes nothing."), at, at + 1, *([""] if is_last else []))
    if character in COMPARISONS:
        sign, digits, end = _comparison(scanner, at)
        rewrites = _against(scanner, at, end, sign, int(digits)) if digits else []
        return scanner.refusal(
            _("a comparison counts dice, straight after them; vs compares a total."), at, end, *rewrites
        )
    if character == "x" and text[at + 1] not in LETTERS.replace("d", ""):
        return _times_or_explode(scanner, at)
    if character == "d" and text[at + 1] in DIGITS and gap == at and after_dice:
        reason = _("d after dice drops the lowest in some rollers and rolls more dice in others.")
        return scanner.refusal(reason, at, at + 1, "dl", "dh")
    if character in DIGITS or starts_die(text, at):
        return _missing_operator(scanner, gap)
    if character == "(":
        return scanner.refusal(_("an operator is missing before this bracket."), at, at, *(["*"] if gap == at else []))
    if character in ".," and text[at + 1] in DIGITS:
        return scanner.refusal(_("only whole numbers can be used."), at)
    if text[at : at + 2] == "vs" and text[at + 2] not in LETTERS:
        return scanner.refusal(_("vs can stand only once, outside any brackets."), at)
    reason = _('"{word}" is not dice notation.').format(word=_word(scanner))
    if gap < at and (character in LETTERS or character > "~"):
        return _stray_words(scanner, reason)
    return scanner.refusal(reason, at)


def _missing_operator(scanner: Scanner, gap: int) -> NotationError:
    at = scanner.at
    text = scanner.text
    last = text[gap - 1]
    # In "3 d6" and "4d6kh 3", what stands on the left is waiting for what stands on the right.
    before_number = text[:gap].rstrip(DIGITS)[-1:]
    is_count = text[at] == "d" and last in DIGITS + ")" and before_number not in list(LETTERS + COMPARISONS)
    is_split = is_count or (last in LETTERS and last != "f")
    rewrites = [""] if gap < at and (is_split or (last in DIGITS and text[at] in DIGITS)) else []
    if gap < at and not is_split:
        rewrites.append("+")
    return scanner.refusal(_("an operator is missing, or a space splits a term."), gap, at, *rewrites)


def _stray_words(scanner: Scanner, reason: str) -> NotationError:
    """Offers to make a label of words that only name the roll."""
    at = scanner.at
    end = at
    while scanner.text[end] in LETTERS + " '" or (scanner.text[end] > "~" and scanner.text[end] not in "≥≤½¼¾²³"):
        end += 1
    words = scanner.text[at:end].split()
    stems = _INSTRUCTIONS.split()
    for word in words:
        if word in _SHORT_INSTRUCTIONS.split() or any(word.startswith(stem) for stem in stems):
            return scanner.refusal(reason, at)
    reason += " " + _("A label needs # or [ ].")
    if len("".join(words)) < 2 or scanner.text[end] not in END + "+-":
        return scanner.refusal(reason, at)
    if scanner.text[end] == END:
        return scanner.refusal(reason, at, at, "# ")
    end = len(scanner.text[:end].rstrip())
    return scanner.refusal(reason, at, end, "[" + scanner.typed[at:end] + "]")


def _times_or_explode(scanner: Scanner, at: int) -> NotationError:
    reason = _("x after dice explodes them in some rollers and multiplies in others.")
    factor = scanner.run_end(" ", at + 1)
    if scanner.text[factor] in "(d" or scanner.text[scanner.run_end(DIGITS, factor)] == "d":
        return scanner.refusal(reason, at, at + 1, "*")
    if scanner.text[factor] in DIGITS:
        return scanner.refusal(reason, at, at + 1, "*", "e>=")
    return scanner.refusal(reason, at, at + 1, "e" if scanner.text[at + 1] in COMPARISONS else "!")
