"""The fight as the players may see it, for a second window or a TV. It follows the tracker in the same browser."""

from __future__ import annotations

from dicewright.characters.sheet import Track
from dicewright.combat.players_view import players_view
from dicewright.language import _
from widgets.core.browser import host
from widgets.core.dom import h
from widgets.core.screen import Screen
from widgets.editor.tracks import gauge
from widgets.saves import store
from widgets.tracker.tiles import conditions_view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from dicewright.data.gamedata import GameData
    from widgets.core.dom import Child, Node


def _card(row: dict[str, Any]) -> Node:
    gauges = [gauge(Track(**track)) for track in row["tracks"]]
    return h(
        f"li.fighter.of-side-{row['side']}" + (".down" if row["down"] else ""),
        h("strong", row["name"], " "),
        gauges,
        conditions_view(row["conditions"]),
        h("span.remark", _("Their turn")) if row["up_next"] else None,
        aria_current="true" if row["up_next"] else None,
    )


class PlayersScreen(Screen):
    has_tabs = False

    def __init__(self, game: GameData) -> None:
        self.game = game

    def shown(self) -> None:
        host.keepAwake(True)

    def leave(self) -> None:
        host.keepAwake(False)

    def draw(self) -> Child:
        save = store.fight_save(self.game)
        view = players_view(save.subject) if save.subject and not save.removed else None
        if not (view and view["rows"]):
            waiting = h("p.quiet", _("The fight will appear here once the tracker in this browser has one."))
            return h("div.scroll.players", h("h1", self.game.title), waiting, key="players")
        lists: Child = h("ol.fighters", [_card(row) for row in view["rows"]], aria_label=_("Acting order"))
        if not view["ordered"]:
            sides = [
                (name, [row for row in view["rows"] if row["side"] == side]) for side, name in enumerate(view["sides"])
            ]
            lists = [[h("h2", name), h("ul.fighters", [_card(row) for row in rows])] for name, rows in sides if rows]
        return h("div.scroll.players", h("h1", view["title"]), lists, key="players", tabindex=0)
