"""A game's tab: its procedures and tables, one at a time."""

from __future__ import annotations

from dicewright.games import short_id
from dicewright.language import _
from widgets.core import controls
from widgets.core.dom import bind, h
from widgets.roller import last_used
from widgets.roller.games import procedures
from widgets.roller.question import DiceQuestion
from widgets.roller.routes import as_last_used, question_at
from widgets.roller.screen import RollScreen
from widgets.roller.tables import listed_tables

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.data.gamedata import GameData
    from widgets.core.dom import Child
    from widgets.core.screen import Navigator
    from widgets.roller.question import Question

QUICK_ROLLS = 4


class GameScreen(RollScreen):
    def __init__(self, app: Navigator, game: GameData, question: Question) -> None:
        super().__init__(app, question)
        self.game = game
        self.roller.rolled = last_used.remember
        known = procedures(game)
        tables = listed_tables(game)
        rolls = [(short_id(each.id), each.title) for each in known if not each.calculates]
        lists = (
            (_("Rolls"), rolls + [("dice", _("Any dice"))]),
            (_("Tables"), [("table/" + table["id"], table["name"]) for table in tables]),
            (_("Calculators"), [(short_id(each.id), each.title) for each in known if each.calculates]),
        )
        named = [pair for __, pairs in lists for pair in pairs]
        used = last_used.paths()
        first = QUICK_ROLLS if known else len(named)
        self.quick = named[:first] + [pair for pair in named[first:] if f"{game.id}/{pair[0]}" in used]
        self.everything = [h("optgroup", controls.options(pairs), label=label) for label, pairs in lists if pairs]

    def choose(self, path: str) -> None:
        steps = path.split("/")
        is_procedure = steps[0] not in ("table", "dice")
        self.roller.ask(as_last_used(self.game, path) if is_procedure else question_at(self.game, steps, {}))

    def heading(self) -> Child:
        question = self.roller.question
        current = last_used.path_of(question.route()).partition("/")[2]
        quick = [
            h("button.chip", title, click=bind(self.choose, path), aria_pressed=path == current)
            for path, title in self.quick
        ]
        title = _("Any dice") if isinstance(question, DiceQuestion) else question.title
        shown = [h("span.title", title), h("span.choice", _("All rolls"))]
        return [
            h("h1.rw-unseen", f"{self.game.title}: {title}"),
            h("div.chips.strip", self.favorites(), quick, key="strip"),
            h(
                "div.field.heading",
                controls.picker(_("All rolls"), shown, current, self.everything, self.choose),
                key="all",
            ),
            h("div.quiet.summary", question.summary, key="summary"),
        ]
