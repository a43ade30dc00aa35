"""Finds the rule that a chapter names: a procedure of its game, or a dice expression, which may have `$inputs`."""

import re
from collections.abc import Mapping
from functools import cached_property
from typing import Any

import dicewright
from dicewright import games
from dicewright.data.gamedata import GameData
from dicewright.language import _
from dicewright.procedures.procedure import Input, Procedure
from rulewright.pages.entries.stats import VARIABLE
from rulewright.problems import suggestion
from rulewright.source.library import Game
from rulewright.source.plain import plain_game
from rulewright.source.text.errors import TextError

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

    def procedure(self, name: str, secret: bool) -> Procedure:
        if any(roll.name == name for roll in self.game.rolls):
            name = f"{self.game.id}.{name}"
        return self.named_procedure(name, secret) if PROCEDURE_ID.fullmatch(name) else self._expression(name)

    def named_procedure(self, name: str, secret: bool = False) -> Procedure:
        known = self._procedures
        if name not in known:
            whole_id = f"{self.game.id}.{name}"
            advice = f' Write "{whole_id}".' if whole_id in known else suggestion(name, known)
            raise TextError(f'{self.game.title} has no procedure "{name}".{advice}')
        if known[name].gm and not secret:
            raise TextError(f'The roll "{name}" is for the GM only, but players read this.')
        return known[name]

    @cached_property
    def _procedures(self) -> dict[str, Procedure]:
        return {rule.id: rule for rule in games.procedures_of(self.data)}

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
            roll=lambda game, values, source: dicewright.roll(filled(values), source=source),
            odds=lambda game, values: dicewright.odds(filled(values)),
            outcomes=[("success", _("Success")), ("failure", _("Failure"))] if re.search(r"\bvs\b", text) else [],
        )


def check_input_names(rule: Procedure, names: list[str], game: Game) -> None:
    known = [each.name for each in rule.inputs]
    for name in names:
        if name not in known and name not in game.options:
            raise TextError(f'{rule.id} has no input "{name}". It takes: {", ".join(known) or "none"}.')
