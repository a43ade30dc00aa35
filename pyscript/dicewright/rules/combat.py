"""The API for a rules package's fight."""

from dicewright.combat.bookkeeping import adjustment
from dicewright.combat.combatant import Combatant, some_names
from dicewright.combat.fight import DRAW, LOST, MOST_A_SIDE, MOST_ROUNDS, OUTCOMES, STALEMATE, WON, Fight
from dicewright.combat.saving import LAST_ID

__all__ = [
    "DRAW",
    "LAST_ID",
    "LOST",
    "MOST_A_SIDE",
    "MOST_ROUNDS",
    "OUTCOMES",
    "STALEMATE",
    "WON",
    "Combatant",
    "Fight",
    "adjustment",
    "some_names",
]
