"""Draws the sections of a sheet or a stat block."""

from __future__ import annotations

from dicewright.language import _
from widgets.core.dom import bind, h
from widgets.editor.rules import show_rule
from widgets.editor.tracks import track_picture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Protocol

    from dicewright.characters.sheet import Button, Row, Section
    from dicewright.data.gamedata import GameData
    from widgets.core.dom import Child, Node

    class Handlers(Protocol):
        """What the rows of a live sheet or stat block can do."""

        def tap(self, row: Row) -> None:
            """Offer the row's `tap_buttons`."""

        def press(self, button: Button, row: Row | None = None) -> None: ...

        def field(self, row: Row, section: Section) -> Child:
            """The control for a row that can be edited, or None to show it as any other."""


def tap_buttons(row: Row) -> list[Button]:
    """The buttons that a tap on the row itself chooses among."""
    return [button for button in row.buttons if button.on_tap]


class Sections:
    """Without `handlers` they can only be read. Each section's element has the id `PREFIX-ID`."""

    def __init__(self, game: GameData, handlers: Handlers | None = None, prefix: str = "part") -> None:
        self.game = game
        self.handlers = handlers
        self.prefix = prefix
        self.unfolded: set[str] = set()

    def fold(self, id: str) -> None:
        self.unfolded ^= {id}

    def fold_button(self, section: Section, hidden: int) -> Child:
        if not hidden:
            return None
        unfolded = section.id in self.unfolded
        label = _("Fewer") if unfolded else _("{count} more").format(count=hidden)
        return h("button.more", label, click=bind(self.fold, section.id), aria_expanded=unfolded)

    def buttons(self, buttons: Sequence[Button], row: Row | None = None) -> Child:
        handlers = self.handlers
        if not (handlers and buttons):
            return None
        chips = [
            h(
                "button.chip",
                each.label,
                click=bind(handlers.press, each, row),
                aria_label=row and f"{row.label}: {each.label}",
            )
            for each in buttons
        ]
        return h("div.chips", chips)

    def tappable(self, classes: str, row: Row, content: Child) -> Node:
        """A tap rolls the row or, if it has no roll, opens its rule."""
        if self.handlers and tap_buttons(row):
            return h("button.rolls." + classes, content, click=bind(self.handlers.tap, row))
        if self.handlers and row.entry and self.game.find(row.entry):
            return h("button.explains." + classes, content, click=bind(show_rule, self.game, row.entry))
        return h("div." + classes, content)

    def tile(self, row: Row, columns: Sequence[str]) -> Node:
        """The last cell is the one that is rolled, so it stands out."""
        unit = h("small", " ", columns[-1].lower()) if columns else None
        rest = [h("small", f" {column} {cell}") for column, cell in zip(columns, row.cells[:-1])]
        picture = track_picture(row.track) if row.track else None
        return self.tappable("tile", row, [h("span", row.label, " "), h("strong", row.cells[-1:], unit), rest, picture])

    def row(self, row: Row, section: Section) -> Child:
        field = self.handlers.field(row, section) if row.edit and self.handlers else None
        if field:
            return field
        columns = section.columns
        note = row.note
        cells = row.cells
        if len(columns) > 2:
            details = [f"{column} {cell}" for column, cell in zip(columns[1:], cells[1:]) if cell not in ("", "–")]
            note = " · ".join(details + ([note] if note else []))
            cells = cells[:1]
        content: list[Child] = [h("span.caption", row.label, " ", note and h("span.quiet", note, " "))]
        content += [h("span.cell" if columns else "span.value", cell, " ") for cell in cells]
        entry = self.game.find(row.entry) if row.own and row.entry and not columns else None
        if entry and entry["summary"] and entry["summary"] != note:
            content.append(h("span.about.quiet", entry["summary"]))
        if row.track:
            content.append(track_picture(row.track))
        others = self.buttons([each for each in row.buttons if not each.on_tap], row)
        warning = h("div.error", row.warning) if row.warning else None
        return h("div.row", self.tappable("entry", row, content), others, warning, key=row.label)

    def section(self, section: Section) -> Node:
        columns = section.columns
        rows = [row for row in section.rows if not row.minor or section.id in self.unfolded]
        heads = columns[:1] if len(columns) > 2 else columns
        body: Child
        if section.tiles:
            heads = []
            across = len(rows) // 2 if len(rows) in (6, 8, 10) else min(max(len(rows), 2), 4)
            body = h("div.tiles", [self.tile(row, columns) for row in rows], style=f"--across:{across}")
        else:
            body = [self.row(row, section) for row in rows]
        return h(
            "section.part",
            h("div.part-top", h("h2", section.title, tabindex=-1), [h("span.cell", column) for column in heads]),
            h("div", body),
            self.fold_button(section, len([row for row in section.rows if row.minor])),
            h("p.quiet", section.note) if section.note else None,
            self.buttons(section.buttons),
            id=f"{self.prefix}-{section.id}",
        )
