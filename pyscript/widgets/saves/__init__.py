"""Characters and fights on this device: storing them, and taking them in and out as files and links."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.data.gamedata import GameData
    from widgets.app import App, Screen


def open_screen(app: App, game: GameData | None, steps: list[str], query: dict[str, str]) -> Screen:
    from widgets.saves.screen import SavesScreen

    return SavesScreen(app, game)
