"""The odds of a term with modifiers, by the quickest method that fits it."""

from __future__ import annotations

from dicewright.dice.syntax import Dice
from dicewright.probability.distribution import Distribution
from dicewright.probability.keeping import MarkedDie, selected
from dicewright.probability.polynomials import power, shifted_sum, slot_width, unpack
from dicewright.probability.pools import successes


def selection(dice: Dice) -> tuple[bool, int]:
    """Whether to count the kept dice or the dropped ones, and how many those are."""
    keeping = dice.keeps in ("kh", "kl")
    number = dice.keep_count
    if dice.explodes or not dice.keeps:
        return keeping, number
    kept = number if keeping else dice.count - number
    return (True, kept) if kept <= 8 * (dice.count - kept) else (False, dice.count - kept)


def is_plain_count(dice: Dice) -> bool:
    return bool(dice.counts) and not (dice.rerolls or dice.explodes or dice.keeps or dice.faces)


def is_single_best(dice: Dice) -> bool:
    return not (dice.explodes or dice.counts) and selection(dice) == (True, 1)


def modified_odds(dice: Dice, depth: int) -> Distribution:
    """Each die is followed through `depth` explosions, and rolls that go further are left out."""
    if dice.counts and is_plain_count(dice):
        hits = dice.counts[1] - dice.counts[0] + 1
        if not dice.fails:
            return successes(dice.count, hits, dice.sides)
        failures = dice.fails[1] - dice.fails[0] + 1
        row = power([failures, dice.sides - hits - failures, hits], dice.count)
        return Distribution.of_row(-dice.count, row, dice.sides**dice.count)
    if not dice.compounds:
        return _weighted_odds(dice, _first_weights(dice), depth)
    first = _first_weights(dice)
    whole = compounded(dice, depth)
    odds = _weighted_odds(whole, _compounded_weights(dice, first, depth, whole), 0)
    odds.total = (sum(first) * dice.sides**depth) ** dice.count
    return odds


def compounded(dice: Dice, depth: int) -> Dice:
    """Dice that do not explode, and whose faces are the totals that compounding dice reach within `depth`."""
    added = depth * dice.high
    whole = Dice(dice.count, dice.low + min(added, 0), dice.high + max(added, 0), dice.text)
    whole.keeps = dice.keeps
    whole.keep_count = dice.keep_count
    whole.counts = dice.counts
    whole.fails = dice.fails
    return whole


def _compounded_weights(dice: Dice, first: list[int], depth: int, whole: Dice) -> list[int]:
    later = face_weights(dice)
    weights = [0] * whole.sides
    reaching = 1
    for explosions in range(depth + 1):
        die = later if explosions else first
        scale = reaching * dice.sides ** (depth - explosions)
        for place, weight in enumerate(die[:-1], dice.low + explosions * dice.high - whole.low):
            weights[place] += weight * scale
        reaching *= die[-1]
    return weights


def _weighted_odds(dice: Dice, first: list[int], depth: int) -> Distribution:
    """`first` has the weight of each face of a first die, from the lowest."""
    if is_single_best(dice):
        return _single_best(dice, first)
    faces = range(dice.low, dice.high + 1)
    scores = [dice.score(face) for face in faces] if dice.counts else list(faces)
    keeping, number = selection(dice)
    if keeping and not number:
        return Distribution({0: sum(first) ** dice.count})
    if not number and not dice.explodes:
        return Distribution.of_row(min(scores) * dice.count, _sum(scores, first, dice.count))
    depth = depth if dice.explodes else 0
    is_fair_sum = not (number or dice.rerolls or dice.faces)
    if dice.explodes and is_fair_sum and dice.count <= (1 if dice.counts else dice.sides) * depth:
        start = dice.explodes[0] - dice.low
        end = dice.explodes[1] - dice.low + 1
        if len(set(scores[start:end])) == 1:
            return _like_explosions(dice.count, scores[:start] + scores[end:], scores[start:end], depth)
    return _any_term(dice, first, scores, depth)


def _single_best(dice: Dice, first: list[int]) -> Distribution:
    """The best die is this face when all the dice are no better, and not all are worse."""
    faces = range(dice.low, dice.high + 1)
    pairs = list(zip(faces, first))
    weights = {}
    ways = all_worse = 0
    for face, weight in pairs if dice.keeps in ("kh", "dl") else reversed(pairs):
        ways += weight
        none_better = ways**dice.count
        weights[face] = none_better - all_worse
        all_worse = none_better
    return Distribution(weights, all_worse)


def _sum(scores: list[int], weights: list[int], count: int) -> list[int]:
    """The weights of the total score of `count` dice, from the lowest possible."""
    floor = min(scores)
    row = [0] * (max(scores) - floor + 1)
    for score, weight in zip(scores, weights):
        row[score - floor] += weight
    return power(row, count)


def _like_explosions(count: int, stopping: list[int], exploding: list[int], depth: int) -> Distribution:
    """When every exploding face scores the same, the number of explosions is independent of the dice that stop."""
    ways = len(exploding)
    sides = len(exploding) + len(stopping)
    step = exploding[0]
    runs = power([ways**run * sides ** (depth - run) for run in range(depth + 1)], count)
    lowest = min(0, step * count * depth)
    terms = [(run * step - lowest, weight) for run, weight in enumerate(runs)]
    row = shifted_sum(_sum(stopping, [1] * len(stopping), count), terms)
    return Distribution.of_row(min(stopping) * count + lowest, row, sides ** (count * (depth + 1)))


def _any_term(dice: Dice, first: list[int], scores: list[int], depth: int) -> Distribution:
    keeping, number = selection(dice)
    floor = min(0, min(scores)) if dice.explodes else min(scores)
    one_total = sum(first) * dice.sides**depth
    width = slot_width(one_total**dice.count if number else one_total)
    raised = [score - floor for score in scores]
    die = MarkedDie(dice, first, face_weights(dice), raised, floor, depth, 8 * width, keeping)
    scored = number if keeping else dice.count * (depth + 1) - number
    best = max(0, max(scores)) - floor
    if number:
        row = unpack(selected(die, number), width, best * scored + 1)
    else:
        row = power(unpack(die.series(1)[0], width, best * (depth + 1) + 1), dice.count)
    return Distribution.of_row(floor * scored, row, one_total**dice.count)


def face_weights(dice: Dice) -> list[int]:
    """How many of a die's faces show each number, from the lowest to the highest."""
    if not dice.faces:
        return [1] * dice.sides
    weights = [0] * (dice.high - dice.low + 1)
    for face in dice.faces:
        weights[face - dice.low] += 1
    return weights


def _first_weights(dice: Dice) -> list[int]:
    """The weight of each face of a first die, after its rerolls."""
    fresh = face_weights(dice)
    stays = list(fresh)
    for low, high in dice.rerolls:
        stays[low - dice.low : high - dice.low + 1] = [0] * (high - low + 1)
    if not dice.reroll_once:
        return stays
    rerolled = dice.sides - sum(stays)
    return [stay * dice.sides + rerolled * again for stay, again in zip(stays, fresh)]
