"""Shares a sheet's sections between its columns, and fills what room is left with lines to write on.

Heights are in ems of the sheet's type, as style.css sets them.
"""

from __future__ import annotations

from math import ceil

from dicewright.characters.sheet import Row, Section

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

MOST_BOXES = 60
BOXES_A_LINE = 25
MANY_ROWS = 20
LARGEST_SCALE = 1.14
# A sheet that is longer than this many columns runs on from page to page instead.
MOST_COLUMNS = 2.3
HEAD_AND_FOOT = 7.5
TITLE = 2.5
ROW = 1.76
CLOSE_ROW = 1.28
TILE = 3.2


class Part:
    """A section as it is drawn: as tiles, so many `across`, or else as lines, with some `spare` ones after its own."""

    def __init__(self, section: Section) -> None:
        self.section = section
        self.spare = 0
        self.across = _tiles_across(section)
        self.is_close = len(section.rows) > MANY_ROWS

    def rows(self) -> list[Row]:
        cells = [""] * max(1, len(self.section.columns))
        return self.section.rows + [Row("", *cells)] * self.spare

    def height(self) -> float:
        section = self.section
        height = TITLE + 1.5 * ceil(len(section.note) / 60)
        if self.across:
            return height + ceil(len(section.rows) / self.across) * (1.9 + TILE * max(1, len(section.columns)))
        if section.columns:
            height += 1.2
        for row in section.rows:
            height += 1.1 * _extra_lines(row, section)
            if boxes_of(row):
                height += 0.3 + 1.1 * ceil(boxes_of(row) / BOXES_A_LINE)
        return height + (len(section.rows) + self.spare) * (CLOSE_ROW if self.is_close else ROW)


def boxes_of(row: Row) -> int:
    """How many boxes to tick are drawn under a row."""
    if row.track is None or not 0 < row.track.maximum <= MOST_BOXES:
        return 0
    return row.track.maximum


def arrange(sections: Sequence[Section], page_height: float, two_columns: bool) -> tuple[list[list[Part]], float]:
    """The columns, and the scale of type that fills the page with them."""
    parts = [Part(section) for section in sections]
    if not two_columns or not parts or _height(parts) > MOST_COLUMNS * page_height:
        return [parts], 1
    columns = _in_two_columns(parts)
    tallest = max([_height(column) for column in columns])
    scale = max(1, min(LARGEST_SCALE, page_height / (tallest + HEAD_AND_FOOT)))
    for column in columns:
        _add_spare_lines(column, max(tallest, page_height / scale - HEAD_AND_FOOT))
    return columns, scale


def _add_spare_lines(column: Sequence[Part], height: float) -> None:
    open_ended = [part for part in column if part.section.lines and not part.is_close]
    open_ended = [part for part in open_ended if not part.section.columns] or open_ended
    if open_ended:
        for step in range(int((height - _height(column)) / ROW)):
            open_ended[-1 - step % len(open_ended)].spare += 1


def _in_two_columns(parts: Sequence[Part]) -> list[list[Part]]:
    """The first column takes sections until it holds about half, and each later one goes to whichever is shorter.

    They are weighed as if blank, so that all of a table's sheets have each section in the same place.
    """
    weights = [Part(part.section.on_paper(blank=True)).height() for part in parts]
    left: list[Part] = []
    right: list[Part] = []
    left_weight = 0.0
    right_weight = 0.0
    for part, weight in zip(parts, weights):
        fits_first_half = not right and left_weight + 0.75 * weight < sum(weights) / 2
        if not left or fits_first_half or left_weight < right_weight:
            left.append(part)
            left_weight += weight
        else:
            right.append(part)
            right_weight += weight
    return [column for column in (left, right) if column]


def _height(parts: Sequence[Part]) -> float:
    return sum([part.height() for part in parts])


def _tiles_across(section: Section) -> int:
    """Three or more short scores are drawn as tiles. For any other section, this is 0."""
    rows = section.rows
    if len(rows) < 3 or len(section.columns) > 2 or section.lines or section.id == "identity":
        return 0
    for row in rows:
        if not 0 < len(row.label) <= 8 or len("".join(row.cells)) > 9 or row.track:
            return 0
    if len(rows) <= 5:
        return len(rows)
    return 4 if len(rows) % 5 else 5


def _extra_lines(row: Row, section: Section) -> int:
    """Roughly how many more lines than one a row takes."""
    label_room = 45 if len(section.columns) in (1, 2) else 20
    cell_room = 10 if section.columns else 36
    lines = [len(cell) // cell_room for cell in row.cells]
    lines.append(int((len(row.label) + 0.7 * len(row.note)) // label_room))
    return max(lines) + (1 if row.warning else 0)
