"""The API for a rules package's character."""

from dicewright.characters import saves
from dicewright.characters.actions import Pick, action_on, followed_by
from dicewright.characters.actor import Actor
from dicewright.characters.character import Character
from dicewright.characters.declared.character import Character as DeclaredCharacter
from dicewright.characters.picking import pick, pick_name
from dicewright.characters.sheet import Button, Row, Section, Track

__all__ = [
    "Actor",
    "Button",
    "Character",
    "DeclaredCharacter",
    "Pick",
    "Row",
    "Section",
    "Track",
    "action_on",
    "followed_by",
    "pick",
    "pick_name",
    "saves",
]
