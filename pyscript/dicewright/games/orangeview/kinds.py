"""Looks up the game's entries, each with the type of its kind."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Generic, TypeVar

    from dicewright.games.orangeview import entries
    from dicewright.rules import GameData

    T = TypeVar("T")
else:
    # MicroPython has no generic classes.
    T = object
    Generic = {T: object}


class Kind(Generic[T]):
    def __init__(self, *ids: str) -> None:
        self.ids = ids

    def entry(self, game: GameData, name: str) -> T:
        found: Any = game.entry(name, self.ids)
        typed: T = found
        return typed

    def find(self, game: GameData, name: str | None) -> T | None:
        found: Any = game.find(name, self.ids) if name else None
        typed: T | None = found
        return typed

    def all(self, game: GameData) -> list[T]:
        found: list[Any] = []
        for id in self.ids:
            found += game.of_kind(id)
        return found


ACTIONS: Kind[entries.Action] = Kind("action")
ARMOR: Kind[entries.Armor] = Kind("armor")
CHARACTERISTICS: Kind[entries.Characteristic] = Kind("characteristic")
CONDITIONS: Kind[entries.Condition] = Kind("condition")
CUES: Kind[entries.Cue] = Kind("cue")
DIFFICULTIES: Kind[entries.Difficulty] = Kind("difficulty")
DUTIES: Kind[entries.Duty] = Kind("duty")
ENCOUNTERS: Kind[entries.Encounter] = Kind("encounter")
GEAR: Kind[entries.Gear] = Kind("gear")
INTENSITIES: Kind[entries.Intensity] = Kind("intensity")
KNOCKOUTS: Kind[entries.Knockout] = Kind("knockout")
MANEUVERS: Kind[entries.Difficulty] = Kind("maneuver")
MODIFIERS: Kind[entries.Modifier] = Kind("modifier")
OBJECTS: Kind[entries.Object] = Kind("object")
PEOPLE: Kind[entries.StatBlock] = Kind("agent", "npc")
POSITIONS: Kind[entries.Position] = Kind("position")
SKILLS: Kind[entries.Skill] = Kind("skill")
STRIKES: Kind[entries.Weapon] = Kind("strike")
SYSTEMS: Kind[entries.Valued] = Kind("system")
TASK_MODIFIERS: Kind[entries.Valued] = Kind("task-modifier")
VEHICLES: Kind[entries.Vehicle] = Kind("vehicle")
WEAPONS: Kind[entries.Weapon] = Kind("weapon", "strike")


def numbers(game: GameData) -> entries.Numbers:
    rules: Any = game.rules
    typed: entries.Numbers = rules
    return typed
