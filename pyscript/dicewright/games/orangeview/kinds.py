"""Looks up the game's entries, each with the type of its kind."""

from __future__ import annotations

from dicewright.rules import Kind

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.games.orangeview import entries
    from dicewright.rules import GameData

ACTIONS: Kind[entries.Action] = Kind("action")
ARMOR: Kind[entries.Armor] = Kind("armor")
CHARACTERISTICS: Kind[entries.Characteristic] = Kind("characteristic")
CONDITIONS: Kind[entries.Condition] = Kind("condition")
DIFFICULTIES: Kind[entries.Difficulty] = Kind("difficulty")
DUTIES: Kind[entries.Duty] = Kind("duty")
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
    return game.rules  # type: ignore[return-value]
