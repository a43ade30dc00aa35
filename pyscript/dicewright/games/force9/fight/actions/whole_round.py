"""What a GM does to move a whole fight on."""

from __future__ import annotations

from dicewright.games.force9 import rules
from dicewright.games.force9.attacks import FARTHEST
from dicewright.games.force9.fight import tactics
from dicewright.games.force9.fight.battlefield import BUGS, Battlefield
from dicewright.games.force9.fight.fighter import NOBODY
from dicewright.games.force9.fight.resolver import Resolver
from dicewright.rules import Action, Input, Procedure, Result, RuleDice, action, asks, plural
from dicewright.rules.combat import some_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.games.force9.fight.exchanges import Blow, Exchange

_OUTCOMES = rules.verdict_labels("Marines hit", "Both sides hit", "Bugs hit")


def round_actions(fight: Battlefield) -> list[Procedure]:
    """First come the ways to let TACTICS choose for those who have not declared. Only the webbed roll dice to do so."""
    found = []
    waiting = [] if fight.outcome() else fight.undeclared()
    webbed = [each.side for each in waiting if each.web]
    if waiting and fight.bugs_declare_next():
        found.append(_told(fight, _declare_for_bugs, BUGS in webbed))
    if waiting:
        found += [_told(fight, _suggest, bool(webbed)), _told(fight, _play, True)]
    pending = fight.exchanges()
    if pending:
        found.append(_next_exchange(fight, pending[0]))
    rolls = bool(pending) or any(each.burning and not each.ignited for each in fight.combatants)
    found.append(_told(fight, _finish, rolls))
    side = Input("side", "Who is surprised", "choice", choices=[("0", fight.SIDES[0]), ("1", fight.SIDES[1])])
    return found + [_surprise.on(fight, side), _distance.on(fight)]


def _told(fight: Battlefield, step: Action[Battlefield], rolls: bool) -> Procedure:
    procedure = step.on(fight, then=fight.telling())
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


@action(
    "Finish the round",
    "Rolls every declared exchange, then fires burn and lasers recharge. The undeclared only defend.",
    rolls=True,
)
def _finish(fight: Battlefield, dice: RuleDice) -> Result:
    return _end_round(Resolver(fight, dice), fight.declared())


@action("Play the round", "Declares for the rest, and finishes.", rolls=True)
def _play(fight: Battlefield, dice: RuleDice) -> Result:
    resolver = Resolver(fight, dice)
    return _end_round(resolver, tactics.all_blows(resolver))


def _end_round(resolver: Resolver, blows: list[Blow]) -> Result:
    title = resolver.fight.round_title()
    resolver.finish_round(blows)
    return Result(resolver.fight.round_verdict(), title=title, options=resolver.options)


def _declare(fight: Battlefield, dice: RuleDice, sides: tuple[int, ...]) -> list[Blow]:
    blows = tactics.plan(Resolver(fight, dice), sides)
    for blow in blows:
        fight.declare(blow)
    for idle in fight.undeclared():
        idle.acted = idle.side in sides
    return blows


@action("Declare for the rest", tactics.TACTICS[0], rolls=True)
def _suggest(fight: Battlefield, dice: RuleDice) -> str:
    _declare(fight, dice, tactics.BUGS_FIRST)
    return "Everyone has declared: " + plural(len(fight.exchanges()), "exchange")


@action("Declare for the Bugs", rolls=True, id="bugs")
def _declare_for_bugs(fight: Battlefield, dice: RuleDice) -> str:
    """The players hear what is going for each of them, and then who else is on the move."""
    start = len(fight.log)
    attackers: dict[tuple[int, str], list[str]] = {}
    for blow in _declare(fight, dice, (BUGS,)):
        attackers.setdefault((blow.targets[0].id, blow.attack.name), []).append(blow.fighter.name)
    moves = fight.log[start:]
    del fight.log[start:]
    for (target, attack), names in sorted(attackers.items()):
        fight.note(f"{some_names(names)}: {attack} → {fight.combatant(target).name}")
    fight.log += moves
    return "The Bugs have declared"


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
