"""Runs a function once for each branch of what its dice can do, and adds up the chance of each answer.

What a branch has learned of the dice is kept from one run to the next. Only its last fork is changed, and whatever was
learned after that fork is forgotten. So a run answers most of its questions from memory.
"""

from __future__ import annotations

from dicewright.dice.results import Result
from dicewright.errors import DiceError
from dicewright.limits import too_much_work
from dicewright.probability.distribution import Distribution
from dicewright.probability.fraction import gcd
from dicewright.procedures.derived.numbers import Restart
from dicewright.procedures.rule_dice import Rolled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Hashable, Sequence
    from typing import Any, TypeVar

    from dicewright.procedures.derived.numbers import OpenNumber

    Argument = TypeVar("Argument")
    Learned = list[tuple[dict[Any, Any], Hashable]]
    Tallies = dict[int, dict[Hashable, int]]
    """Each answer's weight, under the total that the weight is out of."""

# Units of work, each about a microsecond of CPython: for a run, and for each fork on its way.
_RUN_WORK = 4
_FORK_WORK = 1
# Once this share of the limit is spent, a walk that is on course for many times the limit is refused.
_TRIAL_SHARE = 20
_TIMES_THE_LIMIT = 10
# Progress is counted in this many parts of the whole.
_PARTS = 10**9


class Budget:
    """The work done so far, and the tables worked out so far, which a walk shares with the walks of its parts."""

    depth: int | None = None
    """The fewest explosions that were followed of any die."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.spent = 0
        self.tables: dict[Hashable, Any] = {}

    def spend(self, work: int) -> None:
        self.spent += work
        if self.spent > self.limit:
            raise too_much_work(self.spent, self.limit)


class Fork:
    """A number's places, split at `edges`. The chance of the branch so far is `scale * weights[index] / total`."""

    def __init__(self, walk: Walk, number: OpenNumber, edges: Sequence[int], weights: Sequence[int]) -> None:
        self.index = 0
        self.number = number
        self.edges = edges
        self.weights = weights
        self.whole = number.weight
        self.was_fresh = number.fresh
        self.learned = len(walk.learned)
        self.stage = walk.stage
        # Dividing out what the branch already holds keeps every branch over the same few totals.
        self.scale: int = walk.weight if number.fresh else walk.weight // number.weight
        self.total: int = walk.total * number.weight if number.fresh else walk.total


class Walk:
    """`path` holds the forks of the present branch, whose chance is `weight / total`.

    `learned` lists each dict and key in which something was stored that holds only for this branch.
    A run may count its progress in `stage`, and the next run then finds the stage at which the branches part.
    It may count its `requests` for dice too, which start from 0 in each run.
    """

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.weight = 1
        self.total = 1
        self.stage = 0
        self.requests = 0
        self.answer = "outcome"
        """Which attribute of a Result is tallied."""
        self.may_merge = True
        """Whether the odds of a sum may take the place of those of its terms."""
        self.paused = False
        """Whether one of its parts is being walked."""
        self.path: list[Fork] = []
        self.learned: Learned = []
        self.sums: dict[Hashable, OpenNumber] = {}
        """The sums whose terms were merged, under each of those terms and under the whole operation."""

    def learn(self, store: dict[Any, Any], key: Hashable, value: object) -> None:
        store[key] = value
        self.learned.append((store, key))

    def fork(self, number: OpenNumber, edges: Sequence[int], weights: Sequence[int]) -> None:
        """Split a number, and take the first part for now."""
        if self.paused:
            raise DiceError("A part of a rule can ask only about the dice that it rolls itself.")
        if number in self.sums:
            # The rule has asked about one term of a sum.
            self.may_merge = False
            raise Restart
        fork = Fork(self, number, edges, weights)
        self.path.append(fork)
        number.end = edges[1]
        number.weight = weights[0]
        number.fresh = False
        self.weight = fork.scale * weights[0]
        self.total = fork.total

    def odds(self, run: Callable[[Argument], object], argument: Argument) -> Distribution:
        """The odds of what `run(argument)` returns. That may be dice, or their odds, in place of one answer."""
        while True:
            try:
                return self._odds_of_branches(run, argument)
            except Restart:
                self.budget.spend(_RUN_WORK + _FORK_WORK * len(self.path))
                self._forget(0)
                self.path = []
                self.weight = self.total = 1
                self.stage = 0

    def _odds_of_branches(self, run: Callable[[Argument], object], argument: Argument) -> Distribution:
        budget = self.budget
        start = budget.spent
        next_check = start + budget.limit // _TRIAL_SHARE
        tallies: Tallies = {}
        path = self.path
        while True:
            self.requests = 0
            answer = run(argument)
            if type(answer) is not str and type(answer) is not int:
                answer = self._odds_or_answer(answer)
            if type(answer) is Distribution:
                if not path:
                    return answer
                budget.spent += len(answer.weights) // 4
                tally = tallies.setdefault(self.total * answer.total, {})
                for each, weight in answer.weights.items():
                    tally[each] = tally.get(each, 0) + self.weight * weight
            elif self.total in tallies:
                tally = tallies[self.total]
                tally[answer] = tally.get(answer, 0) + self.weight
            else:
                tallies[self.total] = {answer: self.weight}
            budget.spent += _RUN_WORK + _FORK_WORK * len(path)
            if not self._take_next_branch():
                return _joined(tallies)
            if budget.spent > next_check:
                self._refuse_if_too_long(budget.spent - start, tallies)
                next_check = min(budget.limit, budget.spent + budget.limit // _TRIAL_SHARE)

    def _odds_or_answer(self, returned: object) -> object:
        if isinstance(returned, Result):
            return getattr(returned, self.answer)
        return returned.spread(self) if isinstance(returned, Rolled) else returned

    def _take_next_branch(self) -> bool:
        path = self.path
        while path:
            fork = path[-1]
            number = fork.number
            index = fork.index + 1
            if index < len(fork.weights):
                fork.index = index
                number.start = fork.edges[index]
                number.end = fork.edges[index + 1]
                number.weight = fork.weights[index]
                self.weight = fork.scale * number.weight
                self.total = fork.total
                self.stage = fork.stage
                if len(self.learned) > fork.learned:
                    self._forget(fork.learned)
                return True
            path.pop()
            number.start = fork.edges[0]
            number.weight = fork.whole
            number.fresh = fork.was_fresh
        return False

    def _forget(self, kept: int) -> None:
        for store, key in self.learned[kept:]:
            del store[key]
        del self.learned[kept:]

    def _refuse_if_too_long(self, spent: int, tallies: Tallies) -> None:
        """Progress is judged by the forks passed and by the chance covered. Either may be far too low."""
        done = 0
        branches = 1
        for fork in self.path:
            done = done * len(fork.weights) + fork.index
            branches *= len(fork.weights)
        covered = sum([sum(tally.values()) * _PARTS // total for total, tally in tallies.items()])
        expected = spent * _PARTS // max(covered, done * _PARTS // branches, 1)
        budget = self.budget
        if budget.spent > budget.limit or expected > _TIMES_THE_LIMIT * budget.limit:
            raise too_much_work(max(expected, budget.spent), budget.limit)


def _joined(tallies: Tallies) -> Distribution:
    common = max(tallies)
    if len(tallies) == 1:
        return Distribution(tallies[common], common)
    for total in tallies:
        if common % total:
            common *= total // gcd(common, total)
    weights: dict[Hashable, int] = {}
    for total, tally in tallies.items():
        scale = common // total
        for answer, weight in tally.items():
            weights[answer] = weights.get(answer, 0) + scale * weight
    return Distribution(weights, common)
