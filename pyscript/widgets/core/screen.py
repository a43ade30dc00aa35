"""What a screen of the app is, and what it may ask of the app."""

from __future__ import annotations

from dicewright.language import _
from widgets.core.browser import ROOT, host
from widgets.core.dom import h, icon

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from widgets.core.dom import Child, Node, View

    class Navigator(Protocol):
        """What a screen may use of the app."""

        view: View
        game: str
        first_frame: bool
        places: dict[tuple[str, str], str]

        def refresh(self) -> None: ...
        def go(self, route: str, roll: bool = False) -> None: ...
        def open(self, route: str, roll: bool = False) -> None: ...
        def replace(self, route: str) -> None: ...
        def follow_address(self) -> None: ...
        def storage_changed(self, name: str) -> None: ...


BOOK = "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14"


def header(label: str, tabs: Child, rules_page: str, button: Child = None) -> Node:
    """The bar at the top of the app and of the lab."""
    brand = h("a.brand", host.siteName, href=ROOT + host.indexFile)
    rules = h("a.cross-link", icon(BOOK), _("Rules"), href=ROOT + rules_page)
    return h("nav.tabs.night", brand, h("div", tabs), button, rules, key="tabs", aria_label=label)


class Screen:
    """What fills the app between its tabs. Its module makes it, in `open_screen(app, game, steps, query)`."""

    has_tabs = True

    def draw(self) -> Child:
        """The children of the page's main element: a `div.scroll`, and perhaps a `div.dock` under it."""
        return h("div.scroll", h("h1.quiet", _("Loading…")))

    def header_button(self) -> Child:
        """A button to stand beside the link to the rules."""

    def storage_changed(self, name: str) -> None:
        """What is stored under this name has changed. The screen is redrawn afterward."""

    def shown(self) -> None:
        """Called after the first drawing."""

    def leave(self) -> None:
        """Called before another route opens."""
