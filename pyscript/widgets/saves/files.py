"""Hands saves to the user as files, those that cannot be opened included."""

from __future__ import annotations

from dicewright.characters.character import Character
from dicewright.language import _
from widgets.core import storage
from widgets.core.browser import host, notify
from widgets.core.dom import bind, h, icon
from widgets.saves import store
from widgets.saves.stored_save import mark_exported

TYPE_CHECKING = False
if TYPE_CHECKING:
    from widgets.core.dom import Child, Node
    from widgets.core.screen import Navigator
    from widgets.saves.stored_save import AnySave

DOWNLOAD_ICON = "M12 4v11m-5-5 5 5 5-5M5 20h14"
NO_ROOM = _("Not saved: this browser has no room, or its storage is turned off.")


def export(save: AnySave) -> None:
    save.sync()
    if save.subject is None:
        download_as_stored(save.name)
    else:
        title = save.subject.name if isinstance(save.subject, Character) else "fight"
        host.exportSave(title, save.subject.game.id, save.text())
        mark_exported(save.name)


def export_offer(save: AnySave) -> Child:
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
    words = [h("strong", _("A save cannot be opened")), h("p", reason, " ", _("It is kept exactly as it was."))]
    return h("div.alert", words, h("div.chips", download, more), key=name)
