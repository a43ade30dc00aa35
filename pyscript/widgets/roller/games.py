"""Each game's data under this table's options, and the questions that it can be asked."""

from __future__ import annotations

import json

from dicewright import games as rules
from dicewright.data.gamedata import GameData
from dicewright.errors import InputError
from dicewright.language import _
from dicewright.procedures.form_state import as_text
from widgets.core import storage
from widgets.core.browser import make_route
from widgets.roller.form import Form
from widgets.roller.form_question import FormQuestion

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from dicewright.data.gamedata import Entry
    from dicewright.dice.results import Result
    from dicewright.dice.sources import Source
    from dicewright.procedures.inputs import Input
    from dicewright.procedures.procedure import Procedure

# A tapped roll is made at once if all that it leaves out is nothing: no armor, no modifier.
UNASKED = ("", "0")
_games: dict[str, GameData] = {}


def game_data(name: str) -> GameData:
    """A game whose part, `game:NAME`, is loaded. It is the same object each time, and follows the options."""
    if name not in _games:
        with open(f"/bundles/data/{name}.json", "rb") as file:
            _games[name] = GameData(json.loads(file.read()))
        follow_options(_games[name])
    return _games[name]


def valid_options(game: GameData, wanted: Mapping[str, str]) -> dict[str, str]:
    """Those of the wanted choices that this build of the game has."""
    options = game.plain["options"]
    return {
        option["id"]: choice["id"]
        for option in options
        for choice in option["choices"]
        if wanted.get(option["id"]) == choice["id"]
    }


def follow_options(game: GameData) -> None:
    """Apply the choices made on this device over those of the site."""
    game.options.update({option["id"]: option["chosen"] for option in game.plain["options"]})
    game.options.update(valid_options(game, {row[0]: row[1] for row in storage.read_rows(f"options:{game.id}", 2)}))


def _options_changed(name: str) -> None:
    if not name or name.startswith("options:"):
        for game in _games.values():
            follow_options(game)


storage.on_change(_options_changed, first=True)


def visible(entries: list[Entry]) -> list[Entry]:
    """Those of the entries that this device may list."""
    return entries if storage.is_gm() else [entry for entry in entries if not entry["gm"]]


def procedures(game: GameData) -> list[Procedure]:
    """Those that are listed. A GM's roll is still opened by its name, as from a chapter for the GM."""
    return [each for each in rules.procedures_of(game) if not each.gm or storage.is_gm()]


def _is_asked(each: Input) -> bool:
    return each.required or (each.type in ("int", "entry") and not each.advanced)


class ProcedureQuestion(FormQuestion):
    def __init__(self, game: GameData, procedure: Procedure, values: Mapping[str, object], guess: bool = True) -> None:
        names = [each.name for each in procedure.inputs]
        for name in values:
            if name not in names and name not in game.options:
                raise InputError(_('{roll} has no input "{name}".').format(roll=procedure.title, name=name[:40]))
        self.options = [(name, as_text(values[name])) for name in sorted(values) if name not in names]
        if self.options:
            game = game.with_options(dict(self.options))
        super().__init__(procedure, Form(procedure.inputs, game, values, guess=guess), procedure.title)
        self.given = values
        self.can_roll = procedure.can_roll
        guessed = [each for each in procedure.inputs if each.name not in values and _is_asked(each)]
        guessed = [each for each in guessed if self.fields.applies(each)]
        self.complete = procedure.can_roll and not any(
            each.required or self.fields.values[each.name] not in UNASKED for each in guessed
        )

    def roll(self, source: Source) -> Result:
        return self.fields.explained(lambda: self.procedure.roll(self.game, self.fields.values, source))

    def route(self) -> str:
        return make_route(f"{self.game.id}/{rules.short_id(self.procedure.id)}", self.fields.given() + self.options)

    def expression(self) -> str:
        pairs = self.fields.given() + self.options
        return " ".join([self.procedure.id] + [f"{name}={text}" for name, text in pairs if text])


def procedure_question(
    game: GameData, name: str, values: Mapping[str, object], guess: bool = True
) -> ProcedureQuestion:
    for procedure in rules.procedures_of(game):
        if rules.short_id(procedure.id) == rules.short_id(name):
            return ProcedureQuestion(game, procedure, values, guess)
    raise InputError(_('{game} has no roll called "{name}".').format(game=game.title, name=name[:40]))
