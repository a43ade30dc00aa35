"""Takes a file in."""

from __future__ import annotations

from dicewright.characters.character import Character
from dicewright.errors import DiceError
from dicewright.language import _
from widgets.core.browser import host, load, notify
from widgets.core.dom import bind, h
from widgets.saves import store
from widgets.saves.files import NO_ROOM
from widgets.saves.stored_save import data_of, mark_exported

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.characters.saves import Saved
    from widgets.core.dom import Node
    from widgets.core.screen import Navigator

LARGEST_FILE = 8_000_000


class Importer:
    """A button that takes a character, a fight or a backup of any game, and says what came of it."""

    def __init__(self, app: Navigator) -> None:
        self.app = app
        self.message = ""
        self.refused = False
        self.partly_readable: Saved | None = None

    def pick(self) -> None:
        host.pickFile(LARGEST_FILE, lambda text, fault: load(store.every_part(), lambda: self.take(text, fault)))

    def take(self, text: str, fault: str) -> None:
        self.say("")
        self.partly_readable = None
        if fault:
            self.refuse(fault)
        else:
            try:
                self.open(data_of(text))
            except DiceError as error:
                self.refuse(error.message)
        self.app.storage_changed("")

    def refuse(self, reason: str) -> None:
        self.say(_("{reason} Nothing was changed.").format(reason=reason), refused=True)

    def say(self, message: str, refused: bool = False) -> None:
        self.message = message
        self.refused = refused

    def open(self, data: Saved) -> None:
        from widgets.saves.backup import FORMAT
        from widgets.saves.restoring import open_save

        if data.get("format") == FORMAT:
            self.restore(data, False)
            return
        subject = open_save(data)
        if not isinstance(subject, Character):
            if store.replace_fight(subject, _("Import a fight")):
                mark_exported(store.fight_save(subject.game).name)
                self.app.go(f"{subject.game.id}/tracker")
            else:
                self.refuse(NO_ROOM)
            return
        save, is_new = store.keep_character(subject)
        mark_exported(save.name)
        words = _("{name} is imported.") if is_new else _("{name} is already here.")
        notify(words.format(name=subject.name))
        self.app.go(store.route_of(save))

    def restore(self, data: Saved, lenient: bool) -> None:
        from widgets.saves.restoring import PartlyReadable, Restoration

        self.partly_readable = None
        try:
            restoration = Restoration(data, lenient=lenient)
            restoration.apply()
        except DiceError as error:
            self.refuse(error.message)
            self.partly_readable = data if isinstance(error, PartlyReadable) else None
        else:
            self.say(restoration.report())
        self.app.storage_changed("")

    def button(self) -> Node:
        return h("button", _("Import a file"), click=self.pick)

    def outcome(self) -> Node:
        if not self.message:
            return h("div", role="status", key="imported")
        rest = None
        if self.partly_readable:
            rest = h("button", _("Import the rest"), click=bind(self.restore, self.partly_readable, True))
        alert = h("div.alert" if self.refused else "div.alert.good", h("p", self.message), rest)
        return h("div", alert, role="status", key="imported")
