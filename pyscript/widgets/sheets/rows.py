"""Draws a sheet's sections. Without `Taps` they can only be read."""

from __future__ import annotations

from widgets.core.dom import bind, h
from widgets.editor.screen import bar_view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from dicewright.characters.sheet import Button, Row, Section
    from dicewright.data.gamedata import GameData
    from widgets.core.dom import Child, Node


class Taps:
    """What the rows of a live sheet can do."""

    def on_tap(self, row: Row) -> list[Button]:
        """The buttons that a tap on the row itself chooses among."""
        raise NotImplementedError

    def tap(self, row: Row) -> None:
        raise NotImplementedError

    def press(self, button: Button, row: Row | None = None) -> None:
        raise NotImplementedError

    def field(self, row: Row, section: Section) -> Child:
        raise NotImplementedError


class Sections:
    def __init__(self, game: GameData, taps: Taps | None = None) -> None:
        self.game, self.taps = game, taps
        self.unfolded: set[str] = set()

    def fold(self, id: str) -> None:
        self.unfolded ^= {id}

    def buttons(self, buttons: Sequence[Button], row: Row | None = None) -> Child:
        taps = self.taps
        if not (taps and buttons):
            return None
        chips = [
            h(
                "button.chip",
                each.label,
                click=bind(taps.press, each, row),
                aria_label=row and f"{row.label}: {each.label}",
            )
            for each in buttons
        ]
        return h("div.chips", chips)

    def tappable(self, classes: str, row: Row, content: Child) -> Node:
        if self.taps and self.taps.on_tap(row):
            return h("button." + classes, content, click=bind(self.taps.tap, row))
        return h("div." + classes, content)

    def tile(self, row: Row, columns: Sequence[str]) -> Node:
        """The last cell is the one that is rolled, so it stands out."""
        unit = h("small", " ", columns[-1].lower()) if columns else None
        rest = [h("small", f" {column} {cell}") for column, cell in zip(columns, row.cells[:-1])]
        return self.tappable("tile", row, [h("span", row.label, " "), h("strong", row.cells[-1], unit), rest])

    def row(self, row: Row, section: Section) -> Child:
        taps, columns, track = self.taps, section.columns, row.track
        if row.edit and taps:
            return taps.field(row, section)
        if len(columns) > 2:
            details = [f"{column} {cell}" for column, cell in zip(columns[1:], row.cells[1:]) if cell not in ("", "–")]
            note, cells = " · ".join(details + ([row.note] if row.note else [])), row.cells[:1]
        else:
            note, cells = row.note, row.cells
        label = h("span.caption", row.label, " ", note and h("span.quiet", note, " "))
        shown = [h("span.cell" if columns else "span.value", cell, " ") for cell in cells]
        entry = self.game.find(row.entry) if row.own and row.entry and not columns else None
        about = h("span.about.quiet", entry["summary"]) if entry else None
        bar = bar_view(track.current, track.maximum) if track else None
        main = self.tappable("entry", row, [label, shown, about, bar])
        rolls = taps.on_tap(row) if taps else []
        others = self.buttons([each for each in row.buttons if each not in rolls], row)
        warning = h("div.error", row.warning) if row.warning else None
        return h("div.row", main, others, warning, key=row.label)

    def section(self, section: Section) -> Node:
        columns, id = section.columns, section.id
        minor = len([row for row in section.rows if row.minor])
        rows = [row for row in section.rows if not row.minor or id in self.unfolded]
        heads = [] if section.tiles else columns[:1] if len(columns) > 2 else columns
        if section.tiles:
            across = len(rows) // 2 if len(rows) in (8, 10) else 4
            body: Child = h("div.tiles", [self.tile(row, columns) for row in rows], style=f"--across:{across}")
        else:
            body = [self.row(row, section) for row in rows]
        more = f"{minor} more" if id not in self.unfolded else "Fewer"
        return h(
            "section.part",
            h("div.part-top", h("h2", section.title, tabindex=-1), [h("span.cell", column) for column in heads]),
            h("div", body),
            h("button.more", more, click=bind(self.fold, id), aria_expanded=id in self.unfolded) if minor else None,
            h("p.quiet", section.note) if section.note else None,
            self.buttons(section.buttons),
            id="part-" + id,
        )


def identity_view(name: str, section: Section) -> Child:
    """The first section, as a heading and a line."""
    facts = [(row.label, row.cells[0]) for row in section.rows[1:] if row.cells[0]]
    line = " · ".join([f"{label} {text}" if text.isdigit() else text for label, text in facts])
    return [h("h1", name), h("div.quiet", line)]


def problems_view(problems: Sequence[str], *more: Child) -> Child:
    if not problems:
        return None
    return h("div.alert", h("ul", [h("li", problem) for problem in problems]), more, key="problems")
