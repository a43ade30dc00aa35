"""The roll/ page: a tab for the dice box and one for each game, whose screens are loaded when they are opened."""

from __future__ import annotations

import sys

from dicewright.errors import DiceError
from widgets.core import history, storage
from widgets.core.browser import GAMES, ROOT, game_colors, host, load, notify, split_route
from widgets.core.dom import View, bind, h
from widgets.roller.question import DiceQuestion
from widgets.roller.roller import EXTRAS, Roller

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from dicewright.data.gamedata import GameData
    from widgets.core.dom import Child, Node
    from widgets.roller.question import Question

# Each section's name in a route, its label, its icon, the module that draws it, and what the game must offer.
SECTIONS: tuple[tuple[str, str, str, str, str], ...] = (
    ("", "Rolls", "M4 4h16v16H4zM9 9h.01M15 15h.01M15 9h.01M9 15h.01", "widgets.screens", ""),
    ("characters", "Characters", "M12 4a4 4 0 1 0 .01 0M4 21c0-8 16-8 16 0", "widgets.sheets", "character"),
    ("tracker", "Fight", "M12 3l8 3c0 8-3 12-8 15-5-3-8-7-8-15z", "widgets.tracker", "fight"),
    ("history", "History", "M12 3a9 9 0 1 0 .01 0M12 7v5l3 3", "widgets.screens", ""),
    ("options", "Table", "M4 7h16M4 17h16M9 4v6M15 14v6", "widgets.screens", ""),
    ("saves", "", "", "widgets.saves", ""),
)
EXAMPLES = ("3d6+7 vs 14", "8d6>=5", "4d6kh3", "2d6!", "6x 3d6")


class Screen:
    """What fills the app between its tabs. Its module makes it, in `open_screen(app, game, steps, query)`."""

    def draw(self) -> Child:
        """The children of the page's main element: a `div.scroll`, and perhaps a `div.dock` under it."""
        return h("div.scroll", h("h1.quiet", "Loading…"))

    def storage_changed(self, name: str) -> None:
        """Another tab has changed what is stored under this name. The screen is redrawn afterward."""

    def shown(self) -> None:
        """It has been drawn for the first time."""

    def leave(self) -> None:
        """Another route is about to open."""


class RollScreen(Screen):
    """A roller, with the favorites of its tab."""

    def __init__(self, app: App, question: Question) -> None:
        self.app = app
        self.roller = Roller(question, app.view, self.moved)

    def moved(self) -> None:
        self.app.remember(self.roller.question.route())

    def storage_changed(self, name: str) -> None:
        self.roller.settings_changed(name)

    def submit(self) -> None:
        self.roller.submit()

    def favorites(self) -> Child:
        return [
            h("button.chip.star", h("span", label), click=bind(self.app.go, route, True), key=route)
            for label, route in history.FAVORITES.read()
            if route.replace("?", "/").split("/")[0] == (self.app.game or "dice")
        ]

    def heading(self) -> Child:
        return [h("h1.rw-unseen", "Roller"), h("div.chips.strip", self.favorites(), key="strip")]

    def footing(self) -> Child:
        question = self.roller.question
        if not isinstance(question, DiceQuestion) or question.text:
            return None
        examples = [h("button.chip", text, click=bind(question.write, self.roller.changed, text)) for text in EXAMPLES]
        return [h("div.quiet", "Tap the keys, type, or try one of these:"), h("div.chips", examples)]

    def draw(self) -> Child:
        scroll = h("div.scroll", self.heading(), self.roller.controls(self.app.hurried), self.footing(), key="scroll")
        return h("form", scroll, self.roller.dock(), key="roller", submit=self.submit)


