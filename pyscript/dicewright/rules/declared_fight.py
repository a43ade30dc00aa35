"""The API for a package that extends a declared fight. It stands apart so that other fights need not load it."""

from dicewright.combat.declared.fight import Fight as DeclaredFight

__all__ = ["DeclaredFight"]
