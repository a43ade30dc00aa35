"""The open sheet as one printed page. It is drawn only when the browser is about to print."""

from __future__ import annotations

from dicewright.characters.paper.layout import arrange
from dicewright.characters.paper.markup import SheetWriter
from widgets.core.browser import game_class, host
from widgets.core.dom import View, h

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.characters.character import Character
    from widgets.core.dom import Child

# In ems of 10 point type: the part of a page that A4 and Letter share.
PAGE_HEIGHT = 70

_open: Character | None = None


def _draw() -> Child:
    if _open is None:
        return None
    columns, _scale = arrange(_open.paper(), PAGE_HEIGHT, True)
    sheet = SheetWriter(h).sheet(_open.name, _open.game.title, columns, _open.problems())
    return h("div.paper" + game_class(_open.game.id), sheet)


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
