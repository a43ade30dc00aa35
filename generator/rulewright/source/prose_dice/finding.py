"""Finds each expression whole, or not at all.

`2d6 + 3` is one expression, and `2d6 + your level` is none, since a button for its first part would give a wrong total.
The parser decides whether what was found can be rolled.
"""

from typing import NamedTuple

from dicewright.dice.notation import parse
from dicewright.dice.scanner import DIGITS, LETTERS
from dicewright.errors import DiceError
from rulewright.source.prose_dice.context import Context


class DiceSpan(NamedTuple):
    start: int
    end: int
    expression: str


def find_dice(text: str) -> list[DiceSpan]:
    """Each whole dice expression in plain text: where it starts and ends, and its notation, which can be rolled."""
    spans = []
    sentence = Context(text)
    letters = text.replace("D", "d")
    done = 0
    at = letters.find("d")
    while at >= 0:
        if sentence.is_die(at):
            start, end = sentence.expression_around(at, done)
            expression = _notation(text[start:end]) if sentence.stands_alone(start, end) else None
            if expression:
                spans.append(DiceSpan(start, end, expression))
            done = end
        at = letters.find("d", max(at + 1, done))
    return spans


def _notation(written: str) -> str | None:
    """The expression as the parser reads it, or None if it cannot be rolled."""
    expression = " ".join([word for word in written.replace("\n", " ").split(" ") if word])
    if "{" not in expression and "m" not in expression.lower():
        expression = expression.replace(",", "")
    try:
        return parse(_with_times_signs(expression)).text
    except DiceError:
        return None


def _with_times_signs(expression: str) -> str:
    """In a sentence, the x of "3d6 x 10" and "3d6x10" multiplies. That of "3d6x5" may explode the dice, so it stays."""
    pieces = expression.replace("X", "x").split("x")
    text = pieces[0]
    for piece in pieces[1:]:
        sides = text[len(text.rstrip(DIGITS)) :]
        factor = piece[: len(piece) - len(piece.lstrip(DIGITS))]
        follows_dice = text[: len(text) - len(sides)][-1:] in ("d", "D")
        may_explode = follows_dice and sides and factor and int(factor) <= int(sides)
        is_in_a_word = text[-1:].lower() in LETTERS and text[-2:].lower() != "df"
        text += ("x" if may_explode or is_in_a_word or text.isdigit() else "*") + piece
    return text
