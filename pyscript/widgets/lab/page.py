"""The lab's frame: its tabs, and the bar that loads, runs and stops."""

from __future__ import annotations

from widgets.core import storage
from widgets.core.browser import GAMES, ROOT, game_colors, host, load
from widgets.core.dom import View, h
from widgets.lab.compare import CompareScreen
from widgets.lab.connection import LOADING, OFF, Connection
from widgets.lab.console import ConsoleScreen
from widgets.lab.forecast import ForecastScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from widgets.core.dom import Child, Node
    from widgets.lab.screen import LabScreen


class Page:
    def __init__(self) -> None:
        self.view = View("#lab", self.draw)
        self.connection = Connection(self.view.refresh)
        fighting = [game["id"] for game in GAMES if "fight" in game["offers"]]
        self.tabs: list[tuple[str, str, LabScreen]] = [
            ("compare", "Compare", CompareScreen(self.connection)),
            ("python", "Python", ConsoleScreen(self.connection)),
        ]
        if fighting:
            self.tabs.insert(0, ("forecast", "Forecast", ForecastScreen(self.connection, fighting)))
        self.screen = self.tabs[0][2]

    def begin(self) -> None:
        host.listen("hashchange", self.follow_address)
        storage.on_change(self.storage_changed)
        self.connection.resume()
        self.follow_address()

    def follow_address(self) -> None:
        route = host.route()
        self.screen.leave()
        self.screen = ([screen for name, _, screen in self.tabs if route.startswith(name)] or [self.tabs[0][2]])[0]
        self.screen.open(route)
        self.view.refresh()
        host.toTop(self.view.selector)

    def storage_changed(self, name: str) -> None:
        if name.partition(":")[0] in ("", "gm", "options", "character", "fight"):
            self.screen.table_changed()
            self.view.refresh()

    def bar(self) -> Child:
        connection = self.connection
        if connection.state == OFF:
            offer = [h("strong", "The lab is not loaded"), h("div.quiet", f"It is a {connection.size} download.")]
            words = h("div.error", connection.failure, role="alert") if connection.failure else offer
            return [h("div.chance", words), h("button.primary", "Load", click=connection.start, key="main")]
        if connection.state == LOADING:
            label = (
                "Starting Python…"
                if connection.progress >= 100 or connection.starts > 1
                else f"Downloading {connection.size}…"
            )
            progress = h("label.loading", label, h("progress", value=connection.progress, max=100))
            return [h("div.chance", progress), h("button.primary.stop", "Cancel", click=connection.cancel, key="main")]
        stop = h("button.primary.stop", "Stop", click=self.screen.stop, key="main")
        return [h("div.chance", self.screen.status()), stop if connection.busy else self.screen.action()]

    def draw(self) -> Node:
        tabs = [
            h("a", title, href="#" + screen.route(), aria_current="page" if screen is self.screen else None)
            for _, title, screen in self.tabs
        ]
        home = "".join([game["home"] for game in GAMES if game["id"] == self.screen.game])
        return h(
            "div.frame.themed.lab",
            h("nav.tabs", h("div", tabs), h("a.rules", "Rules", href=ROOT + home), aria_label="The lab"),
            h("main", self.screen.draw(), h("div.dock", h("div.bar", self.bar()), key="dock")),
            key="lab",
            style=game_colors(self.screen.game),
        )


def open_page() -> None:
    parts = [f"game:{game['id']}" for game in GAMES]
    parts += [f"fight:{game['id']}" for game in GAMES]
    load(parts, lambda: Page().begin())
