"""Where each save is kept: `character:GAME:ID`, `fight:GAME`, and `fight:GAME:earlier` for the one before it."""

from __future__ import annotations

from dicewright import games
from widgets.core import storage
from widgets.core.browser import GAMES, host
from widgets.core.dom import bind
from widgets.saves.stored_fight import StoredFight
from widgets.saves.stored_save import StoredSave

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from dicewright.characters.character import Character
    from dicewright.combat.fight import Fight
    from dicewright.data.gamedata import GameData
    from widgets.saves.stored_save import AnySave

SET_ASIDE = "unreadable:"
# Saves outlive their screens, so that neither undo nor an unsaved change is lost by looking at another.
_saves: dict[str, StoredSave[Any]] = {}
_options: dict[str, dict[str, str]] = {}
_latest_number = 0


def offers(game: GameData, what: str) -> bool:
    """Whether a game has a "character" or a "fight"."""
    return what in game.plain["offers"]


def playable_games() -> list[str]:
    return [game["id"] for game in GAMES if "character" in game["offers"] or "fight" in game["offers"]]


def every_part() -> list[str]:
    """What must be loaded to open any save of any game."""
    return [f"fight:{name}" for name in playable_games()]


def save_named(game: GameData, name: str) -> StoredSave[Any]:
    if name not in _saves:
        if name.startswith("character:"):
            _saves[name] = StoredSave(name, bind(games.character_class(game).load, game))
        else:
            _saves[name] = StoredFight(name, bind(games.fight_class(game).load, game))
    elif _options[name] != game.options:
        _saves[name].reopen()
    _options[name] = dict(game.options)
    _saves[name].sync()
    return _saves[name]


def character_save(game: GameData, id: str) -> StoredSave[Character]:
    return save_named(game, f"character:{game.id}:{id}")


def character_names(game: GameData) -> list[str]:
    """Oldest first, with those that cannot be read or could not be saved."""
    prefix = f"character:{game.id}:"
    unsaved = [name for name, save in _saves.items() if save.unsaved and name.startswith(prefix)]
    return sorted(set(storage.names(prefix) + unsaved))


def character_saves(game: GameData) -> list[StoredSave[Character]]:
    names = character_names(game) if offers(game, "character") else []
    return [save_named(game, name) for name in names]


def free_name(prefix: str) -> str:
    """A name that ends in the time, so that names sort by age. None is given twice, even if it is not yet stored."""
    global _latest_number
    _latest_number = max(int(host.now()), _latest_number + 1)
    while storage.read(f"{prefix}{_latest_number}") is not None:
        _latest_number += 1
    return f"{prefix}{_latest_number}"


def add_character(character: Character) -> StoredSave[Character]:
    save = save_named(character.game, free_name(f"character:{character.game.id}:"))
    save.commit(character, "")
    return save


def same_character(character: Character) -> StoredSave[Character] | None:
    """Where this device has the very same character."""
    data = character.save()
    for save in character_saves(character.game):
        if save.subject and save.data == data:
            return save
    return None


def keep_character(character: Character) -> tuple[StoredSave[Character], bool]:
    """Add a character unless this device has the very same. Gives where it is, and whether it is new."""
    same = same_character(character)
    if same:
        return same, False
    return add_character(character), True


def find_character(game: GameData, id: str, name: str) -> StoredSave[Character] | None:
    """The character with this id or else, since a file or a link gives it a new id, the newest with this name."""
    save = character_save(game, id)
    if save.subject or save.problem:
        return save
    namesakes = [each for each in character_saves(game) if each.subject and each.subject.name == name]
    return namesakes[-1] if namesakes else None


def id_of(save: StoredSave[Character]) -> str:
    return save.name.rpartition(":")[2]


def route_of(save: AnySave) -> str:
    what, game, id = (save.name.split(":") + [""])[:3]
    return f"{game}/characters/{id}" if what == "character" else f"{game}/tracker"


def fight_save(game: GameData) -> StoredSave[Fight]:
    return save_named(game, f"fight:{game.id}")


def earlier_fight_save(game: GameData) -> StoredSave[Fight]:
    return save_named(game, f"fight:{game.id}:earlier")


def fight_saves(game: GameData) -> list[StoredSave[Fight]]:
    """The tracker's fight, and the one before it."""
    return [fight_save(game), earlier_fight_save(game)] if offers(game, "fight") else []


def set_aside(save: AnySave) -> bool:
    """Move a save that cannot be read out of the way, and say whether its place is now free."""
    if save.problem and storage.write(free_name(f"{SET_ASIDE}{save.name}:"), save.text()):
        save.delete()
    return not save.problem


def replace_fight(fight: Fight, label: str) -> bool:
    """Put a fight in the tracker. The one that was there can be brought back, even after a reload."""
    save, earlier = fight_saves(fight.game)
    if not (set_aside(save) and set_aside(earlier)):
        return False
    before = save.subject
    if save.commit(fight, label) and before and before.combatants:
        earlier.commit(before, label)
    save.set_owed([])
    return True
