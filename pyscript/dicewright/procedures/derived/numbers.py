"""A number that dice decide, known only as finely as the rule has asked."""

from __future__ import annotations

from dicewright.probability.distribution import Distribution
from dicewright.procedures.rule_dice import Rolled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from dicewright.procedures.derived.walk import Walk

NO_FLOOR = -(10**30)


class Restart(Exception):
    """The walk has learned that it must ask its questions in another order."""


class Chances:
    """Numbers in rising order, with their weights out of `whole`."""

    def __init__(self, numbers: Sequence[Any], weights: list[int], whole: int) -> None:
        self.numbers = numbers
        self.weights = weights
        self.whole = whole
        self.floor: int | None = None
        """If explosions leave some rolls out of the weights, a number that those rolls are sure to reach."""

    def place_of(self, number: int, start: int, end: int) -> int:
        """The first place from `start` whose number is at least this one. There must be one before `end`."""
        numbers = self.numbers
        guess = start + number - numbers[start]
        if guess < end and numbers[guess] == number:
            return int(guess)
        while numbers[start] < number:
            start += 1
        return start


def in_order(odds: Distribution) -> Chances:
    numbers = sorted(odds.weights)
    chances = Chances(numbers, [odds.weights[number] for number in numbers], odds.total)
    if sum(chances.weights) != odds.total:
        chances.floor = NO_FLOOR
    return chances


class OpenNumber(Rolled):
    """A number that dice decide. It is known to be one of those in `chances` from place `start` up to `end`.

    `weight` is theirs together. It is a factor of the branch's weight, unless the dice are `fresh`: never asked about.
    """

    def __init__(self, walk: Walk, chances: Chances, fresh: bool = True) -> None:
        self.walk = walk
        self.chances = chances
        self.fresh = fresh
        self.start = 0
        self.end = len(chances.weights)
        self.weight = chances.whole

    def total(self) -> Any:
        chances = self.chances
        start = self.start
        if self.weight != chances.weights[start]:
            self.walk.fork(self, range(start, self.end + 1), chances.weights[start : self.end])
        return chances.numbers[start]

    def at_least(self, number: int) -> bool:
        chances = self.chances
        if chances.floor is not None:
            self._set_aside_unfollowed(number)
        start = self.start
        if number <= chances.numbers[start]:
            return True
        end = self.end
        if number <= chances.numbers[end - 1]:
            place = chances.place_of(number, start, end)
            below = sum(chances.weights[start:place])
            self.walk.fork(self, (start, place, end), (below, self.weight - below))
        return False

    def spread(self, walk: Walk) -> Distribution | int:
        if walk is not self.walk or self in walk.sums:
            return int(self.total())
        return self._odds()

    def open_number(self) -> OpenNumber:
        return self

    def joined(self, sign: int, other: Rolled | int, other_sign: int) -> Rolled:
        """Terms that nothing has asked about are merged into one number, so that comparing it takes one fork."""
        walk = self.walk
        term = other if isinstance(other, int) else other.open_number()
        key = (self, sign, term, other_sign)
        if key in walk.sums:
            return walk.sums[key]
        if (
            term is None
            or term is self
            or not (self._can_merge(walk) and (isinstance(term, int) or term._can_merge(walk)))
        ):
            return super().joined(sign, other, other_sign)
        ours = self._odds(sign)
        theirs = other_sign * term if isinstance(term, int) else term._odds(other_sign)
        walk.budget.spend(self.end * (1 if isinstance(term, int) else 10 + term.end) // 10)
        merged = OpenNumber(walk, in_order(ours + theirs))
        for each in (key, self) if isinstance(term, int) else (key, self, term):
            walk.learn(walk.sums, each, merged)
        return merged

    def _can_merge(self, walk: Walk) -> bool:
        is_untouched = self.fresh and self.chances.floor is None and self not in walk.sums
        return is_untouched and walk is self.walk and walk.may_merge and not walk.paused

    def _odds(self, sign: int = 1) -> Distribution:
        """Its odds, or those of its negative, given what is known of it."""
        numbers = self.chances.numbers[self.start : self.end]
        if sign < 0:
            numbers = [-number for number in numbers]
        return Distribution(dict(zip(numbers, self.chances.weights[self.start : self.end])), self.weight)

    def _set_aside_unfollowed(self, number: int) -> None:
        """Leave out the rolls whose explosions were not followed, unless they are sure to reach this number."""
        chances = self.chances
        assert chances.floor is not None
        if number > chances.floor or number > chances.numbers[self.end - 1]:
            listed = sum(chances.weights[self.start : self.end])
            if listed != self.weight:
                self.walk.fork(self, (self.start, self.end), (listed,))
