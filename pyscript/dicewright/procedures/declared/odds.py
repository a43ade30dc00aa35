"""A declared roll's odds, from as few runs as its formulas allow.

A comparison is passed down to the dice: `max(own, wild) + 1 >= 8` asks whether either die reaches 7. That is three
branches, where working out the sum would be one for each pair of totals. And a total made of separate dice is not
branched at all: their odds are combined.
"""

from __future__ import annotations

from dicewright.formulas.evaluation import FormulaError, branches
from dicewright.probability.distribution import Distribution
from dicewright.procedures.declared.formulas import MIRRORED, QUESTIONS, RollCompiler, Scope, face_span
from dicewright.procedures.derived.dice import OpenDice
from dicewright.procedures.derived.walk import Budget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from dicewright.data.gamedata import GameData
    from dicewright.formulas.evaluation import Evaluate, Tree
    from dicewright.procedures.declared.plain import PlainDice, PlainRoll
    from dicewright.procedures.derived.numbers import OpenNumber
    from dicewright.procedures.rule_dice import Pool, Rolled

    Reaches = Callable[[Scope, int], bool]
    """Whether a tree's value is at least a number."""
    Spread = Callable[[Scope], Distribution | int]
    """A tree's value, or else a Distribution of its values."""

_NEVER_NEGATIVE = QUESTIONS + ("compare", "and", "or", "not")
# A `let` is opened anew at each use, so a large one is worked out in full instead.
_LARGEST_OPENED = 60


def _divided(number: int, divisor: int) -> int:
    if not divisor:
        raise FormulaError("divides by zero")
    return number // divisor


_OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "+": lambda left, right: left + right,
    "-": lambda left, right: left - right,
    "*": lambda left, right: left * right,
    "/": _divided,
    "min": min,
    "max": max,
}


class DeclaredOdds:
    """Finds the odds of one roll, whose formulas it compiles once."""

    def __init__(self, roll: PlainRoll) -> None:
        compiler = _OddsCompiler(roll)
        compiler.compile_lets()
        outcomes = roll["outcomes"]
        self._total = None if roll["total"] is None else compiler.spread(roll["total"])
        self._tests = [compiler.test(each["when"]) for each in outcomes if each["when"] is not None]
        self._outcomes = [each["id"] for each in outcomes]

    def given(self, game: GameData, numbers: dict[str, int | str], work_limit: int) -> Distribution:
        dice = OpenDice(Budget(work_limit))
        walk = dice.walk
        scope = Scope(game, numbers, dice, walk.learned)
        total = self._total
        if total:
            return dice.odds(total, scope)
        tests = self._tests
        outcomes = self._outcomes
        last = len(tests)

        def outcome(scope: Scope) -> str:
            stage = walk.stage
            while stage < last and not tests[stage](scope):
                stage = walk.stage = stage + 1
            return outcomes[stage]

        return dice.odds(outcome, scope)


