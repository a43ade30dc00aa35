"""An attack, whether by a weapon or a claw: how far it carries, and the dice that it rolls."""

from __future__ import annotations

from dicewright.data.gamedata import fold
from dicewright.games.force9 import rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.data.gamedata import Entry, GameData

FARTHEST = 10_000
LONGEST_ID = 80


class Attack:
    """A weapon in someone's hands, or one of a Bug's attacks. Distances are meters, and 0 is arm's reach."""

    weapon: Entry | None = None
    capacity: int | None = None
    burns: str | None = None
    sixes: int | None = None
    skill = ""
    medium = FARTHEST
    recharge = exp = web = rend = area = widest = 0
    automatic = ignores_armor = False

    def __init__(self, id: str, name: str, pool: int, damage: int, reach: int) -> None:
        self.id = id
        self.name = name
        self.pool = pool
        self.damage = damage
        self.reach = reach


def _reach(game: GameData, weapon: Entry) -> int:
    if weapon["max_range"]:
        return int(weapon["max_range"])
    if weapon["range"]:
        return int(weapon["range"] * game.rules["long_range_factor"])
    return 0 if weapon["melee"] else FARTHEST


def weapon_attack(game: GameData, weapon: Entry, pool: int, brawn_dice: int = 0) -> Attack:
    damage = weapon["damage"] + (brawn_dice if weapon["melee"] else 0)
    attack = Attack(weapon["id"], weapon["name"], pool, damage, _reach(game, weapon))
    attack.weapon = weapon
    attack.skill = weapon["skill"]
    attack.medium = int(weapon["range"] or FARTHEST)
    attack.capacity = weapon["capacity"]
    attack.recharge = weapon["recharge"] or 0
    attack.burns = weapon["burns"]
    attack.area = int((weapon["area"] or 0) + 0.999)
    attack.widest = int(weapon["max_area"] or 0)
    attack.automatic = bool(weapon["automatic"])
    attack.ignores_armor = bool(weapon["ignores_armor"])
    return attack


def bug_attack(bug: Entry, listed: Entry) -> Attack:
    id = fold(listed["name"]).replace(" ", "-")[:LONGEST_ID]
    attack = Attack(id, listed["name"], bug["cs"], listed["damage"] or 0, int(listed["range"] or 0))
    attack.capacity = listed["uses"]
    attack.web = listed["strength"] or 0
    attack.sixes = listed["sixes"]
    attack.rend = (rules.special_attack(bug, rules.AFTER_A_GRAB) or listed)["damage"] or 0
    return attack


def foe_attacks(game: GameData, foe: Entry) -> list[Attack]:
    """The attacks that a Bug or a human foe can declare at any time."""
    if foe["kind"] == "bug":
        return [bug_attack(foe, listed) for listed in foe["attacks"] if not listed["use"]]
    return [weapon_attack(game, game.entry(foe["weapon"], "weapon"), foe["cs"])]
