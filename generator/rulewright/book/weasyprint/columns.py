"""Lays out CSS columns, in place of WeasyPrint's own function for that.

WeasyPrint lays out every column three times, and balances a last page by trying again a pixel taller until it fits,
which came to most of the time that a book took. This lays out a full page once and a balanced page twice. It also
closes holes, and knows nothing of CSS footnotes or spanning blocks, which a book never has.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from weasyprint.formatting_structure.boxes import BlockBox
from weasyprint.layout import block
from weasyprint.layout.column import _create_column_box
from weasyprint.layout.percent import percentage

from rulewright.book.weasyprint import balancing, holes
from rulewright.book.weasyprint.balancing import SLACK, Box, bottom_of
from rulewright.book.weasyprint.deferred_diagrams import with_diagram_deferred

# Where text goes on, as WeasyPrint says it: the index of a child, and a place in that. None is the start, or the end.
Resume = dict[int, Any] | None

# A column that stops above this share of its height has a hole.
HOLE = 0.7
# A block that asks to stay whole is split if it would leave more than this share of a page empty.
MOST_EMPTY = 0.24


@dataclass(frozen=True)
class Filled:
    """The columns of one page, and where the text goes on after them."""

    columns: list[Box]
    rest: Resume


def install() -> None:
    block.columns_layout = _lay_out


def _lay_out(
    context: Any, box: Box, bottom_space: float, start: Resume, parent: Box, page_is_empty: bool, *flow: Any
) -> tuple[Any, ...]:
    page = PageColumns(context, box, bottom_space, start, parent, page_is_empty, flow)
    was_in_column = context.in_column
    context.in_column = True
    filled = page.best()
    context.in_column = was_in_column
    next_page = {"break": "any", "page": None}
    if not filled.columns:
        return None, (0, None), next_page, [], False
    for column in filled.columns:
        balancing.align(column, page.top, page.room if filled.rest else 0)
    page.box.children = filled.columns
    page.box.height = max(page.lengths(filled))
    return page.box, filled.rest, next_page, [], False


class PageColumns:
    """As much of a box with columns as goes on one page. They start at `top`, and may be `room` tall."""

    def __init__(
        self,
        context: Any,
        box: Box,
        bottom_space: float,
        start: Resume,
        parent: Box,
        page_is_empty: bool,
        flow: Sequence[Any],
    ) -> None:
        self.context = context
        self.original = box
        self.bottom_space = bottom_space
        self.start = start
        self.parent = parent
        self.page_is_empty = page_is_empty
        self.absolute_boxes, self.fixed_boxes, margins, *_ = flow
        self.box = box.copy_with_children(box.children)
        self.box.position_y += block.collapse_margin(margins)
        block.block_level_width(self.box, parent)
        self.count, self.gap = _count_and_gap(self.box)
        self.width = (self.box.width - (self.count - 1) * self.gap) / self.count
        self.top = self.box.content_box_y()
        self.room = context.page_bottom - bottom_space - self.top

    def best(self) -> Filled:
        filled = self._full()
        if any(self._ends_at_break(column) for column in filled.columns):
            return filled
        filled = self._with_picture_shrunk(filled) or self._with_diagram_deferred(filled)
        if self._is_too_empty(filled) and filled.rest and holes.allow_split(self.box.children[min(filled.rest) :]):
            filled = self._full()
        return self._evened(filled)

    def lengths(self, filled: Filled) -> list[float]:
        return [bottom_of(column) - self.top for column in filled.columns]

    def _ends_at_break(self, column: Box) -> bool:
        """Whether the author ended this column, in which case it is left as it is."""
        last = column.children[-1:]
        while last and last[0].style["break_after"] != "column":
            last = last[0].children[-1:] if isinstance(last[0], BlockBox) else []
        return bool(last)

    def _full(self) -> Filled:
        return self._fill([self.room] * self.count)

    def _fill(self, heights: Sequence[float]) -> Filled:
        columns: list[Box] = []
        rest = self.start
        for number, height in enumerate(heights):
            column, after = self._column(number, height, rest)
            if column is None:
                return Filled(columns, rest or {0: None})
            column.resumes_at = after
            columns.append(column)
            rest = after
            if rest is None:
                break
        return Filled(columns, rest)

    def _column(self, number: int, height: float, start: Resume) -> tuple[Box | None, Resume]:
        empty = _create_column_box(self.box, self.parent, self.box.children, self.width, self.top)
        empty.position_x += number * (self.width + self.gap)
        # Only a column as tall as a page may split what asks to stay whole.
        may_split = self.page_is_empty and height == self.room
        bottom_space = self.bottom_space + self.room - height
        state = (self.parent, may_split, self.absolute_boxes, self.fixed_boxes, None, None, None, False, None)
        column, after, *_ = block.block_box_layout(self.context, empty, bottom_space, start, *state)
        return column, after

    def _with_picture_shrunk(self, filled: Filled) -> Filled | None:
        """Make a picture a little smaller, if it then fits the hole that it left in the column before."""
        for length, following in zip(self.lengths(filled), filled.columns[1:], strict=False):
            hole = self.room - length - 2 * SLACK
            if hole >= (1 - HOLE) * self.room and holes.shrink_picture(following, self.top + hole, self.box):
                return self._full()
        return None

    def _with_diagram_deferred(self, filled: Filled) -> Filled:
        for number, length in enumerate(self.lengths(filled)):
            if length < HOLE * self.room:
                column = filled.columns[number]
                order = with_diagram_deferred(self.box.children, number, column, self._columns_in_order)
                if order:
                    return self._in_order(order)
        return filled

    def _in_order(self, blocks: Sequence[Box]) -> Filled:
        # The pages that follow go on through the same blocks, so they must find them in the same order.
        self.original.children = self.box.children = tuple(blocks)
        return self._full()

    def _columns_in_order(self, blocks: Sequence[Box]) -> list[Box]:
        return self._in_order(blocks).columns

    def _is_too_empty(self, filled: Filled) -> bool:
        empty = self.count * self.room - sum(self.lengths(filled))
        return bool(empty > MOST_EMPTY * self.count * self.context.page_bottom)

    def _evened(self, filled: Filled) -> Filled:
        """Full columns are evened out if the text ends, or leaves a hole in the last."""
        if not filled.columns or self.count == 1:
            return filled
        lengths = self.lengths(filled)
        has_hole = len(lengths) < self.count or lengths[-1] < min(HOLE * self.room, lengths[0])
        if filled.rest is not None and not has_hole:
            return filled
        even = self._fill(balancing.even_heights(filled.columns, self.count, self.room))
        # A box that stays whole may have jumped to the next column, and made things worse.
        if even.rest != filled.rest or max(self.lengths(even), default=0) > max(lengths) + SLACK:
            return self._full()
        return even


def _count_and_gap(box: Box) -> tuple[int, float]:
    style = box.style
    gap = style["font_size"] if style["column_gap"] == "normal" else percentage(style["column_gap"], style, box.width)
    if style["column_count"] == "auto":
        return max(1, int((box.width + gap) // (style["column_width"] + gap))), gap
    return style["column_count"], gap
