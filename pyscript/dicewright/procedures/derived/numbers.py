"""A number that dice decide, known only as finely as the rule has asked."""

from __future__ import annotations

from dicewright.procedures.rule_dice import Rolled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from dicewright.probability.distribution import Distribution
    from dicewright.procedures.derived.walk import Walk


class Chances:
    """Numbers in rising order with their weights, and in `before` the sum of the weights ahead of each place.

    With exploding dice the weights fall short of `whole`. The rolls left out come to `floor` or more, if that is known.
    """

    def __init__(self, numbers: Sequence[int], weights: list[int], whole: int, floor: int | None = None) -> None:
        self.numbers = numbers
        self.weights = weights
        self.whole = whole
        self.floor = floor
        self.before = [0]
        running = 0
        for weight in weights:
            running += weight
            self.before.append(running)

    @classmethod
    def of(cls, odds: Distribution, floor: int | None = None) -> Chances:
        numbers = sorted(odds.weights)
        return cls(numbers, [odds.weights[number] for number in numbers], odds.total, floor)

    def place_of(self, number: int, start: int, end: int) -> int:
        """The first place from `start` whose number is at least this one, or else `end`."""
        numbers = self.numbers
        while start < end:
            middle = (start + end) // 2
            if numbers[middle] < number:
                start = middle + 1
            else:
                end = middle
        return start


class OpenNumber(Rolled):
    """One of the numbers from place `start` up to `end`. `weight` is what the branch holds for that so far."""

    def __init__(self, walk: Walk, chances: Chances, first: bool = True) -> None:
        self.walk = walk
        self.chances = chances
        self.first = first
        self.start = 0
        self.end = len(chances.numbers)
        self.weight = chances.whole

    def total(self) -> int:
        chances = self.chances
        start = self.start
        if self.end - start > 1 or self.weight != chances.weights[start]:
            walk = self.walk
            choice = walk.repeated() or walk.fork(chances.weights[start : self.end], self.weight, self.first)
            start += choice.index
            self.start = start
            self.end = start + 1
            self.weight = chances.weights[start]
            self.first = False
        return chances.numbers[start]

    def at_least(self, number: int) -> bool:
        chances = self.chances
        start = self.start
        end = self.end
        listed = chances.before[end] - chances.before[start]
        if listed != self.weight and (chances.floor is None or number > min(chances.floor, chances.numbers[end - 1])):
            # The rolls that were not followed could fall on either side, so they are left out of the odds.
            if not self.walk.repeated():
                self.walk.fork((listed,), self.weight, self.first)
            self.weight = listed
            self.first = False
        if number <= chances.numbers[start]:
            return True
        if number > chances.numbers[end - 1]:
            return False
        choice = self.walk.repeated()
        if choice is None:
            place = chances.place_of(number, start, end)
            below = chances.before[place] - chances.before[start]
            choice = self.walk.fork((below, self.weight - below), self.weight, self.first, place)
        self.first = False
        self.weight = choice.weights[choice.index]
        if choice.index:
            self.start = choice.kept
            return True
        self.end = choice.kept
        return False
