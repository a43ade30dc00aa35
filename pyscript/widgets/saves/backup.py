"""Everything on this device as one file."""

from __future__ import annotations

import json

from dicewright.characters import saves
from dicewright.language import _
from widgets.core import storage
from widgets.core.browser import host
from widgets.roller.games import game_data
from widgets.saves import store
from widgets.saves.stored_save import mark_exported

TYPE_CHECKING = False
if TYPE_CHECKING:
    from widgets.saves.stored_save import AnySave

FORMAT = "rulewright-backup"
_WIDTHS = {"favorites": 2, "history": 5, "forms": 1, "options": 2}
SETTINGS = {"gm": ("true", "false"), "scheme": ("light", "dark")}


def all_saves() -> list[AnySave]:
    found: list[AnySave] = []
    for game in map(game_data, store.playable_games()):
        found += store.character_saves(game)
        found += store.fight_saves(game)
    return [save for save in found if save.problem or (save.subject and not save.removed)]


def unreadable(everything: list[AnySave]) -> list[tuple[str, str]]:
    """The name of each stored save that cannot be opened here, and why, given all the saves."""
    known = {save.name for save in everything}
    strays = [name for name in storage.names() if name.startswith(("character:", "fight:")) and name not in known]
    found = [(save.name, save.problem) for save in everything if save.problem]
    found += [(name, _("It belongs to a game that this site no longer has.")) for name in strays]
    return found + [(name, _("It could not be opened, and was set aside.")) for name in storage.names(store.SET_ASIDE)]


def table_width(name: str) -> int:
    """The number of columns in the stored table of this name, or 0 if it is no table."""
    return _WIDTHS.get(name.partition(":")[0], 0)


def export_everything() -> None:
    everything = all_saves()
    characters = [save for save in everything if save.subject and "character" in save.data]
    fights = [save for save in everything if save.subject and "fight" in save.data and save.data["fight"]["combatants"]]
    tables = {name: storage.read_rows(name, table_width(name)) for name in storage.names() if table_width(name)}
    backup = {
        "format": FORMAT,
        "version": saves.VERSION,
        "characters": [save.data for save in characters],
        "fights": [save.data for save in fights],
        "names": [save.name for save in characters + fights],
        "tables": tables,
        "settings": {name: storage.read(name) for name, known in SETTINGS.items() if storage.read(name) in known},
        "unreadable": [{"name": name[-200:], "text": storage.read(name) or ""} for name, __ in unreadable(everything)],
    }
    host.exportSave("rulewright-backup", host.today(), json.dumps(backup))
    for save in characters + fights:
        mark_exported(save.name)
