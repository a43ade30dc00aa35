"""Says in words what was asked for and what came of it, so that a misread expression shows."""

from __future__ import annotations

from dicewright.dice.results import plural
from dicewright.dice.syntax import Chain, Dice, Negative

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from dicewright.dice.rolling import Roll
    from dicewright.dice.syntax import Expression, Node, Span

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


def steps(roll: Roll) -> list[str]:
    """Each roll's arithmetic, with what the dice came to in place of the dice."""
    values = iter(roll.values)
    lines = []
    for total in roll.totals:
        for node in (roll.expression.body, roll.expression.target):
            if node is not None:
                line = _joined(node, lambda _: str(next(values)), _WRITTEN)
                if isinstance(node, Chain):
                    lines.append(f"{line} = {total}" if node is roll.expression.body else "against " + line)
    return lines


def verdict(roll: Roll) -> str:
    body = roll.expression.body
    counted = isinstance(body, Dice) and body.counts is not None
    totals = [plural(total, "success", "successes") if counted else str(total) for total in roll.totals]
    if roll.margins:
        each = zip(totals, roll.totals, roll.margins)
        return "; ".join([f"{_margin(margin)} ({shown} against {total - margin})" for shown, total, margin in each])
    if isinstance(body, Dice) and counted:
        return ", ".join(totals) + f" ({_threshold(body)})"
    return ("Totals " if len(totals) > 1 else "Total ") + ", ".join(totals)


def _margin(margin: int) -> str:
    return f"Failure by {-margin}" if margin < 0 else f"Success by {margin}" if margin else "Success, exactly"


def _joined(node: Node, show: Callable[[Dice], str], signs: dict[str, str], inside: bool = False) -> str:
    if isinstance(node, Dice):
        text = show(node)
        return f"({text})" if inside and ("," in text or text[0] == "-") else text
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
    noun = "die" if dice.count == 1 else "dice"
    if dice.low < 0:
        noun = "Fate " + noun
    elif dice.sides in _SIDES:
        noun = f"{_SIDES[dice.sides]}-sided {noun}"
    else:
        noun += " of " + plural(dice.sides, "side")
    parts = [f"{dice.count} {noun}"]
    if dice.rerolls:
        faces = " and ".join([_faces(dice, span) for span in dice.rerolls])
        parts.append(f"rerolling {faces} " + ("once" if dice.reroll_once else "every time"))
    if dice.explodes:
        parts.append("exploding on " + _faces(dice, dice.explodes))
    if dice.keeps:
        verb = "keeping" if dice.keeps[0] == "k" else "dropping"
        parts.append(f"{verb} the {'highest' if dice.keeps[1] == 'h' else 'lowest'} {dice.keep_count}")
    if dice.counts:
        parts.append("counting each " + _threshold(dice))
    return ", ".join(parts)


def _faces(dice: Dice, span: Span) -> str:
    low, high = span
    return str(low) if low == high else f"{low} or more" if high == dice.high else f"{high} or less"


def _threshold(dice: Dice) -> str:
    assert dice.counts
    return f"{dice.counts[1]} or less" if dice.counts_low else f"{dice.counts[0]} or more"
