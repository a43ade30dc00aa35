"""Whom a fighter had best attack, and with what."""

from __future__ import annotations

from dicewright.games.orangeview.fight.on_foot.attack import FighterAttack
from dicewright.games.orangeview.mechanics.damage import Damage
from dicewright.games.orangeview.mechanics.stat_blocks import weapon_dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.games.orangeview.entries import Weapon
    from dicewright.games.orangeview.fight.fighter import Fighter

_MOST_PLANS = 5000
_DECISIVE_EDGE = 8
"""With this much more bonus than the defender, an attack counts as sure to hit."""


class Plan:
    """Move some meters toward the target and attack, or see to an empty gun. With neither, it is a run."""

    def __init__(self, meters: int, attack: FighterAttack | None = None, empty_gun: Weapon | None = None) -> None:
        self.meters = meters
        self.attack = attack
        self.empty_gun = empty_gun


def choose(fighter: Fighter, enemies: list[Fighter], capture: bool) -> tuple[Fighter, Plan] | None:
    """A target and a plan, unless this fighter can hurt nobody who is standing.

    With `capture`, the agents use only STUN attacks.
    """
    place = fighter.place
    target = None
    best_rank = 0
    for enemy in enemies:
        if enemy.stun > 0 and (enemy.hits > 0 or not enemy.dead):
            rank = abs(enemy.place - place) * 100_000 + enemy.stun
            if target is None or rank < best_rank:
                target = enemy
                best_rank = rank
    if target is None:
        return None
    plan = _cached_plan(fighter, target, capture and not fighter.side)
    if plan:
        return target, plan
    return choose(fighter, [each for each in enemies if each is not target], capture)


def _cached_plan(us: Fighter, them: Fighter, capture: bool) -> Plan | None:
    """The key holds all that `_best_plan` reads and that play can change."""
    empty_guns = ""
    for name, spent in us.spent.items():
        if spent >= us.capacities[name]:
            empty_guns += " " + name
    meters = abs(them.place - us.place)
    # fmt: off
    key = (
        them.known_plans, meters, capture, empty_guns, " ".join(us.dropped) if us.dropped else "", us.drawn,
        us.stunned, us.hits > 0, us.aim, us.opening, us.prone, us.moved, us.held_by, us.entangled,
        them.stunned, them.hits > 0, them.stance, them.prone, them.surprised, them.moved, them.cover,
        them.holding, them.held_by, them.entangled, them.situation,
    )
    # fmt: on
    plans = us.known_plans.plans
    plan: Plan | None = plans.get(key)
    if plan is None and key not in plans:
        if len(plans) > _MOST_PLANS:
            plans.clear()
        plan = plans[key] = _best_plan(us, them, meters, capture)
    return plan


def _usual_damage(weapon: Weapon, us: Fighter, them: Fighter, capture: bool) -> int:
    """A measure of what a hit deals, which is 0 only if the weapon can do nothing."""
    damage = Damage(us.game, weapon["damage_type"] == "HITS", them.kd, them.block["SD"])
    count = weapon_dice(weapon, us.block)
    if (capture and damage.lethal) or not damage.taken(6 * count):
        return 0
    return 1 + sum([damage.taken(face * count) for face in (3, 4, 5)])


def _best_plan(us: Fighter, them: Fighter, meters: int, capture: bool) -> Plan | None:
    rated = [(weapon, _usual_damage(weapon, us, them, capture)) for weapon in us.usable_weapons()]
    useful = [(weapon, damage) for weapon, damage in rated if damage]
    if not useful:
        return None
    reach = us.rules["reach"]
    free_move = 0 if us.prone or us.aim else us.meters_left(us.score("MOVE"))
    best = Plan(min(us.meters_left(us.block["RUN"]), max(0, meters - reach)))
    best_worth = 0
    for weapon, damage in useful:
        gap = max(0, meters - int(weapon.get("range") or reach))
        loaded = us.shots_left(weapon) != 0
        weight = damage * (2 if loaded else 1)
        # Working out an attack is slow, so one that would lose even if it were sure to hit is passed over.
        if gap > free_move or weight * 2 * _DECISIVE_EDGE <= best_worth:
            continue
        attack = FighterAttack(us, them, weapon, meters - gap, {})
        worth = weight * max(1, min(2 * _DECISIVE_EDGE, _DECISIVE_EDGE + attack.attempt.edge))
        if worth > best_worth:
            best = Plan(gap, attack) if loaded else Plan(0, empty_gun=weapon)
            best_worth = worth
    return best
