"""The API for a package that extends a declared fight. It stands apart so that other fights need not load it."""

from dicewright.combat.declared.fight import Fight as DeclaredFight
from dicewright.combat.declared.fighter import Fighter as DeclaredFighter

__all__ = ["DeclaredFight", "DeclaredFighter"]
