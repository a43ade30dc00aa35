"""What a screen of the app is, and what it may ask of the app."""

from __future__ import annotations

from dicewright.language import _
from widgets.core.dom import h

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from widgets.core.dom import Child, View

    class Navigator(Protocol):
        """The app, as its screens see it."""

        view: View
        game: str
        hurried: bool
        places: dict[tuple[str, str], str]

        def refresh(self) -> None: ...
        def go(self, route: str, roll: bool = False) -> None: ...
        def open(self, route: str, roll: bool = False) -> None: ...
        def replace(self, route: str) -> None: ...
        def follow_address(self) -> None: ...
        def storage_changed(self, name: str) -> None: ...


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
