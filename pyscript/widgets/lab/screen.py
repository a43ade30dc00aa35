"""What the lab's three screens have in common."""

from __future__ import annotations

from dicewright.language import _
from widgets.core.browser import ROOT, host
from widgets.core.dom import h
from widgets.lab.connection import LOADING, OFF
from widgets.lab.options import LinkOptions

TYPE_CHECKING = False
if TYPE_CHECKING:
    from widgets.core.dom import Child, Node
    from widgets.lab.connection import Connection


class LabScreen:
    """A screen keeps its state while another is shown. `game` gives the page its colors."""

    game = ""

    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self.options = LinkOptions()

    def open(self, route: str) -> None:
        """Show what an address asks for."""

    def games_asked(self) -> list[str]:
        """The games whose options bear on what is shown."""
        return []

    def route_with(self, options: str) -> str:
        raise NotImplementedError

    def route(self) -> str:
        """Where the screen's tab leads."""
        return self.route_with(self.options.text(self.games_asked(), only_pinned=True))

    def address(self) -> str:
        """The route with every option spelled out, so that it gives the same figures on any device."""
        return self.route_with(self.options.text(self.games_asked()))

    def copy_link(self) -> None:
        host.copy(f"{ROOT}lab/{host.indexFile}#{self.address()}")

    def use_own_options(self) -> None:
        self.options.pin("")
        self.settings_changed()

    def options_note(self) -> Child:
        differences = self.options.differences(self.games_asked())
        if not differences:
            return None
        text = h("p", _("This follows the link's options: {names}").format(names=" · ".join(differences)))
        button = h("button.plain", _("Use this table's options"), click=self.use_own_options)
        return h("div.card.linked", text, button, key="linked")

    def draw(self) -> Child:
        raise NotImplementedError

    def status(self) -> Child:
        """A line or two beside the main button, which is always in sight."""
        return None

    def action(self) -> Child:
        """The main button while nothing is running."""
        return None

    def stop(self) -> None:
        self.connection.drop()

    def leave(self) -> None:
        """Another screen, or another address, is about to open."""
        if self.connection.busy:
            self.stop()
        self.connection.drop()

    def settings_changed(self) -> None:
        """The options, the saved characters or "I am the GM" have changed."""

    def remember(self) -> None:
        host.replaceRoute(self.address())

    def placeholder(self, description: str) -> Node:
        """A card that offers to load the lab, or says what it is doing, until there are results."""
        connection = self.connection
        if connection.state != OFF:
            doing = _("Working…") if connection.busy else _("Stopped.")
            if connection.state == LOADING:
                doing = _("Loading the lab…")
            return h("div.card.placeholder", h("p", doing))
        return h(
            "div.card.placeholder",
            h("p", description),
            h("button.primary", _("Load the lab ({size})").format(size=connection.size), click=connection.start),
            h("p.quiet", _("It runs on this device, and works offline once it is loaded.")),
        )
