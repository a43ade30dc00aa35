"""An attack, whether by a weapon or a claw: how far it carries, what it costs, and the dice that it rolls."""

from __future__ import annotations

from dicewright.games.force9 import rules
from dicewright.rules import InputError, fold

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.games.force9.game_types import Bug, BugAttacks, Game, Human, Weapon

    Foe = Bug | Human

FARTHEST = 10_000
_LONGEST_ID = 80


class Attack:
    """A weapon in someone's hands, or one of a Bug's attacks. Distances are meters, and 0 is arm's reach."""

    weapon: Weapon | None = None
    skill = ""
    exp = 0
    """What a hit earns its owner."""
    medium_range = FARTHEST
    area = 0
    widest_area = 0
    capacity = 0
    recharge = 0
    burns = ""
    automatic = False
    ignores_armor = False
    web_strength = 0
    sixes_to_grab = 0
    rend = 0
    lacks_brawn = False
    """Whether it is a hand weapon whose `damage` leaves out its owner's Brawn dice."""

    def __init__(self, id: str, name: str, pool: int, damage: int, reach: int) -> None:
        self.id = id
        self.name = name
        self.pool = pool
        self.damage = damage
        self.reach = reach

    def dice(self, game: Game, distance: int, extra_dice: int = 0) -> int:
        """The pool against a target this far away."""
        pool = self.pool + extra_dice
        if distance > self.medium_range:
            pool -= game.rules["long_range_penalty"]
        return pool if pool > 0 else 0

    def ar_faced(self, game: Game, ar: int, cover: bool) -> int:
        """The AR that counts against it."""
        return rules.protection(game, ar, cover and self.reach > 0, self.ignores_armor)

    def is_burst(self, targets: int, width: int) -> bool:
        return targets > 1 and not (self.area or width)

    def cost(self, game: Game, targets: int = 1, width: int = 0) -> int:
        """The shots or charges that one use spends."""
        if width and not self.widest_area:
            raise InputError(f"{self.name} has no width to choose.")
        if width > self.widest_area:
            raise InputError(f"{self.name} spreads to {rules.meters(self.widest_area)} at most, not {width} m.")
        if self.is_burst(targets, width):
            if not self.automatic:
                raise InputError(f"{self.name} takes one target, as it has neither automatic fire nor an area.")
            return targets * game.rules["burst_ammo"]
        return 1 + width * game.rules["charges_per_meter"] if self.recharge else 1

    def range_text(self) -> str:
        """How far it rolls its full pool."""
        distance = min(self.medium_range, self.reach)
        if distance == FARTHEST:
            return "Any"
        return rules.meters(distance) if distance else "Reach"

    def traits(self) -> str:
        area = self.weapon["area"] if self.weapon else None
        traits = [
            self.automatic and "automatic",
            area and f"area {rules.meters(area)}",
            self.widest_area and not area and f"area up to {rules.meters(self.widest_area)}",
            self.ignores_armor and "ignores armor",
            self.burns and f"burns {self.burns} rounds",
            self.recharge and f"recharges {self.recharge} a round",
            self.web_strength and f"web of strength {self.web_strength}",
            self.sixes_to_grab and f"grabs on {self.sixes_to_grab} sixes, and then rends for {self.rend}",
        ]
        return ", ".join([trait for trait in traits if trait])


def weapon_attack(game: Game, weapon: Weapon, pool: int = 0, brawn_dice: int = 0) -> Attack:
    damage = weapon["damage"] + brawn_dice if weapon["melee"] else weapon["damage"]
    attack = Attack(weapon["id"], weapon["name"], pool, damage, _reach(game, weapon))
    attack.weapon = weapon
    attack.skill = weapon["skill"]
    attack.medium_range = int(weapon["range"] or FARTHEST)
    attack.area = int((weapon["area"] or 0) + 0.999)
    attack.widest_area = int(weapon["max_area"] or 0)
    attack.capacity = weapon["capacity"] or 0
    attack.recharge = weapon["recharge"] or 0
    attack.burns = weapon["burns"] or ""
    attack.automatic = bool(weapon["automatic"])
    attack.ignores_armor = bool(weapon["ignores_armor"])
    return attack


def _reach(game: Game, weapon: Weapon) -> int:
    if weapon["max_range"]:
        return int(weapon["max_range"])
    if weapon["range"]:
        return int(weapon["range"] * game.rules["long_range_factor"])
    return 0 if weapon["melee"] else FARTHEST


def foe_attacks(game: Game, foe: Foe) -> list[Attack]:
    """The attacks that a Bug or a human foe can declare at any time."""
    if foe["kind"] == "human":
        return [weapon_attack(game, game.entry(foe["weapon"], "weapon"), foe["cs"])]
    return [_bug_attack(foe, listed) for listed in foe["attacks"] if not listed["use"]]


def main_attack(bug: Bug) -> Attack:
    """A Bug's first attack that deals damage. If it has none, this one deals none."""
    return attack_for(bug, None) or Attack("", "", bug["cs"], 0, 0)


def attack_for(bug: Bug, use: str | None) -> Attack | None:
    for listed in bug["attacks"]:
        if listed["damage"] and listed["use"] == use:
            return _bug_attack(bug, listed)
    return None


def _bug_attack(bug: Bug, listed: BugAttacks) -> Attack:
    id = fold(listed["name"]).replace(" ", "-")[:_LONGEST_ID]
    attack = Attack(id, listed["name"], bug["cs"], listed["damage"] or 0, int(listed["range"] or 0))
    attack.capacity = listed["uses"] or 0
    attack.web_strength = listed["strength"] or 0
    attack.sixes_to_grab = listed["sixes"] or 0
    rends = [each["damage"] for each in bug["attacks"] if each["damage"] and each["use"] == "after a grab"]
    attack.rend = rends[0] if rends else attack.damage
    return attack
