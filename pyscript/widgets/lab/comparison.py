"""Draws the odds of several rolls side by side, as the worker gives them."""

from __future__ import annotations

from dicewright.language import _
from widgets.core.dom import h
from widgets.lab.charts import bar, lines

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from widgets.core.dom import Child, Node
    from widgets.lab.answers import Column, ComparisonAnswer

LETTERS = "ABCDEF"
MODES = (("exactly", _("Exactly")), ("at-least", _("At least")), ("at-most", _("At most")))


def badge(place: int) -> Node:
    return h(f"span.badge.series-{place}", LETTERS[place])


class Comparison:
    """Rolls with totals share one chart, and those with named outcomes another."""

    def __init__(self, questions: list[str], answer: ComparisonAnswer) -> None:
        self.questions = questions
        self.answer = answer
        self.total = answer["total"]
        columns = list(enumerate(answer["columns"]))
        self.numeric = [(place, column) for place, column in columns if "cells" in column]
        self.named = [(place, column) for place, column in columns if "outcomes" in column]
        self._drawn: dict[int, tuple[Node, Node]] = {}

    def column(self, question: str) -> Column:
        return self.answer["columns"][self.questions.index(question)] if question in self.questions else {}

    def draw(self, mode: int, mode_buttons: Node, total_field: Node, total_is_whole: bool) -> Child:
        if not self.numeric:
            return self._outcomes()
        if mode not in self._drawn:
            self._drawn[mode] = self._totals(mode)
        chart, table = self._drawn[mode]
        step = self.answer["step"]
        grouped = None
        if step != "1":
            grouped = h("p.quiet", _("Each point and row stands for a range of {step} totals.").format(step=step))
        looked_up = [(self._name(place), column["looked_up"]) for place, column in self.numeric]
        found = _table(_("Roll"), _MODE_NAMES, looked_up)
        if not total_is_whole:
            found = h("p.error", _("Give a whole number to look up."), role="alert")
        look_up = [h("div.line", h("h2", _("Look up a total")), total_field), found]
        return [
            h("section.card", mode_buttons, chart, self._key(self.numeric), grouped, key="chart"),
            self._outcomes(),
            h("section.card.look-up", look_up, key="look-up"),
            h("section.card.every-total", h("h2", _("Every total")), table, key="table"),
        ]

    def _totals(self, mode: int) -> tuple[Node, Node]:
        title = _MODE_NAMES[mode]
        series = [(place, [row[mode][0] for row in column["cells"]]) for place, column in self.numeric]
        chart = lines(
            series,
            self.answer["starts"],
            _("{title}: the chance of each total, as in the table below").format(title=title),
        )
        cells = [[row[mode][1] for row in column["cells"]] for __, column in self.numeric]
        heads = [[badge(place), h("span.rw-unseen", self.questions[place])] for place, __ in self.numeric]
        return chart, _table(title, heads, list(zip(self.answer["rows"], zip(*cells))))

    def _outcomes(self) -> Child:
        labels: list[str] = []
        bars: dict[str, list[Node]] = {}
        for place, column in self.named:
            for label, chance, text in column["outcomes"]:
                if label not in bars:
                    labels.append(label)
                bars.setdefault(label, []).append(bar(badge(place), chance, text, f".series-{place}"))
        groups: list[Child] = [[h("h3", label), bars[label]] for label in labels]
        return h("section.card.outcomes", h("h2", _("Outcomes")), self._key(self.named), groups) if groups else None

    def _name(self, place: int) -> Child:
        return [badge(place), self.questions[place]]

    def _key(self, columns: list[tuple[int, Column]]) -> Node:
        return h("ul.key", [h("li", self._name(place)) for place, __ in columns])


_MODE_NAMES = [label for __, label in MODES]


def _table(corner: str, heads: Sequence[Child], rows: Sequence[tuple[Child, Sequence[str]]]) -> Node:
    head = h("tr", [h("th", label, scope="col") for label in [corner] + list(heads)])
    body = [h("tr", h("th", label, scope="row"), [h("td", text) for text in cells]) for label, cells in rows]
    return h("table.numbers", h("thead", head), h("tbody", body))
