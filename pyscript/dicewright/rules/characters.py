"""The API for a rules package's character."""

from dicewright.characters import saves
from dicewright.characters.actions import Pick
from dicewright.characters.actor import Actor
from dicewright.characters.character import Character as DeclaredCharacter
from dicewright.characters.character import declared_effects
from dicewright.characters.declared.advances import Advance
from dicewright.characters.picking import pick, pick_name
from dicewright.characters.sheet import Button, Row, Section, Track
from dicewright.procedures.procedure import followed_by

__all__ = [
    "Actor",
    "Advance",
    "Button",
    "DeclaredCharacter",
    "Pick",
    "Row",
    "Section",
    "Track",
    "declared_effects",
    "followed_by",
    "pick",
    "pick_name",
    "saves",
]
