"""Orangeview Universe, by Christer Kaitila: 3d6 plus a characteristic and a skill, against a DV or another roll."""

from dicewright.games.orangeview.rolls import attacks, checks, creation, damage, objects, vehicles

# The most used come first.
PROCEDURES = [checks.check, attacks.attack, damage.damage, checks.initiative, vehicles.maneuver]
PROCEDURES += [checks.contest, checks.first_aid, damage.wound, damage.hazard, damage.wake, damage.heal]
PROCEDURES += [vehicles.dogfight, vehicles.ship_attack, objects.smash, objects.kills, objects.kill_dice]
PROCEDURES += [creation.recruit, creation.advance]

for procedure in PROCEDURES:
    procedure.id = "orangeview." + procedure.id
