"""Explains text that the parser cannot take, and offers the exact rewrites that a player may have meant."""

from __future__ import annotations

from dicewright.dice.modifiers import COMPARISONS
from dicewright.dice.notation import Parser
from dicewright.dice.scanner import DIGITS, END, LETTERS
from dicewright.errors import DiceError, NotationError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.dice.scanner import Scanner
    from dicewright.dice.syntax import Dice

_MOST_REPAIRS = 3


def with_working_rewrites(error: NotationError) -> NotationError:
    """The error, offering only rewrites that can be rolled. One with a further slip is repaired in turn."""
    offered = error.rewrites
    working: list[str] = []
    for _ in range(_MOST_REPAIRS):
        further = []
        for rewrite in offered:
            try:
                Parser(rewrite).line()
                working += [] if rewrite in working else [rewrite]
            except NotationError as slip:
                further += [each for each in slip.rewrites if each.count("#") == rewrite.count("#")]
            except DiceError:
                continue
        offered = [] if working else further[:4]
    return NotationError(error.reason, error.text, error.position, working)


def missing_term(scanner: Scanner) -> NotationError:
    at = scanner.at
    before = scanner.text[:at].rstrip()
    if scanner.text[at] not in END + "#":
        return scanner.refusal(f'expected dice or a number, such as 3d6, not "{_word(scanner)}".', at)
    if not before or before[-1] == "]":
        return scanner.refusal("there is nothing to roll. Try 3d6.", at)
    last = "vs" if before.endswith("vs") else before[-1]
    return scanner.refusal(f'"{last}" needs dice or a number after it.', len(before) - len(last), len(before), "")


def bad_sides(scanner: Scanner, start: int, at: int, sides: int | None) -> NotationError:
    if sides == 66:
        reason = "d66 means two six-sided dice read as tens and ones in some games, and a 66-sided die in others."
        count = int(scanner.text[start : at - 1] or "1")
        tens, true = f"({count}d6*10+{count}d6)", f"(({count}d6-{count})*11+{count}d11)"
        return scanner.refusal(reason, start, scanner.at, tens, true)
    if sides == 0:
        return scanner.refusal("a die needs at least one side.", at)
    if scanner.text[at] in LETTERS and start == at - 1:
        scanner.at = start
        return missing_term(scanner)
    after = scanner.run_end(" ", at)
    if scanner.text[after] in DIGITS:
        return scanner.refusal("a space splits these dice.", at, after, "")
    return scanner.refusal("say how many sides the dice have.", at, at, "6")


def bad_comparison(
    scanner: Scanner, dice: Dice, start: int, at: int, sign: str, number: int | None, counting: bool
) -> NotationError:
    """`start` is where the modifier began, and `at` where its comparison did."""
    end = scanner.at
    if number is None:
        word = scanner.text[start:at].strip() + sign
        usual = {"e": "!", "ro": f"ro{dice.low}", "rr": f"rr{dice.low}"}.get(word)
        return scanner.refusal(f'"{word}" needs a number after it.', start, end, *([usual] if usual else []))
    if not dice.low <= number <= dice.high:
        reason = f"these dice show {dice.low} to {dice.high}, never {number}."
        if not counting:
            return scanner.refusal(reason, at)
        reason += " A comparison counts dice; vs compares the total."
        if sign[:1] == "<":
            return scanner.refusal(reason + " To roll under, put the target first, as in 10 vs 3d6.", start)
        return scanner.refusal(reason, start, end, *_against(scanner, start, sign, number))
    if sign in (">", "<"):
        reason = f"{sign}{number} includes {number} in some rollers and not in others."
        strict = number + 1 if sign == ">" else number - 1
        choices = [face for face in (number, strict) if dice.low <= face <= dice.high]
        return scanner.refusal(reason, at, end, *[f"{sign}={face}" for face in choices])
    return scanner.refusal("compare with >= or <=.", at, end, f">={number}", f"<={number}")


def _against(scanner: Scanner, at: int, sign: str, number: int) -> list[str]:
    space = "" if scanner.text[at - 1] == " " else " "
    return [f"{space}vs {target}" for target in ([number, number + 1] if sign == ">" else [number])]


def bad_explosion(scanner: Scanner, at: int) -> NotationError:
    if scanner.text[at + 1] in "!p":
        kind = "!! (compounding)" if scanner.text[at + 1] == "!" else "!p (penetrating)"
        return scanner.refusal(f"{kind} is not supported. With !, each explosion is a new die.", at, at + 2, "!")
    sign, digits, end = _comparison(scanner, scanner.run_end(" ", at + 1))
    reason = "! before a number or comparison sets the exploding faces in some rollers, and counts dice in others."
    if sign in ("", "="):
        return scanner.refusal(reason, at, end, f"e={digits}", f"e>={digits}")
    test = ("<=" if sign[0] in "<≤" else ">=") + digits
    return scanner.refusal(reason, at, end, test + "!", "e" + test)


def _comparison(scanner: Scanner, at: int) -> tuple[str, str, int]:
    sign_end = scanner.run_end(COMPARISONS, at)
    start = scanner.run_end(" ", sign_end)
    end = scanner.run_end(DIGITS, start)
    return scanner.text[at:sign_end], scanner.text[start:end], end


def _word(scanner: Scanner) -> str:
    return scanner.typed[scanner.at : max(scanner.run_end(LETTERS + DIGITS, scanner.at), scanner.at + 1)]


def leftover(parser: Parser) -> NotationError:
    """Text where an operator or the end should be."""
    at, text = parser.at, parser.text
    character = text[at]
    gap = len(text[:at].rstrip())
    starts_dice = character == "d" and text[at + 1] in DIGITS + "%"
    if character == ")":
        return parser.refusal("this bracket closes nothing.", at, at + 1, "")
    if character in COMPARISONS:
        sign, digits, end = _comparison(parser, at)
        rewrites = _against(parser, at, sign, int(digits)) if digits and character in ">≥" else []
        return parser.refusal("a comparison counts dice, straight after them; vs compares a total.", at, end, *rewrites)
    if character == "x" and text[at + 1] not in LETTERS.replace("d", ""):
        return _times_or_explode(parser, at)
    if starts_dice and gap == at and parser.dice:
        reason = "d after dice drops the lowest in some rollers and rolls more dice in others."
        return parser.refusal(reason, at, at + 1, "dl", "dh")
    if character in DIGITS or starts_dice:
        joined = [""] if gap < at and text[gap - 1] in DIGITS + LETTERS else []
        return parser.refusal("an operator is missing, or a space splits a term.", gap, at, *(joined + ["+"]))
    if character == "(":
        return parser.refusal("an operator is missing before this bracket.", at, at, "*", "+")
    if character in ".," and text[at + 1] in DIGITS:
        return parser.refusal("only whole numbers can be used.", at)
    if text[at : at + 2] == "vs" and text[at + 2] not in LETTERS:
        return parser.refusal("vs can stand only once, outside any brackets.", at)
    reason = f'"{_word(parser)}" is not dice notation.'
    if character in LETTERS or (character > "~" and gap < at):
        return parser.refusal(reason + " A label needs # or [ ].", at, at, "# " if gap < at else " # ")
    return parser.refusal(reason, at)


def _times_or_explode(parser: Parser, at: int) -> NotationError:
    reason = "x after dice explodes them in some rollers and multiplies in others."
    if parser.text[parser.run_end(" ", at + 1)] in DIGITS + "(d":
        return parser.refusal(reason, at, at + 1, "*", "e>=")
    return parser.refusal(reason, at, at + 1, "e" if parser.text[at + 1] in COMPARISONS else "!")
