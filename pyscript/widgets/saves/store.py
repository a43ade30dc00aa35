"""Where each save is kept: `character:GAME:ID`, `fight:GAME`, and `fight:GAME:earlier` for the one before it."""

from __future__ import annotations

from dicewright import games
from widgets.core import storage
from widgets.core.browser import GAMES, host
from widgets.saves.stored_save import Slot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from dicewright.characters.character import Character
    from dicewright.combat.fight import Fight
    from dicewright.data.gamedata import GameData

SET_ASIDE = "unreadable:"
# Slots outlive their screens, so that neither undo nor an unsaved change is lost by looking at another.
_slots: dict[str, Slot] = {}
_options: dict[str, dict[str, str]] = {}
_latest_number = 0


def rules_of(game: GameData, what: str) -> Any:
    """The game's class for a "character" or a "fight"."""
    return games.character_class(game) if what == "character" else games.fight_class(game)


def playable_games() -> list[str]:
    return [game["id"] for game in GAMES if "character" in game["offers"] or "fight" in game["offers"]]


def every_part() -> list[str]:
    """What must be loaded to open any save of any game."""
    return [f"fight:{name}" for name in playable_games()]


def slot_at(game: GameData, name: str) -> Slot:
    if name not in _slots:
        kind = rules_of(game, name.partition(":")[0])
        _slots[name] = Slot(name, lambda saved: kind.load(game, saved))
    elif _options[name] != game.options:
        _slots[name].reopen()
    _options[name] = dict(game.options)
    _slots[name].sync()
    return _slots[name]


def character_slot(game: GameData, id: str) -> Slot:
    return slot_at(game, f"character:{game.id}:{id}")


def character_names(game: GameData) -> list[str]:
    """Oldest first, with those that cannot be read or could not be saved."""
    prefix = f"character:{game.id}:"
    unsaved = [name for name, slot in _slots.items() if slot.unsaved and name.startswith(prefix)]
    return sorted(set(storage.names(prefix) + unsaved))


def character_slots(game: GameData) -> list[Slot]:
    return [slot_at(game, name) for name in character_names(game)]


def characters(game: GameData) -> list[Character]:
    return [slot.subject for slot in character_slots(game) if slot.subject]


def free_name(prefix: str) -> str:
    """A name that ends in the time, so that names sort by age. None is given twice, even if it is not yet stored."""
    global _latest_number
    _latest_number = max(int(host.now()), _latest_number + 1)
    while storage.read(f"{prefix}{_latest_number}") is not None:
        _latest_number += 1
    return f"{prefix}{_latest_number}"


def add_character(character: Character) -> Slot:
    slot = slot_at(character.game, free_name(f"character:{character.game.id}:"))
    slot.commit(character, "")
    return slot


def route_of(slot: Slot) -> str:
    what, game, id = (slot.name.split(":") + [""])[:3]
    return f"{game}/characters/{id}" if what == "character" else f"{game}/tracker"


def fight_slot(game: GameData) -> Slot:
    return slot_at(game, f"fight:{game.id}")


def earlier_fight_slot(game: GameData) -> Slot:
    return slot_at(game, f"fight:{game.id}:earlier")


def set_aside(slot: Slot) -> bool:
    """Move a save that cannot be read out of the way, and say whether the slot is now free."""
    if slot.problem and storage.write(free_name(f"{SET_ASIDE}{slot.name}:"), slot.text()):
        slot.delete()
    return not slot.problem


def replace_fight(fight: Fight, label: str) -> bool:
    """Put a fight in the tracker. The one that was there can be brought back, even after a reload."""
    slot, earlier = fight_slot(fight.game), earlier_fight_slot(fight.game)
    if not (set_aside(slot) and set_aside(earlier)):
        return False
    before = slot.subject
    if slot.commit(fight, label) and before and before.combatants:
        earlier.commit(before, label)
    return True
