"""The screen that compares dice and procedures. Its address restores it."""

from __future__ import annotations

from dicewright.dice.sources import whole_number
from dicewright.games import short_id
from dicewright.language import _
from widgets.core import controls
from widgets.core.browser import GAMES, focus, host, offer_undo
from widgets.core.dom import CODE_FIELD, bind, h
from widgets.lab.comparison import LETTERS, MODES, Comparison, badge
from widgets.lab.screen import LabScreen
from widgets.roller.form import Form
from widgets.roller.games import game_data, procedures

TYPE_CHECKING = False
if TYPE_CHECKING:
    from widgets.core.browser import GameTab
    from widgets.core.dom import Child, Node
    from widgets.lab.answers import Column, ComparisonAnswer
    from widgets.lab.connection import Connection

OPENING = ("3d6", "4d6kh3", "1d20")
PAUSE = 250
"""Milliseconds without typing before the odds are worked out."""


class CompareScreen(LabScreen):
    def __init__(self, connection: Connection) -> None:
        super().__init__(connection)
        self.questions = list(OPENING)
        self.mode = 0
        self.edits = 0
        self.total: str | None = None
        self.comparison: Comparison | None = None
        self.refusal = ""
        self.rolls: Child = None

    def open(self, route: str) -> None:
        pairs = [pair.partition("=") for pair in route.split("&")]
        given = [(name, host.decode(value)) for name, equals, value in pairs if equals]
        self.questions = [value for name, value in given if name == "compare"][: len(LETTERS)] or self.questions
        modes = {name: place for place, (name, __) in enumerate(MODES)}
        self.mode = modes.get(dict(given).get("show", ""), 0)
        self.total = dict(given).get("total")
        self.options.pin(dict(given).get("options", ""))
        self.settings_changed()

    def games_asked(self) -> list[str]:
        prefixes = [text.strip().partition(".")[0].lower() for text in self.questions]
        return [game["id"] for game in GAMES if game["id"] in prefixes]

    def route_with(self, options: str) -> str:
        pairs = [("compare", text) for text in self.questions]
        if self.mode:
            pairs.append(("show", MODES[self.mode][0]))
        if self.total:
            pairs.append(("total", self.total))
        if options:
            pairs.append(("options", options))
        return "&".join([f"{name}={host.encode(value)}" for name, value in pairs])

    def settings_changed(self) -> None:
        self.edits += 1
        self.refusal = ""
        self.remember()
        asked = list(self.questions)
        request: dict[str, object] = {"ask": "compare", "questions": asked, "total": whole_number(self.total or "")}
        self.connection.ask(request, self.options.of_every_game(), bind(self.receive, asked))

    def receive(self, asked: list[str], event: str, value: ComparisonAnswer | str) -> None:
        if isinstance(value, str):
            self.comparison = None
            self.refusal = value
        else:
            self.comparison = Comparison(asked, value)
            self.refusal = ""

    def leave(self) -> None:
        self.edits += 1
        super().leave()

    def stop(self) -> None:
        self.edits += 1
        self.comparison = None
        self.refusal = _("Stopped.")
        self.connection.drop()

    def write(self, place: int, text: str) -> None:
        self.questions[place] = text
        self.edits += 1
        self.remember()
        host.later(PAUSE, bind(self.paused, self.edits))

    def paused(self, edits: int) -> None:
        if edits == self.edits:
            self.settings_changed()
            self.connection.changed()

    def add(self, text: str) -> None:
        self.questions.append(text)
        focus(f"#question-{len(self.questions) - 1}")
        self.settings_changed()

    def add_roll(self, name: str) -> None:
        """Start from the values that the roller's form would."""
        game = game_data(name.partition(".")[0])
        for procedure in procedures(game):
            if short_id(procedure.id) == short_id(name):
                values = Form(procedure.inputs, game).values
                shown = [each.name for each in procedure.inputs if not each.advanced and each.type != "bool"]
                self.add(" ".join([name] + [f"{each}={values[each]}" for each in shown if values[each]]))

    def remove(self, place: int) -> None:
        before = self.questions
        self.questions = before[:place] + before[place + 1 :] or [""]
        self.settings_changed()
        if before[place].strip():
            offer_undo(
                _("{text} is removed.").format(text=before[place][:40]), bind(self.put_back, place, before[place])
            )

    def put_back(self, place: int, text: str) -> None:
        others = [each for each in self.questions if each.strip()]
        self.questions = (others[:place] + [text] + others[place:])[: len(LETTERS)]
        self.settings_changed()
        self.connection.changed()

    def show(self, mode: int) -> None:
        self.mode = mode
        self.remember()

    def look_up(self, text: str) -> None:
        self.total = text
        self.settings_changed()

    def status(self) -> Child:
        return h(
            "div.quiet",
            _("Working out the odds…") if self.connection.busy else self.refusal or _("All odds are exact."),
        )

    def action(self) -> Child:
        if self.refusal:
            return h("button.primary", _("Try again"), click=self.settings_changed, key="main")
        return h("button.primary", _("Copy link"), click=self.copy_link, key="main")

    def question(self, place: int, text: str) -> Node:
        letter = LETTERS[place]
        column: Column = self.comparison.column(text) if self.comparison else {}
        box = h(
            "input",
            value=text,
            input=bind(self.write, place),
            id=f"question-{place}",
            aria_label=_("Roll {letter}").format(letter=letter),
            **CODE_FIELD,
        )
        remove = h(
            "button.plain",
            "×",
            click=bind(self.remove, place),
            aria_label=_("Remove roll {letter}").format(letter=letter),
        )
        refusal = column.get("refusal")
        words = refusal or column.get("summary", "") + " " + column.get("note", "")
        return h("div.question", badge(place), box, remove, h("div.remark." + ("error" if refusal else "quiet"), words))

    def adders(self) -> Child:
        if len(self.questions) >= len(LETTERS):
            return h("p.quiet", _("A chart holds up to {count} rolls.").format(count=len(LETTERS)))
        if self.rolls is None:
            self.rolls = [controls.options([("", _("Add…"))])] + [
                _rolls_of(game) for game in GAMES if "rolls" in game["offers"]
            ]
        picker = controls.picker(
            _("Add a game's roll"), h("span.add", _("+ A game's roll")), "", self.rolls, self.add_roll
        )
        has_rolls = any("rolls" in game["offers"] for game in GAMES)
        return h("div.adders", h("button.plain", _("+ Dice"), click=bind(self.add, "")), picker if has_rolls else None)

    def results(self) -> Child:
        if self.comparison is None:
            return h("div.card.placeholder", self.refusal) if self.refusal else self.placeholder(_DESCRIPTION)
        modes = [
            h("button", label, click=bind(self.show, place), aria_pressed=place == self.mode)
            for place, (__, label) in enumerate(MODES)
        ]
        total = self.comparison.total if self.total is None else self.total
        field = controls.stepper(_("Total"), total, self.look_up)
        return self.comparison.draw(self.mode, h("div.tools", modes), field, whole_number(total) is not None)

    def draw(self) -> Node:
        questions = [self.question(place, text) for place, text in enumerate(self.questions)]
        notation = h("p.quiet", _("Type dice such as 4d6kh3, 8d6>=5 or 3d6+7 vs 14, or add a game's roll and edit it."))
        return h(
            "div.scroll",
            h("div.lab-top", h("h1", _("Compare dice"))),
            h(
                "div.panes",
                h("div.setup", h("div.card", questions, self.adders()), notation),
                h("div.results", self.options_note(), self.results()),
            ),
            key="compare",
        )


_DESCRIPTION = _("See these rolls on one chart, with the chance of exactly, at least and at most each total.")


def _rolls_of(tab: GameTab) -> Node:
    rolls = [each for each in procedures(game_data(tab["id"])) if each.has_odds]
    named = [(f"{tab['id']}.{short_id(each.id)}", each.title) for each in rolls]
    return h("optgroup", controls.options(named), label=tab["title"])
