"""What a GM does to move a whole fight on."""

from __future__ import annotations

from dicewright.games.force9 import rules
from dicewright.games.force9.attacks import FARTHEST
from dicewright.games.force9.fight import tactics
from dicewright.games.force9.fight.battlefield import BUGS
from dicewright.games.force9.fight.fighter import NOBODY
from dicewright.games.force9.fight.resolver import Resolver
from dicewright.games.force9.rolls.pools import opposed
from dicewright.rules import Input, Procedure, Result, plural
from dicewright.rules.characters import action_on
from dicewright.rules.combat import some_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from dicewright.games.force9.fight.battlefield import Battlefield
    from dicewright.games.force9.fight.exchanges import Blow, Exchange
    from dicewright.rules import GameData, RuleDice, Source

_OUTCOMES = [
    (rules.WIN, "Marines hit"),
    (rules.BOTH_HIT, "Both sides hit"),
    (rules.NOBODY_HIT, "Nobody is hit"),
    (rules.LOSE, "Bugs hit"),
]


def round_actions(fight: Battlefield) -> list[Procedure]:
    side = Input("side", "Who is surprised", "choice", choices=[("0", fight.SIDES[0]), ("1", fight.SIDES[1])])
    apart = Input("meters", "Meters apart", default=0, low=0, high=FARTHEST)
    summary = "Rolls every declared exchange, then fires burn and lasers recharge. The undeclared only defend."
    pending = fight.exchanges()
    rolls = bool(pending) or any(each.burning and not each.ignited for each in fight.combatants)
    always = [
        action_on(fight, "finish", "Finish the round", _finish, rolls=rolls, summary=summary),
        action_on(fight, "surprise", "Surprise", _surprise, [side]),
        action_on(fight, "distance", "Set the distance", _set_distance, [apart]),
    ]
    return _declaring(fight) + [_next_exchange(fight, exchange) for exchange in pending[:1]] + always


def _declaring(fight: Battlefield) -> list[Procedure]:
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
        rolls = any(each.web for each in waiting if each.side == BUGS)
        found.insert(0, action_on(fight, "bugs", "Declare for the Bugs", _declare_for_bugs, rolls=rolls))
    return found


def _next_exchange(fight: Battlefield, exchange: Exchange) -> Procedure:
    pools = exchange.pools(fight.game)

    def rule(game: GameData, values: object, dice: RuleDice) -> Result | str:
        if dice.for_odds:
            return opposed(game, dice.pool("Marines", pools[0]), dice.pool("Bugs", pools[1]))
        resolver = Resolver(fight, dice.source)
        verdict = resolver.exchange(exchange)
        _mark_as_rolled(exchange)
        return resolver.report(dict(_OUTCOMES)[verdict], verdict)

    return Procedure(
        "exchange", "Roll the next exchange", exchange.describe(fight.game), [], rule=rule, outcomes=_OUTCOMES
    )


def _mark_as_rolled(exchange: Exchange) -> None:
    for blow in exchange.blows:
        fighter = blow.fighter
        if fighter.order and blow.attack is fighter.profile.tail:
            fighter.order["tail"] = NOBODY
        else:
            fighter.order = None
            fighter.acted = True
    for fighter in exchange.defenders:
        fighter.acted = fighter.acted or not fighter.order


def _finish(fight: Battlefield, values: Mapping[str, object], source: Source) -> Result:
    resolver = Resolver(fight, source)
    resolver.finish_round(fight.declared())
    return resolver.round_report()


def _play(fight: Battlefield, values: Mapping[str, object], source: Source) -> Result:
    resolver = Resolver(fight, source)
    tactics.play_round(fight, resolver)
    return resolver.round_report()


def _declare(fight: Battlefield, resolver: Resolver, sides: tuple[int, ...]) -> list[Blow]:
    blows = tactics.plan(fight, resolver, sides)
    for blow in blows:
        fight.declare(blow)
    for idle in fight.undeclared():
        idle.acted = idle.side in sides
    return blows


def _suggest(fight: Battlefield, values: Mapping[str, object], source: Source) -> Result:
    resolver = Resolver(fight, source)
    _declare(fight, resolver, tactics.BUGS_FIRST)
    return resolver.report("Everyone has declared: " + plural(len(fight.exchanges()), "exchange"))


def _declare_for_bugs(fight: Battlefield, values: Mapping[str, object], source: Source) -> Result:
    """The players hear what is going for each of them, and then who else is on the move."""
    resolver = Resolver(fight, source)
    attackers: dict[tuple[int, str], list[str]] = {}
    for blow in _declare(fight, resolver, (BUGS,)):
        attackers.setdefault((blow.targets[0].id, blow.attack.name), []).append(blow.fighter.name)
    for (target, attack), names in sorted(attackers.items(), reverse=True):
        resolver.lines.insert(0, f"{some_names(names)}: {attack} → {fight.combatant(target).name}")
    return resolver.report("The Bugs have declared")


def _surprise(fight: Battlefield, values: Mapping[str, str], source: Source) -> Result:
    side = int(values["side"])
    fight.surprise(side)
    return fight.logged(f"{fight.SIDES[side]} are surprised, and can only defend this round")


def _set_distance(fight: Battlefield, values: Mapping[str, int], source: Source) -> Result:
    meters = values["meters"]
    for each in fight.combatants:
        each.cancel_move()
        each.place = meters * each.side
    return fight.logged(f"The sides are {meters} m apart" if meters else "Everyone is in reach")
