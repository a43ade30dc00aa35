"""Rolls whose inputs come from an actor's values: one of the game's procedures, dice, or a table."""

from __future__ import annotations

import dicewright
from dicewright import games
from dicewright.dice.results import Result
from dicewright.errors import DiceError
from dicewright.formulas.evaluation import compile_formula
from dicewright.limits import WORK_LIMIT
from dicewright.probability.fraction import gcd
from dicewright.tables import roll_table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from typing import Any

    from dicewright.characters.declared.play.steps import Play
    from dicewright.data.gamedata import GameData
    from dicewright.dice.sources import Source
    from dicewright.dice.syntax import Expression
    from dicewright.probability.distribution import Distribution
    from dicewright.procedures.inputs import Input

    Key = tuple[Any, ...]
    """All that a roll has read from the actors."""

LARGEST_DRAW = 1 << 30


class BoundRoll:
    """It ends in one of its `outcomes` or, if it has none, in a number."""

    has_odds = True
    outcomes: Sequence[tuple[str, str]] = ()
    unit = ""
    summary = ""

    def __init__(self, game: GameData) -> None:
        self.game = game
        self._weights: dict[Key, tuple[int, list[tuple[int, Any]]]] = {}

    def key(self, play: Play) -> Key:
        raise NotImplementedError

    def open_inputs(self) -> list[Input]:
        """What the declaration leaves for the player to say."""
        return []

    def roll(self, key: Key, asked: Mapping[str, Any], source: Source) -> Result:
        raise NotImplementedError

    def odds(self, key: Key, asked: Mapping[str, Any], work_limit: int) -> Distribution:
        raise NotImplementedError

    def answer(self, result: Result) -> Any:
        return result.outcome if self.outcomes else result.total

    def draw(self, play: Play) -> Any:
        """An outcome or a total, drawn from the exact odds with one die. A forecast needs no more than that."""
        actor = play.actor
        target = play.target or actor
        situation = (self, play.item, id(target.known))
        total, weights = actor.known.get(situation) or self._weights_in(play, situation)
        if not total:
            return self.answer(self.roll(self.key(play), {}, play.source))
        face = play.source.roll(1, total)[0]
        for weight, answer in weights:
            face -= weight
            if face <= 0:
                return answer
        raise AssertionError

    def _weights_in(self, play: Play, situation: tuple[object, ...]) -> tuple[int, list[tuple[int, Any]]]:
        """They are remembered for the situation, if they read nothing that can change within it."""
        actor = play.actor
        target = play.target or actor
        reads_before = actor.live_reads + target.live_reads
        weights = self.weights(self.key(play))
        if actor.live_reads + target.live_reads == reads_before and not target.has_changed:
            actor.known[situation] = weights
            # While it is held here, no other can take its id.
            actor.known[id(target.known)] = target.known
        return weights

    def weights(self, key: Key) -> tuple[int, list[tuple[int, Any]]]:
        """The sides of the die to draw with, or 0 if no die will do, and each answer's weight."""
        if key not in self._weights:
            try:
                odds = self.odds(key, {}, WORK_LIMIT)
            except DiceError:
                self._weights[key] = 0, []
                return 0, []
            common = odds.total
            for weight in odds.weights.values():
                common = gcd(common, weight)
            weights = [(odds.weights[answer] // common, answer) for answer in sorted(odds.weights)]
            total = odds.total // common
            is_exact = total <= LARGEST_DRAW and total == sum([weight for weight, _ in weights])
            self._weights[key] = total if is_exact else 0, weights
        return self._weights[key]


class ProcedureRoll(BoundRoll):
    def __init__(self, game: GameData, compiled: Mapping[str, Any]) -> None:
        super().__init__(game)
        self.procedure = games.procedure(compiled["procedure"], game)
        self.has_odds = self.procedure.has_odds
        self.outcomes = self.procedure.outcomes
        self.unit = self.procedure.unit
        self.summary = self.procedure.summary
        self.words: dict[str, str] = compiled["words"]
        self.names = [name for name, _ in compiled["formulas"]]
        self.formulas = [compile_formula(tree) for _, tree in compiled["formulas"]]

    def key(self, play: Play) -> Key:
        return tuple([compute(play) for compute in self.formulas])

    def open_inputs(self) -> list[Input]:
        return [each for each in self.procedure.inputs if each.name not in self.names and each.name not in self.words]

    def roll(self, key: Key, asked: Mapping[str, Any], source: Source) -> Result:
        return self.procedure.roll(self.game, self._values(key, asked), source)

    def odds(self, key: Key, asked: Mapping[str, Any], work_limit: int) -> Distribution:
        return self.procedure.odds(self.game, self._values(key, asked), work_limit)

    def _values(self, key: Key, asked: Mapping[str, Any]) -> dict[str, Any]:
        values = {each.name: asked[each.name] for each in self.open_inputs() if each.name in asked}
        values.update(self.words)
        values.update(dict(zip(self.names, key)))
        return values


class DiceRoll(BoundRoll):
    """Notation in `pieces`, with a value's name between each two."""

    def __init__(self, game: GameData, compiled: Mapping[str, Any]) -> None:
        super().__init__(game)
        self.label: str = compiled.get("label", "")
        self._parsed: dict[Key, Expression] = {}
        self.pieces: list[str] = compiled["pieces"]
        self.names: list[str] = compiled["names"]
        self.outcomes = [(outcome, label) for outcome, label in compiled["outcomes"]]

    def key(self, play: Play) -> Key:
        return tuple([play[name] for name in self.names])

    def roll(self, key: Key, asked: Mapping[str, Any], source: Source) -> Result:
        if key not in self._parsed:
            self._parsed[key] = dicewright.parse(notation(self.pieces, key))
        result = dicewright.Roll(self._parsed[key], source)
        result.title = self.label or self._parsed[key].text
        return result

    def odds(self, key: Key, asked: Mapping[str, Any], work_limit: int) -> Distribution:
        return dicewright.odds(notation(self.pieces, key), work_limit=work_limit)


class TableRoll(BoundRoll):
    """A roll on a table or, with a `row`, a look at that row. It only tells something, so a forecast skips it."""

    has_odds = False

    def __init__(self, game: GameData, compiled: Mapping[str, Any]) -> None:
        super().__init__(game)
        self.table: str = compiled["table"]
        self.row = None if compiled["row"] is None else compile_formula(compiled["row"])

    def key(self, play: Play) -> Key:
        return (self.row(play),) if self.row else ()

    def roll(self, key: Key, asked: Mapping[str, Any], source: Source) -> Result:
        if not key:
            return roll_table(self.game, self.table, source)
        text = str(self.game.look_up(self.table, key[0])).replace("[[", "").replace("]]", "")
        return Result(text, title=self.game.entry(self.table)["name"])

    def draw(self, play: Play) -> Any:
        return None

    def weights(self, key: Key) -> tuple[int, list[tuple[int, Any]]]:
        return 1, [(1, None)]


def notation(pieces: Sequence[str], values: Sequence[Any]) -> str:
    """Dice with their values filled in. A value keeps its meaning whatever stands beside it."""
    text = pieces[0]
    for value, after in zip(values, pieces[1:]):
        before = text.rstrip(" ")
        is_added = before[-1:] in ("", "+") and after.lstrip(" ")[:1] in ("", "+", "-")
        if type(value) is not str and value >= 0:
            text += str(int(value))
        elif type(value) is not str and is_added:
            text = before[:-1] + str(int(value))
        else:
            text += value if is_added else f"({value})"
        text += after
    return text


def bound_roll(game: GameData, compiled: Mapping[str, Any]) -> BoundRoll:
    if "procedure" in compiled:
        return ProcedureRoll(game, compiled)
    return TableRoll(game, compiled) if "table" in compiled else DiceRoll(game, compiled)
