"""Who acts before whom."""

from __future__ import annotations

from dicewright.combat.combatant import some_names
from dicewright.dice.results import Group, Result
from dicewright.games.orangeview.mechanics.action_roll import roll_dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.dice.sources import Source
    from dicewright.games.orangeview.fight import Fight
    from dicewright.games.orangeview.fight.fighter import Fighter

_TIE_BREAKS = 20
_MOST_LISTED = 10


def roll(fight: Fight, source: Source) -> Result:
    """Roll for everyone who has not, and put them in order."""
    result, new = Result(""), [each for each in fight.fighters() if each.initiative is None]
    for each in new:
        each.initiative = each.score("REF") + roll_dice(fight.game.rules, source, result.groups, each.name)
    rank(fight, new, source, result.groups)
    if fight.logging:
        result.verdict = listed(fight.in_order())
        fight.note(f"Initiative: {result.verdict}.")
    return result


def rank(fight: Fight, new: list[Fighter], source: Source, groups: list[Group]) -> None:
    """Fit fighters into the order by their initiative. Those who tie roll a die each until they differ."""
    ranked = [each for each in fight.in_order() if each not in new] + new
    fight.order = []
    by_total: dict[int, list[Fighter]] = {}
    for each in ranked:
        by_total.setdefault(each.initiative or 0, []).append(each)
    for total in sorted(by_total, reverse=True):
        tied = by_total[total]
        fresh = len(tied) > 1 and any(each in new for each in tied)
        fight.order += [each.id for each in (_break_tie(tied, source, groups) if fresh else tied)]


def listed(fighters: list[Fighter]) -> str:
    return ", ".join([f"{each.name} ({each.initiative})" for each in fighters])


def whose_turn(fight: Fight) -> list[str]:
    """What a tracker says while a fight on foot goes on."""
    fighter = fight.current()
    if fight.needs_initiative() or not fighter:
        return ["Roll initiative." if fight.needs_initiative() else "Everyone has acted."]
    gap = min([abs(each.place - fighter.place) for each in fight.fighters(1 - fighter.side) if not each.down])
    doing = "is busy, and loses this turn" if fighter.turns_owed else f"acts, {gap} m from the nearest enemy"
    return [f"{fighter.name} {doing}.", _order_line(fight, fighter)]


def _order_line(fight: Fight, current: Fighter) -> str:
    standing = [each for each in fight.in_order() if not each.down]
    if len(standing) <= _MOST_LISTED:
        return f"Order: {listed(standing)}."
    to_come = [each.name for each in standing if each is not current and not each.acted]
    return f"Still to act: {some_names(to_come)}." if to_come else "This is the last turn of the phase."


def _break_tie(tied: list[Fighter], source: Source, groups: list[Group], tries: int = _TIE_BREAKS) -> list[Fighter]:
    """The tries are limited because the stand-ins for real dice that are yet to be rolled all show one face."""
    if len(tied) < 2 or not tries:
        return tied
    rolled = list(zip(source.roll(len(tied), 6), tied))
    groups += [Group(f"{who.name}, for the tie", [face]) for face, who in rolled]
    faces = sorted({face for face, _ in rolled}, reverse=True)
    ranks = [[who for face, who in rolled if face == high] for high in faces]
    return [each for equals in ranks for each in _break_tie(equals, source, groups, tries - 1)]
