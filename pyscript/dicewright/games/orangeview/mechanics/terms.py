"""The labeled numbers that are added to a roll, and how numbers are written."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    Terms = list[tuple[str, int]]


def total_of(terms: Terms) -> int:
    return sum([value for _, value in terms])


def unless_zero(label: str, value: int) -> Terms:
    return [(label, value)] if value else []


def number(value: int) -> str:
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return number(value) if value < 0 else f"+{value}"


def capitalized(word: str) -> str:
    """MicroPython has no `str.capitalize`."""
    return word[:1].upper() + word[1:]


def arithmetic(label: str, dice: int, terms: Terms) -> str:
    """A sum as a GM would say it: "Attack: dice 11 + REF 6 − Short range 2 = 15"."""
    parts = [f" {'−' if value < 0 else '+'} {name} {abs(value)}" for name, value in terms]
    return f"{label}: dice {number(dice)}{''.join(parts)} = {number(dice + total_of(terms))}"
