"""The API for a rules package's fight."""

from dicewright.combat.combatant import Combatant, choices_of, some_names
from dicewright.combat.fight import DRAW, LAST_ID, LOST, MOST_A_SIDE, MOST_ROUNDS, OUTCOMES, STALEMATE, WON, Fight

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
    "choices_of",
    "some_names",
]
