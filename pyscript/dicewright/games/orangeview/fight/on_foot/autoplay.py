"""A fight on foot played by the tactics: one turn, the rest of a phase, or to the end."""

from __future__ import annotations

from dicewright.games.orangeview.fight.on_foot import initiative
from dicewright.games.orangeview.fight.on_foot.plans import choose
from dicewright.games.orangeview.fight.on_foot.tactics import take_turn
from dicewright.rules import Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.games.orangeview.fight.fighter import Fighter
    from dicewright.games.orangeview.fight.state import FightState
    from dicewright.rules import RuleDice

    Turn = tuple[Fighter, list[Fighter], bool]
    """A fighter, their enemies, and whether they use only STUN attacks."""


def _turns(fight: FightState, fighters: list[Fighter]) -> list[Turn]:
    enemies = fight.fighters(1), fight.fighters(0)
    capture = bool(fight.switches["capture"]), False
    return [(each, enemies[each.side], capture[each.side]) for each in fighters]


def is_stuck(fight: FightState) -> bool:
    """Whether nobody can hurt anybody."""
    return not any(choose(fighter, enemies, capture) for fighter, enemies, capture in _turns(fight, fight.fighters()))


def play_turn(fight: FightState, dice: RuleDice) -> Result:
    current = fight.current()
    assert current
    fighter, enemies, capture = _turns(fight, [current])[0]
    result = take_turn(fight, fighter, enemies, capture, dice) or Result("Does nothing")
    result.title = f"{fighter.name}: {result.title}" if result.title else fighter.name
    result.groups = dice.groups
    if not fight.current() and not fight.outcome():
        fight.end_phase()
    return result


def play_phases(fight: FightState, dice: RuleDice, last: int) -> str | None:
    """Play what is left of this phase, and on to an ending or through the phase numbered `last`."""
    if fight.needs_initiative():
        initiative.roll(fight, dice)
    turns = _turns(fight, fight.in_order())
    waiting = [turn for turn in turns if turn[0].waiting]
    ending = _play_turns(fight, [turn for turn in turns if turn not in waiting] + waiting if waiting else turns, dice)
    while ending is None and fight.round <= last:
        ending = _play_turns(fight, turns, dice)
    return ending


def _play_turns(fight: FightState, turns: list[Turn], dice: RuleDice) -> str | None:
    """Play to the end of the phase, and return the ending if there is one."""
    for fighter, enemies, capture in turns:
        if not fighter.acted and fighter.stun > 0 and (fighter.hits > 0 or not fighter.dead):
            take_turn(fight, fighter, enemies, capture, dice)
    # Once a side is down it has lost, even if one of them would wake within the phase.
    ending = fight.ending_on_foot()
    fight.end_phase(timers=ending is None)
    return ending or fight.ending_on_foot()
