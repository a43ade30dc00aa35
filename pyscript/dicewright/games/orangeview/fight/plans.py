"""Whom a fighter had best attack, and with what."""

from __future__ import annotations

from dicewright.games.orangeview.fight.fighter_attack import Assault
from dicewright.games.orangeview.mechanics.stat_blocks import weapon_dice
from dicewright.games.orangeview.mechanics.wounds import Blow

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.data.gamedata import Entry
    from dicewright.games.orangeview.fight.fighter import Fighter

_MOST_PLANS = 5000
_SURE_THING = 8


class Plan:
    """Move some meters toward the target, and then attack, see to an empty gun, or do neither (which is a run)."""

    def __init__(self, meters: int, assault: Assault | None = None, reload: Entry | None = None) -> None:
        self.meters = meters
        self.assault = assault
        self.reload = reload


def _useful_arms(fighter: Fighter, target: Fighter, capture: bool) -> list[Entry]:
    """The attacks that could get through the target's defenses."""
    useful = []
    for weapon in fighter.in_hand():
        dice, lethal = weapon_dice(weapon, fighter.block), weapon["damage_type"] == "HITS"
        if not (capture and lethal) and Blow(fighter.game, dice, lethal, target.kd, target.block["SD"]).taken(6 * dice):
            useful.append(weapon)
    return useful


def choose(fighter: Fighter, enemies: list[Fighter], capture: bool) -> tuple[Fighter, Plan] | None:
    """A target and a plan, unless this fighter can hurt nobody who is standing."""
    place, target, nearest = fighter.place, None, 0
    for enemy in enemies:
        if enemy.stun > 0 and (enemy.hits > 0 or not enemy.dead):
            rank = abs(enemy.place - place) * 100_000 + enemy.stun
            if target is None or rank < nearest:
                target, nearest = enemy, rank
    if target is None:
        return None
    plan = _plan(fighter, target, capture)
    return (target, plan) if plan else choose(fighter, [each for each in enemies if each is not target], capture)


def _plan(us: Fighter, them: Fighter, capture: bool) -> Plan | None:
    meters = abs(them.place - us.place)
    spent = us.spent
    empty = [gun["id"] for gun in us.guns if spent.get(gun["id"], 0) >= gun["shots"]] if spent else ()
    ours = (
        us.stunned,
        us.hits > 0,
        us.aim,
        us.opening,
        capture,
        tuple(empty),
        tuple(us.dropped),
        us.drawn,
        us.prone,
        us.moved,
    )
    theirs = them.stunned, them.hits > 0, them.stance, them.prone, them.surprised, them.moved, them.cover
    key = them.memory, meters, ours, theirs, them.holding, them.held_by, them.entangled, them.surroundings
    plans = us.memory.plans
    if key not in plans:
        if len(plans) > _MOST_PLANS:
            plans.clear()
        plans[key] = _best_plan(us, them, meters, capture)
    return plans[key]


def _best_plan(us: Fighter, them: Fighter, meters: int, capture: bool) -> Plan | None:
    useful = _useful_arms(us, them, capture)
    reach = us.game.rules["reach"]
    best, most = Plan(min(us.meters_left(us.block["RUN"]), max(0, meters - reach))), 0
    free_move = 0 if us.prone or us.aim else us.meters_left(us.score("MOVE"))
    for weapon in useful:
        gap = max(0, meters - int(weapon.get("range") or reach))
        if gap > free_move:
            continue
        assault = Assault(us, them, weapon, meters - gap, {})
        blow, loaded = assault.blow, us.shots_left(weapon) != 0
        damage = 1 + sum([blow.taken(face * blow.dice) for face in (3, 4, 5)])
        chance = max(1, min(2 * _SURE_THING, _SURE_THING + assault.attempt.edge))
        worth = damage * chance * (2 if loaded else 1)
        if worth > most:
            best, most = Plan(gap, assault) if loaded else Plan(0, reload=weapon), worth
    return best if useful else None
