"""Orangeview Universe, by Christer Kaitila: 3d6 plus a characteristic and a skill, against a DV or another roll."""

from dicewright.games.orangeview.procedures import attacks, checks, creation, damage, objects, vehicles

_ALL = [each for topic in (checks, attacks, damage, vehicles, objects, creation) for each in topic.PROCEDURES]
_MOST_USED = ["orangeview." + name for name in ("check", "attack", "damage", "initiative", "maneuver")]

PROCEDURES = [each for id in _MOST_USED for each in _ALL if each.id == id]
PROCEDURES += [each for each in _ALL if each.id not in _MOST_USED]
