"""What a sheet shows, declared once for the page and for paper."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from dicewright.procedures.inputs import Input


class Button:
    """An action with some inputs filled in. A page runs it at once, unless it `asks` or has odds to show first.

    A row's buttons that are `on_tap` are offered when the row itself is tapped, and the others stand beside it.
    """

    def __init__(
        self, label: str, action: str, values: dict[str, Any] | None = None, *, asks: bool = False, on_tap: bool = False
    ) -> None:
        self.label = label
        self.action = action
        self.values = values or {}
        self.asks = asks
        self.on_tap = on_tap


class Track:
    """A number out of a maximum, drawn in the `style` "bar", "boxes" or "clock".

    It runs down, unless it `fills` from 0 as stress does. A `supply` is such as ammunition.
    """

    def __init__(
        self, label: str, current: int, maximum: int, *, supply: bool = False, style: str = "bar", fills: bool = False
    ) -> None:
        self.label = label
        self.current = current
        self.maximum = maximum
        self.supply = supply
        self.style = style
        self.fills = fills

    def plain(self) -> dict[str, Any]:
        """JSON-ready arguments for another Track."""
        return dict(self.__dict__)


class Row:
    """A label, and one cell of text for each column of its section.

    `edit` is a field for `Character.edit`, whose default is the present value. `entry` is the id of what the row is
    about. `warning` flags the row. A `minor` row, such as an untrained skill, may be folded away on a screen. An `own`
    row, such as a weapon, is this character's alone, and so is left off a blank sheet, where others show `blank_label`.
    """

    def __init__(
        self,
        label: str,
        *cells: str | int,
        note: str = "",
        edit: Input | None = None,
        buttons: Sequence[Button] = (),
        track: Track | None = None,
        entry: str | None = None,
        warning: str = "",
        minor: bool = False,
        own: bool = False,
    ) -> None:
        self.label = self.blank_label = label
        self.cells = [str(cell) for cell in cells]
        self.note = note
        self.edit = edit
        self.buttons = list(buttons)
        self.track = track
        self.entry = entry
        self.warning = warning
        self.minor = minor
        self.own = own


class Section:
    """Rows under a title. `columns` head the cells, if there are several. On paper it has at least `lines` rows.

    With `tiles`, the rows are short enough for a screen to set several side by side. With `overspent`, its note
    is a warning. A blank sheet shows `blank_note`.
    """

    def __init__(
        self,
        id: str,
        title: str,
        rows: Sequence[Row],
        *,
        columns: Sequence[str] = (),
        note: str = "",
        buttons: Sequence[Button] = (),
        lines: int = 0,
        tiles: bool = False,
        overspent: bool = False,
    ) -> None:
        self.id = id
        self.title = title
        self.rows = list(rows)
        self.columns = list(columns)
        self.note = self.blank_note = note
        self.buttons = list(buttons)
        self.lines = lines
        self.tiles = tiles
        self.overspent = overspent

    def on_paper(self, blank: bool = False) -> Section:
        """The section with empty rows to write in. A blank one keeps only the labels that every character shares."""
        empty = [""] * max(1, len(self.columns))
        rows = self.rows
        if blank:
            rows = [_emptied(row, empty) for row in rows if not row.own]
        spare = [Row("", *empty) for _ in range(self.lines - len(rows))]
        note = self.blank_note if blank else self.note
        return Section(self.id, self.title, rows + spare, columns=self.columns, note=note, lines=self.lines)


def _emptied(row: Row, cells: Sequence[str]) -> Row:
    """A track that fills up, such as stress, keeps its boxes. Any other is as long as one character's score."""
    track = None
    if row.track and row.track.fills:
        track = Track(row.track.label, 0, row.track.maximum, style=row.track.style, fills=True)
    return Row(row.blank_label, *cells, note=row.note, entry=row.entry, track=track)
