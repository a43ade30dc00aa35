"""The exact odds of a duel, in whole numbers throughout.

A duel is in one state for each pair of wounds, with the marine free or held. Wounds only grow, so the states are
visited in order, and each draws its weight from those before. A round without damage returns to the same pair, which
makes two linear equations with the same determinant everywhere. Starting from a power of it keeps each division exact.
The two sides' damage is independent, so the Bug's is added first and the marine's after: two sums, not one over pairs.
"""

from __future__ import annotations

from dicewright.games.force9 import rules
from dicewright.games.force9.rules import damage_odds
from dicewright.rules import Distribution, gcd, successes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.games.force9.attacks import Attack
    from dicewright.games.force9.game_types import Game


class Duelist:
    """One side of a duel. `ar` is what counts against the other side's attack."""

    def __init__(self, attack: Attack, body: int, ar: int, grabs: bool) -> None:
        self.pool = attack.pool
        self.damage = attack.damage
        self.sixes_to_grab = attack.sixes_to_grab if grabs else 0
        self.rend = attack.rend
        self.body = body
        self.ar = ar

    def take(self, damage: int) -> None:
        self.body = max(0, self.body - rules.body_lost(damage, self.ar))


def is_stalemate(game: Game, marine: Duelist, bug: Duelist) -> bool:
    most = max(rules.damage_points(game))
    worst = max(bug.damage, bug.rend) if 0 < bug.sixes_to_grab <= bug.pool else bug.damage
    return not rules.body_lost(most * marine.damage, bug.ar) and not rules.body_lost(most * worst, marine.ar)


