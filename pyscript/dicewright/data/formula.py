"""Derived values, such as `BODY * 5`: the dice parser with names switched on and dice switched off."""

from __future__ import annotations

from dicewright.dice.notation import Parser
from dicewright.dice.scanner import DIGITS, END, LETTERS
from dicewright.dice.syntax import Call, Chain, Name, Negative, apply
from dicewright.errors import DiceError, NotationError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Mapping, Sequence
    from typing import Any

    from dicewright.dice.syntax import Node

    LookUp = Callable[[str, int], Any]


class _FormulaParser(Parser):
    def __init__(self, typed: str, known: list[str]) -> None:
        Parser.__init__(self, typed)
        self.known = known
        self.names: list[str] = []
        self.tables: list[str] = []

    def atom(self) -> Node:
        start = self.at
        self.at = self.run_end(LETTERS + DIGITS + "_", start)
        word = self.typed[start : self.at]
        if not word:
            raise self.refusal("expected a number or the name of a field.", start)
        if word in self.known:
            self.names += [] if word in self.names else [word]
            return Name(word)
        if not word.strip(DIGITS):
            return int(word)
        if self.peek() == "(" and word[0] not in DIGITS:
            return self.call(word.lower(), start)
        if word.lower().strip(DIGITS) == "d":
            raise self.refusal("a formula gives a fixed value, so it cannot roll dice.", start)
        from dicewright.spelling import hint

        raise self.refusal(f'there is no field called "{word}".' + hint(word, self.known), start)

    def call(self, function: str, start: int) -> Call:
        opening = self.open_bracket()
        arguments = [self.sum()]
        while self.take(","):
            arguments.append(self.sum())
        self.close_bracket(opening)
        if function in ("min", "max"):
            if len(arguments) < 2:
                raise self.refusal(f"{function} needs two or more values.", start)
            return Call(function, arguments)
        if len(arguments) > 1:
            raise self.refusal(f"{function} looks up one value in a table.", start)
        table = function.replace("_", "-")
        self.tables += [] if table in self.tables else [table]
        return Call(table, arguments)

    def check_divisor(self, divisor: Node, start: int) -> None:
        if divisor == 0:
            raise self.refusal("this divides by zero.", start)

    def unexpected(self) -> NotationError:
        return self.refusal("expected +, -, * or /.", self.at)


class Formula:
    """Arithmetic on the fields in `names`. `self.names` and `self.tables` list those that it uses."""

    def __init__(self, text: str, names: Iterable[str]) -> None:
        parser = _FormulaParser(text, list(names))
        self.text = text
        self._tree = parser.sum()
        if parser.peek() not in END + "#":
            raise parser.unexpected()
        self.names = parser.names
        self.tables = parser.tables

    def evaluate(self, values: Mapping[str, Any], look_up: LookUp | None = None) -> Any:
        """The value, or None if a field that it uses has none."""
        if any(values.get(name) is None for name in self.names):
            return None
        try:
            value = self._value(self._tree, values, look_up)
        except ZeroDivisionError:
            raise DiceError(f'The formula "{self.text}" divides by zero.') from None
        except OverflowError:
            raise DiceError(f'The formula "{self.text}" gives too large a number.') from None
        if type(value) in (int, float) and not -(10**100) < value < 10**100:
            raise DiceError(f'The formula "{self.text}" gives too large a number.')
        return int(value) if isinstance(value, float) and value == int(value) else value

    def _value(self, node: Node, values: Mapping[str, Any], look_up: LookUp | None) -> Any:
        if isinstance(node, Name):
            return values[node.name]
        if isinstance(node, Negative):
            return -self._number(self._value(node.inner, values, look_up))
        if isinstance(node, Chain):
            value = self._number(self._value(node.first, values, look_up))
            for operator, operand in node.rest:
                value = apply(operator, value, self._number(self._value(operand, values, look_up)))
            return value
        if not isinstance(node, Call):
            return node
        arguments = [self._number(self._value(each, values, look_up)) for each in node.arguments]
        if node.function in ("min", "max"):
            return min(arguments) if node.function == "min" else max(arguments)
        if look_up is None:
            raise DiceError(f'The formula "{self.text}" needs the table {node.function}.')
        return look_up(node.function, arguments[0])

    def _number(self, value: Any) -> Any:
        if type(value) is bool:
            return int(value)
        if type(value) not in (int, float):
            raise DiceError(f'The formula "{self.text}" needs a number, not "{value}".')
        return value


def derive(
    formulas: Sequence[tuple[str, Formula]], values: Mapping[str, Any], look_up: LookUp | None = None
) -> dict[str, Any]:
    """The values with each formula's result added. A formula may use another, in any order."""
    derived = dict(values)
    waiting = list(formulas)
    while waiting:
        unknown = [name for name, _ in waiting]
        ready = [pair for pair in waiting if not any(name in unknown for name in pair[1].names)]
        if not ready:
            raise DiceError("These formulas depend on each other in a loop: " + ", ".join(unknown) + ".")
        for name, formula in ready:
            derived[name] = formula.evaluate(derived, look_up)
        waiting = [pair for pair in waiting if pair not in ready]
    return derived
