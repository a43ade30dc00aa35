"""Limits that a value cannot leave, found without rolling."""

from __future__ import annotations

from dicewright.dice.nested_terms import BestOf, RolledCount
from dicewright.dice.syntax import Chain, Dice, Negative, apply
from dicewright.limits import MAX_DICE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.dice.syntax import Node, Span

# An expression may hold a hundred divisors, and a phone must parse it.
_MOST_PAIRS = 2000


def bounds(node: Node, extra: int) -> Span:
    """The lowest and highest value, when explosions add at most `extra` dice to a term."""
    if isinstance(node, Dice):
        return dice_bounds(node, extra)
    if isinstance(node, Negative):
        low, high = bounds(node.inner, extra)
        return -high, -low
    if isinstance(node, Chain):
        span = bounds(node.first, extra)
        for operator, operand in node.rest:
            span = joined_bounds(operator, span, bounds(operand, extra))
        return span
    if isinstance(node, BestOf):
        return best_bounds(node, [bounds(member, extra) for member in node.members])
    if isinstance(node, RolledCount):
        fewest, most = [dice_bounds(node.dice.with_count(count), extra) for count in bounds(node.count, extra)]
        return min(fewest[0], most[0]), max(fewest[1], most[1])
    assert isinstance(node, int)
    return node, node


def dice_bounds(dice: Dice, extra: int) -> Span:
    fewest = _kept_count(dice)
    most = fewest
    if dice.explodes and (dice.compounds or dice.keeps not in ("kh", "kl")):
        most += extra
    if dice.counts:
        return (-most if dice.fails else 0), most
    return min(dice.low * fewest, dice.low * most), max(dice.high * fewest, dice.high * most)


def _kept_count(dice: Dice) -> int:
    return dice.keep_count if dice.keeps in ("kh", "kl") else dice.count - dice.keep_count


def best_bounds(best: BestOf, spans: list[Span]) -> Span:
    lows = sorted([span[0] for span in spans], reverse=best.highest)
    highs = sorted([span[1] for span in spans], reverse=best.highest)
    return sum(lows[: best.kept]), sum(highs[: best.kept])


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


def can_be_zero(node: Node) -> bool:
    """Whether zero is a possible value, or cannot cheaply be ruled out."""
    low, high = bounds(node, MAX_DICE)
    if low > 0 or high < 0:
        return False
    values = _possible_values(node)
    return not values or 0 in values


def _possible_values(node: Node) -> set[int]:
    """Every value that the node can have. The set is empty if they cannot cheaply be listed."""
    if isinstance(node, Dice):
        return _dice_values(node)
    if isinstance(node, Negative):
        return {-value for value in _possible_values(node.inner)}
    if isinstance(node, Chain):
        values = _possible_values(node.first)
        for operator, operand in node.rest:
            values = _joined_values(operator, values, _possible_values(operand))
        return values
    return {node} if isinstance(node, int) else set()


def _dice_values(dice: Dice) -> set[int]:
    kept = _kept_count(dice)
    if dice.explodes or kept * kept * dice.sides > _MOST_PAIRS or dice.sides > _MOST_PAIRS:
        return set()
    faces = dice.faces or range(dice.low, dice.high + 1)
    scores = {dice.score(face) for face in faces if dice.reroll_once or not dice.is_rerolled(face)}
    values = {0}
    for _ in range(kept):
        values = _joined_values("+", values, scores)
    return values


def _joined_values(operator: str, left: set[int], right: set[int]) -> set[int]:
    if len(left) * len(right) > _MOST_PAIRS:
        return set()
    return {apply(operator, ours, theirs) for ours in left for theirs in right}
