"""A fight on foot when nobody is choosing: one turn, the rest of a phase, or all of it."""

from __future__ import annotations

from dicewright.games.orangeview.fight.on_foot import initiative
from dicewright.games.orangeview.fight.on_foot.attack import escape
from dicewright.games.orangeview.fight.on_foot.plans import choose
from dicewright.rules import Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.games.orangeview.fight.fighter import Fighter
    from dicewright.games.orangeview.fight.on_foot.plans import Plan
    from dicewright.games.orangeview.fight.state import FightState
    from dicewright.rules import RuleDice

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


def is_stuck(fight: FightState) -> bool:
    """Whether nobody can hurt anybody."""
    enemies = fight.fighters(1), fight.fighters(0)
    return not any(choose(each, enemies[each.side], fight.switches["capture"]) for each in fight.fighters())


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
        fighter.prone = False
        return Result("Stands up")
    if plan.meters:
        fighter.move(plan.meters if target.place > fighter.place else -plan.meters)
        fight.let_go(fighter)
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
