"""What a fighter does when nobody is choosing."""

from __future__ import annotations

from dicewright.dice.results import Result
from dicewright.games.orangeview.fight import scene
from dicewright.games.orangeview.fight.plans import choose
from dicewright.games.orangeview.fight.turns import Turn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.dice.sources import Source
    from dicewright.games.orangeview.fight import Fight
    from dicewright.games.orangeview.fight.fighter import Fighter
    from dicewright.games.orangeview.fight.plans import Plan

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


def take_turn(fight: Fight, fighter: Fighter, enemies: list[Fighter], capture: bool, source: Source) -> Result | None:
    if fighter.turns_owed:
        fighter.lose_turn()
        return None
    stun, fighter.stance, result = fighter.stun, "", None
    if fighter.held_by or fighter.entangled:
        result = Turn(fight, fighter).escape({}, source)
        result.title = "Escape"
    else:
        chosen = choose(fighter, enemies, capture)
        if chosen:
            result = _carry_out(fight, fighter, chosen[0], chosen[1], source)
    if result:
        fight.tell(fighter, result)
    fighter.finish_turn(stun)
    return result


def _carry_out(fight: Fight, fighter: Fighter, target: Fighter, plan: Plan, source: Source) -> Result | None:
    if fighter.prone and not (plan.assault or plan.reload):
        return Turn(fight, fighter).get_up({}, source)
    if plan.meters:
        fighter.move(plan.meters if target.place > fighter.place else -plan.meters)
        if fighter.holding:
            fight.let_go(fighter)
    if plan.reload:
        turn, gun = Turn(fight, fighter), {"weapon": plan.reload["id"]}
        return turn.reload(gun, source) if fighter.is_ready(plan.reload) else turn.draw(gun, source)
    if not plan.assault:
        return Result(f"Runs {plan.meters} m toward {target.name}")
    result = None
    if fight.logging:
        result = plan.assault.roll(fighter, target, source)
        result.verdict += scene.pay_for_hit(fight, fighter) if result.outcome == "hit" else ""
    elif plan.assault.roll_unseen(fighter, target, source) and fight.countdown:
        scene.pay_for_hit(fight, fighter)
    if target.down:
        target.fall()
        if target.holding or target.held_by:
            fight.settle()
    return result
