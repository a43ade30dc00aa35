"""Adds a backup to this device. A file is taken whole or not at all, and only ever adds."""

from __future__ import annotations

import json

from dicewright.characters import saves
from dicewright.characters.saves import SaveError
from dicewright.errors import DiceError, either
from dicewright.games import character_class, fight_class
from dicewright.language import _, ngettext
from widgets.core import storage
from widgets.core.history import MOST_ROLLS
from widgets.roller.games import game_data
from widgets.saves import store
from widgets.saves.backup import SETTINGS, all_saves, table_width, unreadable
from widgets.saves.stored_save import mark_exported

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.characters.character import Character
    from dicewright.characters.saves import Saved
    from dicewright.combat.fight import Fight

MOST_SAVES = 2000
_SETTING_LABELS = {"gm": _("I am the GM"), "scheme": _("Dark colors")}


def _any_text(value: object, place: str) -> str:
    if type(value) is not str:
        raise SaveError(_("This save is damaged: {place} should be text.").format(place=place))
    return value


_SHAPE = saves.record(
    {
        "format": saves.unchecked,
        "version": saves.unchecked,
        "characters": saves.list_of(saves.unchecked, MOST_SAVES),
        "fights": saves.list_of(saves.unchecked, MOST_SAVES),
        "names": saves.list_of(saves.text(200), 2 * MOST_SAVES),
        "tables": saves.map_of(saves.list_of(saves.list_of(_any_text, 5), MOST_SAVES), 100),
        "settings": saves.map_of(saves.text(), len(SETTINGS)),
        "unreadable": saves.list_of(saves.record({"name": saves.text(200), "text": _any_text}), MOST_SAVES),
    }
)


class PartlyReadable(SaveError):
    """A backup with a character or a fight that cannot be opened here. The rest of it can still be restored."""


def open_save(data: Saved | str, formats: tuple[str, ...] = ("character", "fight")) -> Character | Fight:
    """The character or the fight in a save of any game on this site."""
    # The engine would read text as a save of its own.
    if isinstance(data, str):
        raise SaveError(_("This save is damaged: it should be a table of fields."))
    name = saves.parsed(data, formats)["game"]
    if name not in store.playable_games():
        raise SaveError(_('This save belongs to the game "{name}", which this site does not have.').format(name=name))
    game = game_data(name)
    if data["format"] == "rulewright-fight":
        return fight_class(game).load(game, data)
    return character_class(game).load(game, data)


