"""Rolls an expression."""

from __future__ import annotations

from dicewright.dice.results import Group, Result
from dicewright.dice.syntax import Chain, Dice, Negative, Term, apply
from dicewright.limits import MAX_DICE, too_many_dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from dicewright.dice.sources import Source
    from dicewright.dice.syntax import Expression, Node

_WORDED = ("title", "verdict", "steps", "details", "next", "options")


class Roll(Result):
    """A rolled expression. With `6x`, there is no `total` or `outcome`: read `totals` and `margins`."""

    total = None
    outcome = None
    margin: int | None = None
    """By how much the total beat its target, or (below zero) fell short."""
    _extra_dice = 0

    def __init__(self, expression: Expression, source: Source) -> None:
        self.expression = expression
        self.label = expression.label
        self.groups = []
        self.values: list[int] = []
        """What each group of dice came to."""
        self.totals: list[int] = []
        self.margins: list[int] = []
        for _ in range(expression.repeats):
            total = self.value_of(expression.body, source)
            self.totals.append(total)
            if expression.target is not None:
                self.margins.append(total - self.value_of(expression.target, source))
        if expression.repeats == 1:
            self.total = total
            if self.margins:
                self.margin = self.margins[0]
                self.outcome = judge(self.margin)

    def __getattr__(self, name: str) -> Any:
        # Wording costs more than rolling, and many callers want only the total.
        if name not in _WORDED:
            raise AttributeError(name)
        from dicewright.dice import words

        value: object
        if name == "title":
            value = words.title(self.expression)
        elif name == "steps":
            value = words.steps(self.expression, self.values, self.totals)
        elif name == "verdict":
            value = words.verdict(self.expression, self.totals, self.margins)
        else:
            value = {} if name == "details" else []
        setattr(self, name, value)
        return value

    def plain(self) -> dict[str, Any]:
        plain: dict[str, Any] = {"expression": self.expression.text, "label": self.label}
        if self.expression.repeats > 1:
            plain["totals"] = self.totals
        if self.margins:
            plain.update({"margins": self.margins} if self.margin is None else {"margin": self.margin})
        plain.update(Result.plain(self))
        return plain

    def value_of(self, node: Node, source: Source) -> int:
        """Roll a part of the expression."""
        if isinstance(node, Dice):
            if node.modified:
                return node.roll(self, source)
            faces = source.roll(node.count, node.sides) if node.low == 1 else source.fate(node.count)
            value = sum(faces)
            self.groups.append(Group(node.text + " " + node.label if node.label else node.text, faces, node.sides))
            self.values.append(value)
            return value
        if isinstance(node, Chain):
            value = self.value_of(node.first, source)
            for operator, operand in node.rest:
                value = apply(operator, value, operand if isinstance(operand, int) else self.value_of(operand, source))
            return value
        if isinstance(node, Negative):
            return -self.value_of(node.inner, source)
        if isinstance(node, Term):
            return node.roll(self, source)
        assert isinstance(node, int)
        return node

    def count_extra_dice(self, count: int) -> None:
        """Refuse the roll if rerolls and explosions take it past the limit."""
        self._extra_dice += count
        if self._extra_dice + self.expression.count > MAX_DICE:
            raise too_many_dice()


def judge(margin: int) -> str:
    """Outside a game, meeting the target succeeds."""
    return "success" if margin >= 0 else "failure"
