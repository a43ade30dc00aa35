"""The GM's tracker and the players' view of it, drawn from what a game's Fight declares."""

from __future__ import annotations

from dicewright.errors import DiceError
from dicewright.games import fight_class
from dicewright.language import _
from widgets.core.browser import notify
from widgets.saves import files, store
from widgets.saves.stored_save import data_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.data.gamedata import GameData
    from widgets.core.screen import Navigator, Screen


def open_screen(app: Navigator, game: GameData, steps: list[str], query: dict[str, str]) -> Screen:
    """`tracker`, `tracker?fight=SAVE`, `tracker?encounter=ENTRY` or `players`."""
    if steps[0] == "players":
        from widgets.tracker.players import PlayersScreen

        return PlayersScreen(game)
    from widgets.tracker.encounters import set_up
    from widgets.tracker.screen import TrackerScreen

    if query:
        # A reload must find the fight as it has been played, not as the link began it.
        app.replace(f"{game.id}/tracker")
    screen = TrackerScreen(app, game)
    try:
        if "fight" in query:
            screen.say("")
            if not store.replace_fight(fight_class(game).load(game, data_of(query["fight"])), _("Open a linked fight")):
                notify(files.NO_ROOM)
        elif "encounter" in query:
            set_up(screen, game.entry(query["encounter"][:80], "encounter"))
    except DiceError as error:
        screen.say(_("{message} Nothing was changed.").format(message=error.message))
    return screen
