"""Checks declared rolls against the game's entries, and tries them on the inputs that they allow."""

from __future__ import annotations

import math
import random
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import product
from typing import TYPE_CHECKING

from dicewright import games
from dicewright.data.gamedata import GameData
from dicewright.dice.sources import SeededSource
from dicewright.errors import DiceError, LimitError
from dicewright.formulas.formula import Formula
from dicewright.procedures.declared.formulas import ImpossibleDiceError
from dicewright.procedures.declared.rolls import DeclaredRoll
from dicewright.procedures.form_state import as_text
from dicewright.procedures.inputs import Input, read_inputs
from dicewright.procedures.procedure import Procedure
from dicewright.procedures.rule_dice import RuleDice
from rulewright.problems import Problem, suggestion
from rulewright.source.library import Game
from rulewright.source.plain import plain_game
from rulewright.source.rolls.compiling import CompiledRoll, subtrees
from rulewright.source.rolls.inputs import NUMBER_TYPES, Path

if TYPE_CHECKING:
    from dicewright.formulas.evaluation import Tree
    from dicewright.procedures.declared.plain import PlainOffer

MOST_CASES = 400
MOST_SEARCHES = 40
SEARCH_WORK = 5000
# How far an input with no min or no max is tried.
REACH = 20


def roll_problems(game: Game) -> Iterator[Problem]:
    if not (game.rolls and game.sound):
        return
    data = GameData(plain_game(game))
    procedures = games.procedures_of(data)
    by_name = {each.id.partition(".")[2]: each for each in procedures}
    written = [each.id.partition(".")[2] for each in procedures if not isinstance(each, DeclaredRoll)]
    for roll in game.rolls:
        procedure = by_name[roll.name]
        assert isinstance(procedure, DeclaredRoll)
        mistakes = [(path, text) for path, formula in roll.formulas.items() for text in read_mistakes(formula, game)]
        mistakes += _opening_mistakes(procedure, data)
        for path, offer in _offers(roll):
            mistakes += _offer_mistakes(path, offer, by_name, data)
        if roll.name in written:
            mistakes.append(((), "The game's rules package already has a procedure with this id."))
        if table := data.find(roll.name, "table"):
            mistakes.append(((), f"{procedure.id} would name both this roll and the table {table['name']}."))
        for path, message in mistakes or _Trial(roll, procedure, data).mistakes():
            yield roll.problem(path, message)


def read_mistakes(formula: Formula, game: Game) -> Iterator[str]:
    """The tables and constants that a formula reads, and that the game lacks or keeps from players."""
    for name in formula.tables:
        table = game.find(name)
        if table is None or table.kind != "table":
            known = [entry.id.replace("-", "_") for entry in game.of_kind("table")]
            known += ["count", "highest", "lowest", "alike", "min", "max", "if"]
            shown = name.replace("-", "_")
            yield f'There is no function or table called "{shown}".{suggestion(shown, known)}'
        elif table.gm:
            yield f"The table {table.name} is for the GM only, so a player could not make this roll."
    for name, field in formula.constants:
        entry = game.find(name)
        if entry is None:
            yield f'There is no input or entry called "{name}".{suggestion(name, game.entries)}'
            continue
        numbers = [key for key, each in game.kinds[entry.kind].fields.items() if each.type in NUMBER_TYPES]
        if field not in numbers:
            yield f'{entry.name} has no number called "{field}".{suggestion(field, numbers)}'
        elif entry.gm:
            yield f"{entry.name} is for the GM only, so a player could not make this roll."


def _opening_mistakes(procedure: Procedure, data: GameData) -> Iterator[tuple[Path, str]]:
    for each in procedure.inputs:
        for key, typed in (("default", each.default), ("start", each.start)):
            if typed is None:
                continue
            try:
                entry = each.reading(data, typed).entry
            except DiceError as error:
                yield ("inputs", each.name, key), str(error)
                continue
            if entry and entry["gm"]:
                yield ("inputs", each.name, key), f"{entry['name']} is for the GM only, and players would see it here."


def _offers(roll: CompiledRoll) -> Iterator[tuple[Path, PlainOffer]]:
    for outcome in roll.plain["outcomes"]:
        for index, offer in enumerate(outcome["next"]):
            yield ("outcomes", outcome["id"], "next", str(index)), offer
    for index, offer in enumerate(roll.plain["next"]):
        yield ("next", str(index)), offer


def _offer_mistakes(
    path: Path, offer: PlainOffer, procedures: Mapping[str, Procedure], data: GameData
) -> Iterator[tuple[Path, str]]:
    name = offer["procedure"].partition(".")[2]
    if name not in procedures:
        yield (*path, "roll"), f'There is no roll called "{name}".{suggestion(name, procedures)}'
        return
    inputs = {each.name: each for each in procedures[name].inputs}
    for argument in offer["inputs"]:
        at = (*path, "with", argument["name"])
        taker = inputs.get(argument["name"])
        if taker is None:
            yield at, f'{name} has no input "{argument["name"]}". It takes: {", ".join(inputs) or "none"}.'
        elif argument["tree"] is not None and taker.type == "entry":
            yield at, f"This is a number, and {taker.name} takes {taker.allowed(data)}."
        elif argument["text"] is not None:
            try:
                taker.read(data, argument["text"])
            except DiceError as error:
                yield at, str(error)


class _Extreme(SeededSource):
    """The first dice all show their lowest or their highest face. Later ones are random, so that explosions end."""

    def __init__(self, highest: bool) -> None:
        super().__init__(0)
        self._highest = highest
        self._left = 12

    def roll(self, count: int, sides: int) -> list[int]:
        self._left -= 1
        return [sides if self._highest else 1] * count if self._left >= 0 else super().roll(count, sides)


class _Trial:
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