class _OddsCompiler(RollCompiler):
    """Each method `_reaches_SORT` compiles "is it at least this?" for one sort of tree, or gives None if it cannot."""

    def of_compare(self, sign: str, left: Tree, right: Tree) -> Evaluate:
        if self.is_random(right):
            return self._comparison(MIRRORED[sign], self.reaches(right), left)
        if self.is_random(left):
            return self._comparison(sign, self.reaches(left), right)
        return super().of_compare(sign, left, right)

    def of_count(self, name: str, sign: str, face: Tree) -> Evaluate:
        if sign == "!=" or not isinstance(face, int):
            return super().of_count(name, sign, face)
        roll = self.roller(name)
        low, high = face_span(sign, face)
        return lambda scope: (scope.rolled.get(name) or roll(scope)).count(low, high)

    def test(self, tree: Tree) -> Evaluate:
        if isinstance(tree, list) and tree[0] == "count":
            return self.of_compare(">", tree, 0)
        return self.number(tree)

    def offer_mark(self, scope: Scope, name: str, priority: float) -> None:
        pass

    def pool_maker(self, dice: PlainDice) -> Callable[[Any, int, int], Rolled]:
        return super().pool_maker(dice) if dice["questioned"] else OpenDice.plain_sum

    def reaches(self, tree: Tree) -> Reaches:
        if isinstance(tree, list) and self.is_random(tree) and hasattr(self, "_reaches_" + tree[0]):
            reaches: Reaches | None = getattr(self, "_reaches_" + tree[0])(*tree[1:])
            if reaches:
                return reaches
        value = self.number(tree)
        return lambda scope, number: value(scope) >= number

    def spread(self, tree: Tree) -> Spread:
        """For a value that nothing reads afterward."""
        tree = self._opened(tree)
        if isinstance(tree, list) and tree[0] == "if":
            test = self.test(tree[1])
            if_so = self.spread(tree[2])
            if_not = self.spread(tree[3])
            return lambda scope: if_so(scope) if test(scope) else if_not(scope)
        if isinstance(tree, list) and tree[0] == "name" and tree[1] in self.dice:
            if not self.dice[tree[1]]["questioned"]:
                roll = self.roller(tree[1])
                return lambda scope: _odds_of_total(roll(scope))
        elif isinstance(tree, list) and self.is_random(tree) and self._are_separate(branches(tree)):
            if tree[0] in ("sum", "product"):
                return self._combined(list(tree[1][1:]), tree[2:])
            if tree[0] in ("min", "max"):
                return self._combined([tree[0]] * (len(tree) - 2), tree[1:])
        value = self.number(tree)
        return lambda scope: int(value(scope))

    def _combined(self, operators: list[str], operands: Sequence[Tree]) -> Spread:
        first = self.spread(operands[0])
        rest = [(operator, self.spread(operand)) for operator, operand in zip(operators, operands[1:])]

        def combined(scope: Scope) -> Distribution | int:
            value = first(scope)
            for operator, operand in rest:
                value = _operated(scope, operator, value, operand(scope))
            return value

        return combined

    def _opened(self, tree: Tree) -> Tree:
        """The formula that a name stands for, if it has dice and is small."""
        while isinstance(tree, list) and tree[0] == "name" and tree[1] in self.lets and self.is_random(tree):
            if self.lets[tree[1]]["size"] > _LARGEST_OPENED:
                break
            tree = self.lets[tree[1]]["tree"]
        return tree

    def _are_separate(self, trees: Sequence[Tree]) -> bool:
        each_dice = [self._dice_of(tree) for tree in trees]
        return sum(map(len, each_dice)) == len({name for dice in each_dice for name in dice})

    def _dice_of(self, tree: Tree) -> set[str]:
        """The dice that a value depends on."""
        if isinstance(tree, int):
            return set()
        found = set(self.roll["random"].get(tree[1], ())) if tree[0] == "name" or tree[0] in QUESTIONS else set()
        for branch in branches(tree):
            found |= self._dice_of(branch)
        return found

    def _is_never_negative(self, tree: Tree) -> bool:
        tree = self._opened(tree)
        if isinstance(tree, int):
            return tree >= 0
        if tree[0] == "name":
            return tree[1] in self.dice and bool(self.dice[tree[1]]["pool"])
        if tree[0] in ("sum", "product"):
            return "-" not in tree[1] and all(map(self._is_never_negative, tree[2:]))
        return tree[0] in _NEVER_NEGATIVE

    def _comparison(self, sign: str, reaches: Reaches, other_tree: Tree) -> Evaluate:
        # "More than 4" is "at least 5", and "at most 4" is its opposite.
        past = 1 if sign in (">", "<=") else 0
        if isinstance(other_tree, int) and sign in (">", ">="):
            bound = other_tree + past
            return lambda scope: reaches(scope, bound)
        other = self.number(other_tree)
        if sign in (">", ">="):
            return lambda scope: reaches(scope, other(scope) + past)
        if sign in ("<", "<="):
            return lambda scope: not reaches(scope, other(scope) + past)

        def equals(scope: Scope) -> bool:
            number = other(scope)
            return reaches(scope, number) and not reaches(scope, number + 1)

        return equals if sign == "=" else lambda scope: not equals(scope)

    def _reaches_name(self, name: str) -> Reaches | None:
        if name in self.dice:
            roll = self.roller(name)
            return lambda scope, number: (scope.rolled.get(name) or roll(scope)).at_least(number)
        let = self.lets[name]
        return self.reaches(let["tree"]) if let["size"] <= _LARGEST_OPENED else None

    def _reaches_negative(self, inner: Tree) -> Reaches:
        reaches = self.reaches(inner)
        return lambda scope, number: not reaches(scope, 1 - number)

    def _reaches_sum(self, operators: str, *operands: Tree) -> Reaches:
        terms = [each if operator == "+" else ["negative", each] for operator, each in zip(operators, operands)]
        fixed = [term for term in terms if not self.is_random(term)]
        reaches = self._reaches_terms([term for term in terms if self.is_random(term)])
        if not fixed:
            return reaches
        added = self.of_sum("+" * len(fixed), *fixed) if len(fixed) > 1 else self.number(fixed[0])
        return lambda scope, number: reaches(scope, number - added(scope))

    def _reaches_terms(self, terms: list[Tree]) -> Reaches:
        """The last term stays open. An earlier one is worked out, unless it is a count that is enough on its own."""
        earlier = []
        for place, term in enumerate(terms[:-1]):
            opened = self._opened(term)
            is_count = isinstance(opened, list) and opened[0] == "count"
            may_settle = is_count and all(map(self._is_never_negative, terms[place + 1 :]))
            earlier.append((self.reaches(term) if may_settle else None, self.number(term)))
        last = self.reaches(terms[-1])

        def reaches(scope: Scope, number: int) -> bool:
            for settles, value in earlier:
                if settles and settles(scope, number):
                    return True
                number -= value(scope)
            return last(scope, number)

        return reaches if earlier else last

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
        roll = self.roller(name)
        if isinstance(face, int):
            low, high = face_span(sign, face)
            return lambda scope, number: (scope.rolled.get(name) or roll(scope)).has(number, low, high)
        face_of = self.number(face)
        return lambda scope, number: roll(scope).has(number, *face_span(sign, face_of(scope)))

    def _reaches_highest(self, name: str, keep: Tree) -> Reaches | None:
        roll = self.roller(name)
        return (lambda scope, number: number <= 0 or roll(scope).has(1, number)) if keep == 1 else None

    def _reaches_lowest(self, name: str, keep: Tree) -> Reaches | None:
        roll = self.roller(name)

        def reaches(scope: Scope, number: int) -> bool:
            pool: Pool = roll(scope)
            return number <= 0 or (pool.size > 0 and pool.has(pool.size, number))

        return reaches if keep == 1 else None


def _odds_of_total(number: OpenNumber) -> Distribution | int:
    return number.spread(number.walk)


def _operated(scope: Scope, operator: str, left: Distribution | int, right: Distribution | int) -> Distribution | int:
    """The two sides do not depend on each other."""
    operation = _OPERATIONS[operator]
    if isinstance(right, int):
        if isinstance(left, int):
            return operation(left, right)
        scope.dice.spend(len(left.weights) // 3)
        return left.map(lambda value: operation(value, right))
    if isinstance(left, int):
        scope.dice.spend(len(right.weights) // 3)
        return right.map(lambda value: operation(left, value))
    scope.dice.spend(len(left.weights) * len(right.weights) // 3)
    return left + right if operator == "+" else left.combine(right, operation)
