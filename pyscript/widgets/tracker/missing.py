"""Opens what is left of a stored fight after some of its opponents have been taken out of the game."""

from __future__ import annotations

from dicewright.combat.combatant import some_names
from dicewright.errors import DiceError
from widgets.saves import store
from widgets.saves.stored_save import data_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.combat.fight import Fight
    from dicewright.data.gamedata import GameData


def without_missing(game: GameData, text: str) -> tuple[Fight | None, str]:
    """The rest of the fight and the names of those left out, or None if the save has some other fault."""
    kind = store.rules_of(game, "fight")
    try:
        saved = data_of(text)
        everyone = saved["fight"]["combatants"]
        missing = [each for each in everyone if each["entry"] and not game.find(each["entry"], kind.KINDS)]
        saved["fight"]["combatants"] = [each for each in everyone if each not in missing]
        return kind.load(game, saved), some_names([each["name"] for each in missing])
    except (DiceError, AttributeError, KeyError, TypeError):
        return None, ""
