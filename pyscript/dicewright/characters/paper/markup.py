"""Describes a sheet as elements of HTML, which the caller makes in its own way."""

from __future__ import annotations

from dicewright.characters.paper.layout import boxes_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from dicewright.characters.paper.layout import Part
    from dicewright.characters.sheet import Row, Section, Track

LONG_TEXT = 120
LONG_SCORE = 4
LONGEST_STEP = 60


class SheetWriter:
    """`element` is called as `element("td.class", *children, **attributes)`.

    A child is an element, a text, a list of children or None. An attribute's "_" stands for "-". An element with a
    `data_blank` is there to be written in, and that says what for.
    """

    def __init__(self, element: Callable[..., Any]) -> None:
        self.element = element

    def sheet(
        self,
        title: str,
        game: str,
        columns: Sequence[Sequence[Part]],
        problems: Sequence[str] = (),
        steps: Sequence[str] = (),
    ) -> Any:
        """`steps` are those of making a character, for the foot of a blank sheet."""
        element = self.element
        sections: list[Any] = []
        for column in columns:
            for part in column:
                sections.append(self._section(part, starts_column=bool(sections) and part is column[0]))
        children = [element("header.sheet-head", element("h1", title, data_label=title), element("p", game))]
        if problems:
            children.append(element("p.sheet-problems", " ".join(problems)))
        children.append(element("div.sheet-columns", sections))
        if steps:
            numbered = [[self._step(number + 1, step), " "] for number, step in enumerate(steps)]
            children.append(element("p.sheet-steps", numbered))
        return element("div.paper-sheet", children)

    def _step(self, number: int, step: str) -> Any:
        if len(step) > LONGEST_STEP:
            step = step[:LONGEST_STEP].rpartition(" ")[0] + "…"
        return self.element("span", self.element("b", str(number)), " " + step)

    def _section(self, part: Part, starts_column: bool) -> Any:
        element = self.element
        section = part.section
        return element(
            "section.sheet-" + section.id + (".sheet-second" if starts_column else ""),
            element("h2", section.title),
            element("p.sheet-note", section.note) if section.note else None,
            self._tiles(section, part.across) if part.across else self._lines(part),
        )

    def _tiles(self, section: Section, across: int) -> Any:
        element = self.element
        tiles = [self._tile(row, section) for row in section.rows]
        rows = [element("tr", tiles[start : start + across]) for start in range(0, len(tiles), across)]
        return element("table.sheet-tiles", element("tbody", rows))

    def _tile(self, row: Row, section: Section) -> Any:
        element = self.element
        children = [element("b", row.label)]
        for number, cell in enumerate(row.cells):
            heading = section.columns[number] if section.columns else ""
            tag = "p.sheet-score"
            if number:
                tag += ".sheet-derived"
            if len(cell) > LONG_SCORE:
                tag += ".sheet-long"
            children.append(self._cell(tag, cell, [row.label, heading]))
            if heading:
                children.append(element("small", heading))
        return element("td", children, element("small", row.note))

    def _lines(self, part: Part) -> Any:
        element = self.element
        columns = part.section.columns
        width = min(15, 62 / len(columns)) if columns else 62
        widths = [element("col", style="width: %.2f%%" % width) for _column in columns or [""]]
        heads = [element("th", column, scope="col") for column in columns]
        return element(
            "table.sheet-lines" + (".sheet-close" if part.is_close else ""),
            element("colgroup", element("col"), widths),
            element("thead", element("tr", element("td"), heads)) if heads else None,
            element("tbody", [self._line(row, part.section) for row in part.rows()]),
        )

    def _line(self, row: Row, section: Section) -> list[Any]:
        element = self.element
        tag = "tr.sheet-minor" if row.minor else "tr"
        if row.track is None or not boxes_of(row):
            return [element(tag, self._cells(row, section))]
        boxes = element("td.sheet-boxes", _boxes(row.track), colspan=len(row.cells) + 1)
        return [element(tag + ".sheet-over-boxes", self._cells(row, section)), element("tr", boxes)]

    def _cells(self, row: Row, section: Section) -> list[Any]:
        element = self.element
        text = " ".join(row.cells).strip()
        if section.columns:
            cells = [self._label(row, section, 1)]
            for cell, heading in zip(row.cells, section.columns):
                cells.append(self._cell("td.sheet-box", cell, [row.label or section.title, heading]))
            return cells
        if row.label == section.title or not (row.label or text):
            return [self._cell("td.sheet-prose", text, [section.title], colspan=2)]
        if len(text) > LONG_TEXT:
            return [element("td.sheet-prose", element("b", row.label), " " + text, colspan=2)]
        if not row.cells or (not text and (row.own or row.warning)):
            return [self._label(row, section, 2)]
        return [self._label(row, section, 1), self._cell("td", text, [row.label])]

    def _label(self, row: Row, section: Section, span: int) -> Any:
        element = self.element
        if not row.label:
            return self._cell("td", "", [section.title])
        note = [" ", element("small", row.note)] if row.note else None
        warning = [" ", element("em", row.warning)] if row.warning else None
        return element("th", row.label, note, warning, scope="row", colspan=span)

    def _cell(self, tag: str, text: str, labels: Sequence[str], **attributes: object) -> Any:
        if not text:
            attributes["data_blank"] = ", ".join([label for label in labels if label])
        return self.element(tag, text, **attributes)


def _boxes(track: Track) -> str:
    """In fives. Those that are lost, or that have filled up, are black."""
    ticked = range(track.current) if track.fills else range(track.current, track.maximum)
    boxes = "".join(["■" if box in ticked else "□" for box in range(track.maximum)])
    return " ".join([boxes[start : start + 5] for start in range(0, len(boxes), 5)])
