"""The roll/ page: a tab for the dice box and one for each game, whose screens are loaded when they are opened."""

from __future__ import annotations

import sys

from dicewright.errors import DiceError
from dicewright.language import _
from widgets.core import storage
from widgets.core.browser import GAMES, game_class, game_tab, host, load, notify, split_route
from widgets.core.dom import View, h, icon
from widgets.core.screen import Screen, header
from widgets.roller.question import DiceQuestion
from widgets.roller.screen import RollScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.data.gamedata import GameData
    from widgets.core.browser import GameTab
    from widgets.core.dom import Child, Node


class Section:
    """A part of a game's tab. `name` is its step in a route, `module` draws it, and the game must offer its `need`."""

    def __init__(self, name: str, module: str, need: str = "", label: str = "", icon: str = "") -> None:
        self.name = name
        self.module = module
        self.need = need
        self.label = label
        self.icon = icon


SECTIONS = (
    Section("", "widgets.screens", "", _("Rolls"), "M4 4h16v16H4zM9 9h.01M15 15h.01M15 9h.01M9 15h.01"),
    Section("characters", "widgets.sheets", "character", _("Characters"), "M12 4a4 4 0 1 0 .01 0M4 21c0-8 16-8 16 0"),
    Section("tracker", "widgets.tracker", "fight", _("Fight"), "M12 3l8 3c0 8-3 12-8 15-5-3-8-7-8-15z"),
    Section("history", "widgets.screens", "", _("History"), "M12 3a9 9 0 1 0 .01 0M12 7v5l3 3"),
    Section("options", "widgets.screens", "", _("Table"), "M4 7h16M4 17h16M9 4v6M15 14v6"),
    Section("players", "widgets.tracker", "fight"),
    Section("saves", "widgets.saves"),
)


def sections_of(tab: GameTab | None) -> list[Section]:
    offers = tab["offers"] if tab else []
    return [section for section in SECTIONS if not section.need or section.need in offers]


class App:
    def __init__(self) -> None:
        self.view = View("#app", self.draw)
        self.screen = Screen()
        self.game = ""
        self.section = ""
        self.first_frame = False
        self.places: dict[tuple[str, str], str] = {}
        """By game and section, the route that its tab returns to."""
        host.listen("hashchange", self.follow_address)
        storage.on_change(self.storage_changed)

    def refresh(self) -> None:
        self.view.refresh()

    def start_with_the_result(self) -> None:
        """Someone is waiting for a result, so the first frame leaves out the keys and the sections."""

        def draw_the_rest() -> None:
            self.first_frame = False
            self.refresh()

        self.first_frame = True
        host.later(50, draw_the_rest)

    def go(self, route: str, roll: bool = False) -> None:
        """Open a route as a new step in the browser's history."""
        host.pushRoute(route)
        self.open(route, roll)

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
        tab = game_tab(steps[0]) if steps else None
        self.game = ""
        if tab:
            self.game = steps.pop(0)
        section = next((each for each in sections_of(tab) if steps[:1] == [each.name]), SECTIONS[0])
        self.section = section.name
        module = section.module
        if not tab and not self.section:
            if steps not in ([], ["dice"]):
                notify(_("This site has nothing at that link, so here is the dice box."))
            self.show(RollScreen(self, DiceQuestion(query.get("roll", ""), box=True)), roll)
            return
        parts = [module] + ([f"{section.need or 'game'}:{self.game}"] if tab else [])
        waiting = Screen()
        self.screen = waiting

        def when_loaded() -> None:
            if self.screen is waiting:
                self.open_loaded(module, steps, query, roll)

        load(parts, when_loaded)
        if self.screen is waiting:
            self.refresh()

    def open_loaded(self, module: str, steps: list[str], query: dict[str, str], roll: bool) -> None:
        from widgets.roller.games import game_data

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
            screen.start(roll)
        first = not self.view.handlers
        self.refresh()
        if not first:
            host.toTop(self.view.selector)
            if roll and isinstance(screen, RollScreen):
                screen.roller.announce()
                screen.roller.focus_button()
        screen.shown()

    def section_link(self, section: Section) -> Node:
        route = self.place(self.game, section.name)
        current = "page" if section.name == self.section else None
        return h("a", icon(section.icon), section.label, href="#" + route, aria_current=current)

    def place(self, game: str, section: str = "") -> str:
        """Where a tab leads: back to where it was left or, from within its section, to the top of that."""
        top = "/".join([step for step in (game, section) if step]) or "dice"
        return top if section and section == self.section else self.places.get((game, section), top)

    def draw(self) -> Child:
        main = h("main", self.screen.draw(), key="main")
        if not self.screen.has_tabs:
            return h("div.frame" + game_class(self.game), main, key="frame")
        tab = game_tab(self.game)
        tabs = [
            h("a.tab-link", title, href="#" + self.place(name), aria_current="true" if name == self.game else None)
            for name, title in [("", _("Dice"))] + [(game["id"], game["title"]) for game in GAMES]
        ]
        links = [self.section_link(section) for section in sections_of(tab) if section.label]
        return h(
            "div.frame" + game_class(self.game),
            header(_("Games"), tabs, tab["home"] if tab else "", self.screen.header_button()),
            main,
            h("nav.sections.night", None if self.first_frame else links, key="sections", aria_label=_("Sections")),
            key="frame",
        )


def main() -> None:
    """Take over the page, with any dice that were typed and any press of Roll made while Python loaded."""
    typed = host.typed()
    app = App()
    if host.pressed:
        app.start_with_the_result()
    app.open(DiceQuestion(typed).route() if typed else host.route(), host.pressed)
