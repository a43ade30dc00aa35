"""Limits that a value cannot leave, found without rolling."""

from __future__ import annotations

from dicewright.dice.syntax import Chain, Dice, Negative, apply
from dicewright.limits import MAX_DICE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.dice.syntax import Node, Span

# An expression may hold a hundred divisors, and a phone must parse it.
_DIVISOR_WORK = 5000


def dice_bounds(dice: Dice, extra: int) -> Span:
    """`extra` is the most dice that explosions may add."""
    fewest = most = dice.count
    most += extra if dice.explodes else 0
    if dice.keeps in ("kh", "kl"):
        fewest = most = dice.keep_count
    elif dice.keeps:
        fewest, most = fewest - dice.keep_count, most - dice.keep_count
    if dice.counts:
        return 0, most
    return dice.low * (fewest if dice.low > 0 else most), dice.high * most


def joined_bounds(operator: str, left: Span, right: Span) -> Span:
    if operator == "+":
        return left[0] + right[0], left[1] + right[1]
    if operator == "-":
        return left[0] - right[1], left[1] - right[0]
    if right[0] == right[1] and right[0] > 0:
        return apply(operator, left[0], right[0]), apply(operator, left[1], right[0])
    operands = list(right)
    if operator == "/":
        operands = [each for each in operands + [-1, 1] if each and right[0] <= each <= right[1]]
    corners = [apply(operator, ours, theirs) for ours in left for theirs in operands]
    return min(corners), max(corners)


def bounds(node: Node, found: list[Dice]) -> Span:
    """Also adds the node's dice to `found`."""
    if isinstance(node, Dice):
        found.append(node)
        return dice_bounds(node, MAX_DICE)
    if isinstance(node, Negative):
        low, high = bounds(node.inner, found)
        return -high, -low
    if isinstance(node, Chain):
        span = bounds(node.first, found)
        for operator, operand in node.rest:
            span = joined_bounds(operator, span, bounds(operand, found))
        return span
    assert isinstance(node, int)
    return node, node


def can_be_zero(node: Node) -> bool:
    """Whether zero is a possible value, or cannot cheaply be ruled out."""
    found: list[Dice] = []
    low, high = bounds(node, found)
    if low > 0 or high < 0:
        return False
    if low == high or any(dice.explodes for dice in found):
        return True
    from dicewright.probability.exact import node_odds
    from dicewright.probability.work import odds_work

    return odds_work(node, 0) > _DIVISOR_WORK or 0 in node_odds(node, 0).weights
