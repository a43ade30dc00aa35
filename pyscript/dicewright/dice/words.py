"""Says in words what was asked for and what came of it, so that a misread expression shows."""

from __future__ import annotations

from dicewright.dice.syntax import Chain, Dice, Negative, Nested, Term
from dicewright.language import _, ngettext

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from dicewright.dice.syntax import Expression, Node

_SIGNS = {"+": " + ", "-": " - ", "*": " × ", "/": " ÷ "}


def outcome_label(outcome: object) -> str:
    """What a chart calls an outcome that no procedure has named."""
    text = str(outcome).replace("_", " ")
    return {"success": _("Success"), "failure": _("Failure")}.get(text) or text[:1].upper() + text[1:]


def title(expression: Expression) -> str:
    """The reading of an expression, after its label if it has one."""
    words = _spoken(expression.body)
    if expression.target is not None:
        words = _("{roll}, against {target}").format(roll=words, target=_spoken(expression.target))
    if expression.repeats > 1:
        words = _("{count} separate rolls of {roll}").format(count=expression.repeats, roll=words)
    return f"{expression.label}: {words}" if expression.label else words


def steps(expression: Expression, values: list[int], totals: list[int]) -> list[str]:
    """Each roll's arithmetic, with the `values` that the dice came to in place of the dice."""
    remaining = iter(values)
    lines = []
    for total in totals:
        line = _written(expression.body, remaining)
        if " " in line:
            lines.append(f"{line} = {total}")
        line = "" if expression.target is None else _written(expression.target, remaining)
        if " " in line:
            lines.append(_("against {target}").format(target=line))
    return lines


def verdict(expression: Expression, totals: list[int], margins: list[int]) -> str:
    counted = expression.body.what_counts() if isinstance(expression.body, Term) else ""
    shown = [str(total) for total in totals]
    if counted:
        shown = [ngettext("{count} success", "{count} successes", total).format(count=total) for total in totals]
    if margins:
        each = zip(shown, totals, margins)
        return "; ".join([_against(text, total - margin, margin) for text, total, margin in each])
    if counted:
        return ", ".join(shown) + f" ({counted})"
    return ngettext("Total {totals}", "Totals {totals}", len(shown)).format(totals=", ".join(shown))


def _against(total: str, target: int, margin: int) -> str:
    if margin < 0:
        words = _("Failure by {margin} ({total} against {target})")
    elif margin:
        words = _("Success by {margin} ({total} against {target})")
    else:
        words = _("Success, exactly ({total} against {target})")
    return words.format(margin=abs(margin), total=total, target=target)


def _spoken(node: Node, inside: bool = False) -> str:
    """A node in words. `inside` another, it gets brackets where it could be misread."""
    if isinstance(node, Dice):
        text = node.reading() if node.modified else dice_words(node, node.count)
        return f"({text})" if inside and "," in text else text
    if isinstance(node, Negative):
        return _("minus {term}").format(term=_spoken(node.inner, True))
    if isinstance(node, Nested):
        text = node.spoken(_spoken)
    elif isinstance(node, Chain):
        text = _spoken(node.first, not isinstance(node.first, Dice))
        for operator, operand in node.rest:
            text += ", " + _operation(operator).format(term=_spoken(operand, True))
    else:
        return str(node)
    return f"({text})" if inside else text


def _operation(operator: str) -> str:
    if operator in "+-":
        return _("plus {term}") if operator == "+" else _("minus {term}")
    return _("times {term}") if operator == "*" else _("divided by {term} and rounded down")


def _written(node: Node, values: Iterator[int], inside: bool = False) -> str:
    """A node as arithmetic, in which each term of dice is the next of `values`."""
    if isinstance(node, Dice):
        value = next(values)
        return f"({value})" if inside and value < 0 else str(value)
    if isinstance(node, Negative):
        return "-" + _written(node.inner, values, True)
    if isinstance(node, Nested):
        return node.written(lambda inner: _written(inner, values))
    if not isinstance(node, Chain):
        return str(node)
    text = _written(node.first, values, not isinstance(node.first, Dice))
    for operator, operand in node.rest:
        text += _SIGNS[operator] + _written(operand, values, True)
    return f"({text})" if inside else text


def dice_words(dice: Dice, count: int) -> str:
    """So many of these dice, without their modifiers: "3 six-sided dice"."""
    sides = _sides_in_words(dice.sides)
    if dice.low < 0:
        words = ngettext("{count} Fate die", "{count} Fate dice", count)
    elif sides:
        words = ngettext("{count} {sides}-sided die", "{count} {sides}-sided dice", count)
    else:
        words = ngettext("{count} die of {sides}", "{count} dice of {sides}", count)
        sides = ngettext("{count} side", "{count} sides", dice.sides).format(count=dice.sides)
    return words.format(count=count, sides=sides)


def _sides_in_words(sides: int) -> str:
    small = {2: _("two"), 3: _("three"), 4: _("four"), 6: _("six"), 8: _("eight")}
    large = {10: _("ten"), 12: _("twelve"), 20: _("twenty"), 100: _("hundred")}
    return small.get(sides) or large.get(sides, "")
