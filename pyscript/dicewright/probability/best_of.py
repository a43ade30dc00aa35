"""The odds of the highest, or the lowest, of several whole rolls."""

from __future__ import annotations

from dicewright.probability.distribution import Distribution


def best_odds(members: list[Distribution], highest: bool, kept: int) -> Distribution:
    """The sum of the `kept` best of some independent rolls."""
    total = 1
    for member in members:
        total *= member.total
    weights = _single_best(members, highest) if kept == 1 else _several_best(members, highest, kept)
    return Distribution(weights, total)


def _single_best(members: list[Distribution], highest: bool) -> dict[int, int]:
    """The best roll is this value when all the rolls are no better, and not all are worse."""
    values = {value for member in members for value in member.weights}
    no_better = [0] * len(members)
    all_worse = 0
    weights = {}
    for value in sorted(values, reverse=not highest):
        none_better = 1
        for place, member in enumerate(members):
            no_better[place] += member.weights.get(value, 0)
            none_better *= no_better[place]
        weights[value] = none_better - all_worse
        all_worse = none_better
    return weights


def _several_best(members: list[Distribution], highest: bool, kept: int) -> dict[int, int]:
    hands: dict[tuple[int, ...], int] = {(): 1}
    for member in members:
        grown: dict[tuple[int, ...], int] = {}
        for hand, weight in hands.items():
            for value, ways in member.weights.items():
                best = tuple(sorted(hand + (value,), reverse=highest)[:kept])
                grown[best] = grown.get(best, 0) + weight * ways
        hands = grown
    weights: dict[int, int] = {}
    for hand, weight in hands.items():
        weights[sum(hand)] = weights.get(sum(hand), 0) + weight
    return weights
