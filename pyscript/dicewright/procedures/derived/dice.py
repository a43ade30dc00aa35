"""The dice that a rule is handed while its odds are derived."""

# MicroPython cannot read a star in an annotation.
# ruff: noqa: UP044
from __future__ import annotations

from dicewright.dice.sources import Source
from dicewright.errors import DiceError
from dicewright.limits import WORK_LIMIT
from dicewright.procedures.derived import chances
from dicewright.procedures.derived.numbers import OpenNumber, in_order
from dicewright.procedures.derived.pools import OpenPool
from dicewright.procedures.derived.walk import Budget, Walk
from dicewright.procedures.rule_dice import RuleDice, check_pool

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar, TypeVarTuple, Unpack

    from dicewright.probability.distribution import Distribution
    from dicewright.procedures.derived.numbers import Chances
    from dicewright.procedures.derived.pools import Question
    from dicewright.procedures.rule_dice import Pool, Rolled

    T = TypeVar("T")
    Arguments = TypeVarTuple("Arguments")


def odds_of(rule: Callable[[RuleDice], object], work_limit: int = WORK_LIMIT, answer: str = "outcome") -> Distribution:
    """The exact odds of what a function of dice returns. Of a Result, `answer` names the attribute that counts."""
    dice = RepeatedDice(Budget(work_limit))
    dice.walk.answer = answer
    return dice.odds(rule, dice)


class _NoSource(Source):
    def roll(self, count: int, sides: int) -> list[int]:
        raise DiceError("This rule takes dice straight from the source, so its odds cannot be derived.")


_NO_SOURCE = _NoSource()


class _Concluded(BaseException):
    """Carries a run's answer out of the rule. It is no Exception, so that a rule's own `except` lets it pass."""


class OpenDice(RuleDice):
    """Dice that have not fallen yet. Each call makes new ones, so the caller keeps them from one run to the next."""

    for_odds = True

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.walk = Walk(budget)
        self._ask_first: dict[tuple[str, int], list[Question]] = {}

    def odds(self, run: Callable[[T], object], argument: T) -> Distribution:
        """The odds of what a function that uses these dice returns."""
        odds = self.walk.odds(run, argument)
        if self.budget.depth is not None and sum(odds.weights.values()) != odds.total:
            odds.depth = self.budget.depth
        return odds

    def pool(self, label: str, count: int, sides: int = 6) -> Pool:
        check_pool(label, count, sides)
        return OpenPool(self.walk, count, sides, self._ask_first.setdefault((label, sides), []))

    def roll(self, label: str, notation: str) -> Rolled:
        tables = self.budget.tables
        if notation not in tables:
            tables[notation] = chances.of_notation(self.budget, notation)
        return OpenNumber(self.walk, tables[notation])

    def spend(self, work: int) -> None:
        self.budget.spend(work)

    def plain_sum(self, count: int, sides: int) -> Rolled:
        """Plain dice of which only the total will be asked."""
        tables = self.budget.tables
        if (count, sides) not in tables:
            tables[count, sides] = chances.of_plain_sum(self.budget, count, sides)
        return OpenNumber(self.walk, tables[count, sides])


class RepeatedDice(OpenDice):
    """For a rule that starts from its top on each run. Its first request gets the same dice as before, and so on."""

    def __init__(self, budget: Budget) -> None:
        super().__init__(budget)
        self.groups = []
        self.source = _NO_SOURCE
        self._made: dict[int, Any] = {}

    def odds(self, run: Callable[[T], object], argument: T) -> Distribution:
        def run_to_its_answer(argument: T) -> object:
            try:
                return run(argument)
            except _Concluded as concluded:
                return concluded.args[0]

        return super().odds(run_to_its_answer, argument)

    def conclude(self, answer: T) -> T:
        raise _Concluded(answer)

    def pool(self, label: str, count: int, sides: int = 6) -> Pool:
        # This is `once`, but without passing on the arguments, since most runs ask for nothing else.
        walk = self.walk
        pool: Pool | None = self._made.get(walk.requests)
        if pool is None:
            return self.once(OpenDice.pool, self, label, count, sides)
        walk.requests += 1
        return pool

    def roll(self, label: str, notation: str) -> Rolled:
        return self.once(OpenDice.roll, self, label, notation)

    def part(self, function: Callable[[RuleDice, *Arguments], T], *arguments: Unpack[Arguments]) -> T:
        answer: T = self.once(self._part, chances.in_any_order, function, arguments).total()
        return answer

    def part_total(
        self, function: Callable[[RuleDice, *Arguments], Rolled | int], *arguments: Unpack[Arguments]
    ) -> Rolled:
        return self.once(self._part, in_order, function, arguments)

    def once(self, function: Callable[[*Arguments], T], *arguments: Unpack[Arguments]) -> T:
        walk = self.walk
        request = walk.requests
        if request not in self._made:
            walk.learn(self._made, request, function(*arguments))
        walk.requests = request + 1
        answer: T = self._made[request]
        return answer

    def _part(
        self, arrange: Callable[[Distribution], Chances], function: Callable[..., Any], arguments: tuple[Any, ...]
    ) -> OpenNumber:
        """A part's odds are found again only for other arguments. Those are listed, since entries cannot be hashed."""
        calls = self.budget.tables.setdefault((arrange, function), [])
        self.budget.spend(len(calls) // 8)
        for known, table in calls:
            if known == arguments:
                return OpenNumber(self.walk, table)
        self.walk.paused = True
        inner = RepeatedDice(self.budget)
        table = arrange(inner.odds(lambda dice: function(dice, *arguments), inner))
        self.walk.paused = False
        calls.append((arguments, table))
        return OpenNumber(self.walk, table)
