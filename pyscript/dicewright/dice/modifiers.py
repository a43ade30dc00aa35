"""Reads what follows a die: rerolls, explosions, keeping and counting, in any order."""

from __future__ import annotations

from dicewright.dice.scanner import DIGITS, LETTERS
from dicewright.errors import NotationError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.dice.scanner import Scanner
    from dicewright.dice.syntax import Dice, Span

COMPARISONS = "<>=≥≤"
_WORDS = ("kh", "kl", "dh", "dl", "ro", "rr", "cs", "k", "e", "r")
_INITIALS = "!" + "".join([word[0] for word in _WORDS])


def read_modifiers(scanner: Scanner, dice: Dice, start: int) -> None:
    """Read the modifiers of the term that began at `start`."""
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
        else:
            _keep(scanner, dice, "kh" if word == "k" else word, at)
        dice.modified = True
    dice.text = scanner.text[start : scanner.at].replace(" ", "").replace("df", "dF")
    if dice.counts and character in "+-*/":
        term = scanner.typed[start : len(scanner.text[: scanner.at].rstrip())]
        reason = "arithmetic straight after a count could change the target or the number of successes."
        rewrite = scanner.typed[:start] + "(" + term + ")" + scanner.typed[start + len(term) :]
        raise NotationError(reason, scanner.typed, scanner.at, [rewrite])


def _word(scanner: Scanner) -> str:
    """The modifier that starts here. Letters that go on to spell something else, as in "3d6 kick", are not one."""
    text, at = scanner.text, scanner.at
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


def _span(scanner: Scanner, dice: Dice, start: int, counting: bool = False) -> tuple[Span, str]:
    """The faces that a comparison matches, and its sign."""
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
    allowed = (">=", "<=") if counting else (">=", "<=", "=", "")
    if number is None or sign not in allowed or not dice.low <= number <= dice.high:
        from dicewright.dice.refusals import bad_comparison

        raise bad_comparison(scanner, dice, start, at, sign, number, counting)
    return (dice.low if sign == "<=" else number, dice.high if sign == ">=" else number), sign


def _reroll(scanner: Scanner, dice: Dice, word: str, at: int) -> None:
    if word == "r":
        face = "" if scanner.text[at + 1] in DIGITS + COMPARISONS else str(dice.low)
        reason = "r rerolls once in some rollers (ro), and until it no longer matches in others (rr)."
        raise scanner.refusal(reason, at, at + 1, "ro" + face, "rr" + face)
    if dice.rerolls and dice.reroll_once != (word == "ro"):
        raise scanner.refusal("one term cannot have both ro and rr.", at)
    dice.reroll_once = word == "ro"
    dice.rerolls += (_span(scanner, dice, at)[0],)
    lowest_safe = dice.low
    for low, high in sorted(dice.rerolls):
        if low <= lowest_safe <= high:
            lowest_safe = high + 1
    if word == "rr" and lowest_safe > dice.high:
        raise scanner.refusal("every face would be rerolled, so the roll would never end.", at)


def _explode(scanner: Scanner, dice: Dice, word: str, at: int) -> None:
    if dice.explodes:
        raise scanner.refusal("one term can explode in only one way.", at)
    if word == "!":
        if scanner.text[at + 1] in "!p" or scanner.peek() in DIGITS + COMPARISONS:
            from dicewright.dice.refusals import bad_explosion

            raise bad_explosion(scanner, at)
        dice.explodes = (dice.high, dice.high)
    else:
        dice.explodes, sign = _span(scanner, dice, at)
        face = dice.explodes[0]
        if not sign and face != dice.high:
            reason = f"e{face} means only {face} in some rollers, and {face} or more in others."
            raise scanner.refusal(reason, at, scanner.at, f"e={face}", f"e>={face}")
    if dice.explodes == (dice.low, dice.high):
        raise scanner.refusal("every face would explode, so the roll would never end.", at)


def _count(scanner: Scanner, dice: Dice, at: int) -> None:
    if dice.counts:
        raise scanner.refusal("one term can count dice in only one way.", at)
    dice.counts, sign = _span(scanner, dice, at, counting=True)
    dice.counts_low = sign == "<="


def _keep(scanner: Scanner, dice: Dice, word: str, at: int) -> None:
    if dice.keeps:
        raise scanner.refusal("one term can keep or drop only once.", at)
    count = scanner.number()
    dice.keeps, dice.keep_count = word, 1 if count is None else count
    if dice.keep_count > dice.count:
        verb = "keeps" if word[0] == "k" else "drops"
        reason = f"this {verb} {dice.keep_count} of only {dice.count}."
        raise scanner.refusal(reason, at, scanner.at, word + str(dice.count if word[0] == "k" else dice.count - 1))
