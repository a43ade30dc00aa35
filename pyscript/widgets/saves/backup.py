"""Everything on this device as one file, and back. A file is taken whole or not at all, and only ever adds."""

from __future__ import annotations

import json

from dicewright.characters import saves
from dicewright.characters.saves import SaveError
from dicewright.dice.results import plural
from dicewright.errors import DiceError
from widgets.core import storage
from widgets.core.history import MOST_ROLLS
from widgets.roller.games import follow_options, game_data
from widgets.saves import store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from widgets.saves.stored_save import Slot, Subject

FORMAT = "rulewright-backup"
LARGEST_FILE = 8_000_000
MOST_SAVES = 2000
_WIDTHS = {"favorites": 2, "history": 5, "forms": 1, "options": 2}
_SETTINGS = {"gm": ("true", "false"), "scheme": ("light", "dark")}


def _any_text(value: Any, place: str) -> Any:
    if type(value) is not str:
        raise SaveError(f"This save is damaged: {place} should be text.")
    return value


_SHAPE = saves.record(
    {
        "format": saves.unchecked,
        "version": saves.unchecked,
        "characters": saves.list_of(saves.unchecked, MOST_SAVES),
        "fights": saves.list_of(saves.unchecked, MOST_SAVES),
        "tables": saves.map_of(saves.list_of(saves.list_of(_any_text, 5), MOST_SAVES), 100),
        "settings": saves.map_of(saves.text(), len(_SETTINGS)),
        "unreadable": saves.list_of(saves.record({"name": saves.text(200), "text": _any_text}), MOST_SAVES),
    }
)


class PartlyReadable(SaveError):
    """A backup with a character or a fight that cannot be opened here. The rest of it can still be restored."""


def all_slots() -> list[Slot]:
    found = []
    for game in map(game_data, store.playable_games()):
        found += store.character_slots(game) + [store.fight_slot(game), store.earlier_fight_slot(game)]
    return [slot for slot in found if slot.problem or (slot.subject and not slot.removed)]


def unreadable(slots: list[Slot]) -> list[tuple[str, str]]:
    """The name of each stored save that cannot be opened here, and why, given all the slots."""
    known = {slot.name for slot in slots}
    strays = [name for name in storage.names() if name.startswith(("character:", "fight:")) and name not in known]
    found = [(slot.name, slot.problem) for slot in slots if slot.problem]
    found += [(name, "It belongs to a game that this site no longer has.") for name in strays]
    return found + [(name, "It could not be opened, and was set aside.") for name in storage.names(store.SET_ASIDE)]


def _width(name: str) -> int:
    return _WIDTHS.get(name.partition(":")[0], 0)


def everything() -> str:
    slots = all_slots()
    saved = [slot.saved for slot in slots if slot.subject]
    tables = {name: storage.read_rows(name, _width(name)) for name in storage.names() if _width(name)}
    backup = {
        "format": FORMAT,
        "version": saves.VERSION,
        "characters": [each for each in saved if "character" in each],
        "fights": [each for each in saved if "fight" in each and each["fight"]["combatants"]],
        "tables": tables,
        "settings": {name: storage.read(name) for name, known in _SETTINGS.items() if storage.read(name) in known},
        "unreadable": [{"name": name[-200:], "text": storage.read(name) or ""} for name, _ in unreadable(slots)],
    }
    return json.dumps(backup)


def open_save(data: Any, formats: tuple[str, ...] = ("character", "fight")) -> Subject:
    """The character or the fight in a save of any game on this site."""
    if isinstance(data, str):
        raise SaveError("This save is damaged: it should be a table of fields.")
    name = saves.parsed(data, formats)["game"]
    if name not in store.playable_games():
        raise SaveError(f'This save belongs to the game "{name}", which this site does not have.')
    game = game_data(name)
    return store.rules_of(game, data["format"].partition("-")[2]).load(game, data)


