"""Turns a formula's tree into a function, made of closures. `parser` describes the trees."""

from __future__ import annotations

from dicewright.errors import DiceError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeAlias

    Tree: TypeAlias = int | list[Any]
    Evaluate: TypeAlias = Callable[[Any], Any]
    """Takes a scope, which gives `scope[name]`, and `scope.game` for constants, tables and options."""

COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "=": lambda left, right: left == right,
    "!=": lambda left, right: left != right,
    "<": lambda left, right: left < right,
    "<=": lambda left, right: left <= right,
    ">": lambda left, right: left > right,
    ">=": lambda left, right: left >= right,
}
_LARGEST_PRODUCT = 10**100
# Where in each sort of tree the inner trees begin.
_FIRST_BRANCH = {"sum": 2, "product": 2, "compare": 2, "table": 2, "count": 3, "highest": 2, "lowest": 2}
_LEAVES = ("name", "constant", "is", "option", "alike")


class FormulaError(DiceError):
    """A formula cannot give a value. `reason` finishes the sentence "The formula ..."."""

    def __init__(self, reason: str) -> None:
        super().__init__(f"A formula {reason}.")
        self.reason = reason


def compile_formula(tree: Tree) -> Evaluate:
    """A function of a scope. Names are read only when they are needed, and a test gives 1 or 0."""
    evaluate = Compiler().value(tree)

    def without_bools(scope: Any) -> Any:
        value = evaluate(scope)
        return int(value) if value is True or value is False else value

    return without_bools


def branches(tree: Tree) -> list[Tree]:
    """The trees directly inside one."""
    if isinstance(tree, int) or tree[0] in _LEAVES:
        return []
    return tree[_FIRST_BRANCH.get(tree[0], 1) :]


class Compiler:
    """Each method `of_SORT` compiles one sort of tree, given the rest of its list."""

    def value(self, tree: Tree) -> Evaluate:
        """The tree's value, which may be text if a table gives it."""
        if isinstance(tree, int):
            return lambda scope: tree
        evaluate: Evaluate = getattr(self, "of_" + tree[0])(*tree[1:])
        return evaluate

    def number(self, tree: Tree) -> Evaluate:
        evaluate = self.value(tree)
        if isinstance(tree, int) or not self.may_be_text(tree):
            return evaluate

        def checked(scope: Any) -> Any:
            value = evaluate(scope)
            if value is None or isinstance(value, str):
                raise FormulaError(f'needs a number, not "{value}"')
            return value

        return checked

    def may_be_text(self, tree: list[Any]) -> bool:
        return tree[0] in ("name", "table", "if")

    def of_name(self, name: str) -> Evaluate:
        return lambda scope: scope[name]

    def of_constant(self, entry: str, field: str) -> Evaluate:
        return lambda scope: scope.game.entry(entry)[field] or 0

    def of_table(self, table: str, argument: Tree) -> Evaluate:
        row = self.number(argument)
        return lambda scope: scope.game.look_up(table, row(scope))

    def of_is(self, name: str, choice: str) -> Evaluate:
        return lambda scope: scope[name] == choice

    def of_option(self, option: str, choice: str) -> Evaluate:
        return lambda scope: scope.game.option(option) == choice

    def of_negative(self, inner: Tree) -> Evaluate:
        evaluate = self.number(inner)
        return lambda scope: -evaluate(scope)

    def of_sum(self, operators: str, *operands: Tree) -> Evaluate:
        terms = [self.number(operand) for operand in operands]
        if operators == "++":
            left, right = terms
            return lambda scope: left(scope) + right(scope)
        signed = [(1 if operator == "+" else -1, term) for operator, term in zip(operators, terms)]

        def total(scope: Any) -> Any:
            value = 0
            for sign, term in signed:
                value += sign * term(scope)
            return value

        return total

    def of_product(self, operators: str, *operands: Tree) -> Evaluate:
        first = self.number(operands[0])
        rest = [(operator == "/", self.number(operand)) for operator, operand in zip(operators[1:], operands[1:])]

        def product(scope: Any) -> Any:
            value = first(scope)
            for divides, factor in rest:
                number = factor(scope)
                if not divides:
                    value *= number
                elif number:
                    value //= number
                else:
                    raise FormulaError("divides by zero")
            if abs(value) >= _LARGEST_PRODUCT:
                raise FormulaError("gives too large a number")
            return value

        return product

    def of_compare(self, sign: str, left_tree: Tree, right_tree: Tree) -> Evaluate:
        compare = COMPARISONS[sign]
        left = self.number(left_tree)
        right = self.number(right_tree)
        return lambda scope: compare(left(scope), right(scope))

    def test(self, tree: Tree) -> Evaluate:
        """A function whose answer is true unless the tree's value is 0."""
        return self.number(tree)

    def of_not(self, inner: Tree) -> Evaluate:
        test = self.test(inner)
        return lambda scope: not test(scope)

    def of_and(self, *operands: Tree) -> Evaluate:
        tests = [self.test(operand) for operand in operands]

        def every(scope: Any) -> bool:
            for test in tests:  # noqa: SIM110  A generator would cost a phone several times as much.
                if not test(scope):
                    return False
            return True

        return every

    def of_or(self, *operands: Tree) -> Evaluate:
        tests = [self.test(operand) for operand in operands]

        def some(scope: Any) -> bool:
            for test in tests:  # noqa: SIM110
                if test(scope):
                    return True
            return False

        return some

    def of_if(self, condition: Tree, yes: Tree, no: Tree) -> Evaluate:
        test = self.test(condition)
        if_so = self.value(yes)
        if_not = self.value(no)
        return lambda scope: if_so(scope) if test(scope) else if_not(scope)

    def of_min(self, *operands: Tree) -> Evaluate:
        return self._extreme(min, operands)

    def of_max(self, *operands: Tree) -> Evaluate:
        return self._extreme(max, operands)

    def _extreme(self, pick: Callable[..., Any], operands: tuple[Tree, ...]) -> Evaluate:
        numbers = [self.number(operand) for operand in operands]
        if len(numbers) == 2:
            left, right = numbers
            return lambda scope: pick(left(scope), right(scope))
        return lambda scope: pick([number(scope) for number in numbers])
