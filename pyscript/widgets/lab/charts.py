"""The lab's charts: bars, columns and lines. Chances are floats here, and only ever set sizes and rough labels."""

from __future__ import annotations

from widgets.core.dom import h

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from widgets.core.dom import Child, Node

MOST_COLUMNS = 10
TAIL = 0.01
MOST_DOTS = 45
MOST_TICKS = 8
SIZE = 1000
GRID_STEPS = (0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.25)


def width(share: float, side: str = "width") -> str:
    return f"{side}:{int(share * 1000 + 0.5) / 10:.1f}%"


def bar(name: Child, chance: float, text: str, style: str = "") -> Node:
    track = h("div.track", h("span", style=width(chance)))
    return h("div.odds-row" + style, h("span", name), h("span.share", text), track)


def columns(chances: Sequence[tuple[int, float]], unit: str, fold_tail: bool = False) -> Node:
    """The chance of each number, or of equal ranges of them. With `fold_tail`, the rarest high ones share a column."""
    low = chances[0][0]
    high = chances[-1][0]
    if fold_tail:
        high = _start_of_tail(chances)
    step = (high - low) // MOST_COLUMNS + 1
    starts = list(range(low, high + 1, step))
    sums = [0.0] * len(starts)
    for number, chance in chances:
        sums[min(len(sums) - 1, (number - low) // step)] += chance
    last = chances[-1][0]
    labels = [
        str(start) if step == 1 or start == last else f"{start}–{min(last, start + step - 1)}" for start in starts
    ]
    if last >= starts[-1] + step:
        labels[-1] = f"{starts[-1]}+"
    texts = [_rough(chance) for chance in sums]
    drawn = [
        h("div", h("div.column", h("span", h("b", text), style=width(chance / max(sums), "height"))), label)
        for label, chance, text in zip(labels, sums, texts)
    ]
    described = ", ".join([f"{label}: {text}" for label, text in zip(labels, texts) if text])
    return h(
        "div.columns", h("div.column-row", drawn), h("div.axis", unit), role="img", aria_label=f"{unit}. {described}"
    )


def _start_of_tail(chances: Sequence[tuple[int, float]]) -> int:
    rest = 0.0
    for number, chance in reversed(list(chances)):
        rest += chance
        if rest > TAIL:
            return number
    return chances[0][0]


def _rough(chance: float) -> str:
    points = int(chance * 100 + 0.5)
    if not chance:
        return ""
    return {0: "<1%", 100: ">99%"}.get(points, f"{points}%")


def lines(series: Sequence[tuple[int, list[float]]], starts: Sequence[str], label: str) -> Node:
    """A line for each numbered series, over the rows that begin at `starts`."""
    highest = max([max(chances) for _, chances in series])
    step = next((each for each in GRID_STEPS if highest <= 5 * each), GRID_STEPS[-1])
    count = max(1, int(highest / step + 0.999))
    grid = [
        h("span", f"{level * step * 100:.1f}".replace(".0", "") + "%", style=width(level / count, "bottom"))
        for level in range(count + 1)
    ]
    places = [(row + 0.5) / len(starts) for row in range(len(starts))]
    paths = []
    for number, chances in series:
        points = [f"{int(x * SIZE)} {SIZE - int(y / (count * step) * SIZE)}" for x, y in zip(places, chances)]
        possible = [row for row, chance in enumerate(chances) if chance] or [0]
        points = points[possible[0] : possible[-1] + 1]
        dots = "".join([f"M{point}h0" for point in points]) if len(starts) <= MOST_DOTS or not points[1:] else ""
        paths.append(h(f"g.series-{number}", h("path.stroke", d="M" + "L".join(points)), h("path.dots", d=dots)))
    most = max(2, min(MOST_TICKS, 30 // len(max(starts, key=len))))
    rows_a_tick = next((each for each in (1, 2, 5, 10, 20, 25, 50) if len(starts) <= most * each), 100)
    totals_a_row = int(starts[1]) - int(starts[0]) if len(starts) > 1 else 1
    spacing = rows_a_tick * totals_a_row
    ticks = [h("span", start, style=width(x, "left")) for start, x in zip(starts, places) if int(start) % spacing == 0]
    picture = h("svg", paths, viewBox=f"0 0 {SIZE} {SIZE}", preserveAspectRatio="none")
    return h(
        "div.plot", h("div.area", h("div.levels", grid), picture), h("div.ticks", ticks), role="img", aria_label=label
    )