class App:
    def __init__(self) -> None:
        self.view = View("#app", self.draw)
        self.screen = Screen()
        self.game = self.section = ""
        self.hurried = False
        self.places: dict[tuple[str, str], str] = {}
        """By game and section, the route that its tab returns to."""
        host.listen("hashchange", self.follow_address)
        storage.on_change(self.storage_changed)

    def refresh(self) -> None:
        self.view.refresh()

    def hurry(self) -> None:
        """Someone is waiting for a result, so the first frame leaves out the keys and the sections."""

        def relax() -> None:
            self.hurried = False
            self.refresh()

        self.hurried = True
        host.later(50, relax)

    def go(self, route: str, roll: bool = False) -> None:
        """Open a route as a new step in the browser's history."""
        host.pushRoute(route)
        self.open(route, roll)

    def remember(self, route: str) -> None:
        """Keep the address in step with a form, so that a reload or a return to its tab finds it as it was."""
        self.places[self.game, ""] = route
        self.replace(route)

    def replace(self, route: str) -> None:
        """Change the address without opening anything."""
        host.replaceRoute(route)

    def follow_address(self) -> None:
        self.open(host.route())

    def storage_changed(self, name: str) -> None:
        self.screen.storage_changed(name)
        self.refresh()

    def open(self, route: str, roll: bool = False) -> None:
        steps, query = split_route(route)
        self.screen.leave()
        tab = next((game for game in GAMES if steps and game["id"] == steps[0]), None)
        self.game, steps = (tab["id"], steps[1:]) if tab else ("", steps)
        section = next((each for each in self.sections(tab) if steps and each[0] == steps[0]), SECTIONS[0])
        self.section, _, _, module, need = section
        if not tab and not self.section:
            if steps not in ([], ["dice"]):
                notify("This site has nothing at that link, so here is the dice box.")
            self.show(RollScreen(self, DiceQuestion(query.get("roll", ""), box=True)), roll)
            return
        parts = [module] + ([f"{need or 'game'}:{self.game}"] if tab else [])
        waiting = self.screen = Screen()
        load(parts, lambda: self.arrive(module, steps, query, roll) if self.screen is waiting else None)
        if self.screen is waiting:
            self.refresh()

    def arrive(self, module: str, steps: list[str], query: dict[str, str], roll: bool) -> None:
        from widgets.roller.games import game_data
        from widgets.roller.tray import close_tray

        close_tray()
        __import__(module)
        game: GameData | None = game_data(self.game) if self.game else None
        try:
            self.show(sys.modules[module].open_screen(self, game, steps, query), roll)
        except DiceError as error:
            if not steps and not query:
                raise
            notify(error.message)
            host.replaceRoute(self.game)
            self.open(self.game)

    def show(self, screen: Screen, roll: bool) -> None:
        self.screen = screen
        if isinstance(screen, RollScreen):
            roller = screen.roller
            self.places[self.game, ""] = roller.question.route()
            if host.loaded(EXTRAS):
                roller.load_extras()
            else:
                host.later(50, lambda: load([EXTRAS], lambda: self.complete(roller)))
            if roll:
                roller.submit()
        first = not self.view.handlers
        self.refresh()
        if not first:
            host.toTop(self.view.selector)
            if roll and isinstance(screen, RollScreen):
                screen.roller.announce()
                screen.roller.focus_button()
        screen.shown()

    def complete(self, roller: Roller) -> None:
        roller.load_extras()
        self.refresh()

    def sections(self, tab: dict[str, Any] | None) -> list[tuple[str, str, str, str, str]]:
        offers = tab["offers"] if tab else []
        return [each for each in SECTIONS if not each[4] or each[4] in offers]

    def section_link(self, name: str, label: str, icon: str) -> Node:
        route = self.place(self.game, name)
        picture = h("svg", h("path", d=icon), viewBox="0 0 24 24", aria_hidden=True)
        return h("a", picture, label, href="#" + route, aria_current="page" if name == self.section else None)

    def place(self, game: str, section: str = "") -> str:
        """Where a tab leads: back to where it was left or, from within its section, to the top of that."""
        top = "/".join([step for step in (game, section) if step]) or "dice"
        return top if section and section == self.section else self.places.get((game, section), top)

    def draw(self) -> Child:
        tab = next((game for game in GAMES if game["id"] == self.game), None)
        tabs = [
            h("a", title, href="#" + self.place(name), aria_current="true" if name == self.game else None)
            for name, title in [("", "Dice")] + [(game["id"], game["title"]) for game in GAMES]
        ]
        rules = h("a.rules", "Rules", href=ROOT + (tab["home"] if tab else ""))
        links = [self.section_link(name, label, icon) for name, label, icon, _, _ in self.sections(tab) if label]
        return h(
            "div.frame.themed",
            h("nav.tabs", h("div", tabs), rules, key="tabs", aria_label="Games"),
            h("main", self.screen.draw(), key="main"),
            h("nav.sections", None if self.hurried else links, key="sections", aria_label="Sections"),
            key="frame",
            style=game_colors(self.game),
        )


def main() -> None:
    """Take over the page, with any dice that were typed and any press of Roll made while Python loaded."""
    typed, app = host.typed(), App()
    if host.pressed:
        app.hurry()
    app.open(DiceQuestion(typed).route() if typed else host.route(), host.pressed)
