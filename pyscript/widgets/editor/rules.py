"""The buttons that open the rules without leaving a sheet or a fight."""

from __future__ import annotations

from dicewright.language import _
from widgets.core.browser import game_tab, host
from widgets.core.dom import bind, h, icon

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.data.gamedata import GameData
    from widgets.core.dom import Child, Node

_SEARCH_ICON = icon("M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 21 21")


def show_rule(game: GameData, entry: str = "") -> None:
    """Show where an entry is printed or, without one, the game's rules with their search."""
    tab = game_tab(game.id)
    host.showRule(game.id, entry, tab["home"] if tab else "", _("The rules"), _("Close the rules"))


def look_up_button(game: GameData) -> Node:
    click = bind(show_rule, game)
    return h("button.look-up-rule", _SEARCH_ICON, click=click, aria_label=_("Look up a rule"), aria_keyshortcuts="/")


def rule_button(game: GameData, entry: str | None) -> Child:
    if not (entry and game.find(entry)):
        return None
    return h("button.chip.plain", _("Rule"), click=bind(show_rule, game, entry), aria_label=_("Read the rule"))
