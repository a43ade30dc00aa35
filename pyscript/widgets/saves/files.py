"""Hands saves to the user as files, and takes files in."""

from __future__ import annotations

from dicewright.characters.character import Character
from dicewright.errors import DiceError
from dicewright.language import _
from widgets.core import storage
from widgets.core.browser import host, load, notify
from widgets.core.dom import bind, h, icon
from widgets.saves import store
from widgets.saves.stored_save import data_of, mark_exported

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from widgets.core.dom import Child, Node
    from widgets.core.screen import Navigator
    from widgets.saves.stored_save import StoredSave

DOWNLOAD_ICON = "M12 4v11m-5-5 5 5 5-5M5 20h14"
NO_ROOM = _("Not saved: this browser has no room, or its storage is turned off.")


def export(save: StoredSave[Any]) -> None:
    save.sync()
    if save.subject is None:
        download_as_stored(save.name)
    else:
        what, game = save.name.split(":")[:2]
        host.exportSave(save.subject.name if what == "character" else what, game, save.text())
        mark_exported(save.name)


def export_offer(save: StoredSave[Any]) -> Child:
    """A button for as long as the latest changes are in no file, since a browser may clear its storage."""
    if save.in_a_file or (save.stored_text is None and not save.unsaved):
        return None
    return h(
        "button.export",
        icon(DOWNLOAD_ICON),
        _("Export"),
        click=bind(export, save),
        aria_label=_("Export changes"),
        title=_("These changes are only in this browser, which may clear them."),
        key="export",
    )


def download_as_stored(name: str) -> None:
    host.download(name, "txt", storage.read(name) or "")


def delete_stored(app: Navigator, name: str) -> None:
    """Delete a save that cannot be read."""
    text = storage.read(name) or ""
    storage.remove(name)

    def undo() -> None:
        free = name if storage.read(name) is None else store.free_name(store.SET_ASIDE)
        if not storage.write(free, text):
            notify(NO_ROOM, _("Try again"), undo)
        app.follow_address()

    notify(_("The unreadable save is deleted."), _("Bring back"), undo)
    app.follow_address()


def unreadable_view(name: str, reason: str, *more: Child) -> Node:
    download = h("button", _("Download it"), click=bind(download_as_stored, name))
    said = [h("strong", _("A save cannot be opened")), h("p", reason, " ", _("It is kept exactly as it was."))]
    return h("div.alert", said, h("div.chips", download, more), key=name)


class Importer:
    """A button that takes a character, a fight or a backup of any game, and says what came of it."""

    def __init__(self, app: Navigator) -> None:
        self.app = app
        self.message = ""
        self.refused = False
        self.partly_readable: Any = None

    def pick(self) -> None:
        from widgets.saves.backup import LARGEST_FILE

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

    def open(self, data: Any) -> None:
        from widgets.saves.backup import FORMAT, open_save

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
        notify(
            _("{name} is imported.").format(name=subject.name)
            if is_new
            else _("{name} is already here.").format(name=subject.name)
        )
        self.app.go(store.route_of(save))

    def restore(self, data: Any, lenient: bool) -> None:
        from widgets.saves.backup import PartlyReadable, Restoration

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
        rest = self.partly_readable and h(
            "button", _("Import the rest"), click=bind(self.restore, self.partly_readable, True)
        )
        said = h("div.alert" if self.refused else "div.alert.good", h("p", self.message), rest or None)
        return h("div", said if self.message else None, role="status", key="imported")
