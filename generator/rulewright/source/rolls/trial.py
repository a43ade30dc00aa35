"""Tries a declared roll on the inputs that it allows."""

from __future__ import annotations

import math
import random
from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from typing import TYPE_CHECKING

from dicewright.data.gamedata import GameData
from dicewright.dice.sources import SeededSource
from dicewright.errors import DiceError, LimitError
from dicewright.procedures.declared.formulas import ImpossibleDiceError
from dicewright.procedures.declared.rolls import DeclaredRoll
from dicewright.procedures.form_state import as_text
from dicewright.procedures.inputs import Input
from dicewright.procedures.rule_dice import RuleDice
from dicewright.procedures.values import read_inputs
from rulewright.source.rolls.compiling import CompiledRoll
from rulewright.source.rolls.inputs import Path
from rulewright.source.rolls.trees import subtrees

if TYPE_CHECKING:
    from dicewright.formulas.evaluation import Tree

MOST_CASES = 400
MOST_SEARCHES = 40
SEARCH_WORK = 5000
# How far an input with no min or no max is tried.
REACH = 20


class _Extreme(SeededSource):
    """The first dice all show their lowest or their highest face. Later ones are random, so that explosions end."""

    def __init__(self, highest: bool) -> None:
        super().__init__(0)
        self._highest = highest
        self._left = 12

    def roll(self, count: int, sides: int) -> list[int]:
        self._left -= 1
        return [sides if self._highest else 1] * count if self._left >= 0 else super().roll(count, sides)


class Trial:
    """Looks for allowed inputs on which a roll fails: impossible dice, a division by zero, a row that a table lacks.

    Those parts are worked out alone for each case, which is quick. A test may keep the roll away from a part that
    fails, so only a case in which the whole roll fails is a mistake.
    """

    def __init__(self, roll: CompiledRoll, procedure: DeclaredRoll, data: GameData) -> None:
        self.procedure = procedure
        self.data = data
        self._seeded = SeededSource(0)
        self.parts: list[tuple[Path, Tree]] = [
            (("dice", dice["name"]), ["name", dice["name"]])
            for dice in roll.plain["dice"]
            if any(isinstance(part, dict) for part in dice["notation"])
        ]
        self.parts += [
            (path, tree)
            for path, formula in roll.formulas.items()
            for tree in subtrees(formula.tree)
            if _can_fail(tree)
        ]
        self.tests = [(path, procedure.compiler.number(tree)) for path, tree in self.parts]

    def mistakes(self) -> Iterator[tuple[Path, str]]:
        searches = 0
        for case in self._cases() if self.parts else ():
            suspect = self._failing_part(case)
            if suspect is None:
                continue
            error = self._failure(case)
            if error:
                path = ("dice", error.dice) if isinstance(error, ImpossibleDiceError) else suspect
                given = " ".join(f"{name}={text}" for name, text in case.items() if text)
                advice = " Give its inputs a min or a max, or test for this case with if()." if given else ""
                yield path, (f"With {given}: " if given else "") + str(error) + advice
                return
            searches += 1
            if searches == MOST_SEARCHES:
                return

    def _cases(self) -> list[dict[str, str]]:
        """Every mix of the inputs' values or, if there are too many, each value with the others drawn by chance."""
        inputs = self.procedure.inputs
        values = [_candidates(each, self.data) for each in inputs]
        names = [each.name for each in inputs]
        if not all(values):
            return []
        if math.prod(map(len, values)) <= MOST_CASES:
            return [dict(zip(names, mix, strict=True)) for mix in product(*values)]
        chance = random.Random(0)
        cases = [{name: texts[end] for name, texts in zip(names, values, strict=True)} for end in (0, -1)]
        for name, texts in zip(names, values, strict=True):
            cases += [self._drawn(names, values, chance) | {name: text} for text in texts]
        edges = [[texts[0], texts[-1], chance.choice(texts)] for texts in values]
        return cases + [self._drawn(names, edges, chance) for _ in range(MOST_CASES // 2)]

    @staticmethod
    def _drawn(names: list[str], values: list[list[str]], chance: random.Random) -> dict[str, str]:
        return {name: chance.choice(texts) for name, texts in zip(names, values, strict=True)}

    def _failing_part(self, case: dict[str, str]) -> Path | None:
        try:
            values = read_inputs(self.procedure.inputs, self.data, case)
        except DiceError:
            return None
        for source in self._sources():
            scope = self.procedure.scope(self.data, values, RuleDice(source))
            for path, test in self.tests:
                try:
                    test(scope)
                except DiceError:
                    return path
        return None

    def _failure(self, case: dict[str, str]) -> DiceError | None:
        try:
            for source in self._sources():
                self.procedure.roll(self.data, case, source)
            with suppress(LimitError):
                self.procedure.odds(self.data, case, SEARCH_WORK)
        except DiceError as error:
            return error
        return None

    def _sources(self) -> list[SeededSource]:
        return [_Extreme(False), _Extreme(True), self._seeded]


def _can_fail(tree: Tree) -> bool:
    if isinstance(tree, int):
        return False
    if tree[0] == "product":
        return any(sign == "/" and not isinstance(factor, int) for sign, factor in zip(tree[1], tree[2:], strict=True))
    return bool(tree[0] == "table")


def _candidates(each: Input, data: GameData) -> list[str]:
    """The values to try, from the lowest to the highest."""
    blank = [""] if each.optional else []
    if each.type == "bool":
        return ["false", "true"]
    if each.type == "choice":
        return [choice for choice, _ in each.choices] + blank
    if each.type == "entry":
        return [entry["id"] for entry in each.entries(data)] + blank
    if each.type == "dice":
        return [as_text(each.default or each.start or "1d6"), *blank]
    low = min(-REACH, (each.high or 0) - REACH) if each.low is None else each.low
    high = max(REACH, low + REACH) if each.high is None else each.high
    near = {*range(low, low + REACH), *range(-REACH, REACH + 1), high - 1, high}
    return [str(number) for number in sorted(near) if low <= number <= high] + blank