def duel_work(marine: Duelist, bug: Duelist) -> int:
    """Each pair of wounds takes a few sums over weights whose length grows with the Body and the dice in play."""
    dice = 2 * bug.pool + marine.pool + marine.damage + max(bug.damage, bug.rend)
    words = (marine.body + bug.body) * dice // 10
    terms = min(marine.body, 2 * bug.rend) + min(bug.body, 2 * marine.damage) + dice
    return marine.body * bug.body * (8 + words * terms // 250) + words * words // 50 + 5 * marine.pool * bug.pool


def pool_odds(game: Game, count: int) -> Distribution:
    return successes(count, rules.SIDES + 1 - game.rules["success_face"])


def _claw_odds(game: Game, count: int, sixes_to_grab: int) -> Distribution:
    """The odds of each number of successes, paired with whether enough of them are sixes."""
    odds = pool_odds(game, count)
    if not 0 < sixes_to_grab <= count:
        return odds.map(lambda hits: (hits, False))
    faces = rules.SIDES + 1 - game.rules["success_face"]
    return odds.then(lambda hits: successes(hits, 1, faces).map(lambda sixes: (hits, sixes >= sixes_to_grab)))


class _Wound:
    """The weights of the Body that one hit costs a target, out of `total`."""

    def __init__(self, odds: Distribution, body: int, total: int) -> None:
        weights = {lost: weight * (total // odds.total) for lost, weight in odds.weights.items()}
        self.total = total
        self.nothing = weights.get(0, 0)
        # By wounds so far: each hit that could have led here, as (earlier wounds, weight), and a fatal hit's weight.
        self.leading_to = [[(at - lost, weights[lost]) for lost in weights if 0 < lost <= at] for at in range(body)]
        self.fatal = [sum([weights[lost] for lost in weights if at + lost >= body]) for at in range(body)]


class _Round:
    """The weights of what one round can bring. `tie` and `loss` are indexed by whether the Bug rolled a grab."""

    def __init__(self, game: Game, marine: Duelist, bug: Duelist) -> None:
        def judge(ours: int, claws: tuple[int, bool]) -> tuple[str, bool]:
            verdict = rules.verdict(ours, claws[0])
            return verdict, claws[1] and verdict in rules.THEY_HIT

        odds = pool_odds(game, marine.pool).combine(_claw_odds(game, bug.pool, bug.sixes_to_grab), judge)
        self.win = odds.weights[rules.WIN, False]
        self.quiet = odds.weights[rules.NOBODY_HIT, False]
        self.tie = [odds.weights.get((rules.BOTH_HIT, grab), 0) for grab in (False, True)]
        self.loss = [odds.weights.get((rules.LOSE, grab), 0) for grab in (False, True)]
        self.grabs = bool(self.tie[1] or self.loss[1])
        shot = damage_odds(game, marine.damage, bug.ar)
        claw = damage_odds(game, bug.damage, marine.ar)
        rend = damage_odds(game, bug.rend, marine.ar) if self.grabs else claw
        scale = max(claw.total, rend.total)
        self.shot = _Wound(shot, bug.body, shot.total)
        self.claw = _Wound(claw, marine.body, scale)
        self.rend = _Wound(rend, marine.body, scale)
        self.total = odds.total * shot.total * scale

    def solver(self) -> tuple[int, int, int, int, int]:
        """The inverse of (total × identity − the weights of rounds without damage): four cells and their divisor."""
        shot, claw, rend = self.shot, self.claw, self.rend
        hit = [tie * shot.nothing + loss * shot.total for tie, loss in zip(self.tie, self.loss)]
        moving = self.total - self.quiet * shot.total * claw.total
        freed = self.win * shot.nothing * claw.total
        free_out = moving - freed - hit[0] * claw.nothing
        seized = hit[1] * claw.nothing
        held_out = moving - sum(hit) * rend.nothing
        if not self.grabs:
            return 1, 0, 0, 0, free_out
        divisor = free_out * held_out - seized * freed
        common = gcd(gcd(held_out, freed), gcd(seized, free_out))
        return held_out // common, freed // common, seized // common, free_out // common, divisor // common


def duel_odds(game: Game, marine: Duelist, bug: Duelist) -> Distribution:
    if is_stalemate(game, marine, bug):
        return Distribution.certain("stalemate")
    each = _Round(game, marine, bug)
    shot, claw, rend = each.shot, each.claw, each.rend
    free_free, held_free, free_held, held_held, divisor = each.solver()
    tie, grabbing_tie = each.tie
    ties = tie + grabbing_tie
    win = each.win * claw.total
    loss, grabbing_loss = [lost * shot.total + tied * shot.nothing for lost, tied in zip(each.loss, each.tie)]
    total = divisor ** (marine.body + bug.body - 1)
    # The weight with which the marine, alive and so wounded, is about to roll damage, by the Bug's wounds.
    firing_free: list[list[int]] = [[] for _ in range(marine.body)]
    firing_held: list[list[int]] = [[] for _ in range(marine.body)]
    wins = both = 0
    for bug_wounds, shots in enumerate(shot.leading_to):
        free: list[int] = []
        held: list[int] = []
        firing = dying = 0
        for wounds, (as_free, as_held) in enumerate(zip(firing_free, firing_held)):
            clawed = sum([free[earlier] * weight for earlier, weight in claw.leading_to[wounds]])
            rent = sum([held[earlier] * weight for earlier, weight in rend.leading_to[wounds]])
            to_free = clawed * loss + sum([as_free[earlier] * weight for earlier, weight in shots])
            to_held = clawed * grabbing_loss + rent * (loss + grabbing_loss)
            to_held += sum([as_held[earlier] * weight for earlier, weight in shots])
            if not wounds and not bug_wounds:
                to_free = total
            to_free //= divisor
            to_held //= divisor
            now_free = to_free * free_free + to_held * held_free
            now_held = to_free * free_held + to_held * held_held
            clawed += now_free * claw.nothing
            free.append(now_free)
            held.append(now_held)
            as_free.append(clawed * tie + (now_free + now_held) * win)
            as_held.append(clawed * grabbing_tie + (rent + now_held * rend.nothing) * ties)
            firing += as_free[-1] + as_held[-1]
            dying += now_free * claw.fatal[wounds] + now_held * rend.fatal[wounds]
        wins += firing * shot.fatal[bug_wounds]
        both += dying * ties * shot.fatal[bug_wounds]
    return Distribution({"marine_wins": wins, "both_die": both, "bug_wins": total - wins - both})
