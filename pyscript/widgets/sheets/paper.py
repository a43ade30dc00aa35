"""The open sheet as one printed page. It is drawn only when the browser is about to print."""

from __future__ import annotations

from widgets.core.browser import game_colors, host
from widgets.core.dom import View, h

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.characters.character import Character
    from dicewright.characters.sheet import Row, Section
    from widgets.core.dom import Child, Node

_open: Character | None = None


def _row(row: Row, section: Section) -> Node:
    if row.edit and section.lines:
        return h("tr", h("td.written", row.cells[0], colspan=2))
    remark = row.warning or row.note
    return h("tr", h("th", row.label, remark and h("small", " ", remark)), [h("td", cell) for cell in row.cells])


def _section(section: Section) -> Node:
    heads = h("tr", h("td"), [h("td.head", column) for column in section.columns]) if section.columns else None
    table = h("table", h("tbody", heads, [_row(row, section) for row in section.rows]))
    return h(
        "section.wide" if len(section.columns) > 2 else "section",
        h("h2", section.title),
        table,
        h("small", section.note),
    )


def _draw() -> Child:
    if _open is None:
        return None
    sections = _open.paper()
    wide = [_section(section) for section in sections if len(section.columns) > 2]
    columns = [_section(section) for section in sections if len(section.columns) <= 2]
    top = h("header", h("h1", _open.name), h("span", _open.game.title))
    return h("div.paper", top, h("div.columns", columns), wide, style=game_colors(_open.game.id))


_view = View("#rw-paper", _draw)


def _lay_out() -> None:
    _view.refresh()
    host.fitPaper()


host.listen("beforeprint", _lay_out)


def offer(character: Character | None) -> None:
    """Choose what the browser's own Print command prints."""
    global _open
    _open = character
    if character is None:
        _view.refresh()


def print_now() -> None:
    _lay_out()
    host.print()
