"""The odds of the commonest pool: a count of successes."""

from __future__ import annotations

from dicewright.probability.distribution import Distribution
from dicewright.probability.fraction import gcd
from dicewright.probability.polynomials import binomial_row


def successes(count: int, hits: int, sides: int = 6) -> Distribution:
    """How many of `count` dice succeed, when `hits` of a die's faces do."""
    common = gcd(hits, sides)
    hits = hits // common
    sides = sides // common
    return Distribution.of_row(0, binomial_row(count, hits, sides - hits), sides**count)
