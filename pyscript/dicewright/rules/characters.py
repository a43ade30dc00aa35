"""The API for a rules package's character."""

from dicewright.characters import saves
from dicewright.characters.character import Character, action_on
from dicewright.characters.picking import pick, pick_name
from dicewright.characters.sheet import Button, Row, Section, Track

__all__ = ["Button", "Character", "Row", "Section", "Track", "action_on", "pick", "pick_name", "saves"]
