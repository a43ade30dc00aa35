"""The odds of one pool and of one damage roll, for duels and long fires, whose derived odds would be too slow."""

from __future__ import annotations

from dicewright.games.force9 import rules
from dicewright.games.force9.entries import constants
from dicewright.rules import Distribution, gcd, power, successes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.rules import GameData


def _success_faces(game: GameData) -> int:
    return rules.SIDES + 1 - constants(game)["success_face"]


def pool_odds(game: GameData, count: int) -> Distribution:
    return successes(count, _success_faces(game))


def claw_odds(game: GameData, count: int, sixes_to_grab: int) -> Distribution:
    """The odds of each number of successes, paired with whether enough of them are sixes."""
    odds = pool_odds(game, count)
    if not 0 < sixes_to_grab <= count:
        return odds.map(lambda hits: (hits, False))
    faces = _success_faces(game)
    return odds.then(lambda hits: successes(hits, 1, faces).map(lambda sixes: (hits, sixes >= sixes_to_grab)))


def damage_odds(game: GameData, count: int, ar: int = 0) -> Distribution:
    """The odds of the Body lost to one damage roll."""
    points = rules.damage_points(game)
    die = [points.count(score) for score in range(max(points) + 1)]
    common = 0
    for weight in die:
        common = gcd(common, weight)
    totals = power([weight // common for weight in die], count)
    return Distribution.of_row(0, totals).map(lambda total: rules.body_lost(total, ar))
