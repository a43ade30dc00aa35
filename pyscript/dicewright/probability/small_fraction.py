"""As much of `fractions.Fraction` as the engine uses, for MicroPython, which has none."""

from __future__ import annotations


def gcd(first: int, second: int) -> int:
    while second:
        first, second = second, first % second
    return abs(first)


def _parts(value: Fraction | int) -> tuple[int, int]:
    return (value.numerator, value.denominator) if isinstance(value, Fraction) else (value, 1)


class Fraction:
    """A ratio of integers in lowest terms."""

    def __init__(self, numerator: int = 0, denominator: int = 1) -> None:
        if not denominator:
            raise ZeroDivisionError("a fraction's denominator is zero")
        common = gcd(numerator, denominator) * (-1 if denominator < 0 else 1)
        self.numerator = numerator // common
        self.denominator = denominator // common

    def __add__(self, other: Fraction | int) -> Fraction:
        top, bottom = _parts(other)
        return Fraction(self.numerator * bottom + top * self.denominator, self.denominator * bottom)

    def __mul__(self, other: Fraction | int) -> Fraction:
        top, bottom = _parts(other)
        return Fraction(self.numerator * top, self.denominator * bottom)

    __radd__ = __add__
    __rmul__ = __mul__

    def __neg__(self) -> Fraction:
        return self * -1

    def __sub__(self, other: Fraction | int) -> Fraction:
        return self + -other

    def __rsub__(self, other: int) -> Fraction:
        return -self + other

    def __truediv__(self, other: Fraction | int) -> Fraction:
        top, bottom = _parts(other)
        return Fraction(self.numerator * bottom, self.denominator * top)

    def _excess(self, other: Fraction | int) -> int:
        top, bottom = _parts(other)
        return self.numerator * bottom - top * self.denominator

    def __eq__(self, other: object) -> bool:
        return isinstance(other, (Fraction, int)) and self._excess(other) == 0

    def __lt__(self, other: Fraction | int) -> bool:
        return self._excess(other) < 0

    def __le__(self, other: Fraction | int) -> bool:
        return self._excess(other) <= 0

    def __gt__(self, other: Fraction | int) -> bool:
        return self._excess(other) > 0

    def __ge__(self, other: Fraction | int) -> bool:
        return self._excess(other) >= 0

    def __hash__(self) -> int:
        return hash(self.numerator)

    def __bool__(self) -> bool:
        return self.numerator != 0

    def __float__(self) -> float:
        # Dividing two huge integers gives nan here, so scale in integers first.
        return (self.numerator << 60) // self.denominator / 2.0**60

    def __repr__(self) -> str:
        return str(self.numerator) + ("" if self.denominator == 1 else f"/{self.denominator}")