class Restoration:
    """What a backup would add. With `lenient`, saves that cannot be opened are set aside, not refused."""

    def __init__(self, data: Any, *, lenient: bool = False) -> None:
        saves.check_version(data)
        backup = _SHAPE(data, "backup")
        self.lenient = lenient
        self.writes: dict[str, str] = {}
        self.added = {"character": 0, "fight": 0}
        self.already_here = self.fights_left_out = self.unreadable = 0
        slots = all_slots()
        self._here = [slot.saved for slot in slots if slot.subject]
        self._aside = [storage.read(name) for name, _ in unreadable(slots)]
        for name, rows in backup["tables"].items():
            self._add_table(name, rows)
        for name, value in backup["settings"].items():
            if name not in _SETTINGS:
                raise SaveError(f'This save is damaged: there is no setting "{name}".')
            if saves.one_of(*_SETTINGS[name])(value, f"the setting {name}") and storage.read(name) is None:
                self.writes[name] = value
        for what in ("character", "fight"):
            for place, saved in enumerate(backup[what + "s"]):
                self._add_save(what, place + 1, saved)
        for item in backup["unreadable"]:
            self._set_aside(item["name"], item["text"])

    def apply(self) -> None:
        before = {name: storage.read(name) for name in self.writes}
        if not all(storage.write(name, text) for name, text in self.writes.items()):
            for name in self.writes:
                storage.remove(name)
            for name, text in before.items():
                if text is not None:
                    storage.write(name, text)
            raise SaveError("This browser has no room for the backup, or its storage is turned off.")
        storage.ask_to_persist()
        for name in store.playable_games():
            follow_options(game_data(name))

    def report(self) -> str:
        added = " and ".join([plural(self.added[what], what) for what in ("character", "fight") if self.added[what]])
        lines = [
            (added, f"Restored {added}."),
            (not added and len(self.writes) > self.unreadable, "Restored your rolls and settings."),
            (not self.writes, "Nothing needed adding."),
            (self.already_here, f"Already here: {plural(self.already_here, 'save')}."),
            (
                self.fights_left_out,
                f"Left in the file, as the tracker is in use: {plural(self.fights_left_out, 'fight')}.",
            ),
            (self.unreadable, f"Set aside, as unreadable: {plural(self.unreadable, 'save')}."),
        ]
        return " ".join([line for applies, line in lines if applies])

    def _add_table(self, name: str, rows: list[list[str]]) -> None:
        width = _width(name)
        if not width or any(len(row) != width for row in rows):
            raise SaveError(f'This save is damaged: "{name}" is not a table that is kept here.')
        here = storage.read_rows(name, width)
        if here and name.startswith("options:"):
            return
        known = {tuple(row) for row in here}
        merged = (here + [row for row in rows if tuple(row) not in known])[
            : MOST_ROLLS if name == "history" else MOST_SAVES
        ]
        if merged != here:
            self.writes[name] = storage.rows_text(merged)

    def _add_save(self, what: str, place: int, saved: Any) -> None:
        try:
            subject = open_save(saved, (what,))
        except DiceError as error:
            if not self.lenient:
                raise PartlyReadable(f"In the backup's {what} {place}: {error.message}") from None
            self._set_aside(what, json.dumps(saved))
            return
        saved = subject.save()
        if saved in self._here:
            self._here.remove(saved)
            self.already_here += 1
            return
        name = self._place_for(what, subject)
        if name:
            self.writes[name] = json.dumps(saved)
            self.added[what] += 1
        else:
            self.fights_left_out += 1

    def _place_for(self, what: str, subject: Subject) -> str:
        game = subject.game
        if what == "character":
            return store.free_name(f"character:{game.id}:")
        for slot in (store.fight_slot(game), store.earlier_fight_slot(game)):
            in_use = slot.problem or (slot.subject and slot.subject.combatants and not slot.removed)
            if not in_use and slot.name not in self.writes:
                return slot.name
        return ""

    def _set_aside(self, name: str, text: str) -> None:
        if text not in self._aside:
            prefix = name if name.startswith(store.SET_ASIDE) else store.SET_ASIDE + name
            self.writes[store.free_name(prefix[:150] + ":")] = text
            self.unreadable += 1
