"""The exact odds of an expression."""

from __future__ import annotations

from dicewright.dice.bounds import bounds
from dicewright.dice.nested_terms import BestOf, RolledCount
from dicewright.dice.rolling import judge
from dicewright.dice.syntax import Chain, Dice, Negative
from dicewright.errors import InputError
from dicewright.limits import MAX_DICE, WORK_LIMIT, check_work, too_much_work
from dicewright.probability.best_of import best_odds
from dicewright.probability.distribution import Distribution
from dicewright.probability.modified import modified_odds
from dicewright.probability.polynomials import add_fair_die, uniform_power
from dicewright.probability.work import odds_work, plain_run

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.dice.syntax import Expression, Node

MAX_DEPTH = 500
# Explosions are followed until the chance of more is under one in the first of these that the work limit allows.
_RARITIES = (10**9, 10**6, 1000)


def expression_odds(expression: Expression, work_limit: int = WORK_LIMIT, depth: int | None = None) -> Distribution:
    """The odds of one roll. Against a target, the outcomes are success and failure."""
    body = expression.body
    target = expression.target
    depth = affordable_depth(expression, work_limit, depth)
    odds = node_odds(body, depth)
    if expression.exploding:
        odds.depth = depth
        odds.limits = bounds(body, MAX_DICE)
    if target is None:
        return odds
    if isinstance(target, int):
        verdicts = odds.map(lambda total: judge(total - target))
    else:
        verdicts = (odds - node_odds(target, depth)).map(judge)
    if expression.exploding:
        worst, best = bounds(Chain(body, [("-", target)]), MAX_DICE)
        if judge(worst) == judge(best):
            verdicts = Distribution.certain(judge(worst))
    verdicts.order = ("success", "failure")
    verdicts.totals = odds
    verdicts.depth = odds.depth
    return verdicts


def affordable_depth(expression: Expression, work_limit: int = WORK_LIMIT, depth: int | None = None) -> int:
    """How far to follow explosions. Odds that are too much work are refused here, before any is done."""
    if depth is not None and not 1 <= depth <= MAX_DEPTH:
        raise InputError(f"The depth must be from 1 to {MAX_DEPTH}.")
    body = expression.body
    target = expression.target
    exploding = expression.exploding
    # Negating the target keeps it out of the body's run of plain dice, as it is when the odds are found.
    whole = body if target is None else Chain(body, [("+", Negative(target))])
    if depth is not None or not exploding:
        check_work(odds_work(whole, depth or 0), work_limit)
        return depth or 0
    count = sum([dice.count for dice in exploding])
    depths = [max([_depth_for(dice, rarity * count) for dice in exploding]) for rarity in _RARITIES]
    for depth in depths:
        work = odds_work(whole, depth)
        if work <= work_limit:
            return depth
    raise too_much_work(work, work_limit)


def _depth_for(dice: Dice, rarity: int) -> int:
    assert dice.explodes
    low, high = dice.explodes
    ways = len([face for face in dice.faces if low <= face <= high]) if dice.faces else high - low + 1
    depth = 1
    exploding = ways
    possible = dice.sides
    while exploding * rarity > possible and depth < MAX_DEPTH:
        depth += 1
        exploding *= ways
        possible *= dice.sides
    return depth


def node_odds(node: Node, depth: int) -> Distribution:
    if isinstance(node, Dice):
        return modified_odds(node, depth) if node.modified and node.count else _plain_odds(node, [])
    if isinstance(node, BestOf):
        return best_odds([node_odds(member, depth) for member in node.members], node.highest, node.kept)
    if isinstance(node, RolledCount):
        dice = node.dice
        return node_odds(node.count, depth).then(lambda count: node_odds(dice.with_count(count), depth))
    if isinstance(node, Negative):
        return -node_odds(node.inner, depth)
    if not isinstance(node, Chain):
        return Distribution.certain(node)
    run = plain_run(node)
    odds = _plain_odds(node.first, node.rest[:run]) if run else node_odds(node.first, depth)
    for operator, operand in node.rest[run:]:
        odds = _joined(operator, odds, operand if isinstance(operand, int) else node_odds(operand, depth))
    return odds


def _plain_odds(first: Node, rest: list[tuple[str, Node]]) -> Distribution:
    """Unmodified dice and numbers, added and subtracted. A fair die is its own mirror image, so signs only shift."""
    assert isinstance(first, Dice)
    low = first.count * first.low
    row = uniform_power(first.count, first.sides)
    total = first.sides**first.count
    for operator, operand in rest:
        if isinstance(operand, Dice):
            low += operand.count * (operand.low if operator == "+" else -operand.high)
            total *= operand.sides**operand.count
            for _ in range(operand.count):
                row = add_fair_die(row, operand.sides)
        elif isinstance(operand, int):
            low += operand if operator == "+" else -operand
    return Distribution.of_row(low, row, total)


def _joined(operator: str, left: Distribution, right: Distribution | int) -> Distribution:
    if operator in "+-":
        return left + right if operator == "+" else left - right
    if not isinstance(right, int):
        return left.combine(right, lambda ours, theirs: ours * theirs if operator == "*" else ours // theirs)
    return left.map((lambda value: value * right) if operator == "*" else (lambda value: value // right))
