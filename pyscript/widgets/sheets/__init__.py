"""A game's characters: the list, the builder and the sheet, all drawn from what its Character declares."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.data.gamedata import GameData
    from widgets.core.screen import Navigator, Screen


def open_screen(app: Navigator, game: GameData, steps: list[str], query: dict[str, str]) -> Screen:
    """`characters`, and under it `ID`, `ID/edit`, `ready/ENTRY`, `shared?save=…` or `changes?save=…`."""
    app.places.pop((game.id, steps[0]), None)
    if len(steps) == 1:
        from widgets.sheets.roster import RosterScreen

        return RosterScreen(app, game)
    if steps[1] in ("ready", "shared"):
        from widgets.sheets.preview import open_preview

        return open_preview(app, game, steps, query)
    if steps[1] == "changes":
        from widgets.sheets.receiving import ReceivingScreen

        return ReceivingScreen(app, game, query.get("save", ""))
    if "name" in query:
        from widgets.saves import store

        found = store.find_character(game, steps[1], query["name"])
        if found:
            steps = [steps[0], store.id_of(found)]
            app.replace(store.route_of(found))
    if steps[2:] == ["edit"]:
        from widgets.sheets.builder import BuilderScreen

        return BuilderScreen(app, game, steps[1])
    from widgets.sheets.sheet import SheetScreen

    return SheetScreen(app, game, steps[1])
