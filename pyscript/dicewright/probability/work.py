"""Estimates, before any of it is done, the work of finding an expression's odds and of printing them.

Costs are in nanoseconds of CPython and err on the high side. A limb is 30 bits of a big integer.
"""

from __future__ import annotations

from dicewright.dice.bounds import best_bounds, dice_bounds, joined_bounds
from dicewright.dice.nested_terms import BestOf, RolledCount
from dicewright.dice.syntax import Chain, Dice, Negative
from dicewright.probability.distribution import adds_by_pairs
from dicewright.probability.modified import compounded, is_plain_count, is_single_best, selection
from dicewright.probability.polynomials import byte_width

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.dice.syntax import Node

    Shape = tuple[int, int, int, int, int]
    """The lowest and highest outcome, how many there are, the bits of a weight, and the cost so far."""

_KARATSUBA_LIMBS = 70


def odds_work(node: Node, depth: int) -> int:
    """The units of work, when each exploding die is followed to `depth`."""
    low, high, outcomes, bits, finding = _shape(node, depth)
    limbs = bits // 30 + (len(str(max(high, -low))) // 9 if high > 10**9 or low < -(10**9) else 0)
    return (finding + outcomes * (7000 + 600 * limbs + 9 * limbs * limbs)) // 1000


def plain_run(chain: Chain) -> int:
    """How many of a chain's steps, from its start, only add or subtract unmodified dice and numbers."""
    if not isinstance(chain.first, Dice) or chain.first.modified or chain.rest[0][0] not in "+-":
        return 0
    run = 0
    for _, operand in chain.rest:
        if not (isinstance(operand, int) or (isinstance(operand, Dice) and not operand.modified)):
            break
        run += 1
    return run


def _product_cost(bits: int, other_bits: int) -> int:
    short = min(bits, other_bits) // 30 + 1
    long = max(bits, other_bits) // 30 + 1
    pieces = 1
    size = short
    while size > _KARATSUBA_LIMBS:
        pieces *= 3
        size = (size + 1) // 2
    return 100 + 4 * long + 2 * pieces * size * size * long // short


def _shape(node: Node, depth: int) -> Shape:
    if isinstance(node, Dice):
        return _dice_shape(node, depth if node.explodes else 0)
    if isinstance(node, Negative):
        low, high, outcomes, bits, cost = _shape(node.inner, depth)
        return -high, -low, outcomes, bits, cost + 300 * outcomes
    if isinstance(node, Chain):
        shape = _shape(node.first, depth)
        run = plain_run(node)
        if run:
            shape = _plain_shape(shape, node.rest[:run])
        for operator, operand in node.rest[run:]:
            shape = _joined_shape(operator, shape, _shape(operand, depth))
        return shape
    if isinstance(node, BestOf):
        return _best_shape(node, [_shape(member, depth) for member in node.members])
    if isinstance(node, RolledCount):
        return _rolled_count_shape(node, depth)
    assert isinstance(node, int)
    return node, node, 1, 0, 0


