"""Finds the rule that a chapter names: a procedure of its game, or a dice expression, which may have `$inputs`."""

import re
from collections.abc import Mapping
from functools import cached_property
from typing import Any

import dicewright
from dicewright import games
from dicewright.data.gamedata import GameData
from dicewright.language import _
from dicewright.procedures.inputs import Input
from dicewright.procedures.procedure import Procedure
from rulewright.pages.entries.stats import VARIABLE
from rulewright.problems import suggestion
from rulewright.source.library import Game, once_per_game
from rulewright.source.plain import plain_game
from rulewright.source.text.errors import TextError

PROCEDURE_ID = re.compile(r"[a-z0-9-]+\.[\w-]+")


@once_per_game
def rules_of(game: Game) -> "Rules":
    return Rules(game)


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
        """A named roll, or else dice."""
        is_named = PROCEDURE_ID.fullmatch(name) or games.find_procedure(self.data, name)
        return self.named_procedure(name, secret) if is_named else self._expression(name)

    def named_procedure(self, name: str, secret: bool = False) -> Procedure:
        found = games.find_procedure(self.data, name)
        if found is None:
            known = [each.id if "." in name else games.short_id(each.id) for each in games.procedures_of(self.data)]
            raise TextError(f'{self.game.title} has no procedure "{name}".{suggestion(name, known)}')
        if found.gm and not secret:
            raise TextError(f'The roll "{found.id}" is for the GM only, but players read this.')
        return found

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
