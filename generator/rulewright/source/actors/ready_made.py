"""Makes a ready-made character's entry, and so its stat block, say what its sheet says."""

from dataclasses import replace
from typing import Any

from dicewright import games
from dicewright.characters.character import Character
from dicewright.characters.declared.fields.base import Field
from dicewright.characters.declared.fields.levels import Levels
from dicewright.characters.declared.play.actor import DeclaredActor
from dicewright.data.gamedata import GameData
from dicewright.errors import DiceError
from rulewright.problems import Problem
from rulewright.source.kinds.declarations import Kind
from rulewright.source.library import Entry, Game
from rulewright.source.plain import plain_game


def with_sheet_values(game: Game, problems: list[Problem]) -> Game:
    """The game with its ready-made characters' derived values, and all that is granted to them, filled in."""
    sheet = game.actors and game.actors.character
    if not (sheet and game.sound and game.of_kind(sheet["kind"])):
        return game
    data = GameData(plain_game(game))
    character_class = games.character_class(data) if game.actors and game.actors.supplied else Character
    entries = dict(game.entries)
    for entry in game.of_kind(sheet["kind"]):
        try:
            actor = character_class.from_entry(data, data.entry(entry.id)).current()
            entries[entry.id] = _as_on_the_sheet(entry, game.kinds[entry.kind], actor)
        except DiceError as error:
            problems.append(Problem(entry.place(), f"{entry.id}: A derived value fails. {error}"))
            entries[entry.id] = replace(entry, broken=True)
    return replace(game, entries=entries)


def _as_on_the_sheet(entry: Entry, kind: Kind, actor: DeclaredActor) -> Entry:
    values = dict(entry.fields)
    starting = {}
    for field in (field for field in actor.layout.fields if field.name in kind.fields):
        name = field.name
        if kind.fields[name].from_sheet:
            values[name] = _number(actor, field)
        elif field.type == "inventory":
            values[name] = [key for key, held in actor.state[name].items() for _ in range(held["count"])] or None
        elif (added_to := _with_additions(actor, field, values.get(name))) != values.get(name):
            starting[name] = values.get(name)
            values[name] = added_to
    return replace(entry, fields=values, starting=starting)


def _number(actor: DeclaredActor, field: Field) -> Any:
    return actor[f"{field.name}.max" if field.type == "track" else field.name]


def _with_additions(actor: DeclaredActor, field: Field, typed: Any) -> Any:
    """A map lists only the levels that were typed or granted, since a game may have dozens that everyone shares."""
    if field.type in ("int", "track") and isinstance(typed, int):
        return _number(actor, field)
    if field.type == "picks" and actor.granted(field.name):
        return [item.key for item in actor.items(field)]
    if isinstance(field, Levels) and field.keys == "id":
        levels = field.levels(actor)
        listed = [key for given in (typed or {}, *actor.granted(field.name)) for key in given]
        return {key: levels[key] for key in listed if key in levels} or typed
    return typed