class Restoration:
    """What a backup would add. With `lenient`, saves that cannot be opened are set aside, not refused."""

    def __init__(self, data: Saved, *, lenient: bool = False) -> None:
        saves.check_version(data)
        named: Saved = {"names": []}
        named.update(data)
        backup = _SHAPE(named, "backup")
        self.lenient = lenient
        self.writes: dict[str, str] = {}
        self.added = {"character": 0, "fight": 0}
        self.already_here = 0
        self.fights_left_out = 0
        self.unreadable = 0
        self.own_choices: list[str] = []
        """The options and settings on which this device and the backup differ. The device's stand."""
        self._restored: list[str] = []
        everything = all_saves()
        self._here = [save.data for save in everything if save.subject]
        self._aside = [storage.read(name) for name, __ in unreadable(everything)]
        for name, rows in backup["tables"].items():
            self._add_table(name, rows)
        for name, value in backup["settings"].items():
            if name not in SETTINGS:
                raise SaveError(_('This save is damaged: there is no setting "{name}".').format(name=name))
            saves.one_of(*SETTINGS[name])(value, f"the setting {name}")
            if storage.read(name) is None:
                self.writes[name] = value
            elif storage.read(name) != value:
                self.own_choices.append(_SETTING_LABELS[name])
        names = list(backup["names"])
        for what in ("character", "fight"):
            for place, saved in enumerate(backup[what + "s"]):
                self._add_save(what, place + 1, saved, names.pop(0) if names else "")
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
            raise SaveError(_("This browser has no room for the backup, or its storage is turned off."))
        storage.ask_to_persist()
        for name in self._restored:
            mark_exported(name)
        storage.tell_listeners("")

    def report(self) -> str:
        lines = []
        added = []
        characters = self.added["character"]
        fights = self.added["fight"]
        if characters:
            added.append(ngettext("{count} character", "{count} characters", characters).format(count=characters))
        if fights:
            added.append(ngettext("{count} fight", "{count} fights", fights).format(count=fights))
        if added:
            lines.append(_("Restored {saves}.").format(saves=either(added, _("and"))))
        elif len(self.writes) > self.unreadable:
            lines.append(_("Restored your rolls and settings."))
        elif not self.writes:
            lines.append(_("Nothing needed adding."))
        if self.already_here:
            lines.append(
                ngettext("Already here: {count} save.", "Already here: {count} saves.", self.already_here).format(
                    count=self.already_here
                )
            )
        if self.fights_left_out:
            lines.append(
                ngettext(
                    "The tracker is in use, so {count} fight is left in the file.",
                    "The tracker is in use, so {count} fights are left in the file.",
                    self.fights_left_out,
                ).format(count=self.fights_left_out)
            )
        if self.own_choices:
            lines.append(
                _("This device keeps its own choice for: {names}.").format(names=", ".join(sorted(self.own_choices)))
            )
        if self.unreadable:
            lines.append(
                ngettext(
                    "Set aside, as unreadable: {count} save.",
                    "Set aside, as unreadable: {count} saves.",
                    self.unreadable,
                ).format(count=self.unreadable)
            )
        return " ".join(lines)

    def _add_table(self, name: str, rows: list[list[str]]) -> None:
        width = table_width(name)
        if not width or any(len(row) != width for row in rows):
            raise SaveError(_('This save is damaged: "{name}" is not a table that is kept here.').format(name=name))
        here = storage.read_rows(name, width)
        if name.startswith("options:"):
            rows = self._without_conflicts(name.partition(":")[2], here, rows)
        elif name == "favorites":
            routes = [route for __, route in here]
            rows = [row for row in rows if row[1] not in routes]
        known = {tuple(row) for row in here}
        most = MOST_ROLLS if name == "history" else MOST_SAVES
        merged = (here + [row for row in rows if tuple(row) not in known])[:most]
        if merged != here:
            self.writes[name] = storage.rows_text(merged)

    def _without_conflicts(self, game: str, here: list[list[str]], rows: list[list[str]]) -> list[list[str]]:
        own = {row[0]: row[1] for row in here}
        options = game_data(game).plain["options"] if game in store.playable_games() else []
        labels = {option["id"]: option["name"] for option in options}
        self.own_choices += [labels.get(name, name) for name, choice in rows if own.get(name, choice) != choice]
        return [row for row in rows if row[0] not in own]

    def _add_save(self, what: str, place: int, saved: Saved, old_name: str) -> None:
        try:
            subject = open_save(saved, (what,))
        except DiceError as error:
            if not self.lenient:
                where = _("In the backup's character {place}: {message}")
                if what == "fight":
                    where = _("In the backup's fight {place}: {message}")
                raise PartlyReadable(where.format(place=place, message=error.message)) from None
            self._set_aside(what, json.dumps(saved))
            return
        saved = subject.save()
        if saved in self._here:
            self._here.remove(saved)
            self.already_here += 1
            return
        name = self._place_for(what, subject, old_name)
        if name:
            self.writes[name] = json.dumps(saved)
            self.added[what] += 1
            self._restored.append(name)
        else:
            self.fights_left_out += 1

    def _place_for(self, what: str, subject: Character | Fight, old_name: str) -> str:
        """A save goes back under its old name if it can, since the history and the fights refer to that."""
        game = subject.game
        if what == "character":
            prefix = f"character:{game.id}:"
            is_ours = old_name.startswith(prefix) and old_name[len(prefix) :].isdigit()
            if is_ours and storage.read(old_name) is None and old_name not in self.writes:
                return old_name
            return store.free_name(prefix)
        places = store.fight_saves(game)
        for save in places[1:] if old_name == places[1].name else places:
            in_use = save.problem or (save.subject and save.subject.combatants and not save.removed)
            if not in_use and save.name not in self.writes:
                return save.name
        return ""

    def _set_aside(self, name: str, text: str) -> None:
        if text not in self._aside:
            prefix = name if name.startswith(store.SET_ASIDE) else store.SET_ASIDE + name
            self.writes[store.free_name(prefix[:150] + ":")] = text
            self.unreadable += 1
