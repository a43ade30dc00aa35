"""The lab's frame: its tabs, and the bar that loads, runs and stops."""

from __future__ import annotations

from dicewright.games import fight_class
from dicewright.language import _
from widgets.core import storage
from widgets.core.browser import GAMES, game_class, game_tab, host, load
from widgets.core.dom import View, h
from widgets.core.screen import header
from widgets.lab.compare import CompareScreen
from widgets.lab.connection import LOADING, OFF, Connection
from widgets.lab.console import ConsoleScreen
from widgets.lab.forecast import ForecastScreen
from widgets.roller.games import game_data

TYPE_CHECKING = False
if TYPE_CHECKING:
    from widgets.core.dom import Child, Node
    from widgets.lab.screen import LabScreen


class Page:
    def __init__(self) -> None:
        self.view = View("#lab", self.draw)
        self.connection = Connection(self.view.refresh)
        fighting = [game["id"] for game in GAMES if "fight" in game["offers"]]
        fighting = [game for game in fighting if fight_class(game_data(game)).PLAYS_ITSELF]
        self.tabs: list[tuple[str, str, LabScreen]] = [
            ("compare", _("Compare"), CompareScreen(self.connection)),
            ("python", _("Python"), ConsoleScreen(self.connection)),
        ]
        if fighting:
            self.tabs.insert(0, ("forecast", _("Forecast"), ForecastScreen(self.connection, fighting)))
        self.screen = self.tabs[0][2]

    def begin(self) -> None:
        host.listen("hashchange", self.follow_address)
        storage.on_change(self.storage_changed)
        self.connection.resume()
        self.follow_address()

    def follow_address(self) -> None:
        route = host.route()
        self.screen.leave()
        self.screen = next((screen for name, __, screen in self.tabs if route.startswith(name)), self.tabs[0][2])
        self.screen.open(route)
        self.view.refresh()
        host.toTop(self.view.selector)

    def storage_changed(self, name: str) -> None:
        if name.partition(":")[0] in ("", "gm", "options", "character", "fight"):
            self.screen.settings_changed()
            self.view.refresh()

    def bar(self) -> Child:
        connection = self.connection
        if connection.state == OFF:
            offer = [
                h("strong", _("The lab is not loaded")),
                h("div.quiet", _("It is a {size} download.").format(size=connection.size)),
            ]
            words = h("div.error", connection.failure, role="alert") if connection.failure else offer
            return [h("div.chance", words), h("button.primary", _("Load"), click=connection.start, key="main")]
        if connection.state == LOADING:
            label = _("Downloading {size}…").format(size=connection.size)
            if connection.progress >= 100 or connection.starts > 1:
                label = _("Starting Python…")
            progress = h("label.loading", label, h("progress", value=connection.progress, max=100))
            return [
                h("div.chance", progress),
                h("button.primary.stop", _("Cancel"), click=connection.cancel, key="main"),
            ]
        stop = h("button.primary.stop", _("Stop"), click=self.screen.stop, key="main")
        return [h("div.chance", self.screen.status()), stop if connection.busy else self.screen.action()]

    def draw(self) -> Node:
        tabs = [
            h("a.tab-link", title, href="#" + screen.route(), aria_current="page" if screen is self.screen else None)
            for __, title, screen in self.tabs
        ]
        tab = game_tab(self.screen.game)
        return h(
            "div.frame.lab" + game_class(self.screen.game),
            header(_("The lab"), tabs, tab["home"] if tab else ""),
            h("main", self.screen.draw(), h("div.dock.night", h("div.bar", self.bar()), key="dock")),
            key="lab",
        )


def open_page() -> None:
    parts = [f"game:{game['id']}" for game in GAMES]
    parts += [f"fight:{game['id']}" for game in GAMES]
    load(parts, lambda: Page().begin())
