"""Who acts before whom."""

from __future__ import annotations

from dicewright.games.orangeview.mechanics.action_roll import action_dice, unseen_action_dice
from dicewright.rules import Result, RuleDice
from dicewright.rules.combat import some_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.games.orangeview.fight.fighter import Fighter
    from dicewright.games.orangeview.fight.state import FightState

_MOST_TOLD = 12
_TIE_BREAKS = 20


def roll(fight: FightState, dice: RuleDice) -> Result:
    """Roll for everyone who has not, and put them in order."""
    new = [each for each in fight.fighters() if each.initiative is None]
    dice.shown = fight.logging and len(new) <= _MOST_TOLD
    for each in new:
        if dice.shown:
            rolled = action_dice(dice, fight.rules, each.name).total()
        else:
            rolled = unseen_action_dice(dice.source, fight.rules)
        each.initiative = each.score("REF") + rolled
    put_in_order(fight, new, dice)
    if not fight.logging:
        return Result("")
    order = [f"{each.name} ({each.initiative})" for each in fight.in_order()]
    fight.note(f"Initiative: {', '.join(order)}.")
    return Result(", ".join(order) if len(order) <= _MOST_TOLD else some_names(order, _MOST_TOLD))


def put_in_order(fight: FightState, new: list[Fighter], dice: RuleDice) -> None:
    """Fit fighters into the order by their initiative. Those who tie roll a die each until they differ."""
    by_total: dict[int, list[Fighter]] = {}
    earlier = [each for each in fight.in_order() if each not in new] if fight.order else []
    for each in earlier + new:
        by_total.setdefault(each.initiative or 0, []).append(each)
    fight.order = []
    for total in sorted(by_total, reverse=True):
        tied = by_total[total]
        if len(tied) > 1 and any(each in new for each in tied):
            tied = _break_tie(tied, dice, _TIE_BREAKS)
        fight.order += [each.id for each in tied]


def whose_turn(fight: FightState) -> str:
    """What a tracker says while a fight on foot goes on."""
    if fight.needs_initiative():
        return "Roll initiative."
    fighter = fight.current()
    if not fighter:
        return "Everyone has acted."
    if fighter.turns_owed:
        return f"{fighter.name} is busy, and loses this turn."
    gap = fighter.distance_to(fight.nearest_foe(fighter) or fighter)
    return f"{fighter.name} acts, {gap} m from the nearest enemy."


def _break_tie(tied: list[Fighter], dice: RuleDice, tries: int) -> list[Fighter]:
    """The tries are limited because the stand-ins for real dice that are yet to be rolled all show one face."""
    if len(tied) < 2 or not tries:
        return tied
    if dice.shown:
        faces = [dice.pool(f"{each.name}, for the tie", 1).total() for each in tied]
    else:
        faces = dice.source.roll(len(tied), 6)
    ordered = []
    for high in sorted(set(faces), reverse=True):
        ordered += _break_tie([each for each, face in zip(tied, faces) if face == high], dice, tries - 1)
    return ordered
