"""From declared attacks to exchanges: everyone who is linked by a target rolls in the same one."""

from __future__ import annotations

from dicewright.games.force9.rules import dice_text
from dicewright.rules.combat import some_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from dicewright.games.force9.attacks import Attack
    from dicewright.games.force9.fight.fighter import Fighter
    from dicewright.games.force9.game_types import Game


class Blow:
    """One declared attack. Its `targets` roll against it; those `caught` in its area only suffer it."""

    caught: Sequence[Fighter] = ()
    tail: Fighter | None = None
    width = 0
    extra_dice = 0
    cost = 1

    def __init__(self, fighter: Fighter, attack: Attack, targets: list[Fighter]) -> None:
        self.fighter = fighter
        self.attack = attack
        self.targets = targets

    def count_cost(self, game: Game) -> None:
        """Work out the shots that it takes. This refuses a burst or a width that the attack does not have."""
        self.cost = self.attack.cost(game, len(self.targets), self.width)


class Exchange:
    """The blows that are rolled together, and those who take part without striking one."""

    def __init__(self, blows: list[Blow], defenders: list[Fighter]) -> None:
        self.blows = blows
        self.defenders = defenders

    def pools(self, game: Game) -> list[int]:
        """Each side's dice."""
        pools = [0, 0]
        for blow in self.blows:
            fighter = blow.fighter
            farthest = 0
            for target in blow.targets:
                if abs(target.place - fighter.place) > farthest:
                    farthest = abs(target.place - fighter.place)
            pools[fighter.side] += blow.attack.dice(game, farthest, blow.extra_dice)
        for fighter in self.defenders:
            pools[fighter.side] += fighter.profile.defense
        return pools

    def includes(self, id: int) -> bool:
        return id in [blow.fighter.id for blow in self.blows] + [each.id for each in self.defenders]

    def names(self, side: int) -> str:
        named = [(each.id, each.name + " (defending)") for each in self.defenders if each.side == side]
        for blow in self.blows:
            each = blow.fighter
            if each.side == side:
                named.append((each.id, each.name + "'s tail" if blow.attack is each.profile.tail else each.name))
        return some_names([name for _, name in sorted(named)])

    def describe(self, game: Game) -> str:
        pools = self.pools(game)
        return f"{self.names(0)}, {dice_text(pools[0])}, against {self.names(1)}, {dice_text(pools[1])}"


def group_blows(blows: list[Blow]) -> list[Exchange]:
    """The round's exchanges in the order of their first blows. Tails go first, while their Bugs' orders stand."""
    tails = [_tail_exchange(blow, blows) for blow in blows if blow.tail]
    if tails:
        behind = [blow for exchange in tails for blow in exchange.blows]
        blows = [blow for blow in blows if blow not in behind]
    unplaced = {blow.fighter.id: blow for blow in blows}
    placed: dict[int, Exchange] = {}
    exchanges: list[Exchange] = []
    for first in blows:
        if first.fighter.id not in placed:
            _gather(first, unplaced, placed, exchanges)
    return tails + exchanges


def _gather(first: Blow, unplaced: dict[int, Blow], placed: dict[int, Exchange], exchanges: list[Exchange]) -> None:
    """Follow targets from one blow, and their targets in turn. Meeting an earlier exchange joins the two."""
    exchange = placed[first.fighter.id] = Exchange([first], [])
    exchanges.append(exchange)
    following = [first]
    for blow in following:
        for target in blow.targets:
            other = placed.get(target.id)
            if other is None:
                placed[target.id] = exchange
                answer = unplaced.get(target.id)
                if answer:
                    exchange.blows.append(answer)
                    following.append(answer)
                else:
                    exchange.defenders.append(target)
            elif other is not exchange:
                exchange = _merge(other, exchange, placed, exchanges)


def _merge(one: Exchange, other: Exchange, placed: dict[int, Exchange], exchanges: list[Exchange]) -> Exchange:
    if exchanges.index(other) < exchanges.index(one):
        one, other = other, one
    exchanges.remove(other)
    one.blows += other.blows
    one.defenders += other.defenders
    for blow in other.blows:
        placed[blow.fighter.id] = one
    for fighter in other.defenders:
        placed[fighter.id] = one
    return one


def _tail_exchange(blow: Blow, blows: list[Blow]) -> Exchange:
    """A victim who is fighting only this Bug, and is otherwise left alone, meets the tail with their own attack."""
    bug = blow.fighter
    victim = blow.tail
    tail = bug.profile.tail
    assert victim and tail
    swipe = Blow(bug, tail, [victim])
    answers = [each for each in blows if each.fighter is victim and each.targets == [bug] and not each.tail]
    has_another_attacker = any(victim in each.targets for each in blows)
    if answers and not has_another_attacker:
        return Exchange([swipe] + answers, [])
    return Exchange([swipe], [victim])
