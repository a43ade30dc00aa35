"""Says in words what was asked for and what came of it, so that a misread expression shows."""

from __future__ import annotations

from dicewright.dice.results import plural
from dicewright.dice.syntax import Chain, Dice, Negative, Nested, Term

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from dicewright.dice.syntax import Expression, Node

_SIDES = {2: "two", 3: "three", 4: "four", 6: "six", 8: "eight", 10: "ten", 12: "twelve", 20: "twenty", 100: "hundred"}
_SPOKEN = {"+": ", plus ", "-": ", minus ", "*": ", times ", "/": ", divided by ", "negative": "minus "}
_WRITTEN = {"+": " + ", "-": " - ", "*": " × ", "/": " ÷ ", "negative": "-"}


def title(expression: Expression) -> str:
    """The reading of an expression, after its label if it has one."""
    words = _joined(expression.body, _dice_words, _SPOKEN)
    if expression.target is not None:
        words += ", against " + _joined(expression.target, _dice_words, _SPOKEN)
    if expression.repeats > 1:
        words = f"{expression.repeats} separate rolls of {words}"
    return f"{expression.label}: {words}" if expression.label else words


def steps(expression: Expression, values: list[int], totals: list[int]) -> list[str]:
    """Each roll's arithmetic, with the `values` that the dice came to in place of the dice."""
    remaining = iter(values)
    lines = []
    for total in totals:
        for node in (expression.body, expression.target):
            if node is not None:
                line = _joined(node, lambda _: str(next(remaining)), _WRITTEN)
                if " " in line:
                    lines.append(f"{line} = {total}" if node is expression.body else "against " + line)
    return lines


def verdict(expression: Expression, totals: list[int], margins: list[int]) -> str:
    counted = expression.body.what_counts() if isinstance(expression.body, Term) else ""
    shown = [plural(total, "success", "successes") if counted else str(total) for total in totals]
    if margins:
        each = zip(shown, totals, margins)
        return "; ".join([f"{_margin(margin)} ({text} against {total - margin})" for text, total, margin in each])
    if counted:
        return ", ".join(shown) + f" ({counted})"
    return ("Totals " if len(shown) > 1 else "Total ") + ", ".join(shown)


def _margin(margin: int) -> str:
    if margin < 0:
        return f"Failure by {-margin}"
    return f"Success by {margin}" if margin else "Success, exactly"


def _joined(node: Node, show: Callable[[Dice], str], signs: dict[str, str], inside: bool = False) -> str:
    """A node with its dice shown by `show`. `inside` another, it gets brackets where it could be misread."""
    if isinstance(node, Dice):
        text = show(node)
        return f"({text})" if inside and ("," in text or text[0] == "-") else text
    if isinstance(node, Nested):
        if signs is _WRITTEN:
            return node.written(lambda inner: _joined(inner, show, signs))
        text = node.spoken(lambda inner: _joined(inner, show, signs))
        return f"({text})" if inside else text
    if isinstance(node, Negative):
        return signs["negative"] + _joined(node.inner, show, signs, True)
    if not isinstance(node, Chain):
        return str(node)
    text = _joined(node.first, show, signs, not isinstance(node.first, Dice))
    for operator, operand in node.rest:
        text += signs[operator] + _joined(operand, show, signs, True)
        if operator == "/" and signs is _SPOKEN:
            text += " and rounded down"
    return f"({text})" if inside else text


def _dice_words(dice: Dice) -> str:
    return dice.reading() if dice.modified else f"{dice.count} {dice_noun(dice, dice.count)}"


def dice_noun(dice: Dice, count: int) -> str:
    """What `count` of these dice are called: "six-sided dice"."""
    noun = "die" if count == 1 else "dice"
    if dice.low < 0:
        return "Fate " + noun
    if dice.sides in _SIDES:
        return f"{_SIDES[dice.sides]}-sided {noun}"
    return noun + " of " + plural(dice.sides, "side")
