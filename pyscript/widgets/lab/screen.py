"""What the lab's three screens have in common."""

from __future__ import annotations

from widgets.core.browser import host
from widgets.core.dom import h
from widgets.lab.connection import LOADING, OFF

TYPE_CHECKING = False
if TYPE_CHECKING:
    from widgets.core.dom import Child, Node
    from widgets.lab.connection import Link


class Screen:
    """A screen keeps its state while another is shown. `game` gives the page its colors."""

    game = ""

    def __init__(self, link: Link) -> None:
        self.link = link

    def open(self, route: str) -> None:
        """Show what an address asks for."""

    def route(self) -> str:
        raise NotImplementedError

    def draw(self) -> Child:
        raise NotImplementedError

    def status(self) -> Child:
        """A line or two beside the main button, which is always in sight."""
        return None

    def action(self) -> Child:
        """The main button while nothing is running."""
        return None

    def stop(self) -> None:
        self.link.drop()

    def leave(self) -> None:
        """Another screen, or another address, is about to open."""
        if self.link.busy:
            self.stop()
        self.link.drop()

    def table_changed(self) -> None:
        """The options, the saved characters or "I am the GM" have changed."""

    def remember(self) -> None:
        host.replaceRoute(self.route())

    def invitation(self, promise: str) -> Node:
        """Stands where the results will."""
        link = self.link
        if link.state != OFF:
            doing = "Loading the lab…" if link.state == LOADING else "Working…" if link.busy else "Stopped."
            return h("div.card.invitation", h("p", doing))
        return h(
            "div.card.invitation",
            h("p", promise),
            h("button.primary", f"Load the lab ({link.size})", click=link.start),
            h("p.quiet", "It runs on this device, and works offline once it is loaded."),
        )
