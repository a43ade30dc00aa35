"""Groups totals into ranges, for a chart that has no room for each one."""

from __future__ import annotations

from dicewright.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.probability.distribution import Distribution

_RARE = 10_000


class Ranges:
    """At most `most` equal ranges that cover `low` to `high`. Each holds `step` totals: 1, 2, 5, 10, 20 and so on."""

    def __init__(self, low: int, high: int, most: int) -> None:
        self.low = low
        self.high = high
        step = 1
        while high // step - low // step >= most:
            step = step * 5 // 2 if str(step)[0] == "2" else step * 2
        self.step = step
        self.starts = [low - low % step + place * step for place in range(self.place(high) + 1)]

    def place(self, total: int) -> int:
        """The index of the range that holds a total."""
        return total // self.step - self.low // self.step

    def spans(self) -> list[tuple[int, int]]:
        """The first and last total of each range, within `low` and `high`."""
        return [(max(start, self.low), min(start + self.step - 1, self.high)) for start in self.starts]

    def weights(self, odds: Distribution) -> list[int]:
        weights = [0] * len(self.starts)
        for total, weight in odds.weights.items():
            if self.low <= total <= self.high:
                weights[self.place(total)] += weight
        return weights


def span_name(low: int, high: int) -> str:
    return str(low) if low == high else _("{low} to {high}").format(low=low, high=high)


def usual_span(odds: Distribution) -> tuple[int, int]:
    """The lowest and highest total, without those at either end that together are rarer than one in 10,000."""
    totals = sorted(odds.weights)
    return _first_usual(odds, totals), _first_usual(odds, totals[::-1])


def _first_usual(odds: Distribution, totals: list[int]) -> int:
    spare = sum(odds.weights.values()) // _RARE
    for total in totals:
        spare -= odds.weights[total]
        if spare < 0:
            break
    return total
