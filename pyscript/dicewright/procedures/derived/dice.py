"""The dice that a rule is handed while its odds are derived."""

# MicroPython cannot read a star in an annotation.
# ruff: noqa: UP044
from __future__ import annotations

import dicewright
from dicewright.errors import DiceError
from dicewright.limits import WORK_LIMIT
from dicewright.procedures.derived.numbers import Chances, OpenNumber
from dicewright.procedures.derived.pools import OpenPool
from dicewright.procedures.derived.walk import Budget, Walk
from dicewright.procedures.rule_dice import RuleDice, check_pool, not_a_total

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Hashable
    from typing import Any, TypeVar, TypeVarTuple, Unpack

    from dicewright.probability.distribution import Distribution
    from dicewright.procedures.rule_dice import Pool, Rolled

    T = TypeVar("T")
    Arguments = TypeVarTuple("Arguments")


def odds_of(rule: Callable[[RuleDice], Hashable], work_limit: int = WORK_LIMIT) -> Distribution:
    """The exact odds of what a function of dice returns."""
    dice = OpenDice.within(work_limit)
    return dice.odds(lambda: rule(dice))


class OpenDice(RuleDice):
    """Dice that have not fallen yet. Each answer about them is a fork in the walk."""

    for_odds = True

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.walk = Walk(budget)
        self.groups = []
        self._early_cuts: dict[str, list[int]] = {}

    @classmethod
    def within(cls, work_limit: int) -> OpenDice:
        return cls(Budget(work_limit))

    def odds(self, run: Callable[[], Hashable]) -> Distribution:
        """The odds of what a function that uses these dice returns."""
        odds = self.walk.odds(run)
        if self.budget.depth is not None and sum(odds.weights.values()) != odds.total:
            odds.depth = self.budget.depth
        return odds

    def __getattr__(self, name: str) -> Any:
        if name == "source":
            raise DiceError("This rule takes dice straight from the source, so its odds cannot be derived.")
        raise AttributeError(name)

    def pool(self, label: str, count: int, sides: int = 6) -> Pool:
        check_pool(label, count, sides)
        early_cuts = self._early_cuts.get(label)
        if early_cuts is None:
            early_cuts = self._early_cuts[label] = []
        return OpenPool(self.walk, count, sides, early_cuts)

    def roll(self, label: str, notation: str) -> Rolled:
        chances = self.budget.tables.get(notation)
        if chances is None:
            chances = self.budget.tables[notation] = self._chances(notation)
        return OpenNumber(self.walk, chances)

    def part(self, function: Callable[[RuleDice, *Arguments], T], *arguments: Unpack[Arguments]) -> T:
        choice = self.walk.repeated()
        if choice is None:
            answers, weights, total = self._remembered(_listed, function, arguments)
            choice = self.walk.fork(weights, total, True, answers)
        answer: T = choice.kept[choice.index]
        return answer

    def part_total(self, function: Callable[[RuleDice, *Arguments], int], *arguments: Unpack[Arguments]) -> Rolled:
        return OpenNumber(self.walk, self.once(self._remembered, _in_order, function, arguments))

    def once(self, function: Callable[[*Arguments], T], *arguments: Unpack[Arguments]) -> T:
        choice = self.walk.repeated()
        if choice is None:
            choice = self.walk.fork((1,), 1, True, function(*arguments))
        answer: T = choice.kept
        return answer

    def _remembered(
        self, arrange: Callable[[Distribution], Any], function: Callable[..., Any], arguments: tuple[Any, ...]
    ) -> Any:
        """A part's odds, arranged for use. They are found again only for other arguments."""
        calls = self.budget.tables.setdefault((arrange, function), [])
        # A list, since arguments such as entries cannot be hashed.
        self.budget.spend(len(calls) // 8)
        for known, arranged in calls:
            if known == arguments:
                return arranged
        dice = OpenDice(self.budget)
        self.walk.paused = True
        odds = dice.walk.odds(lambda: function(dice, *arguments))
        self.walk.paused = False
        calls.append((arguments, arrange(odds)))
        return calls[-1][1]

    def _chances(self, notation: str) -> Chances:
        budget = self.budget
        expression = dicewright.parse(notation)
        if expression.target is not None or expression.repeats > 1:
            raise not_a_total(notation)
        odds = dicewright.odds(notation, work_limit=budget.limit)
        budget.spend(20 + len(odds.weights))
        if odds.depth is None:
            return Chances.of(odds)
        from dicewright.procedures.derived.explosions import least_unfollowed

        budget.depth = min(odds.depth, budget.depth or odds.depth)
        return Chances.of(odds, least_unfollowed(expression.body, odds.depth))


def _in_order(odds: Distribution) -> Chances:
    return Chances.of(odds)


def _listed(odds: Distribution) -> tuple[list[Hashable], list[int], int]:
    answers = list(odds.weights)
    return answers, [odds.weights[answer] for answer in answers], odds.total
