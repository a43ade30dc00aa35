"""Finds the rule that a chapter names: a procedure of its game, or a dice expression, which may have `$inputs`."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

import dicewright
from dicewright import games
from dicewright.data.gamedata import GameData
from dicewright.errors import DiceError
from dicewright.procedures.procedure import Input, Procedure
from rulewright.pages.entries.stats import VARIABLE
from rulewright.problems import Place, Problem, suggestion
from rulewright.source.kinds.declarations import Field
from rulewright.source.library import Game
from rulewright.source.plain import plain_game
from rulewright.source.text.passages import TextError

PROCEDURE_ID = re.compile(r"[a-z0-9-]+\.[\w-]+")


class Rules:
    """One game's engine, with this table's data and with the standard data."""

    def __init__(self, game: Game) -> None:
        self.game = game

    @cached_property
    def data(self) -> GameData:
        return GameData(plain_game(self.game))

    @cached_property
    def standard(self) -> GameData:
        return GameData(plain_game(self.game.standard)) if self.game.standard else self.data

    def procedure(self, name: str) -> Procedure:
        if not PROCEDURE_ID.fullmatch(name):
            return self._expression(name)
        known = {rule.id: rule for rule in games.procedures_of(self.data)}
        if name not in known:
            raise TextError(f'{self.game.title} has no procedure "{name}".{suggestion(name, known)}')
        rule: Procedure = known[name]
        return rule

    def _expression(self, text: str) -> Procedure:
        def filled(values: Mapping[str, Any]) -> str:
            return VARIABLE.sub(lambda name: str(values[name[1]]), text)

        names = list(dict.fromkeys(VARIABLE.findall(text)))
        if not names:
            dicewright.parse(text)
        return Procedure(
            text,
            VARIABLE.sub(r"\1", text),
            "",
            [
                Input(name, name.replace("_", " ").capitalize(), kinds=list(self.game.kinds), field=name)
                for name in names
            ],
            roll=lambda _, values, source: dicewright.roll(filled(values), source=source),
            odds=lambda _, values: dicewright.odds(filled(values)),
            outcomes=[("success", "Success"), ("failure", "Failure")] if re.search(r"\bvs\b", text) else [],
        )

    def declared_roll_problems(self, place: Place) -> Iterator[Problem]:
        """Mistakes in the `roll` lines of game.yaml, which would otherwise show only when a player taps one."""
        for name, kind in self.game.kinds.items():
            for path, declared, scope in _declared_rolls(
                Field.model_construct(roll=kind.roll, fields=kind.fields), name
            ):
                try:
                    self._check_declared(declared, scope)
                except (TextError, DiceError) as error:
                    yield Problem(place, f"kinds.{path}.roll: {error}")

    def _check_declared(self, declared: Mapping[str, str], scope: set[str]) -> None:
        for name in VARIABLE.findall(" ".join(declared.values())):
            if name not in scope:
                raise TextError(f"There is no field for ${name}.{suggestion(name, scope)}")
        if "procedure" in declared:
            rule = self.procedure(declared["procedure"])
            check_input_names(rule, [name for name in declared if name != "procedure"], self.game)
        elif list(declared) == ["dice"]:
            dicewright.parse(VARIABLE.sub("2", declared["dice"]))
        else:
            raise TextError('Write {dice: "3d6+$value"}, or {procedure: ID} with its inputs.')


def check_input_names(rule: Procedure, names: list[str], game: Game) -> None:
    known = [each.name for each in rule.inputs]
    for name in names:
        if name not in known and name not in game.options:
            raise TextError(f'{rule.id} has no input "{name}". It takes: {", ".join(known) or "none"}.')


def _declared_rolls(
    field: Field, path: str, outer: frozenset[str] = frozenset(("id", "key", "value"))
) -> Iterator[tuple[str, Mapping[str, str], set[str]]]:
    scope = outer.union(field.fields)
    if field.roll is not None:
        yield path, field.roll, set(scope)
    if field.of:
        yield from _declared_rolls(field.of, f"{path}.of", scope)
    for name, member in field.fields.items():
        yield from _declared_rolls(member, f"{path}.fields.{name}", scope)
