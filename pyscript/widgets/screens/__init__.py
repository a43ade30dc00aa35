"""Chooses among the screens that come with the app: a game's rolls, the history, and the table's settings."""

from __future__ import annotations

from widgets.roller.routes import question_at
from widgets.screens.game import GameScreen
from widgets.screens.history import HistoryScreen
from widgets.screens.table import TableScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.data.gamedata import GameData
    from widgets.core.screen import Navigator, Screen


def open_screen(app: Navigator, game: GameData | None, steps: list[str], query: dict[str, str]) -> Screen:
    if steps[:1] == ["history"]:
        return HistoryScreen(app)
    if steps[:1] == ["options"] or game is None:
        return TableScreen(app, game, query)
    return GameScreen(app, game, question_at(game, steps, query))
