"""Draws exact odds: a bar for each named outcome, or a histogram of numbers."""

from __future__ import annotations

from collections import namedtuple

from dicewright.language import _, ngettext
from dicewright.probability.fraction import Fraction, decimal, fraction_text, percent
from dicewright.probability.histogram import Ranges, span_name
from widgets.core.dom import h

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from dicewright.probability.distribution import Distribution, Outcome
    from widgets.core.dom import Child, Node

MOST_COLUMNS = 60
MOST_ROWS = 100
HEIGHT = 100


# Reducing a fraction of long integers is slow on a phone, and a percentage does not need it.
_Unreduced = namedtuple("_Unreduced", ("numerator", "denominator"))


def share(weight: int, total: int) -> str:
    return percent(_Unreduced(weight, total))  # type: ignore[arg-type]


class Bars:
    """The chance of each named outcome."""

    def __init__(self, odds: Distribution, label: Callable[[Outcome], str]) -> None:
        self.odds = odds
        self.outcomes = odds.outcomes()
        self.rows = [(outcome, label(outcome), odds.weights.get(outcome, 0)) for outcome in self.outcomes[:MOST_ROWS]]

    def headline(self) -> Child:
        """A rule lists first the outcome that its roller hopes for. A table's rows have no such order."""
        total = self.odds.total
        if self.odds.order is None or all(outcome == label for outcome, label, _weight in self.rows):
            count = len(self.outcomes)
            return h(
                "div.quiet", ngettext("{count} possible result", "{count} possible results", count).format(count=count)
            )
        hoped, weight = self.rows[0][1:]
        detail: Child = [
            h("span.other", f"{label} {share(part, total)}") for _outcome, label, part in self.rows[1:] if part
        ]
        if len(self.rows) > 4:
            detail = _("The chart has the other outcomes")
        elif len(self.rows) == 2 and 0 < weight < total:
            exact = Fraction(weight, total)
            if exact.denominator < 10_000:
                detail = _("exactly {fraction}").format(fraction=fraction_text(exact))
        return [h("div.headline", h("strong", share(weight, total)), " ", hoped), h("div.quiet", detail)]

    def draw(self, rolled: Outcome = None) -> Node:
        rows = [
            h(
                "div.odds-row.rolled" if outcome == rolled else "div.odds-row",
                h("span", label),
                h("span.share", share(weight, self.odds.total)),
                h("span.track", h("span", style=f"width:{1000 * weight // self.odds.total / 10}%")),
            )
            for outcome, label, weight in self.rows
        ]
        left_out = len(self.outcomes) - len(rows)
        return h("div.bars", rows, h("div.quiet", _("and {count} more").format(count=left_out)) if left_out else None)


class Histogram:
    """The chance of each total. Past MOST_COLUMNS totals, neighbors share a column."""

    def __init__(self, odds: Distribution, unit: str = "") -> None:
        self.odds = odds
        self.unit = unit
        self.low = odds.min()
        self.high = odds.max()
        self.mean = decimal(odds.mean(), 2 if self.high - self.low < 10 else 1)
        self.ranges = Ranges(self.low, self.high, MOST_COLUMNS)
        self.columns = self.ranges.weights(odds)
        self.tallest = max(self.columns)
        self.peak = share(self.tallest, odds.total)
        self.path = "".join([self._column(place) for place in range(len(self.columns))])
        self.span = self._span_words()

    def _span_words(self) -> str:
        """Explosions leave one end open: the high one, unless the dice are subtracted."""
        if self.odds.depth is None:
            return span_name(self.low, self.high)
        if self.odds.limits and self.odds.limits[0] < self.low and self.odds.limits[1] <= self.high:
            return _("{number} or less").format(number=self.high)
        return _("{number} or more").format(number=self.low)

    def _column(self, place: int) -> str:
        weight = self.columns[place]
        height = max(HEIGHT * weight // self.tallest, 1) if weight else 0
        return f"M{place * 10 + 1} {HEIGHT}v-{height}h8v{height}z"

    def headline(self) -> Child:
        if self.low == self.high:
            return h("div.headline", h("strong", str(self.low)), " ", self.unit, " ", _("for certain"))
        return [
            h("div.headline", h("strong", self.mean), " ", _("on average")),
            h("div.quiet", self.span, " ", self.unit),
        ]

    def draw(self, rolled: int | None = None) -> Node:
        count = len(self.columns)
        mark = None
        if rolled is not None and self.low <= rolled <= self.high:
            mark = h("path.rolled", d=self._column(self.ranges.place(rolled)))
        picture = h(
            "svg",
            h("path", d=self.path),
            mark,
            viewBox=f"0 0 {count * 10} {HEIGHT}",
            preserveAspectRatio="none",
            role="img",
            aria_label=_("Chart of the odds: {span}, {mean} on average").format(span=self.span, mean=self.mean),
        )
        gap = (count * len(str(max(self.high, -self.low))) - 1) // 20 + 1
        spans = self.ranges.spans()
        ticks = [
            h("span", str(spans[place][0]), style=f"left:{(1000 * place + 500) // count / 10}%")
            for place in range(0, count, gap)
        ]
        step = self.ranges.step
        words = _("Tallest bar: {chance}") if step == 1 else _("Each bar holds {count} totals. Tallest: {chance}")
        return h(
            "div.histogram",
            h("div.quiet", words.format(count=f"{step:,}", chance=self.peak)),
            picture,
            h("div.ticks", ticks, aria_hidden=True),
        )

    def at_least(self, total: int) -> str:
        return percent(self.odds.at_least(total))

    def table(self) -> Node:
        """Exactly and at least, for each column."""
        rows = []
        remaining = self.odds.total
        for (low, high), weight in zip(self.ranges.spans(), self.columns):
            if weight:
                cells = [h("td", share(part, self.odds.total)) for part in (weight, remaining)]
                rows.append(h("tr", h("th", span_name(low, high), scope="row"), cells))
            remaining -= weight
        heading = h("tr", [h("th", text, scope="col") for text in (_("Result"), _("Exactly"), _("At least"))])
        return h("table.numbers", h("thead", heading), h("tbody", rows))


class Chart:
    """Everything shown of one distribution. It is worked out once, and drawn many times."""

    def __init__(self, odds: Distribution, label: Callable[[Outcome], str] = str, unit: str = "") -> None:
        numbers = odds if odds.numeric else odds.totals
        self.histogram = Histogram(numbers, unit) if numbers else None
        self.bars = None if odds.numeric else Bars(odds, label)
        self.note = ""
        if odds.depth is not None:
            words = _("Exact to {depth} explosions a die. The chance of more is {chance}.")
            self.note = words.format(depth=odds.depth, chance=percent(odds.beyond, 4))
        shown = self.bars or self.histogram
        self._headline = shown.headline() if shown else None
        self._drawn: tuple[tuple[Outcome, int | None], Child] | None = None

    def headline(self) -> Child:
        """The one figure that matters, and a line under it."""
        return self._headline

    def draw(self, outcome: Outcome = None, total: int | None = None) -> Child:
        """The chart, with what was rolled marked on it."""
        if not self._drawn or self._drawn[0] != (outcome, total):
            bars = self.bars.draw(outcome) if self.bars else None
            histogram = self.histogram.draw(total) if self.histogram else None
            self._drawn = ((outcome, total), [bars, histogram, h("div.quiet", self.note) if self.note else None])
        return self._drawn[1]
