"""The sheet's panels that are no action: sharing it, finding a part of it, and deleting it."""

from __future__ import annotations

from widgets.core.browser import host, link_to, make_route
from widgets.core.dom import bind, h
from widgets.core.qr_picture import qr_view
from widgets.editor.panel import PANEL, Card
from widgets.roller.extras import link_box
from widgets.saves import files

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.characters.sheet import Section
    from widgets.core.dom import Action, Child
    from widgets.saves.stored_save import StoredSave


class ShareCard(Card):
    def __init__(self, save: StoredSave) -> None:
        self.name, self.game = save.subject.name, save.subject.game
        self.title = f"Share {self.name}"
        self.link = ""
        self.code: Child = None
        host.pack(save.text(), self.packed)

    def packed(self, save: str) -> None:
        self.link = link_to(make_route(f"{self.game.id}/characters/shared", [("save", save)]))
        PANEL.view.refresh()
        host.later(50, self.add_code)

    def add_code(self) -> None:
        """The code takes a phone a moment, so the link is shown first."""
        self.code = qr_view(self.link)
        PANEL.view.refresh()

    def body(self) -> Child:
        note = "The link holds the whole sheet as it is now, notes included. Whoever opens it can keep a copy."
        send = h("button.primary", "Send the link", click=lambda: host.share(self.name, self.link))
        link = [link_box(self.link), h("div.pair", send) if host.canShare else None] if self.link else None
        return [h("p.quiet", note), h("div.code", self.code), link]


class ContentsCard(Card):
    title = "Go to"

    def __init__(self, sections: list[Section]) -> None:
        self.sections = sections

    def go(self, id: str) -> None:
        PANEL.close()
        host.later(0, lambda: host.jumpTo("#part-" + id))

    def body(self) -> Child:
        return h("div.contents", [h("button", each.title, click=bind(self.go, each.id)) for each in self.sections])


class DeleteCard(Card):
    def __init__(self, save: StoredSave, delete: Action) -> None:
        self.save, self.delete = save, delete
        self.title = f"Delete {save.subject.name}?"

    def body(self) -> Child:
        export = h("button", "Export first", click=bind(files.export, self.save))
        delete = h("button.error", "Delete", click=self.delete)
        return [h("p", "Files and links that you have already made are not affected."), h("div.pair", export, delete)]
