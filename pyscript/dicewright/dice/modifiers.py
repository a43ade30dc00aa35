"""Reads what follows a die: rerolls, explosions, keeping and counting, in any order."""

from __future__ import annotations

from dicewright.dice import refusals
from dicewright.dice.modified_dice import ModifiedDice
from dicewright.dice.scanner import COMPARISONS, DIGITS, END, LETTERS
from dicewright.errors import NotationError
from dicewright.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.dice.scanner import Scanner
    from dicewright.dice.syntax import Dice, Span

_WORDS = ("kh", "kl", "dh", "dl", "ro", "rr", "cs", "k", "e", "r", "f")
_INITIALS = "!" + "".join([word[0] for word in _WORDS])
# A die that compounds has no highest total.
_UNBOUNDED = 10**30


def as_modified(dice: Dice) -> ModifiedDice:
    if isinstance(dice, ModifiedDice):
        return dice
    modified = ModifiedDice(dice.count, dice.low, dice.high, dice.text)
    if dice.label:
        modified.label = dice.label
    return modified


def read_modifiers(scanner: Scanner, plain: Dice, start: int) -> ModifiedDice:
    """The term that began at `start`, with its modifiers."""
    dice = as_modified(plain)
    while True:
        character = scanner.peek()
        at = scanner.at
        word = _word(scanner) if character in _INITIALS else ""
        if word == "cs" or character in COMPARISONS:
            _count(scanner, dice, at)
        elif not word:
            break
        elif word in ("ro", "rr", "r"):
            _reroll(scanner, dice, word, at)
        elif word in ("!", "e"):
            _explode(scanner, dice, word, at)
        elif word == "f":
            _fail(scanner, dice, at)
        else:
            _keep(scanner, dice, "kh" if word == "k" else word, at)
        dice.modified = True
    dice.text = scanner.text[start : scanner.at].replace(" ", "").replace("df", "dF")
    if dice.fails:
        _check_failures(scanner, dice, start)
    if dice.counts and character in "+-*/":
        term = scanner.typed[start : len(scanner.text[: scanner.at].rstrip())]
        reason = _("arithmetic straight after a count could change the target or the number of successes.")
        rewrite = scanner.typed[:start] + "(" + term + ")" + scanner.typed[start + len(term) :]
        raise NotationError(reason, scanner.typed, scanner.at, [rewrite])
    return dice


def _word(scanner: Scanner) -> str:
    """The modifier that starts here. Letters that go on to spell something else, as in "3d6 kick", are not one."""
    text = scanner.text
    at = scanner.at
    if text[at] == "!":
        scanner.at += 1
        return "!"
    rest = text[at : scanner.run_end(LETTERS, at)]
    if rest in _WORDS:
        scanner.at += len(rest)
        return rest
    words: list[str] = []
    while rest and rest != "vs":
        found = [word for word in _WORDS if rest.startswith(word)]
        if not found or (words and text[at - 1] == " "):
            return ""
        words.append(found[0])
        rest = rest[len(found[0]) :]
    if not words:
        return ""
    scanner.at += len(words[0])
    return words[0]


def _span(
    scanner: Scanner, dice: Dice, start: int, counting: bool = False, of_totals: bool = False
) -> tuple[Span, str]:
    """The faces that a comparison matches, and its sign. `of_totals` says that they may be those of compounded dice."""
    scanner.peek()
    at = scanner.at
    scanner.at = scanner.run_end(COMPARISONS, at)
    sign = scanner.text[at : scanner.at].replace("≥", ">=").replace("≤", "<=")
    if sign:
        scanner.peek()
    negative = scanner.take("-")
    number = scanner.number()
    if number is not None and negative:
        number = -number
    if counting and refusals.starts_die(scanner.text, scanner.at):
        raise refusals.comparison_with_dice(scanner, start, at, sign)
    allowed = (">=", "<=") if counting else (">=", "<=", "=", "")
    lowest = dice.low
    highest = dice.high
    if of_totals and _will_compound(scanner, dice):
        lowest = lowest if highest > 0 else -_UNBOUNDED
        highest = _UNBOUNDED
    if number is None or sign not in allowed or not lowest <= number <= highest:
        raise refusals.bad_comparison(scanner, (lowest, highest), start, at, sign, number, counting)
    if dice.faces and sign in ("", "=") and not of_totals and number not in dice.faces:
        raise scanner.refusal(_("these dice never show {number}.").format(number=number), at)
    return (lowest if sign == "<=" else number, highest if sign == ">=" else number), sign


