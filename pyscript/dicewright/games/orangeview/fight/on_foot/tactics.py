"""A fight on foot when nobody is choosing: whom each fighter attacks, with what, and how the phases are played."""

from __future__ import annotations

from dicewright.games.orangeview.fight.on_foot import initiative
from dicewright.games.orangeview.fight.on_foot.attack import FighterAttack, escape
from dicewright.games.orangeview.mechanics.stat_blocks import weapon_dice
from dicewright.rules import Result, RuleDice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.games.orangeview.fight.fighter import Fighter
    from dicewright.games.orangeview.fight.state import FightState
    from dicewright.games.orangeview.mechanics.stat_blocks import AnyWeapon

TACTICS = (
    "Everyone attacks the nearest enemy they can hurt; among equals, the one with the least STUN left.",
    "They use the weapon or blow likely to do the most damage, with a free move to get in range, or else run closer.",
    "Whoever is not surprised starts with their best weapon drawn, and takes the penalty for changing to another.",
    "They reload and break holds. The prone fight from the floor, and stand only if nobody is in range.",
    "Nobody aims, dodges, takes cover, gives first aid or gives up, and a blast hurts only its target.",
    "A side loses when all of it is unconscious or dead at the end of a phase; those who wake sooner fight on.",
    "In a dogfight, the best pilot flies and the best gunner left fires at the engine. The rest of the crew boost "
    "the drive, lock the target and angle the shields, in that order, but start with the shields when tailed.",
    "An encounter's ambush falls on the agent with the most STUN. A pilot tries its approach. Nobody talks.",
    "A ship flees if its guns cannot hurt the other. One that is running for it flees whenever it can.",
)
_MOST_PLANS = 5000
_DECISIVE_EDGE = 8
"""With this much more bonus than the defender, an attack counts as sure to hit."""


class Plan:
    """Move some meters toward the target and attack, or see to an empty gun. With neither, it is a run."""

    def __init__(self, meters: int, attack: FighterAttack | None = None, empty_gun: AnyWeapon | None = None) -> None:
        self.meters = meters
        self.attack = attack
        self.empty_gun = empty_gun


def play_turn(fight: FightState, dice: RuleDice) -> Result:
    fighter = fight.current()
    assert fighter
    result = _take_turn(fight, fighter, fight.fighters(1 - fighter.side), dice) or Result("Does nothing")
    result.title = f"{fighter.name}: {result.title}" if result.title else fighter.name
    if not fight.current() and not fight.outcome():
        fight.end_phase()
    return result


def play_phases(fight: FightState, dice: RuleDice, last: int) -> str | None:
    """Play what is left of this phase, and on to an ending or through the phase numbered `last`."""
    if fight.needs_initiative():
        initiative.roll(fight, dice)
    order = fight.in_order()
    enemies = fight.fighters(1), fight.fighters(0)
    turns = [each for each in order if not each.waiting] + [each for each in order if each.waiting]
    while True:
        for fighter in turns:
            if not fighter.acted and fighter.stun > 0 and (fighter.hits > 0 or not fighter.dead):
                _take_turn(fight, fighter, enemies[fighter.side], dice)
        # Once a side is down it has lost, even if one of them would wake within the phase.
        ending = fight.ending_on_foot()
        fight.end_phase(timers=ending is None)
        ending = ending or fight.ending_on_foot()
        if ending or fight.round > last:
            return ending
        turns = order


def _take_turn(fight: FightState, fighter: Fighter, enemies: list[Fighter], dice: RuleDice) -> Result | None:
    if fighter.turns_owed:
        fighter.lose_turn()
        return None
    stun = fighter.stun
    fighter.stance = ""
    result = None
    if fighter.held_by or fighter.entangled:
        result = escape(fight, fighter, dice)
    else:
        chosen = choose(fighter, enemies, fight.switches["capture"])
        if chosen:
            result = _carry_out(fight, fighter, chosen[0], chosen[1], dice)
    if result:
        fight.note_result(fighter, result)
    fighter.finish_turn(stun)
    return result


def _carry_out(fight: FightState, fighter: Fighter, target: Fighter, plan: Plan, dice: RuleDice) -> Result | None:
    gun = plan.empty_gun
    if gun:
        return fighter.reload(gun) if fighter.is_ready(gun) else fighter.draw(gun)
    if fighter.prone and not plan.attack:
        return fighter.stand_up()
    if plan.meters:
        fight.close_in(fighter, target, plan.meters)
    if not plan.attack:
        return Result(f"Runs {plan.meters} m toward {target.name}") if fight.logging else None
    if fight.logging and dice.shown:
        return plan.attack.roll(fight, fighter, target, dice)
    taken = plan.attack.roll_unseen(fight, fighter, target, dice.source)
    if fight.logging:
        weapon = plan.attack.weapon
        verdict = "Miss" if taken is None else f"Hit, for {taken} {weapon['damage_type']}"
        fight.note(f"{fighter.name}: {weapon['name']} at {target.name}. {verdict}{'. Down.' if target.down else '.'}")
    return None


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


def _usual_damage(weapon: AnyWeapon, us: Fighter, them: Fighter, capture: bool) -> int:
    """A measure of what a hit deals, which is 0 only if the weapon can do nothing."""
    damage = them.against_defenses(weapon["damage_type"] == "HITS")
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
