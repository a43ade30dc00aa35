"""Tables of what some dice can come to. Each is worked out once for a walk, and charged to its budget."""

from __future__ import annotations

import dicewright
from dicewright.probability.distribution import Distribution
from dicewright.probability.exact import expression_odds
from dicewright.probability.polynomials import binomial_row, power, uniform_power
from dicewright.probability.work import odds_work
from dicewright.procedures.derived.explosions import least_unfollowed
from dicewright.procedures.derived.numbers import NO_FLOOR, Chances, in_order
from dicewright.procedures.rule_dice import not_a_total

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from dicewright.procedures.derived.walk import Budget

    Run = tuple[int, int, int]
    """The lowest face, the face after the highest, and how many dice lie between."""
    Points = tuple[int, ...] | None
    """What each face scores, or None if it scores its own number."""

_FEW_TOTALS = 30


def in_any_order(odds: Distribution) -> Chances:
    """For answers that are not numbers, and so are never compared."""
    answers = list(odds.weights)
    return Chances(answers, [odds.weights[answer] for answer in answers], odds.total)


def of_notation(budget: Budget, notation: str) -> Chances:
    expression = dicewright.parse(notation)
    if expression.target is not None or expression.repeats > 1:
        raise not_a_total(notation)
    odds = expression_odds(expression, budget.limit)
    is_small = odds.depth is None and len(odds.weights) < _FEW_TOTALS
    # The estimate errs on the high side, and for small dice it would cost as much as their odds did.
    budget.spend(_FEW_TOTALS if is_small else odds_work(expression.body, odds.depth or 0) // 2)
    chances = in_order(odds)
    if odds.depth is not None:
        budget.depth = min(odds.depth, budget.depth or odds.depth)
        floor = least_unfollowed(expression.body, odds.depth)
        chances.floor = NO_FLOOR if floor is None else floor
    return chances


def of_count(budget: Budget, count: int, hits: int, misses: int) -> Chances:
    """How many of some dice show one of `hits` faces, and not one of `misses`."""
    budget.spend(2 + count // 2 + count * count // 200)
    return Chances(range(count + 1), binomial_row(count, hits, misses), (hits + misses) ** count)


def of_plain_sum(budget: Budget, count: int, sides: int) -> Chances:
    budget.spend(2 + count * sides * (2 + count // 100) // 4)
    weights = [1] * sides if count == 1 else uniform_power(count, sides)
    return Chances(range(count, count * sides + 1), weights, sides**count)


def of_runs(budget: Budget, runs: Sequence[Run], points: Points) -> Chances:
    """The sum of a pool's dice, or of their points, given how many lie in each run of faces."""
    if len(runs) == 1 and runs[0][0] == 1 and not points:
        return of_plain_sum(budget, runs[0][2], runs[0][1] - 1)
    odds = Distribution.certain(0)
    for low, high, count in runs:
        scores = points[low - 1 : high - 1] if points else (low, high - 1)
        least = min(scores)
        span = max(scores) - least + 1
        budget.spend(10 + count * span * (1 + count * (span if points else 1) // 300))
        if points:
            row = power([scores.count(least + step) for step in range(span)], count)
        else:
            row = uniform_power(count, span)
        run_odds = Distribution.of_row(count * least, row, (high - low) ** count)
        odds = run_odds if len(runs) == 1 else odds + run_odds
    return in_order(odds)


def of_kept(budget: Budget, count: int, sides: int, keeping: str) -> Chances:
    """`keeping` is such as "kh2". The notation would read d66 and its like as digits, so their faces are listed."""
    is_plain = sides < 11 or len(set(str(sides))) > 1
    die = str(sides) if is_plain else "{1.." + str(sides) + "}"
    return of_notation(budget, f"{count}d{die}{keeping}")


def of_largest_set(budget: Budget, count: int, sides: int) -> Chances:
    """Counts the rolls in which no face shows more than `most` times, for each `most`."""
    budget.spend(20 + count**3 // 8 + count**4 // 4000)
    choose = [binomial_row(dice, 1, 1) for dice in range(count)]
    weights = {}
    so_far = 0
    for most in range(1, count + 1):
        # J. C. P. Miller's recurrence for the power of a series, here of 1 + x + ... + x^most / most!
        ways = [1]
        for dice in range(1, count + 1):
            row = choose[dice - 1]
            added = 0
            for size in range(1, min(most, dice) + 1):
                added += sides * row[size - 1] * ways[dice - size]
            for size in range(1, min(most, dice - 1) + 1):
                added -= row[size] * ways[dice - size]
            ways.append(added)
        weights[most] = ways[count] - so_far
        so_far = ways[count]
    return in_order(Distribution(weights, sides**count))
