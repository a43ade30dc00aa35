"""The two kinds of roll, a pool and damage: how each is asked for, rolled and reckoned."""

from __future__ import annotations

from dicewright.dice.results import Group, plural
from dicewright.games.force9 import rules
from dicewright.procedures.inputs import Input

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from dicewright.data.gamedata import GameData
    from dicewright.dice.sources import Source
    from dicewright.probability.distribution import Distribution

LARGEST_POOL = 200
EXTRA_DICE = Input("modifier", "Extra dice", default=0, low=-20, high=20, advanced=True)


def pool_input(name: str, label: str, **more: Any) -> Input:
    return Input(name, label, low=0, high=LARGEST_POOL, **more)


def need_input(**more: Any) -> Input:
    return Input("need", "Successes needed", low=1, high=LARGEST_POOL, kinds=["difficulty"], field="successes", **more)


def dice_text(count: int) -> str:
    return plural(count, "die", "dice")


def successes_text(count: int) -> str:
    return plural(count, "success", "successes")


def roll_pool(game: GameData, label: str, count: int, source: Source) -> tuple[int, Group]:
    """The successes on a pool, and its dice."""
    faces, face = source.roll(count, rules.SIDES), game.rules["success_face"]
    return rules.count_successes(faces, face), Group.counting(label, faces, face)


def roll_damage(game: GameData, label: str, count: int, source: Source) -> tuple[int, Group, str]:
    """The total of a damage roll, its dice, and the sum in words."""
    faces, scores = source.roll(count, rules.SIDES), rules.damage_scores(game)
    points = [scores[face] for face in faces]
    total = sum(points)
    working = " + ".join([str(point) for point in points]) + " = " if count > 1 else ""
    return total, Group(label, faces), f"{working}{total} damage"


def pool_odds(game: GameData, count: int) -> Distribution:
    from dicewright.probability.pools import successes

    return successes(count, rules.SIDES + 1 - game.rules["success_face"])


def pool_and_sixes_odds(game: GameData, count: int, needed: int) -> Distribution:
    """The odds of each number of successes, with `needed` sixes among them or (as 0) with fewer."""
    from dicewright.probability.distribution import Distribution
    from dicewright.probability.polynomials import binomial_row

    misses = game.rules["success_face"] - 1
    others = rules.SIDES - misses - 1
    weights = {}
    for successes, ways in enumerate(binomial_row(count, 1, misses)):
        row = binomial_row(successes, 1, others)
        weights[successes, 0] = ways * sum(row[:needed])
        weights[successes, needed] = ways * sum(row[needed:])
    return Distribution(weights)


def damage_odds(game: GameData, count: int, ar: int = 0) -> Distribution:
    """The odds of the Body lost to one damage roll."""
    from dicewright.probability.distribution import Distribution
    from dicewright.probability.fraction import gcd
    from dicewright.probability.polynomials import power

    scores = rules.damage_scores(game)[1:]
    die = [scores.count(points) for points in range(max(scores) + 1)]
    common = 0
    for weight in die:
        common = gcd(common, weight)
    totals = power([weight // common for weight in die], count)
    return Distribution.of_row(0, totals).map(lambda total: rules.body_lost(total, ar))
