"""The labeled numbers that are added to a roll, and how numbers are written."""

from __future__ import annotations

from dicewright.rules import with_minus

TYPE_CHECKING = False
if TYPE_CHECKING:
    Terms = list[tuple[str, int]]


def total_of(terms: Terms) -> int:
    return sum([value for _, value in terms])


def unless_zero(label: str, value: int) -> Terms:
    return [(label, value)] if value else []


def capitalized(word: str) -> str:
    """MicroPython has no `str.capitalize`."""
    return word[:1].upper() + word[1:]


def arithmetic(label: str, dice: int, terms: Terms) -> str:
    """A sum as a GM would say it: "Attack: dice 11 + REF 6 − Short range 2 = 15"."""
    parts = [f" {'−' if value < 0 else '+'} {name} {abs(value)}" for name, value in terms]
    return f"{label}: dice {with_minus(dice)}{''.join(parts)} = {with_minus(dice + total_of(terms))}"
