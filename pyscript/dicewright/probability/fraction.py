"""Exact fractions, and how they are shown. No float is involved, so every runtime prints the same."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from fractions import Fraction
    from math import gcd
else:
    try:
        from fractions import Fraction
        from math import gcd
    except ImportError:
        from dicewright.probability.small_fraction import Fraction, gcd

__all__ = ["Fraction", "decimal", "fraction_text", "gcd", "percent"]

# CPython refuses to print an integer of more than 4,300 digits in one piece.
_PIECE_DIGITS = 1000
_PIECE: int = 10**_PIECE_DIGITS


def _digits(number: int) -> str:
    if number < 0:
        return "-" + _digits(-number)
    text = ""
    while number >= _PIECE:
        number, piece = divmod(number, _PIECE)
        text = str(_PIECE + piece)[1:] + text
    return str(number) + text


def fraction_text(value: Fraction) -> str:
    """Always with a denominator: "25/216", "7/1"."""
    return _digits(value.numerator) + "/" + _digits(value.denominator)


def _rounded(numerator: int, denominator: int, places: int) -> int:
    scale: int = 10**places
    return (2 * abs(numerator) * scale + denominator) // (2 * denominator)


def _pointed(scaled: int, places: int) -> str:
    whole, part = divmod(scaled, 10**places)
    return str(whole) + ("." + str(10**places + part)[1:] if places else "")


def decimal(value: Fraction, places: int = 2) -> str:
    """Rounded, halves away from zero, without trailing zeros."""
    scaled = _rounded(value.numerator, value.denominator, places)
    text = _pointed(scaled, places)
    return ("-" if value.numerator < 0 and scaled else "") + (text.rstrip("0").rstrip(".") if places else text)


def percent(chance: Fraction, places: int = 1) -> str:
    """A chance, which reads 0% or 100% only if it is so."""
    numerator = chance.numerator
    denominator = chance.denominator
    if numerator in (0, denominator):
        return "100%" if numerator else "0%"
    scaled = _rounded(100 * numerator, denominator, places)
    if scaled == 0:
        return "<" + _pointed(1, places) + "%"
    if scaled == 100 * 10**places:
        return ">" + _pointed(scaled - 1, places) + "%"
    return _pointed(scaled, places) + "%"
