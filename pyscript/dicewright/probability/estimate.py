"""A chance that is either known exactly, or estimated from trials and known within a margin."""

from __future__ import annotations

from math import ceil, sqrt

from dicewright.probability.fraction import Fraction, fraction_text, percent

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# In 19 forecasts of 20, the truth lies within this many standard errors.
_Z = 1.96
_SCALE = 1_000_000


def as_float(value: Fraction) -> float:
    """To six places. MicroPython cannot divide huge integers directly."""
    return (2 * value.numerator * _SCALE + value.denominator) // (2 * value.denominator) / _SCALE


def interval(hits: int, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval, which keeps some width even when every trial went the same way."""
    middle = hits + _Z * _Z / 2
    spread = _Z * sqrt(hits * (trials - hits) / trials + _Z * _Z / 4)
    return (middle - spread) / (trials + _Z * _Z), (middle + spread) / (trials + _Z * _Z)


class Estimate:
    """`margin` is in tenths of a percentage point, rounded up. It is 0 only for an exact chance."""

    def __init__(self, chance: Fraction, margin: int = 0) -> None:
        self.chance = chance
        self.margin = margin

    @classmethod
    def sampled(cls, hits: int, trials: int) -> Estimate:
        low, high = interval(hits, trials)
        return cls(Fraction(hits, trials), ceil(1000 * max(hits / trials - low, high - hits / trials)))

    def text(self) -> str:
        """Trials cannot show that something is certain or impossible, so an estimate never reads 0% or 100%."""
        if not self.margin:
            return percent(self.chance)
        if self.chance.numerator in (0, self.chance.denominator):
            return ">99%" if self.chance.numerator else "<1%"
        return percent(self.chance, 0)

    def margin_text(self) -> str:
        return f"±{self.margin // 10}.{self.margin % 10}" if self.margin else "exact"

    def plain(self) -> dict[str, Any]:
        exact = None if self.margin else fraction_text(self.chance)
        return {"chance": as_float(self.chance), "margin": self.margin / 1000, "exact": exact, "text": self.text()}

    def __repr__(self) -> str:
        return f"{self.text()} ({self.margin_text()})"
