"""Makes laid-out columns end level with each other. Lengths are in CSS pixels."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, zip_longest
from typing import Any

from weasyprint.formatting_structure.boxes import BlockBox, LineBox, TableBox, TableRowGroupBox
from weasyprint.layout.block import block_level_page_break

Box = Any

# How much the gap above a heading or a box may grow, so that a full column reaches the foot of the page.
MOST_STRETCH = 9
SMALLEST_STRETCHED_GAP = 8.5
# Less than a line: room for the margins and borders that WeasyPrint adds when it checks that a box fits.
SLACK = 11
# Of two near choices, the one with the longer first column looks right.
FAVOR_FIRST = 1.06


def even_heights(columns: Sequence[Box], count: int, room: float) -> list[float]:
    """Heights that share the text evenly. The last column keeps all its room, and takes whatever is left."""
    cuts: list[float] = []
    total = 0.0
    for column in columns:
        cuts += [total + cut - column.position_y for cut in _cuts(column)]
        total += bottom_of(column) - column.position_y + SLACK
        cuts.append(total)
    heights = []
    start = 0.0
    for later_columns in range(count - 1, 0, -1):
        possible = [cut for cut in cuts if start < cut <= start + room]
        longest = {cut: max(cut - start, FAVOR_FIRST * (total - cut) / later_columns) for cut in possible}
        best = min(longest, key=longest.__getitem__, default=start + room)
        heights.append(min(room, best - start + SLACK))
        start = best
    return [*heights, room]


def _cuts(box: Box) -> Iterator[float]:
    """Where a column may end inside a box."""
    if not isinstance(box, BlockBox | TableBox | TableRowGroupBox) or box.style["break_inside"] == "avoid":
        return
    children = _in_flow(box)
    if children and isinstance(children[0], LineBox):
        yield from (line.position_y + line.height for line in children[box.style["orphans"] - 1 : -box.style["widows"]])
        return
    for child, following in zip_longest(children, children[1:]):
        if not getattr(child, "is_header", False):
            yield from _cuts(child)
            if following and block_level_page_break(child, following) != "avoid":
                yield foot_of(child) + child.margin_bottom


def align(column: Box, top: float, room: float) -> None:
    """Start the column at the very top and, given `room`, widen its gaps so that it reaches the foot."""
    children = _in_flow(column)
    if not children:
        return
    rise = children[0].border_box_y() - top
    after_gaps = [
        child
        for above, child in pairwise(children)
        if above.style["break_after"] != "avoid" and child.border_box_y() - foot_of(above) >= SMALLEST_STRETCHED_GAP
    ]
    spare = room - (bottom_of(column) - rise - top)
    stretch = 0.0
    if after_gaps and spare > 0:
        stretch = min(MOST_STRETCH, spare / len(after_gaps))
    move = -rise
    for child in column.children:
        if child in after_gaps:
            move += stretch
        if child.is_in_normal_flow() or child.is_floated():
            child.translate(dy=move)


def foot_of(box: Box) -> float:
    return float(box.border_box_y() + box.border_height())


def bottom_of(column: Box) -> float:
    return max(map(foot_of, _in_flow(column)), default=column.position_y)


def _in_flow(box: Box) -> list[Box]:
    return [child for child in box.children if child.is_in_normal_flow()]
