"""A fight on foot played by the tactics: one turn, the rest of a phase, or to the end."""

from __future__ import annotations

from dicewright.combat.fight import STALEMATE
from dicewright.dice.results import Result
from dicewright.games.orangeview.fight import initiative, plans, scene, tactics

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from dicewright.dice.sources import Source
    from dicewright.games.orangeview.fight import Fight
    from dicewright.games.orangeview.fight.fighter import Fighter


def is_stuck(fight: Fight) -> bool:
    """Whether nobody can hurt anybody."""
    sides = fight.fighters(0), fight.fighters(1)
    pairs = ((us, them) for side in sides for us in side for them in sides[1 - us.side])
    return not any(plans.choose(us, [them], fight.switches["capture"] and not us.side) for us, them in pairs)


def play_turn(fight: Fight, source: Source) -> Result:
    fighter = fight.current()
    assert fighter
    captures = fight.switches["capture"] and not fighter.side
    result = tactics.take_turn(fight, fighter, fight.fighters(1 - fighter.side), captures, source)
    result = result or Result("Does nothing")
    result.title = f"{fighter.name}: {result.title}" if result.title else fighter.name
    if not fight.current() and not fight.outcome():
        fight.end_phase()
    return result


def play_phase(fight: Fight, source: Source) -> str | None:
    if fight.needs_initiative():
        initiative.roll(fight, source)
    order = fight.in_order()
    order = [each for each in order if not each.waiting] + [each for each in order if each.waiting]
    return _play_turns(fight, order, (fight.fighters(0), fight.fighters(1)), source)


def play_out(fight: Fight, source: Source, rounds: int) -> str:
    """Neither the sides nor the order can change between phases, so they are worked out only once."""
    if scene.play_opening(fight, source):
        return fight.outcome() or STALEMATE
    ending = play_phase(fight, source)
    order, sides = fight.in_order(), (fight.fighters(0), fight.fighters(1))
    while ending is None and fight.round <= rounds:
        ending = _play_turns(fight, order, sides, source)
    return ending or STALEMATE


def _play_turns(fight: Fight, order: list[Fighter], sides: Sequence[list[Fighter]], source: Source) -> str | None:
    """Play to the end of the phase, and give the ending if there is one."""
    captures = bool(fight.switches["capture"]), False
    for each in order:
        if not each.acted and not each.down:
            tactics.take_turn(fight, each, sides[1 - each.side], captures[each.side], source)
    # Once a side is down it has lost, even if one of them would wake within the phase.
    ending = fight.ending_on_foot()
    fight.end_phase(timers=ending is None)
    return ending or fight.ending_on_foot()
