"""Characters and fights on this device: storing them, and taking them in and out as files and links."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.data.gamedata import GameData
    from widgets.core.screen import Navigator, Screen


def open_screen(app: Navigator, game: GameData | None, steps: list[str], query: dict[str, str]) -> Screen:
    from widgets.saves.screen import SavesScreen

    return SavesScreen(app, game)
