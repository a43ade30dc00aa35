"""What a fight never changes about a marine or a foe."""

from __future__ import annotations

from dicewright.games.force9.attacks import attack_for, foe_attacks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.games.force9.attacks import Attack, Foe
    from dicewright.games.force9.game_types import Game, Weapon
    from dicewright.games.force9.skills import Training


class Profile:
    """Its numbers. Every copy of a fighter shares one, and so do all Bugs of a kind."""

    training: Training | None = None
    exp = 0
    """What a marine had to spend before this."""
    tail: Attack | None = None
    spray_range: float | None = None
    swarms = False
    is_worth_exp = False

    def __init__(self, game: Game, body: int, ar: int, attacks: list[Attack], defense: int, brawn: int) -> None:
        self.body = body
        self.ar = ar
        self.attacks = attacks
        self.defense = defense
        self.brawn = brawn
        self.speed = self.top_speed = max(1, int(game.rules["walk"]))
        self.webs = [attack for attack in attacks if attack.web_strength]
        self.can_grab = any(attack.sixes_to_grab for attack in attacks)
        self.has_blasts = any(attack.area or attack.widest_area for attack in attacks)
        self.recharging = [attack for attack in attacks if attack.recharge and attack.capacity]

    def attack(self, id: str) -> Attack | None:
        for attack in self.attacks:
            if attack.id == id:
                return attack
        return None

    def all_attacks(self) -> list[Attack]:
        return self.attacks + [self.tail] if self.tail else self.attacks


def marine_profile(training: Training, weapons: list[Weapon], ar: int, exp: int) -> Profile:
    attacks = [training.attack(weapon) for weapon in weapons]
    body = training.scores["body"]
    profile = Profile(training.game, body, ar, attacks, training.dice("balance"), training.dice("brawn"))
    profile.training = training
    profile.exp = exp
    ranges = [gear["range"] or 0 for gear in training.gear if gear["clears_webs"]]
    profile.spray_range = max(ranges) if ranges else None
    return profile


def foe_profile(game: Game, foe: Foe) -> Profile:
    profile = Profile(game, foe["body"], foe["ar"], foe_attacks(game, foe), foe["cs"], foe["cs"])
    if foe["kind"] == "bug":
        profile.tail = attack_for(foe, "on a second target")
        profile.speed = int(foe["speed"])
        profile.top_speed = int(foe.get("top_speed") or foe["speed"])
        profile.swarms = bool(foe["swarm"])
        profile.is_worth_exp = True
    return profile
