"""The odds of the two commonest pools: a sum, and a count of successes."""

from __future__ import annotations

from dicewright.probability.distribution import Distribution
from dicewright.probability.fraction import gcd
from dicewright.probability.polynomials import binomial_row, uniform_power


def dice_sum(count: int, sides: int = 6) -> Distribution:
    """The sum of `count` fair dice."""
    return Distribution.of_row(count, uniform_power(count, sides), sides**count)


def successes(count: int, hits: int, sides: int = 6) -> Distribution:
    """How many of `count` dice succeed, when `hits` of a die's faces do."""
    common = gcd(hits, sides)
    hits = hits // common
    sides = sides // common
    return Distribution.of_row(0, binomial_row(count, hits, sides - hits), sides**count)
