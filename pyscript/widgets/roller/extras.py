"""What a roller has besides the roll: the odds, favorites, links and real dice."""

from __future__ import annotations

from dicewright.errors import DiceError, NotationError
from dicewright.language import _
from dicewright.limits import TooMuchWorkError
from widgets.core import history, storage
from widgets.core.browser import ROOT, host, link_to, split_route
from widgets.core.dom import h
from widgets.roller.chart import Chart
from widgets.roller.real_dice import RealDice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.dice.results import Result
    from widgets.core.dom import Child, Node
    from widgets.roller.real_dice import Rolling


def link_box(link: str) -> Node:
    """A link that can be read, selected and copied."""
    field = h("input", value=link, readonly=True, aria_label=_("Link"))
    return h("div.line", field, h("button", _("Copy"), click=lambda: host.copy(link)), key="link")


class Extras:
    def __init__(self, roller: Rolling) -> None:
        self.roller = roller
        self.real_dice = RealDice(roller)
        self.link_shown = False
        self.table: Node | None = None
        self._chart: Chart | None = None
        self._refusal: DiceError | None = None
        self._has_asked = False

    def forget(self) -> None:
        """The question has changed."""
        self._chart = None
        self._refusal = None
        self.table = None
        self._has_asked = False
        self.real_dice.clear()

    def chart(self) -> Chart | None:
        if not self._has_asked:
            self._has_asked = True
            question = self.roller.question
            try:
                odds = question.odds()
                self._chart = Chart(odds, question.outcome_label, question.unit) if odds else None
            except DiceError as error:
                self._refusal = error
        return self._chart

    def chance(self) -> Child:
        chart = self.chart()
        refusal = self._refusal
        if chart:
            return chart.headline()
        if isinstance(refusal, TooMuchWorkError):
            expression = self.roller.question.expression()
            lab = h("a", _("Work them out in the lab"), href=f"{ROOT}lab/#compare={host.encode(expression)}")
            return h("div.quiet", _("These odds are too much for this page."), " ", lab if expression else None)
        # Half-typed dice are no mistake yet.
        if refusal is None or isinstance(refusal, NotationError) or self.roller.error:
            return None
        return h("div.quiet", refusal.message)

    def remark(self, result: Result) -> str:
        chart = self.chart()
        total = result.total
        if not chart or chart.bars or not chart.histogram or total is None or total <= chart.histogram.low:
            return ""
        return _("Chance of {total} or more: {chance}").format(total=total, chance=chart.histogram.at_least(total))

    def toggle_favorite(self) -> None:
        history.toggle_favorite(self.roller.question.label(), self.roller.question.route())

    def toggle_real_dice(self) -> None:
        storage.REAL_DICE.toggle()
        self.real_dice.clear()

    def toggle_link(self) -> None:
        self.link_shown = not self.link_shown

    def toggle_table(self) -> None:
        chart = self.chart()
        self.table = chart.histogram.table() if chart and chart.histogram and not self.table else None

    def link(self) -> str:
        """The roll's address, with the options that this table has changed, so that it has the same odds anywhere."""
        question = self.roller.question
        route = question.route()
        if question.game:
            given = split_route(route)[1]
            for option in question.game.plain["options"]:
                choice = question.game.option(option["id"])
                if choice != option["chosen"] and option["id"] not in given:
                    route += ("&" if "?" in route else "?") + f"{option['id']}={choice}"
        return link_to(route)

    def tools(self) -> Child:
        question = self.roller.question
        route = question.route()
        buttons = []
        if route:
            pressed = history.is_favorite(route)
            blank = not question.title.strip()
            buttons.append(
                h("button.star", _("Favorite"), click=self.toggle_favorite, aria_pressed=pressed, disabled=blank)
            )
            buttons.append(h("button", _("Link"), click=self.toggle_link, aria_expanded=self.link_shown))
        if question.can_roll and question.uses_dice:
            buttons.append(h("button", _("Real dice"), click=self.toggle_real_dice, aria_pressed=self.roller.by_hand))
        return [h("div.tools", buttons, key="tools"), link_box(self.link()) if route and self.link_shown else None]

    def draw(self) -> Child:
        chart = self.chart()
        result = self.roller.result
        if not chart:
            return self.tools()
        picture = chart.draw(result.outcome, result.total) if result else chart.draw()
        more = h("button.more", _("Table of odds"), click=self.toggle_table, aria_expanded=bool(self.table))
        return [self.tools(), h("div.chart", picture, more if chart.histogram else None, self.table, key="chart")]
