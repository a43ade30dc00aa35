"""A panel that hands some text to another phone, as a link and a QR code."""

from __future__ import annotations

from dicewright.language import _
from widgets.core.browser import host, link_to, make_route
from widgets.core.dom import h
from widgets.core.qr_picture import qr_view
from widgets.editor.panel import PANEL, Card
from widgets.roller.extras import link_box

TYPE_CHECKING = False
if TYPE_CHECKING:
    from widgets.core.dom import Child


class LinkCard(Card):
    """The link opens the route `path`, with the text packed into its `save`."""

    def __init__(self, title: str, note: str, path: str, text: str) -> None:
        self.title = title
        self.note = note
        self.path = path
        self.link = ""
        self.code: Child = None
        host.pack(text, self.packed)

    def packed(self, save: str) -> None:
        self.link = link_to(make_route(self.path, [("save", save)]))
        PANEL.view.refresh()
        host.later(50, self.add_code)

    def add_code(self) -> None:
        """The code takes a phone a moment, so the link is shown first."""
        self.code = qr_view(self.link)
        PANEL.view.refresh()

    def body(self) -> Child:
        parts = [h("p.quiet", self.note), h("div.code", self.code)]
        if self.link:
            parts.append(link_box(self.link))
        if self.link and host.canShare:
            send = h("button.primary", _("Send the link"), click=lambda: host.share(self.title, self.link))
            parts.append(h("div.pair", send))
        return parts
