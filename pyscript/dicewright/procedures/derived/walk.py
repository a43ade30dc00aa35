"""Runs a function once for each branch of the choices that it makes, and adds up the chance of each answer."""

from __future__ import annotations

from dicewright.errors import DiceError
from dicewright.limits import too_much_work
from dicewright.probability.distribution import Distribution
from dicewright.probability.fraction import gcd

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Hashable, Sequence
    from typing import Any

# Units of work, each about a microsecond of CPython.
_RUN_WORK = 4
_CHOICE_WORK = 2
# Once this share of the limit is spent, a walk that is on course for many times the limit is refused.
_TRIAL_SHARE = 20
_HOPELESS = 10


class Restart(Exception):
    """The walk has learned that it must ask its questions in another order."""


class Budget:
    """The work done so far, and the tables worked out so far, which a walk shares with the walks of its parts."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.spent = 0
        self.tables: dict[Hashable, Any] = {}
        self.depth: int | None = None
        """The fewest explosions that were followed of any die."""

    def spend(self, work: int) -> None:
        self.spent += work
        if self.spent > self.limit:
            raise too_much_work(self.spent, self.limit)


class Choice:
    """A fork in the present branch. The branch's chance so far is `scale * weights[index] / total`."""

    def __init__(self, weights: Sequence[int], scale: int, total: int, kept: Any) -> None:
        self.weights = weights
        self.scale = scale
        self.total = total
        self.kept = kept
        self.index = 0


class Walk:
    """`path` holds the choices of the present branch. A run repeats them, and then adds its own."""

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.path: list[Choice] = []
        self.position = 0
        self.paused = False
        """Whether one of its parts is being walked."""

    def repeated(self) -> Choice | None:
        """The next choice, if this run is still repeating the last one."""
        position = self.position
        if position == len(self.path):
            return None
        self.position = position + 1
        return self.path[position]

    def fork(self, weights: Sequence[int], whole: int, first: bool, kept: Any = None) -> Choice:
        """Add a choice among `weights`, which are above 0 and are out of `whole`.

        Unless this is the `first` question about some dice, `whole` is a factor of the branch's weight already.
        Dividing it out keeps every branch over the same few totals.
        """
        if self.paused:
            raise DiceError("A part of a rule can ask only about the dice that it rolls itself.")
        scale = total = 1
        if self.path:
            last = self.path[-1]
            scale = last.scale * last.weights[last.index]
            total = last.total
        if first:
            total *= whole
        else:
            scale //= whole
        choice = Choice(weights, scale, total, kept)
        self.path.append(choice)
        self.position += 1
        return choice

    def odds(self, run: Callable[[], Hashable]) -> Distribution:
        while True:
            try:
                return _joined(self._tallies(run))
            except Restart:
                self.budget.spend(_RUN_WORK + _CHOICE_WORK * len(self.path))
                self.path = []

    def _tallies(self, run: Callable[[], Hashable]) -> dict[int, dict[Hashable, int]]:
        """Each answer's weight, under the total that the weight is out of."""
        path = self.path
        budget = self.budget
        start = budget.spent
        next_check = start + budget.limit // _TRIAL_SHARE
        tallies: dict[int, dict[Hashable, int]] = {}
        while True:
            self.position = 0
            answer = run()
            if self.position < len(path):
                raise DiceError("This rule did not ask for the same dice when it was run again, so it has no odds.")
            if not path:
                return {1: {answer: 1}}
            last = path[-1]
            tally = tallies.get(last.total)
            if tally is None:
                tally = tallies[last.total] = {}
            tally[answer] = tally.get(answer, 0) + last.scale * last.weights[last.index]
            budget.spent += _RUN_WORK + _CHOICE_WORK * len(path)
            while last.index + 1 == len(last.weights):
                path.pop()
                if not path:
                    return tallies
                last = path[-1]
            last.index += 1
            if budget.spent > next_check:
                self._refuse_if_too_long(budget.spent - start)
                next_check = min(budget.limit, budget.spent + budget.limit // _TRIAL_SHARE)

    def _refuse_if_too_long(self, spent: int) -> None:
        done = 0
        branches = 1
        for choice in self.path:
            done = done * len(choice.weights) + choice.index
            branches *= len(choice.weights)
        expected = spent * branches // done
        budget = self.budget
        if budget.spent > budget.limit or expected > _HOPELESS * budget.limit:
            raise too_much_work(max(expected, budget.spent), budget.limit)


def _joined(tallies: dict[int, dict[Hashable, int]]) -> Distribution:
    common = 1
    for total in sorted(tallies, reverse=True):
        if common % total:
            common *= total // gcd(common, total)
    weights: dict[Hashable, int] = {}
    for total, tally in tallies.items():
        scale = common // total
        for answer, weight in tally.items():
            weights[answer] = weights.get(answer, 0) + scale * weight
    return Distribution(weights, common)
