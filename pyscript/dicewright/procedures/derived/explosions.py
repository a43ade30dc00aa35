"""What is known of the rolls whose explosions were not followed to their end."""

from __future__ import annotations

from dicewright.dice.syntax import Chain, Dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.dice.syntax import Node


def least_unfollowed(node: Node, depth: int) -> int | None:
    """A number that the total reaches whenever a die explodes more than `depth` times, or None if none is known.

    It is known for sums of dice and numbers, and makes the odds of reaching a lower number exact.
    """
    terms = [("+", node.first)] + node.rest if isinstance(node, Chain) else [("+", node)]
    least = 0
    gains = []
    for operator, term in terms:
        if isinstance(term, int) and operator in "+-":
            least += term if operator == "+" else -term
        elif isinstance(term, Dice) and operator == "+" and term.low >= 0 and not (term.fails or term.faces):
            if term.explodes:
                gains.append(_least_gain(term, depth + 1))
        else:
            return None
    return least + min(gains)


def _least_gain(dice: Dice, explosions: int) -> int:
    assert dice.explodes
    low, high = dice.explodes
    if dice.keeps or (dice.compounds and dice.counts):
        return 0
    if dice.counts:
        return explosions if dice.counts[0] <= low and high <= dice.counts[1] else 0
    return explosions * low
