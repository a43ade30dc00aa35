"""The panel that rises over a sheet or the tracker to ask something. It is its own view, so its taps redraw only it."""

from __future__ import annotations

from dicewright.language import _
from widgets.core.browser import game_class, host
from widgets.core.dom import View, h

TYPE_CHECKING = False
if TYPE_CHECKING:
    from widgets.core.dom import Child


class Card:
    """What the panel holds."""

    title = ""

    def tool(self) -> Child:
        """A small button beside the title."""

    def body(self) -> Child:
        return None

    def foot(self) -> Child:
        """What stays in view under the body. Its button of type "submit" calls `submit`."""
        return None

    def submit(self) -> None:
        pass

    def settings_changed(self) -> None:
        """The table's options or "I am the GM" have changed."""


class Panel:
    def __init__(self) -> None:
        self.view = View("#rw-panel", self.draw)
        self.card: Card | None = None
        self.look = ""
        self.opened = 0

    def open(self, card: Card, game: str) -> None:
        self.card = card
        self.look = game_class(game)
        host.addLayer("panel", self.close)
        self.opened += 1
        host.noteOpener()
        self.view.refresh()
        host.focus("#rw-panel .tray")

    def close(self) -> None:
        if self.card:
            self.card = None
            host.dropLayer("panel")
            self.view.refresh()
            host.returnToOpener()

    def draw(self) -> Child:
        card = self.card
        if card is None:
            return None
        close = h("button.close", "×", click=self.close, aria_label=_("Close"))
        top = h("div.tray-top", h("h2", card.title), card.tool(), close)
        form = h("form", top, h("div.scroll", card.body()), h("div.dock", card.foot()), submit=card.submit)
        return [
            h("div.backdrop", click=self.close, key="backdrop"),
            h(
                "section.tray" + self.look,
                form,
                role="dialog",
                aria_modal=True,
                aria_label=card.title,
                tabindex=-1,
                key=self.opened,
            ),
        ]


PANEL = Panel()
