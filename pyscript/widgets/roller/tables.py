"""Rolls a table or a generator, and shows a result of several lines as a card."""

from __future__ import annotations

from dicewright.dice.sources import whole_number
from dicewright.errors import InputError
from dicewright.language import _
from dicewright.limits import PHONE_WORK_LIMIT
from dicewright.tables import can_roll, roll_line_again, roll_table, table_odds
from widgets.core import controls
from widgets.core.browser import make_route
from widgets.core.dom import bind, h, icon
from widgets.roller.games import visible
from widgets.roller.question import Question
from widgets.roller.result import MOST_LINES, group_view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.data.gamedata import Entry, GameData
    from dicewright.dice.results import Result
    from dicewright.dice.sources import Source
    from dicewright.probability.distribution import Distribution
    from widgets.core.dom import Action, Child, Node

AGAIN_ICON = "M20 12a8 8 0 1 1-2.5-5.8M20 3v5h-5"
FACES_IN_A_GROUP = 5


def listed_tables(game: GameData) -> list[Entry]:
    """The tables that the roller offers."""
    return visible([table for table in game.of_kind("table") if can_roll(table) and not table.get("helper")])


class TableQuestion(Question):
    def __init__(self, game: GameData, name: str, modifier: str = "") -> None:
        self.game: GameData = game
        self.table = game.entry(name, "table")
        self.title = self.table["name"]
        self.summary = self.table["summary"]
        self.modifier = modifier
        self.complete = bool(modifier) or not self.table.get("modifier")
        self._line_to_roll: tuple[Result, int] | None = None
        """A result, and the place of the one line of it that the next roll replaces."""

    def _added(self) -> int:
        added = whole_number(self.modifier or "0")
        if added is None:
            raise InputError(_("The modifier must be a whole number."))
        return added

    def roll(self, source: Source) -> Result:
        if self._line_to_roll:
            earlier, place = self._line_to_roll
            return roll_line_again(self.game, earlier, place, source, modifier=self._added())
        return roll_table(self.game, self.table["id"], source, modifier=self._added())

    def keep(self, result: Result) -> None:
        self._line_to_roll = None

    def odds(self) -> Distribution | None:
        if self.table.get("lines") or self.table.get("apart"):
            return None
        return table_odds(self.game, self.table["id"], PHONE_WORK_LIMIT, modifier=self._added())

    def outcome_label(self, outcome: object) -> str:
        return str(outcome)

    def label(self) -> str:
        added = whole_number(self.modifier)
        return f"{self.title} {'+' if added > 0 else '−'}{abs(added)}" if added else self.title

    def route(self) -> str:
        query = [("modifier", self.modifier)] if whole_number(self.modifier) else []
        return make_route(f"{self.game.id}/table/{self.table['id']}", query)

    def form(self, changed: Action) -> Child:
        if not self.table.get("die"):
            return None

        def edit(text: str) -> None:
            self.modifier = text
            self._line_to_roll = None
            changed()

        label = self.table.get("modifier") or _("Modifier")
        caption = controls.caption(label, _("Added to {dice}").format(dice=self.table["die"]))
        return h("div.field", caption, controls.stepper(label, self.modifier, edit), key="modifier")

    def card(self, result: Result, roll: Action) -> Child:
        if "lines" not in result.details:
            return None
        lines = [self._line(result, place, roll) for place in range(len(result.details["lines"]))]
        groups = [group_view(group, FACES_IN_A_GROUP) for group in result.groups[:MOST_LINES]]
        steps = [h("div", step, " ") for step in result.steps]
        dice = h("details", h("summary", _("The dice")), h("div.groups.many", groups), h("div.steps", steps))
        return [h("div.result-card", lines), dice]

    def needed_details(self, result: Result) -> dict[str, object]:
        return result.details

    def _line(self, result: Result, place: int, roll: Action) -> Node:
        label = result.details["lines"][place]["label"]
        text = result.details["lines"][place]["text"]
        words = h("div", h("span.line-label", label, " ") if label else None, h("span.line-text", text, " "))
        if not self._can_roll_alone(place):
            return h("div.card-line", words)
        button = h(
            "button",
            icon(AGAIN_ICON),
            click=bind(self._roll_line, (result, place), roll),
            aria_label=_("Roll again: {line}").format(line=label or place + 1),
            aria_pressed=True if (result, place) == self._line_to_roll else None,
        )
        return h("div.card-line", words, button)

    def _can_roll_alone(self, place: int) -> bool:
        """A Markdown table does not say whether its columns belong together, so the player may choose."""
        lines = self.table.get("lines")
        return "[[" in lines[place]["text"] if lines else self.table.get("apart") is not False

    def _roll_line(self, line: tuple[Result, int], roll: Action) -> None:
        # With real dice, the line waits for its faces, and a second tap cancels that.
        self._line_to_roll = None if line == self._line_to_roll else line
        roll()
