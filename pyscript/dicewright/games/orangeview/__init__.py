"""Orangeview Universe, by Christer Kaitila: 3d6 plus a characteristic and a skill, against a DV or another roll."""

from dicewright.games.orangeview.rolls import attacks, checks, creation, damage, objects, vehicles

# The most used come first.
PROCEDURES = [
    checks.CHECK,
    attacks.ATTACK,
    damage.DAMAGE,
    checks.INITIATIVE,
    vehicles.MANEUVER,
    checks.CONTEST,
    checks.FIRST_AID,
    damage.WOUND,
    damage.HAZARD,
    damage.WAKE,
    damage.HEAL,
    vehicles.DOGFIGHT,
    vehicles.SHIP_ATTACK,
    objects.SMASH,
    objects.KILLS,
    objects.KILL_DICE,
    creation.RECRUIT,
    creation.ADVANCE,
]
