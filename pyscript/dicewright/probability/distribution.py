"""Exact odds: an integer weight for each outcome, out of a total."""

from __future__ import annotations

from dicewright.errors import DiceError
from dicewright.probability.fraction import Fraction, fraction_text, gcd
from dicewright.probability.polynomials import multiply

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    Outcome = Any


class Distribution:
    """The chance of each outcome. With exploding dice the weights fall short of the total, by `beyond`."""

    order: Sequence[Outcome] | None = None
    """Named outcomes as their rule lists them, the impossible ones too."""
    depth: int | None = None
    """How many explosions of each die were followed."""
    limits: tuple[int, int] | None = None
    """With exploding dice, two numbers that even the rolls past `depth` lie between."""
    totals: Distribution | None = None
    """For a roll against a target, the odds of the roll alone."""

    def __init__(self, weights: dict[Outcome, int], total: int | None = None) -> None:
        self.weights = weights if all(weights.values()) else {key: value for key, value in weights.items() if value}
        self.total = sum(weights.values()) if total is None else total

    @classmethod
    def certain(cls, outcome: Outcome) -> Distribution:
        return cls({outcome: 1}, 1)

    @classmethod
    def of_row(cls, low: int, row: list[int], total: int | None = None) -> Distribution:
        """The weights of `low`, `low + 1` and so on."""
        return cls(dict(enumerate(row, low)), total)

    def outcomes(self) -> list[Outcome]:
        return sorted(self.weights) if self.order is None else list(self.order)

    def items(self) -> list[tuple[Outcome, Fraction]]:
        return [(outcome, Fraction(self.weights.get(outcome, 0), self.total)) for outcome in self.outcomes()]

    @property
    def numeric(self) -> bool:
        return all(type(outcome) is int for outcome in self.weights)

    @property
    def beyond(self) -> Fraction:
        """The chance that some die explodes more than `depth` times, which no outcome includes."""
        return Fraction(self.total - sum(self.weights.values()), self.total)

    def chance(self, *outcomes: Outcome) -> Fraction:
        """The chance of any of these outcomes."""
        return Fraction(sum([self.weights.get(outcome, 0) for outcome in set(outcomes)]), self.total)

    def at_least(self, number: int) -> Fraction:
        if self.limits and number <= self.limits[0]:
            return Fraction(1, 1)
        return Fraction(sum([weight for outcome, weight in self._numbers() if outcome >= number]), self.total)

    def at_most(self, number: int) -> Fraction:
        if self.limits and number >= self.limits[1]:
            return Fraction(1, 1)
        return Fraction(sum([weight for outcome, weight in self._numbers() if outcome <= number]), self.total)

    def mean(self) -> Fraction:
        """The average. With exploding dice, it is that of the rolls within `depth`."""
        return Fraction(sum([outcome * weight for outcome, weight in self._numbers()]), sum(self.weights.values()))

    def min(self) -> Outcome:
        return min(self.weights)

    def max(self) -> Outcome:
        return max(self.weights)

    def map(self, judge: Callable[[Outcome], Outcome]) -> Distribution:
        """The odds of what `judge` makes of each outcome."""
        weights: dict[Outcome, int] = {}
        for outcome, weight in self.weights.items():
            key = judge(outcome)
            weights[key] = weights.get(key, 0) + weight
        return Distribution(weights, self.total)

    def combine(self, other: Distribution, judge: Callable[[Outcome, Outcome], Outcome]) -> Distribution:
        """The odds of what `judge` makes of this roll and an independent one."""
        weights: dict[Outcome, int] = {}
        theirs = list(other.weights.items())
        for outcome, weight in self.weights.items():
            for their_outcome, their_weight in theirs:
                key = judge(outcome, their_outcome)
                weights[key] = weights.get(key, 0) + weight * their_weight
        return Distribution(weights, self.total * other.total)

    def then(self, follow: Callable[[Outcome], Distribution]) -> Distribution:
        """The odds of a second roll that depends on this one."""
        branches = [(weight, follow(outcome)) for outcome, weight in self.weights.items()]
        common = 1
        for _, branch in branches:
            common *= branch.total // gcd(common, branch.total)
        weights: dict[Outcome, int] = {}
        for weight, branch in branches:
            scale = weight * (common // branch.total)
            for outcome, part in branch.weights.items():
                weights[outcome] = weights.get(outcome, 0) + scale * part
        return Distribution(weights, self.total * common)

    def __add__(self, other: Distribution | int) -> Distribution:
        if isinstance(other, int):
            return Distribution({outcome + other: weight for outcome, weight in self.weights.items()}, self.total)
        low = self.min()
        high = self.max()
        their_low = other.min()
        their_high = other.max()
        if adds_by_pairs(len(self.weights), len(other.weights), high - low + their_high - their_low):
            return self.combine(other, lambda ours, theirs: ours + theirs)
        row = multiply(self._row(low, high), other._row(their_low, their_high))
        return Distribution.of_row(low + their_low, row, self.total * other.total)

    def __neg__(self) -> Distribution:
        return Distribution({-outcome: weight for outcome, weight in self.weights.items()}, self.total)

    def __sub__(self, other: Distribution | int) -> Distribution:
        return self + -other

    def plain(self) -> dict[str, Any]:
        """The odds as JSON-ready data, with each fraction as text."""
        plain: dict[str, Any] = {"outcomes": {str(key): fraction_text(chance) for key, chance in self.items()}}
        if self.numeric:
            plain.update({"min": self.min(), "max": self.max(), "mean": fraction_text(self.mean())})
        if self.depth is not None:
            plain.update({"depth": self.depth, "beyond": fraction_text(self.beyond)})
        return plain

    def __repr__(self) -> str:
        if self.numeric:
            return f"<Distribution from {self.min()} to {self.max()}>"
        return "<Distribution of " + ", ".join([str(outcome) for outcome in self.outcomes()]) + ">"

    def _numbers(self) -> list[tuple[int, int]]:
        if not self.numeric:
            raise DiceError("These outcomes are not numbers, so ask for the chance of each by name.")
        return list(self.weights.items())

    def _row(self, low: int, high: int) -> list[int]:
        weight = self.weights.get
        return [weight(outcome, 0) for outcome in range(low, high + 1)]


def adds_by_pairs(ours: int, theirs: int, span: int) -> bool:
    """Whether there are so few outcomes, or such gaps between them, that a row of weights would be slower."""
    return ours * theirs <= 3 * span + 8
