"""The Python console. Its code is typed or picked here: none is ever read from the address, or put in it."""

from __future__ import annotations

from dicewright.language import _
from widgets.core import storage
from widgets.core.browser import GAMES, host, offer_undo
from widgets.core.dom import CODE_FIELD, bind, h
from widgets.lab.connection import OFF, READY
from widgets.lab.examples import EXAMPLES, GAME_EXAMPLES
from widgets.lab.screen import LabScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from widgets.core.dom import Child, Node
    from widgets.lab.connection import Connection

DRAFT = "lab:code"
NAMES_LOST = _("Python has started afresh, without your variables.")
TOOLS = "dicewright, roll, odds, percent, procedure, Forecast, line_up, party, opponents"


class ConsoleScreen(LabScreen):
    def __init__(self, connection: Connection) -> None:
        super().__init__(connection)
        self.names = [game["id"].replace("-", "_") for game in GAMES]
        self.examples = list(EXAMPLES)
        fighting = [name for name, game in zip(self.names, GAMES) if "fight" in game["offers"]]
        if fighting:
            self.examples += [(title, code.replace("GAME", fighting[0])) for title, code in GAME_EXAMPLES]
        self.code = storage.read(DRAFT) or self.examples[0][1]
        self.output = ""
        self.error = ""
        self.state = ""
        self.names_since: int | None = None
        """Which start of Python holds the names that earlier runs defined."""

    def lost_names(self) -> bool:
        """Stopping work on any of the lab's screens restarts Python."""
        return self.names_since not in (None, self.connection.starts)

    def route_with(self, options: str) -> str:
        return "python"

    def open(self, route: str) -> None:
        self.remember()

    def write(self, code: str) -> None:
        self.code = code
        storage.write(DRAFT, code)

    def pick(self, code: str) -> None:
        own = self.code
        if own.strip() and own not in [example for __, example in self.examples]:
            offer_undo(_("The example has replaced your code."), lambda: self.restore(own))
        self.write(code)
        if self.connection.state != OFF:
            self.run()

    def restore(self, code: str) -> None:
        self.write(code)
        self.connection.changed()

    def run(self) -> None:
        self.output = f"[{NAMES_LOST}]\n" if self.lost_names() else ""
        self.error = ""
        self.state = _("Running…")
        self.names_since = None
        self.connection.ask({"ask": "run", "code": self.code}, self.options.of_every_game(), self.receive)
        host.later(0, lambda: host.lab.reveal(".results", "nearest"))
        if self.connection.state == OFF:
            self.connection.start()

    def receive(self, event: str, value: str) -> None:
        self.names_since = self.connection.starts
        if event == "output":
            self.output += value
        else:
            self.error = value
            self.state = _("It ended with an error.") if value else _("Done.")
            host.announce(self.state)

    def stop(self) -> None:
        self.state = _("Stopped. Python has started afresh, without your variables.")
        self.names_since = None
        self.connection.drop(at_once=True)

    def status(self) -> Child:
        if self.lost_names():
            return h("div.quiet", NAMES_LOST)
        return h("div.quiet", self.state or _("Ready. Ctrl+Enter runs it too."))

    def action(self) -> Child:
        return h("button.primary", _("Run"), click=self.run, key="main")

    def results(self) -> Child:
        if self.connection.state == OFF or (self.connection.busy and self.connection.state != READY):
            return self.placeholder(_("Ask anything of the dice and the rules, in full Python."))
        empty = None if self.output or self.error else h("span.quiet", _("What your code prints will appear here."))
        printed = [self.output, h("span.error", self.error), empty]
        text = h("pre", printed, tabindex=0, role="log", aria_live="off", aria_label=_("Output"))
        return h("section.card.output", h("h2", _("Output")), text, key="output")

    def draw(self) -> Node:
        examples = [h("button.chip", title, click=bind(self.pick, code)) for title, code in self.examples]
        editor = h(
            "textarea",
            value=self.code,
            input=self.write,
            id="code",
            aria_label=_("Python code"),
            wrap="off",
            rows=8,
            **CODE_FIELD,
        )
        ready = h(
            "p.quiet",
            _("Already imported:"),
            " ",
            h("code", TOOLS),
            ". ",
            _("The games:"),
            " ",
            h("code", ", ".join(self.names)),
            ".",
        )
        return h(
            "div.scroll",
            h("div.lab-top", h("h1", _("Python console"))),
            h("div.chips.examples", examples, role="group", aria_label=_("Examples")),
            h("div.panes.even", h("form", editor, ready, submit=self.run), h("div.results", self.results())),
            key="python",
        )
