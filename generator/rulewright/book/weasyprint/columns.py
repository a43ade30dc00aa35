"""Lays out CSS columns, in place of WeasyPrint's own function for that.

WeasyPrint lays out every column three times, and balances a last page by trying again a pixel taller until it fits,
which came to most of the time that a book took. This lays out a full page once and a balanced page twice. It knows
nothing of footnotes or spanning blocks, which a book never has. It calls into WeasyPrint 70, so that version is pinned.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import Any

from weasyprint.css.properties import Dimension
from weasyprint.formatting_structure.boxes import BlockBox, LineBox, ReplacedBox, TableBox, TableRowGroupBox
from weasyprint.layout import block
from weasyprint.layout.column import _create_column_box
from weasyprint.layout.percent import percentage

from rulewright.book.weasyprint.deferred_diagrams import with_diagram_deferred

Box = Any
Resume = dict[int, Any] | None
# Lays out columns of the given heights, and says where the text goes on after them.
Filler = Callable[[Sequence[float]], tuple[list[Box], Resume]]

# In CSS pixels: how much the gap above a heading or a box may grow so that a full column reaches the foot of the page.
MOST_STRETCH = 9
SMALLEST_STRETCHED_GAP = 8.5
# A page whose last column stops above this share of its height is evened out like a last page.
HOLE = 0.7
# Less than a line: room for the margins and borders that WeasyPrint adds when it checks that a box fits.
SLACK = 11
SMALLEST_PICTURE = 0.78


def install() -> None:
    block.columns_layout = _lay_out


def _lay_out(
    context: Any, box: Box, bottom_space: float, resume: Resume, parent: Box, page_is_empty: bool, *flow: Any
) -> tuple[Any, ...]:
    absolute, fixed, margins, *_ = flow
    whole, box = box, box.copy_with_children(box.children)
    box.position_y += block.collapse_margin(margins)
    block.block_level_width(box, parent)
    count, gap = _count_and_gap(box)
    width, top = (box.width - (count - 1) * gap) / count, box.content_box_y()
    room = context.page_bottom - bottom_space - top

    def filled(heights: Sequence[float]) -> tuple[list[Box], Resume]:
        columns: list[Box] = []
        rest = resume
        for number, height in enumerate(heights):
            empty = _create_column_box(box, parent, box.children, width, top)
            empty.position_x += number * (width + gap)
            # Only a column as tall as a page may split what asks to stay whole.
            state = (parent, page_is_empty and height == room, absolute, fixed, None, None, None, False, None)
            column, after, *_ = block.block_box_layout(context, empty, bottom_space + room - height, rest, *state)
            if column is None:
                return columns, rest or {0: None}
            column.resumes_at = after
            columns.append(column)
            if (rest := after) is None:
                break
        return columns, rest

    def reordered(blocks: Sequence[Box]) -> tuple[list[Box], Resume]:
        # The pages that follow go on through the same blocks, so they must find them in the same order.
        whole.children = box.children = tuple(blocks)
        return filled([room] * count)

    context.in_column = True
    columns, rest = filled([room] * count)
    holes = [(number, column) for number, column in enumerate(columns) if _bottom(column) - top < HOLE * room]
    orders = (with_diagram_deferred(box.children, *hole, lambda blocks: reordered(blocks)[0]) for hole in holes)
    if any(_shrink_picture(before, after, top, room) for before, after in pairwise(columns)):
        columns, rest = filled([room] * count)
    elif order := next(filter(None, orders), None):
        columns, rest = reordered(order)
    columns, rest = _evened(filled, columns, rest, count, top, room)
    context.in_column = False
    anywhere = {"break": "any", "page": None}
    if not columns:
        return None, (0, None), anywhere, [], False
    for column in columns:
        _align(column, top, room if rest else 0)
    box.children, box.height = columns, max(_bottom(column) - top for column in columns)
    return box, rest, anywhere, [], False


def _evened(
    filled: Filler, columns: list[Box], rest: Resume, count: int, top: float, room: float
) -> tuple[list[Box], Resume]:
    """Full columns are evened out if the text ends, or leaves a hole in the last."""
    lengths = [_bottom(column) - top for column in columns]
    if not columns or count == 1:
        return columns, rest
    has_hole = len(columns) < count or lengths[-1] < min(HOLE * room, lengths[0])
    if rest is None or has_hole:
        columns, evened_rest = filled(_balanced(columns, count, room))
        # A box that stays whole may have jumped to the next column, and made things worse.
        if evened_rest != rest or any(_bottom(column) - top > max(lengths) + SLACK for column in columns):
            return filled([room] * count)
    return columns, rest


def _count_and_gap(box: Box) -> tuple[int, float]:
    style = box.style
    gap = style["font_size"] if style["column_gap"] == "normal" else percentage(style["column_gap"], style, box.width)
    count = style["column_count"]
    return max(1, int((box.width + gap) // (style["column_width"] + gap))) if count == "auto" else count, gap


def _shrink_picture(before: Box, after: Box, top: float, room: float) -> bool:
    """Make a picture a little smaller, if it then fits the hole that it left in the column before."""
    hole = top + room - _bottom(before) - 2 * SLACK
    if hole < (1 - HOLE) * room:
        return False
    for child in after.children:
        if pictures := [box for box in child.descendants() if isinstance(box, ReplacedBox)]:
            height = pictures[0].height - (_foot(child) - top - hole)
            if fits := SMALLEST_PICTURE * pictures[0].height <= height < pictures[0].height:
                pictures[0].style["max_height"] = Dimension(height, "px")
            return bool(fits)
    return False


def _balanced(columns: Sequence[Box], count: int, room: float) -> list[float]:
    """Heights that share the text evenly. The last column keeps all its room, and takes whatever is left."""
    cuts: list[float] = []
    total = 0.0
    for column in columns:
        cuts += [total + cut - column.position_y for cut in _cuts(column)]
        total += _bottom(column) - column.position_y + SLACK
        cuts.append(total)
    heights, start = [], 0.0
    for left in range(count, 1, -1):
        possible = [cut for cut in cuts if start < cut <= start + room]
        # Of two near choices, the one with the longer first column looks right.
        cut = min(possible, key=lambda cut: max(cut - start, 1.06 * (total - cut) / (left - 1)), default=start + room)
        heights.append(min(room, cut - start + SLACK))
        start = cut
    return [*heights, room]


def _cuts(box: Box) -> Iterator[float]:
    """Where a column may end inside a box."""
    if not isinstance(box, BlockBox | TableBox | TableRowGroupBox) or box.style["break_inside"] == "avoid":
        return
    children = [child for child in box.children if child.is_in_normal_flow()]
    if children and isinstance(children[0], LineBox):
        yield from (line.position_y + line.height for line in children[box.style["orphans"] - 1 : -box.style["widows"]])
        return
    for child, following in zip(children, [*children[1:], None], strict=False):
        if not getattr(child, "is_header", False):
            yield from _cuts(child)
            if following and block.block_level_page_break(child, following) != "avoid":
                yield _foot(child) + child.margin_bottom


def _align(column: Box, top: float, room: float) -> None:
    """Start the column at the very top and, given `room`, ease it down to the foot."""
    children = [child for child in column.children if child.is_in_normal_flow()]
    if not children:
        return
    rise = children[0].border_box_y() - top
    pairs = (pair for pair in pairwise(children) if pair[0].style["break_after"] != "avoid")
    openings = [child for above, child in pairs if _gap(above, child) >= SMALLEST_STRETCHED_GAP]
    slack = room - (_bottom(column) - rise - top)
    stretch = min(MOST_STRETCH, slack / len(openings)) if openings and slack > 0 else 0
    move = -rise
    for child in children:
        move += stretch if child in openings else 0
        child.translate(dy=move)


def _gap(above: Box, below: Box) -> float:
    return float(below.border_box_y()) - _foot(above)


def _foot(box: Box) -> float:
    return float(box.border_box_y() + box.border_height())


def _bottom(column: Box) -> float:
    return max((_foot(child) for child in column.children if child.is_in_normal_flow()), default=column.position_y)
