"""What a GM does to move a whole fight on."""

from __future__ import annotations

from dicewright.characters.character import action_on
from dicewright.combat.combatant import some_names
from dicewright.dice.results import plural
from dicewright.games.force9 import rules
from dicewright.games.force9.attacks import FARTHEST
from dicewright.games.force9.fight import tactics
from dicewright.games.force9.fight.actions.turn import logged
from dicewright.games.force9.fight.resolver import Referee
from dicewright.games.force9.rolls.exchange import exchange_odds, exchange_work
from dicewright.procedures.procedure import Input, Procedure

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.dice.results import Result
    from dicewright.dice.sources import Source
    from dicewright.games.force9.fight import Fight
    from dicewright.games.force9.fight.exchanges import Blow, Exchange
    from dicewright.procedures.procedure import Values


def _outcomes(fight: Fight) -> list[tuple[str, str]]:
    first, second = [side + " hit" for side in fight.SIDES]
    return [
        (rules.WIN, first),
        (rules.BOTH_HIT, "Both sides hit"),
        (rules.NOBODY_HIT, "Nobody is hit"),
        (rules.LOSE, second),
    ]


def _roll_exchange(fight: Fight, exchange: Exchange, source: Source) -> Result:
    referee = Referee(fight, source)
    outcome = referee.exchange(exchange)
    for blow in exchange.blows:
        fighter = blow.fighter
        if fighter.order and blow.attack is fighter.profile.tail:
            fighter.order["tail"] = 0
        else:
            fighter.order, fighter.acted = None, True
    for fighter in exchange.defenders:
        fighter.acted = fighter.acted or not fighter.order
    return logged(referee, dict(_outcomes(fight))[outcome], outcome)


def _next_exchange(fight: Fight, exchange: Exchange) -> Procedure:
    pools = exchange.pools(fight.game)
    return Procedure(
        "exchange",
        "Roll the next exchange",
        exchange.describe(fight.game),
        [],
        roll=lambda game, values, source: _roll_exchange(fight, exchange, source),
        odds=lambda game, values: exchange_odds(game, pools[0], pools[1]),
        outcomes=_outcomes(fight),
        work=lambda game, values: exchange_work(pools[0], pools[1]),
    )


def _finish(fight: Fight, values: Values, source: Source) -> Result:
    referee = Referee(fight, source)
    fight.finish_round(referee, fight.declared())
    return fight.report(referee)


def _declare(fight: Fight, referee: Referee, sides: tuple[int, ...]) -> list[Blow]:
    blows = tactics.plan(fight, referee, sides)
    for blow in blows:
        fight.declare(blow)
    for idle in fight.undeclared():
        idle.acted = idle.side in sides
    return blows


def _suggest(fight: Fight, values: Values, source: Source) -> Result:
    referee = Referee(fight, source)
    _declare(fight, referee, tactics.BUGS_FIRST)
    return logged(referee, "Everyone has declared: " + plural(len(fight.exchanges()), "exchange"))


def _declare_for_bugs(fight: Fight, values: Values, source: Source) -> Result:
    """The players hear what is going for each of them, and then who else is on the move."""
    referee = Referee(fight, source)
    attackers: dict[tuple[int, str], list[str]] = {}
    for blow in _declare(fight, referee, (1,)):
        attackers.setdefault((blow.targets[0].id, blow.attack.name), []).append(blow.fighter.name)
    for (target, attack), names in sorted(attackers.items(), reverse=True):
        referee.lines.insert(0, f"{some_names(names)}: {attack} → {fight.combatant(target).name}")
    return logged(referee, f"The {fight.SIDES[1]} have declared")


def _play(fight: Fight, values: Values, source: Source) -> Result:
    referee = Referee(fight, source)
    fight.play_round(referee)
    return fight.report(referee)


def _surprise(fight: Fight, values: Values, source: Source) -> Result:
    referee, side = Referee(fight, source), int(values["side"])
    fight.surprise(side)
    referee.tell(f"{fight.SIDES[side]} are surprised, and can only defend this round")
    return logged(referee)


def _set_distance(fight: Fight, values: Values, source: Source) -> Result:
    referee = Referee(fight, source)
    for each in fight.combatants:
        each.stay()
        each.place = values["meters"] * each.side
    referee.tell(f"The sides are {values['meters']} m apart" if values["meters"] else "Everyone is in reach")
    return logged(referee)


def _declaring(fight: Fight) -> list[Procedure]:
    """The ways to let TACTICS choose for those who have not declared. Only the webbed roll dice to do so."""
    waiting = [] if fight.outcome() else fight.undeclared()
    if not waiting:
        return []
    rolls = any(each.web for each in waiting)
    found = [
        action_on(fight, "suggest", "Declare for the rest", _suggest, rolls=rolls, summary=fight.TACTICS[0]),
        action_on(fight, "play", "Play the round", _play, rolls=True, summary="Declares for the rest, and finishes."),
    ]
    if fight.bugs_declare_next():
        rolls = any(each.web for each in waiting if each.side == 1)
        found.insert(0, action_on(fight, "bugs", f"Declare for the {fight.SIDES[1]}", _declare_for_bugs, rolls=rolls))
    return found


def actions(fight: Fight) -> list[Procedure]:
    side = Input("side", "Who is surprised", "choice", choices=[("0", fight.SIDES[0]), ("1", fight.SIDES[1])])
    apart = Input("meters", "Meters apart", default=0, low=0, high=FARTHEST)
    rest = "Rolls every declared exchange, then fires burn and lasers recharge. The undeclared only defend."
    pending = fight.exchanges()
    rolls = bool(pending) or any(each.burning and not each.ignited for each in fight.combatants)
    always = [
        action_on(fight, "finish", "Finish the round", _finish, rolls=rolls, summary=rest),
        action_on(fight, "surprise", "Surprise", _surprise, [side]),
        action_on(fight, "distance", "Set the distance", _set_distance, [apart]),
    ]
    return _declaring(fight) + [_next_exchange(fight, exchange) for exchange in pending[:1]] + always
