"""A page of the rules: its embedded widgets, and the rolls tapped in its text."""

from __future__ import annotations

import json

from dicewright.errors import DiceError
from widgets.core import storage
from widgets.core.browser import game_class, host, load, notify, split_route
from widgets.core.dom import View, h
from widgets.roller import kept_rolls, last_used
from widgets.roller.games import ProcedureQuestion, game_data, procedure_question
from widgets.roller.question import DiceQuestion
from widgets.roller.roller import Roller
from widgets.roller.routes import question_at
from widgets.roller.tables import TableQuestion
from widgets.roller.tray import Tray

TYPE_CHECKING = False
if TYPE_CHECKING:
    from widgets.core.dom import Child
    from widgets.roller.question import Question


_tray: Tray | None = None


def tray() -> Tray:
    global _tray
    _tray = _tray or Tray(host.path)
    return _tray


def question_of(markup: str, game: str) -> Question:
    """What an element's `data-roll` asks for."""
    roll = json.loads(markup)
    if "dice" in roll:
        return DiceQuestion(roll["dice"])
    if "table" in roll:
        return TableQuestion(game_data(game), roll["table"])
    return procedure_question(game_data(game), roll["procedure"], roll.get("inputs", {}))


def with_last_numbers(question: Question) -> Question:
    """A roll whose text leaves a number open, such as the pool, opens on the one last rolled. It still asks."""
    if not isinstance(question, ProcedureQuestion) or question.complete:
        return question
    inputs = [each for each in question.procedure.inputs if each.required and each.name not in question.given]
    values: dict[str, object] = dict(question.given)
    values.update(last_used.values(last_used.path_of(question.route()), [each.name for each in inputs]))
    question = ProcedureQuestion(question.game, question.procedure, values)
    question.complete = False
    return question


def tap(markup: str, game: str, subject: str = "") -> None:
    """Open a tapped roll in the tray. `subject` is the skill or the row that its button stands beside."""

    def show() -> None:
        try:
            question = with_last_numbers(question_of(markup, game))
            if subject and isinstance(question, ProcedureQuestion) and subject not in question.label():
                question.title = f"{subject}: {question.title}"
            tray().open(question, game)
        except DiceError as error:
            notify(error.message)

    load([] if "dice" in json.loads(markup) else [f"game:{game}"], show)


def reopen_tray(game: str) -> None:
    """After a reload, show the result that the tray held on this page of a game."""
    route = kept_rolls.latest_route(host.path)
    if not route:
        return
    steps, query = split_route(route)

    def show() -> None:
        try:
            question = question_at(game_data(steps[0]), steps[1:], query)
        except DiceError:
            # The rules were updated, and no longer have this roll.
            return
        tray().reopen(question, game, route)

    if steps == ["dice"]:
        tray().reopen(DiceQuestion(query.get("roll", "")), game, route)
    else:
        load([f"game:{steps[0]}"], show)


class Embedded:
    def __init__(self, selector: str, question: Question, game: str) -> None:
        self.look = game_class(game)
        self.view = View(selector, self.draw)
        self.roller = Roller(question, self.view)
        self.roller.load_extras()
        storage.on_change(self.storage_changed)

    def storage_changed(self, name: str) -> None:
        if self.roller.settings_changed(name):
            self.view.refresh()

    def draw(self) -> Child:
        roller = self.roller
        heading = h("div.title", roller.question.title)
        extras = roller.extras.draw() if roller.extras else None
        parts = [heading, roller.question.form(roller.changed), roller.dock(), extras]
        return h("form.embedded" + self.look, parts, submit=roller.submit)


def embed(selector: str, markup: str, game: str) -> None:
    Embedded(selector, question_of(markup, game), game).view.refresh()
