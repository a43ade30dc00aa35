"""The sheet's panels that are no action: finding a part of it, and deleting it."""

from __future__ import annotations

from dicewright.language import _
from widgets.core.browser import host
from widgets.core.dom import bind, h
from widgets.editor.panel import PANEL, Card
from widgets.saves import files

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.characters.character import Character
    from dicewright.characters.sheet import Section
    from widgets.core.dom import Action, Child
    from widgets.saves.stored_save import StoredSave


class ContentsCard(Card):
    title = _("Go to")

    def __init__(self, sections: list[Section]) -> None:
        self.sections = sections

    def go(self, id: str) -> None:
        PANEL.close()
        host.later(0, lambda: host.jumpTo("#part-" + id))

    def body(self) -> Child:
        return h("div.contents", [h("button", each.title, click=bind(self.go, each.id)) for each in self.sections])


class DeleteCard(Card):
    def __init__(self, save: StoredSave[Character], delete: Action) -> None:
        self.save = save
        self.delete = delete
        self.title = _("Delete {name}?").format(name=save.current.name)

    def body(self) -> Child:
        export = h("button", _("Export first"), click=bind(files.export, self.save))
        delete = h("button.error", _("Delete"), click=self.delete)
        return [
            h("p", _("Files and links that you have already made are not affected.")),
            h("div.pair", export, delete),
        ]
