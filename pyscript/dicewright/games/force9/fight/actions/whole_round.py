"""What a GM does to move a whole fight on."""

from __future__ import annotations

from dicewright.games.force9 import rules
from dicewright.games.force9.attacks import FARTHEST
from dicewright.games.force9.fight import tactics
from dicewright.games.force9.fight.battlefield import BUGS
from dicewright.games.force9.fight.fighter import NOBODY
from dicewright.games.force9.fight.resolver import Resolver
from dicewright.rules import Input, Result, action, asks, plural
from dicewright.rules.combat import some_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from dicewright.games.force9.fight.battlefield import Battlefield
    from dicewright.games.force9.fight.exchanges import Blow, Exchange
    from dicewright.rules import Procedure, RuleDice

_OUTCOMES = rules.verdict_labels("Marines hit", "Both sides hit", "Bugs hit")


def round_actions(fight: Battlefield) -> list[Procedure]:
    """First come the ways to let TACTICS choose for those who have not declared. Only the webbed roll dice to do so."""
    found = []
    waiting = [] if fight.outcome() else fight.undeclared()
    webbed = [each.side for each in waiting if each.web]
    if waiting and fight.bugs_declare_next():
        found.append(_resolving(fight, "bugs", "Declare for the Bugs", "", _declare_for_bugs, BUGS in webbed))
    if waiting:
        found.append(_resolving(fight, "suggest", "Declare for the rest", fight.TACTICS[0], _suggest, bool(webbed)))
        found.append(_resolving(fight, "play", "Play the round", "Declares for the rest, and finishes.", _play, True))
    pending = fight.exchanges()
    if pending:
        found.append(_next_exchange(fight, pending[0]))
    summary = "Rolls every declared exchange, then fires burn and lasers recharge. The undeclared only defend."
    rolls = bool(pending) or any(each.burning and not each.ignited for each in fight.combatants)
    found.append(_resolving(fight, "finish", "Finish the round", summary, _finish, rolls))
    side = Input("side", "Who is surprised", "choice", choices=[("0", fight.SIDES[0]), ("1", fight.SIDES[1])])
    return found + [_surprise.on(fight, side), _distance.on(fight)]


def _resolving(
    fight: Battlefield, id: str, title: str, summary: str, run: Callable[[Resolver], Result], rolls: bool
) -> Procedure:
    @action(title, summary, rolls=True, id=id)
    def resolve(fight: Battlefield, dice: RuleDice) -> Result:
        return run(Resolver(fight, dice))

    procedure = resolve.on(fight, then=fight.telling())
    procedure.calculates = not rolls
    return procedure


def _next_exchange(fight: Battlefield, exchange: Exchange) -> Procedure:
    pools = exchange.pools(fight.game)

    @action("Roll the next exchange", exchange.describe(fight.game), _OUTCOMES, id="exchange")
    def roll(fight: Battlefield, dice: RuleDice) -> Result | str:
        if dice.for_odds:
            return rules.opposed(fight.game, dice.pool("Marines", pools[0]), dice.pool("Bugs", pools[1]))
        resolver = Resolver(fight, dice)
        verdict = resolver.exchange(exchange)
        _mark_as_rolled(exchange)
        return Result("", outcome=verdict, options=resolver.options)

    return roll.on(fight, then=fight.telling())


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


def _finish(resolver: Resolver) -> Result:
    return _end_round(resolver, resolver.fight.declared())


def _play(resolver: Resolver) -> Result:
    return _end_round(resolver, tactics.all_blows(resolver))


def _end_round(resolver: Resolver, blows: list[Blow]) -> Result:
    title = resolver.fight.round_title()
    resolver.finish_round(blows)
    return Result(resolver.fight.round_verdict(), title=title, options=resolver.options)


def _declare(resolver: Resolver, sides: tuple[int, ...]) -> list[Blow]:
    blows = tactics.plan(resolver, sides)
    for blow in blows:
        resolver.fight.declare(blow)
    for idle in resolver.fight.undeclared():
        idle.acted = idle.side in sides
    return blows


def _suggest(resolver: Resolver) -> Result:
    _declare(resolver, tactics.BUGS_FIRST)
    return Result("Everyone has declared: " + plural(len(resolver.fight.exchanges()), "exchange"))


def _declare_for_bugs(resolver: Resolver) -> Result:
    """The players hear what is going for each of them, and then who else is on the move."""
    fight = resolver.fight
    start = len(fight.log)
    attackers: dict[tuple[int, str], list[str]] = {}
    for blow in _declare(resolver, (BUGS,)):
        attackers.setdefault((blow.targets[0].id, blow.attack.name), []).append(blow.fighter.name)
    moves = fight.log[start:]
    del fight.log[start:]
    for (target, attack), names in sorted(attackers.items()):
        fight.note(f"{some_names(names)}: {attack} → {fight.combatant(target).name}")
    fight.log += moves
    return Result("The Bugs have declared")


@action("Surprise")
def _surprise(fight: Battlefield, side: str) -> str:
    fight.surprise(int(side))
    return fight.note(f"{fight.SIDES[int(side)]} are surprised, and can only defend this round")


@action("Set the distance")
@asks(Input("meters", "Meters apart", default=0, low=0, high=FARTHEST))
def _distance(fight: Battlefield, meters: int) -> str:
    for each in fight.combatants:
        each.cancel_move()
        each.place = meters * each.side
    return fight.note(f"The sides are {meters} m apart" if meters else "Everyone is in reach")
