"""A declared roll's formulas, arranged for its odds.

A comparison is passed down to the dice: `max(own, wild) + 1 >= 8` asks whether either die reaches 7. That is three
branches, where working out the sum would be one for each pair of totals.
"""

from __future__ import annotations

from dicewright.procedures.declared.formulas import RollCompiler, face_span

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from dicewright.formulas.evaluation import Evaluate, Tree
    from dicewright.procedures.declared.formulas import Scope

    Reaches = Callable[[Scope, int], Any]
    """Whether a tree's value is at least a number."""

_MIRRORED = {"=": "=", "!=": "!=", "<": ">", "<=": ">=", ">": "<", ">=": "<="}
# A comparison is passed into a `let` anew at each use, so a large one is worked out in full instead.
_LARGEST_OPENED = 60


class OddsCompiler(RollCompiler):
    def of_compare(self, sign: str, left_tree: Tree, right_tree: Tree) -> Evaluate:
        if self.is_random(right_tree):
            return self._comparison(_MIRRORED[sign], self.reaches(right_tree), self.number(left_tree))
        if self.is_random(left_tree):
            return self._comparison(sign, self.reaches(left_tree), self.number(right_tree))
        return super().of_compare(sign, left_tree, right_tree)

    def test(self, tree: Tree) -> Evaluate:
        if isinstance(tree, list) and tree[0] == "count":
            return self.of_compare(">", tree, 0)
        return self.number(tree)

    def reaches(self, tree: Tree) -> Reaches:
        if isinstance(tree, list) and self.is_random(tree) and hasattr(self, "_reaches_" + tree[0]):
            reaches: Reaches | None = getattr(self, "_reaches_" + tree[0])(*tree[1:])
            if reaches:
                return reaches
        value = self.number(tree)
        return lambda scope, number: value(scope) >= number

    def _offer_mark(self, scope: Scope, name: str, priority: float) -> None:
        pass

    def _comparison(self, sign: str, reaches: Reaches, other: Evaluate) -> Evaluate:
        if sign == ">=":
            return lambda scope: reaches(scope, other(scope))
        if sign == ">":
            return lambda scope: reaches(scope, other(scope) + 1)
        if sign == "<":
            return lambda scope: not reaches(scope, other(scope))
        if sign == "<=":
            return lambda scope: not reaches(scope, other(scope) + 1)

        def equals(scope: Scope) -> bool:
            number = other(scope)
            return reaches(scope, number) and not reaches(scope, number + 1)

        return equals if sign == "=" else lambda scope: not equals(scope)

    def _reaches_name(self, name: str) -> Reaches | None:
        if name in self.dice:
            rolled = self.roller(name)
            return lambda scope, number: rolled(scope).at_least(number)
        let = self.lets[name]
        return self.reaches(let["tree"]) if let["size"] <= _LARGEST_OPENED else None

    def _reaches_negative(self, inner: Tree) -> Reaches:
        reaches = self.reaches(inner)
        return lambda scope, number: not reaches(scope, 1 - number)

    def _reaches_sum(self, operators: str, *operands: Tree) -> Reaches:
        """The last term with dice stays open, and the others are worked out."""
        place = max([place for place, operand in enumerate(operands) if self.is_random(operand)])
        reaches = self.reaches(operands[place] if operators[place] == "+" else ["negative", operands[place]])
        other_operators = operators[:place] + operators[place + 1 :]
        other_operands = operands[:place] + operands[place + 1 :]
        is_one_added = other_operators == "+"
        others = self.number(other_operands[0]) if is_one_added else self.of_sum(other_operators, *other_operands)
        return lambda scope, number: reaches(scope, number - others(scope))

    def _reaches_product(self, operators: str, *operands: Tree) -> Reaches | None:
        if operators == "**" and isinstance(operands[0], int):
            operands = (operands[1], operands[0])
        factor = operands[-1]
        if not isinstance(factor, int) or factor <= 0:
            return None
        head: list[Any] = ["product", operators[:-1]]
        reaches = self.reaches(head + list(operands[:-1]) if len(operands) > 2 else operands[0])
        if operators[-1] == "/":
            return lambda scope, number: reaches(scope, number * factor)
        return lambda scope, number: reaches(scope, -(-number // factor))

    def _reaches_max(self, *operands: Tree) -> Reaches:
        return self._first_to_answer(operands, True)

    def _reaches_min(self, *operands: Tree) -> Reaches:
        return self._first_to_answer(operands, False)

    def _first_to_answer(self, operands: Sequence[Tree], answer: bool) -> Reaches:
        """One operand that gives this answer settles it. Those with no dice are asked first."""
        fixed = [operand for operand in operands if not self.is_random(operand)]
        each_reaches = [self.reaches(operand) for operand in fixed + [each for each in operands if each not in fixed]]

        def reaches(scope: Scope, number: int) -> bool:
            for each in each_reaches:
                if each(scope, number) == answer:
                    return answer
            return not answer

        return reaches

    def _reaches_if(self, condition: Tree, yes: Tree, no: Tree) -> Reaches:
        test = self.test(condition)
        if_so = self.reaches(yes)
        if_not = self.reaches(no)
        return lambda scope, number: if_so(scope, number) if test(scope) else if_not(scope, number)

    def _reaches_count(self, name: str, sign: str, face: Tree) -> Reaches | None:
        if sign == "!=":
            return None
        rolled = self.roller(name)
        if isinstance(face, int):
            low, high = face_span(sign, face)
            return lambda scope, number: rolled(scope).has(number, low, high)
        face_of = self.number(face)
        return lambda scope, number: rolled(scope).has(number, *face_span(sign, face_of(scope)))

    def _reaches_highest(self, name: str, keep: Tree) -> Reaches | None:
        rolled = self.roller(name)
        return (lambda scope, number: number <= 0 or rolled(scope).has(1, number)) if keep == 1 else None

    def _reaches_lowest(self, name: str, keep: Tree) -> Reaches | None:
        rolled = self.roller(name)

        def reaches(scope: Scope, number: int) -> Any:
            pool = rolled(scope)
            return number <= 0 or (pool.size > 0 and pool.has(pool.size, number))

        return reaches if keep == 1 else None