def _will_compound(scanner: Scanner, dice: Dice) -> bool:
    """Whether the term has !! anywhere, even after the modifier that is being read."""
    if dice.compounds or "!!" not in scanner.text:
        return dice.compounds
    end = scanner.at
    while scanner.text[end] not in "+*/,)}[#v" + END:
        if scanner.text[end] == "-" and scanner.text[end - 1] not in COMPARISONS + LETTERS:
            break
        end += 1
    return "!!" in scanner.text[scanner.at : end]


def _reroll(scanner: Scanner, dice: Dice, word: str, at: int) -> None:
    if word == "r":
        face = "" if scanner.text[at + 1] in DIGITS + COMPARISONS else str(dice.low)
        reason = _("r rerolls once in some rollers (ro), and until it no longer matches in others (rr).")
        raise scanner.refusal(reason, at, at + 1, "ro" + face, "rr" + face)
    if dice.rerolls and dice.reroll_once != (word == "ro"):
        raise scanner.refusal(_("one term cannot have both ro and rr."), at)
    dice.reroll_once = word == "ro"
    dice.rerolls += (_span(scanner, dice, at)[0],)
    if word == "rr" and _rerolls_every_face(dice):
        raise scanner.refusal(_("every face would be rerolled, so the roll would never end."), at)


def _rerolls_every_face(dice: Dice) -> bool:
    if dice.faces:
        return all(dice.is_rerolled(face) for face in dice.faces)
    lowest_safe = dice.low
    for low, high in sorted(dice.rerolls):
        if low <= lowest_safe <= high:
            lowest_safe = high + 1
    return lowest_safe > dice.high


def _explode(scanner: Scanner, dice: Dice, word: str, at: int) -> None:
    if dice.explodes:
        raise scanner.refusal(_("one term can explode in only one way."), at)
    if word == "!":
        dice.compounds = scanner.take("!")
        if scanner.text[scanner.at] in "!p" or scanner.peek() in DIGITS + COMPARISONS:
            raise refusals.bad_explosion(scanner, at, dice.compounds)
        dice.explodes = (dice.high, dice.high)
    else:
        dice.explodes, sign = _span(scanner, dice, at)
        face = dice.explodes[0]
        if not sign and face != dice.high:
            reason = _("e{face} means only {face} in some rollers, and {face} or more in others.").format(face=face)
            raise scanner.refusal(reason, at, scanner.at, f"e={face}", f"e>={face}")
    if dice.explodes == (dice.low, dice.high):
        raise scanner.refusal(_("every face would explode, so the roll would never end."), at)


def _count(scanner: Scanner, dice: Dice, at: int) -> None:
    if dice.counts:
        raise scanner.refusal(_("one term can count dice in only one way."), at)
    dice.counts, sign = _span(scanner, dice, at, counting=True, of_totals=True)
    dice.counts_low = sign == "<="


def _fail(scanner: Scanner, dice: Dice, at: int) -> None:
    if dice.fails:
        raise scanner.refusal(_("one term can have only one f."), at)
    dice.fails, sign = _span(scanner, dice, at, of_totals=True)
    face = dice.fails[0]
    if not sign and dice.low < face < dice.high:
        reason = _("f{face} could mean only {face}, or {face} or less.").format(face=face)
        raise scanner.refusal(reason, at, scanner.at, f"f={face}", f"f<={face}")


def _check_failures(scanner: Scanner, dice: Dice, start: int) -> None:
    assert dice.fails
    if not dice.counts:
        raise scanner.refusal(_("f takes away successes, so it needs a count, as in 6d10>=6f1."), start)
    if dice.fails[0] <= dice.counts[1] and dice.counts[0] <= dice.fails[1]:
        raise scanner.refusal(_("a face cannot be both a success and a failure."), start)


def _keep(scanner: Scanner, dice: Dice, word: str, at: int) -> None:
    if dice.keeps:
        raise scanner.refusal(_("one term can keep or drop only once."), at)
    count = scanner.number()
    dice.keeps = word
    dice.keep_count = 1 if count is None else count
    if dice.keep_count > dice.count:
        raise scanner.refusal(
            _("this keeps or drops {number} of only {count}.").format(number=dice.keep_count, count=dice.count), at
        )
