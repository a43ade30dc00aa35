"""What a fighter does when nobody is choosing."""

from __future__ import annotations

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


def take_turn(
    fight: FightState, fighter: Fighter, enemies: list[Fighter], capture: bool, dice: RuleDice
) -> Result | None:
    if fighter.turns_owed:
        fighter.lose_turn()
        return None
    stun = fighter.stun
    fighter.stance = ""
    result = None
    if fighter.held_by or fighter.entangled:
        result = escape(fight, fighter, dice)
    else:
        chosen = choose(fighter, enemies, capture)
        if chosen:
            result = _carry_out(fight, fighter, chosen[0], chosen[1], dice)
    if result:
        fight.log_result(fighter, result)
    fighter.finish_turn(stun)
    return result


def _carry_out(fight: FightState, fighter: Fighter, target: Fighter, plan: Plan, dice: RuleDice) -> Result | None:
    gun = plan.empty_gun
    if gun and fighter.is_ready(gun):
        return fighter.reload(gun)
    if gun:
        fighter.draw(gun)
        return Result(f"Readies the {gun['name']}")
    if fighter.prone and not plan.attack:
        fighter.prone = False
        return Result("Stands up")
    if plan.meters:
        fighter.move(plan.meters if target.place > fighter.place else -plan.meters)
        fight.let_go(fighter)
    if not plan.attack:
        return Result(f"Runs {plan.meters} m toward {target.name}") if fight.logging else None
    if fight.logging:
        return plan.attack.roll(fight, fighter, target, dice)
    plan.attack.roll_unseen(fight, fighter, target, dice.source)
    return None