def _best_shape(best: BestOf, members: list[Shape]) -> Shape:
    low, high = best_bounds(best, [member[:2] for member in members])
    values = sum([member[2] for member in members])
    values = min(values, max([member[1] for member in members]) - min([member[0] for member in members]) + 1)
    bits = sum([member[3] for member in members])
    cost = sum([member[4] for member in members])
    if best.kept == 1:
        cost += values * len(members) * (400 + _product_cost(bits // 2, bits // 2))
        return low, high, min(values, high - low + 1), bits, cost
    most_hands = _hands(values, best.kept)
    hands = 1
    for member in members:
        cost += hands * member[2] * (1200 + 50 * best.kept + _product_cost(bits, member[3]))
        hands = min(hands * member[2], most_hands)
    return low, high, min(hands, high - low + 1), bits, cost


def _hands(values: int, size: int) -> int:
    """How many sorted hands of `size` can be made from so many values."""
    hands = 1
    for held in range(size):
        hands = hands * (values + held) // (held + 1)
    return hands


def _rolled_count_shape(node: RolledCount, depth: int) -> Shape:
    fewest, most, counts, count_bits, cost = _shape(node.count, depth)
    smallest = _shape(node.dice.with_count(fewest), depth)
    low, high, outcomes, bits, finding = _shape(node.dice.with_count(most), depth)
    # Half of the counts are below the middle, and the work grows at least as fast as the count.
    cost += counts * (3000 + (finding + smallest[4]) // 2)
    cost += counts * (outcomes + smallest[2]) // 2 * (200 + _product_cost(bits // 2, bits // 2 + count_bits))
    low = min(low, smallest[0])
    high = max(high, smallest[1])
    return low, high, min(counts * outcomes, high - low + 1), bits + count_bits, cost


def _plain_shape(first: Shape, rest: list[tuple[str, Node]]) -> Shape:
    low, _, outcomes, bits, cost = first
    for operator, operand in rest:
        if isinstance(operand, Dice):
            low += operand.count * (operand.low if operator == "+" else -operand.high)
            outcomes += operand.count * (operand.sides - 1)
            bits += _bits(operand.count, operand.sides)
            cost += operand.count * (1000 + outcomes * (120 + bits // 8))
        elif isinstance(operand, int):
            low += operand if operator == "+" else -operand
    return low, low + outcomes - 1, outcomes, bits, cost


def _bits(count: int, sides: int) -> int:
    # The bytes of a number's 64th power are its eighths of a bit.
    return count * byte_width(sides**64) // 8 + 1


def _joined_shape(operator: str, left: Shape, right: Shape) -> Shape:
    low, high = joined_bounds(operator, left[:2], right[:2])
    pairs = left[2] * right[2]
    span = high - low
    bits = left[3] + right[3]
    if operator in "+-" and not adds_by_pairs(left[2], right[2], span):
        cost = _product_cost((left[1] - left[0] + 1) * (bits + 8), (right[1] - right[0] + 1) * (bits + 8))
        cost += span * (1500 + bits)
    else:
        digits = len(str(max(high, -low)))
        cost = pairs * (500 + 6 * digits + _product_cost(left[3], right[3]))
    return low, high, min(pairs, span + 1), bits, left[4] + right[4] + cost


def _dice_shape(dice: Dice, depth: int) -> Shape:
    count = dice.count
    sides = dice.sides
    bits = _bits(count * (1 + depth + dice.reroll_once), sides)
    if not dice.modified:
        outcomes = count * (sides - 1) + 1
        return count * dice.low, count * dice.high, outcomes, bits, outcomes * (400 + bits // 3) + sides * 20
    if not dice.compounds:
        return _modified_shape(dice, depth, bits)
    whole = compounded(dice, depth)
    low, high, outcomes, bits, cost = _modified_shape(whole, 0, bits)
    return low, high, outcomes, bits, cost + (depth + 1) * (dice.high - dice.low + 1) * 300


def _modified_shape(dice: Dice, depth: int, bits: int) -> Shape:
    count = dice.count
    numbers = dice.high - dice.low + 1
    faces = min(numbers, dice.sides)
    low, high = dice_bounds(dice, count * depth)
    span = high - low + 1
    outcomes = min(span, _hands(faces, count)) if dice.faces and not depth and count < 10 else span
    if is_plain_count(dice):
        return low, high, outcomes, bits, outcomes * (400 + bits // 2) * (2 if dice.fails else 1)
    cost = numbers * (600 + 20 * len(dice.rerolls))
    if is_single_best(dice):
        return low, high, outcomes, bits, cost + numbers * _product_cost(bits // 2, bits)
    keeping, number = selection(dice)
    scores = _score_span(dice)
    if number:
        cost += faces * _selection_cost(dice, depth, keeping, number, scores * (bits + 8))
    else:
        die_span = scores * (depth + 1)
        die_bits = bits // max(count, 1) + 8
        if depth or dice.explodes:
            cost += (faces + depth) * scores * die_bits // 4
            cost += 3 * depth * _product_cost(die_span * die_bits, scores * die_bits)
        if count > 1:
            cost += span * (min(die_span, faces * (depth + 1) ** 2) + 2) * (60 + _product_cost(bits, die_bits))
    return low, high, outcomes, bits, cost + span * (500 + bits // 2)


def _score_span(dice: Dice) -> int:
    """How many slots one die's scores take in a packed polynomial."""
    if dice.counts:
        return 2 if dice.fails else 1
    if dice.faces:
        return max(dice.high, 0) - min(dice.low, 0) + 1
    return max(dice.sides, -dice.low)


def _selection_cost(dice: Dice, depth: int, keeping: bool, number: int, die_size: int) -> int:
    """The cost of marking one face, when one die's packed polynomial has `die_size` bits."""
    size = die_size * (number if keeping else dice.count * (depth + 1) + number)
    weight_size = die_size // _score_span(dice)
    cost = 3000 + number * (600 + size // 4) + 2 * _product_cost(weight_size // 2, weight_size // 2)
    if dice.explodes:
        squarings = 2 * byte_width(dice.count**8)
        cost += depth * (4000 + 2 * min(number, depth) * _product_cost(size // dice.count * 2, die_size))
        products = number * (number + 1) // 2
        if keeping:
            return cost + squarings * products * _product_cost(size // 3, size // 3)
        return cost + 2 * products * _product_cost(size // 2, size // 2)
    if keeping:
        return cost + (number - 1) * (_product_cost(size // 3, die_size // 2) + _product_cost(size // 3, weight_size))
    return cost + _product_cost(size // 2, size // 2) + 2 * number * _product_cost(size, die_size)
