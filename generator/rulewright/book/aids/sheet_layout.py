"""Shares a sheet's sections between its columns, and fills what room is left with lines to write on."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from dicewright.characters.sheet import Row, Section
from rulewright.book.content.design import BODY_POINTS
from rulewright.book.layout.paper import POINTS_PER_MM, Paper

MOST_BOXES = 60
BOXES_A_LINE = 25
MANY_ROWS = 20
LARGEST = 1.14
# Heights in rem, as aids.css sets them.
HEAD_AND_FOOT, TITLE, ROW, CLOSE_ROW, TILE = 7.5, 2.5, 1.76, 1.28, 3.2


@dataclass
class Part:
    """A section as it is drawn: as boxes, so many `across`, or else as lines, with some `spare`."""

    section: Section
    spare: int = 0

    @property
    def across(self) -> int:
        rows, section = self.section.rows, self.section
        scores = all(0 < len(row.label) <= 8 and len("".join(row.cells)) <= 9 and not row.track for row in rows)
        if not scores or len(rows) < 3 or len(section.columns) > 2 or section.lines or section.id == "identity":
            return 0
        return len(rows) if len(rows) <= 5 else 4 if len(rows) % 5 else 5

    @property
    def close(self) -> bool:
        return len(self.section.rows) > MANY_ROWS

    @property
    def rows(self) -> list[Row]:
        return self.section.rows + [Row("", *[""] * max(1, len(self.section.columns)))] * self.spare

    @staticmethod
    def has_boxes(row: Row) -> bool:
        return row.track is not None and 0 < row.track.maximum <= MOST_BOXES

    def _boxes_height(self, row: Row) -> float:
        return 0.3 + 1.1 * ceil(row.track.maximum / BOXES_A_LINE) if row.track and self.has_boxes(row) else 0

    @property
    def height(self) -> float:
        section = self.section
        top = TITLE + 1.5 * ceil(len(section.note) / 60)
        if self.across:
            return top + ceil(len(section.rows) / self.across) * (1.9 + TILE * max(1, len(section.columns)))
        extra = sum(self._boxes_height(row) + 1.1 * _wraps(row, section) for row in section.rows)
        return top + 1.2 * bool(section.columns) + extra + len(self.rows) * (CLOSE_ROW if self.close else ROW)


def arrange(sections: Sequence[Section], paper: Paper) -> tuple[list[list[Part]], float]:
    """The columns, and the scale of type that fills the page with them."""
    parts = [Part(section) for section in sections]
    page = paper.text_height * POINTS_PER_MM / BODY_POINTS
    if paper.columns == 1 or _height(parts) > 2.3 * page:
        return [parts], 1
    columns = _shared(parts)
    tallest = max(map(_height, columns), default=0)
    scale = max(1, min(LARGEST, page / (tallest + HEAD_AND_FOOT)))
    for column in columns:
        open_ended = [part for part in column if part.section.lines and not part.close]
        open_ended = [part for part in open_ended if not part.section.columns] or open_ended
        room = max(tallest, page / scale - HEAD_AND_FOOT) - _height(column)
        for step in range(int(room / ROW) if open_ended else 0):
            open_ended[-1 - step % len(open_ended)].spare += 1
    return columns, scale


def _shared(parts: Sequence[Part]) -> list[list[Part]]:
    """The first column takes sections until it holds about half, and each later one goes to whichever is shorter.

    They are weighed as if blank, so that all of a table's sheets have each section in the same place.
    """

    def weight(column: Sequence[Part]) -> float:
        return _height([Part(part.section.on_paper(blank=True)) for part in column])

    half = weight(parts) / 2
    count = next((n for n in range(len(parts)) if weight(parts[:n]) + 0.75 * weight(parts[n : n + 1]) >= half), 1)
    left, right = list(parts[:count]), list(parts[count : count + 1])
    for part in parts[count + 1 :]:
        min(right, left, key=weight).append(part)
    return [column for column in (left, right) if column]


def _height(parts: Sequence[Part]) -> float:
    return sum(part.height for part in parts)


def _wraps(row: Row, section: Section) -> int:
    """Roughly how many more lines than one a row takes."""
    label_room = 45 if len(section.columns) in (1, 2) else 20
    cell_room = 10 if section.columns else 36
    label = (len(row.label) + 0.7 * len(row.note)) // label_room
    return int(max(label, *(len(cell) // cell_room for cell in row.cells), 0)) + bool(row.warning)
