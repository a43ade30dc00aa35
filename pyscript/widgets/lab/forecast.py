"""The forecast screen: any change to the fight starts a new forecast, which then keeps refining."""

from __future__ import annotations

import json

from dicewright.language import _
from dicewright.limits import MOST_FIGHTS, USUAL_FIGHTS
from widgets.core import controls
from widgets.core.browser import GAMES, host, link_to, make_route, split_route
from widgets.core.dom import bind, h
from widgets.lab import forecast_view
from widgets.lab.screen import LabScreen
from widgets.lab.setup import TRACKER, Setup
from widgets.lab.setup_view import SetupView
from widgets.roller.games import game_data

TYPE_CHECKING = False
if TYPE_CHECKING:
    from widgets.core.dom import Child, Node
    from widgets.lab.answers import ForecastAnswer
    from widgets.lab.connection import Connection


class ForecastScreen(LabScreen):
    """`forecast` is the worker's latest answer. It stays up, dimmed, until the first for a changed fight arrives."""

    setup: Setup
    view: SetupView

    def __init__(self, connection: Connection, games: list[str]) -> None:
        super().__init__(connection)
        self.games = games
        self.routes: dict[str, str] = {}
        self.saved_fight = ""
        self.refusal = ""
        self.forecast: ForecastAnswer | None = None
        self.stale = False
        self.story: Child = None
        self.sample = 0
        self.until = 0

    def open(self, route: str) -> None:
        steps, query = split_route(route)
        game = steps[1] if steps[1:] and steps[1] in self.games else self.game or self.games[0]
        if game != self.game:
            self.game = game
            self.forecast = None
        self.options.pin(query.get("options", ""))
        self.setup = Setup(game_data(game), query)
        self.settings_changed()

    def games_asked(self) -> list[str]:
        return [self.game] if self.game else []

    def route_with(self, options: str) -> str:
        return self.setup.route(options) if self.game else "forecast"

    def settings_changed(self) -> None:
        self.setup.game = game_data(self.game).with_options(self.options.of_game(self.game))
        self.setup.read_saved()
        self.view = SetupView(self.setup, self.changed, self.connection.changed)
        self.changed()

    def changed(self) -> None:
        self.setup.build()
        self.routes[self.game] = self.route()
        self.remember()
        fight = self.setup.fight
        self.refusal = self.setup.problem
        self.stale = True
        self.story = None
        self.sample = 1
        self.until = 0
        if fight:
            self.saved_fight = json.dumps(fight.save())
            self.refine()
        else:
            self.forecast = None
            self.connection.drop()

    def refine(self) -> None:
        """Play on to the next whole number of runs."""
        played = self.forecast["fights"] if self.forecast and not self.stale else 0
        self.until = min(MOST_FIGHTS, (played // USUAL_FIGHTS + 1) * USUAL_FIGHTS)
        self.ask()

    def ask(self) -> None:
        request: dict[str, object] = {
            "ask": "forecast",
            "game": self.game,
            "fight": self.saved_fight,
            "until": self.until,
        }
        request["sample"] = None if self.story else self.sample
        self.connection.ask(request, self.options.of_every_game(), self.receive)

    def receive(self, event: str, value: ForecastAnswer | str) -> None:
        if isinstance(value, str):
            self.forecast = None
            self.refusal = value
            return
        if value["sample"]:
            self.story = forecast_view.story(value["sample"], self.setup.rules.ROUND, self.setup.rules.SIDES[0])
        first = self.stale
        self.forecast = value
        self.stale = False
        if value["fights"] < self.until:
            self.ask()
        if first or value["fights"] >= self.until:
            won = value["outcomes"]["won"]
            host.announce(f"{won['label']} {won['text']}. {value['basis']}")

    def stop(self) -> None:
        self.until = 0
        if self.stale:
            self.forecast = None
        self.connection.drop()

    def another_sample(self) -> None:
        self.sample += 1
        self.story = None
        self.ask()

    def status(self) -> Child:
        if self.refusal:
            return h("div.quiet", self.refusal)
        if self.stale or not self.forecast:
            return h("div.quiet", _("Playing the fight…") if self.connection.busy else _("Stopped."))
        jump = h("button.plain.jump", _("Details"), click=bind(host.lab.reveal, "#results", "start"))
        return h("div.line", forecast_view.headline(self.forecast), jump)

    def action(self) -> Child:
        return h("button.primary", _("Refine"), click=self.refine, disabled=bool(self.refusal), key="main")

    def results(self) -> Child:
        if self.refusal:
            return h("div.card.placeholder", h("p.error", self.refusal, role="alert"), key="refusal")
        route = f"{self.game}/tracker"
        if self.setup.source != TRACKER:
            route = make_route(route, [("fight", self.saved_fight)])
        tools = [
            h("a.button", _("Open in the tracker"), href=link_to(route)),
            h("button", _("Copy link"), click=self.copy_link),
        ]
        if not self.forecast:
            description = _(
                "See who wins, who falls and how long it takes, from thousands of fights played by the rules."
            )
            return [self.placeholder(description), h("div.chips", tools[0])]
        another = h("button.plain", _("Another"), click=self.another_sample, aria_label=_("Another sample fight"))
        return h(
            "div.stale" if self.stale else "div",
            forecast_view.verdict(self.forecast, h("div.chips", tools)),
            forecast_view.charts(self.forecast),
            h("section.card", h("div.line", h("h2", _("A sample fight")), another), self.story, key="story"),
            forecast_view.assumptions(self.forecast, link_to(f"{self.game}/options")),
            key="forecast",
        )

    def draw(self) -> Node:
        games = [
            h(
                "a.button.chip",
                game["title"],
                href="#" + self.routes.get(game["id"], "forecast/" + game["id"]),
                aria_current="true" if game["id"] == self.game else None,
            )
            for game in GAMES
            if game["id"] in self.games
        ]
        choice_of_game = h("nav.chips", games, aria_label=_("Games")) if len(GAMES) > 1 else None
        gm = controls.gm_switch(_("Adds the adventure's fights and foes"))
        return h(
            "div.scroll",
            h("div.lab-top", h("h1", _("Who wins the fight?")), choice_of_game),
            h(
                "div.panes",
                h("div.setup", gm, self.view.draw()),
                h("div.results", self.options_note(), self.results(), id="results"),
            ),
            key="forecast",
        )
