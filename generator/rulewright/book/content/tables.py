"""Gives each table fixed column widths, and decides whether it fits a column of text or needs the whole page.

WeasyPrint's own table layout is slow, and lets a table that does not fit run over the margin.
"""

from copy import deepcopy
from dataclasses import dataclass
from math import ceil

from lxml.html import HtmlElement

from rulewright.book.layout.markup import element, parent_of, words_of
from rulewright.book.layout.measure import line_width, width_of

# Room is given in ems of the body, and reckoned in ems of the table, whose size and padding are set in blocks.css.
SIZE = 0.88
PADDING = 0.95
LINE = 1.22
LONGEST_WORD = 9
UNBROKEN = 6
NUMBER_WIDTH = 4.2
# So much more fits in the smaller type of a dense table.
DENSE = 1.14
# A table leaves its column if it is this many times as tall there, or if its cells need this many times the width.
CRAMPED = 1.9
SQUEEZED = 1.45
# As a share of the page's height.
KEPT_WHOLE = 0.3
KEPT_WHOLE_ROLLS = 20


@dataclass(frozen=True)
class Column:
    """The least width that a column can have, and what each of its cells and its heading need on one line."""

    least: float
    cells: tuple[float, ...]
    heading: float

    @property
    def most(self) -> float:
        return max(self.least, self.heading, *self.cells)


def needs_page(table: HtmlElement, column_room: float, page_room: float, *, prefer_column: bool) -> bool:
    columns = _columns(table)
    narrow = column_room / SIZE
    broad = page_room / SIZE
    if sum(column.least for column in columns) > narrow * (DENSE if prefer_column else 1):
        return True
    squeezed = len(columns) > 3 and sum(column.most for column in columns) > SQUEEZED * narrow
    cramped = len(columns) > 2 and _lines(columns, narrow) > CRAMPED * _lines(columns, broad)
    return not prefer_column and (squeezed or cramped)


def fit(table: HtmlElement, body_room: float, page_height: float) -> None:
    """Give a table its widths. One with too many columns becomes several, which each repeat the first column."""
    room = body_room / SIZE
    columns = _columns(table)
    groups = _column_groups(columns, room) if _is_regular(table) else []
    if len(groups) < 2:
        _set_widths(table, columns, room, page_height)
        return
    for later in reversed(groups[1:]):
        copy = deepcopy(table)
        copy.tail = None
        for repeated in copy.findall("caption"):
            repeated.drop_tree()
        _keep_columns(copy, later)
        for named in copy.xpath(". | ./*/tr | ./tr | .//tr/*[1]/descendant-or-self::*"):
            named.attrib.pop("id", None)
        table.addnext(copy)
        _set_widths(copy, _columns(copy), room, page_height)
    _keep_columns(table, groups[0])
    _set_widths(table, _columns(table), room, page_height)


def _is_regular(table: HtmlElement) -> bool:
    return not table.xpath(".//*[@colspan or @rowspan] | .//table")


def _column_groups(columns: list[Column], room: float) -> list[range]:
    """The columns after the first, in as few even groups as fit beside it."""
    others = range(1, len(columns))
    for count in others:
        size = ceil(len(others) / count)
        groups = [others[start : start + size] for start in range(0, len(others), size)]
        widest = max(sum(columns[number].least for number in (0, *group)) for group in groups)
        if widest <= DENSE * room:
            return groups
    return []


def _keep_columns(table: HtmlElement, kept: range) -> None:
    for row in _rows(table):
        row[1:] = row[kept.start : kept.stop]


def _set_widths(table: HtmlElement, columns: list[Column], room: float, page_height: float) -> None:
    rows = _rows(table)
    least = sum(column.least for column in columns)
    if least > room:
        table.classes.add("dense" if least <= DENSE * room else "densest")
    if least > room or any(column.least >= LONGEST_WORD for column in columns):
        table.classes.add("long-words")
    widths = _widths(columns, room)
    group = element("colgroup")
    group.extend(element("col", style=f"width: {100 * width / sum(widths):.2f}%") for width in widths)
    table.insert(len(table.findall("caption")), group)
    for number, column in enumerate(columns):
        if (number or "roll-table" in table.classes) and max(column.cells, default=0) <= NUMBER_WIDTH:
            for row in rows:
                if len(row) == len(columns):
                    row[number].classes.add("short")
    is_short_roll = "roll-table" in table.classes and len(rows) <= KEPT_WHOLE_ROLLS + 1
    if is_short_roll or _lines(columns, room) <= KEPT_WHOLE * page_height / SIZE / LINE:
        table.classes.add("whole")


def _rows(table: HtmlElement) -> list[HtmlElement]:
    return list(table.xpath("./tr | ./*/tr"))


def _columns(table: HtmlElement) -> list[Column]:
    rows = _rows(table)
    count = max(map(len, rows), default=0)
    return [_column([row[number] for row in rows if len(row) == count]) for number in range(count)]


def _column(cells: list[HtmlElement]) -> Column:
    widths = [(line_width(cell) + PADDING, parent_of(parent_of(cell)).tag == "thead") for cell in cells]
    longest = max((width_of(word) for cell in cells for word in words_of(cell).split(" ")), default=0)
    body = tuple(width for width, is_heading in widths if not is_heading)
    heading = max((width for width, is_heading in widths if is_heading), default=0)
    unbroken = max((width for width in body if width <= UNBROKEN), default=0)
    return Column(max(min(longest, LONGEST_WORD) + PADDING, unbroken), body, heading)


def _widths(columns: list[Column], room: float) -> list[float]:
    """Start from the least that each column needs, and hand out the rest where it saves the most lines."""
    if sum(column.most for column in columns) <= room:
        spare = (room - sum(column.most for column in columns)) / max(1, len(columns))
        return [column.most + spare for column in columns]
    widths = [column.least for column in columns]
    for _ in range(int(2 * (room - sum(widths)))):
        gains = [_gain_from_widening(column, width) for column, width in zip(columns, widths, strict=True)]
        widths[gains.index(max(gains))] += 0.5
    return widths


def _gain_from_widening(column: Column, width: float) -> float:
    """How much a column gains from being wider."""
    wrapped = sum(cell for cell in (*column.cells, column.heading / 2) if cell > width)
    return wrapped / width**2 + 0.01 * (column.most > width)


def _lines(columns: list[Column], room: float) -> float:
    """About how many lines tall the table is."""
    widths = _widths(columns, room)
    by_column = [
        [1 if cell <= width else ceil(1.08 * (cell - PADDING) / (width - PADDING)) for cell in column.cells]
        for column, width in zip(columns, widths, strict=True)
    ]
    return 1 + sum(max(row) + 0.3 for row in zip(*by_column, strict=False))
