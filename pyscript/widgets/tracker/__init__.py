"""The GM's tracker, drawn from what a game's Fight declares."""

from __future__ import annotations

from dicewright.errors import DiceError
from widgets.core.browser import notify
from widgets.saves import files, store
from widgets.saves.stored_save import data_of
from widgets.tracker.screen import TrackerScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.data.gamedata import GameData
    from widgets.core.screen import Navigator, Screen


def open_screen(app: Navigator, game: GameData, steps: list[str], query: dict[str, str]) -> Screen:
    """`tracker`, `tracker?fight=SAVE` or `tracker?encounter=ENTRY`."""
    if query:
        # A reload must find the fight as it has been played, not as the link began it.
        app.replace(f"{game.id}/tracker")
    screen = TrackerScreen(app, game)
    try:
        if "fight" in query:
            fight = store.rules_of(game, "fight").load(game, data_of(query["fight"]))
            if not store.replace_fight(fight, "Open a linked fight"):
                notify(files.NO_ROOM)
        elif "encounter" in query:
            screen.set_up(game.entry(query["encounter"][:80], "encounter"))
    except DiceError as error:
        screen.say(error.message + " Nothing was changed.")
    return screen
