"""A declared roll's formulas as functions. They read from left to right, and roll dice when first needed."""

from __future__ import annotations

from dicewright.errors import InputError, NotationError
from dicewright.formulas.evaluation import Compiler, branches
from dicewright.language import _
from dicewright.limits import MAX_DICE, MAX_SIDES
from dicewright.procedures.declared.inputs import whole

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from dicewright.data.gamedata import GameData
    from dicewright.formulas.evaluation import Evaluate, Tree
    from dicewright.procedures.declared.plain import PlainDice, PlainRoll, Slot
    from dicewright.procedures.derived.walk import Learned
    from dicewright.procedures.rule_dice import Pool, Rolled, RuleDice

QUESTIONS = ("count", "highest", "lowest", "alike")
MIRRORED = {"=": "=", "!=": "!=", "<": ">", "<=": ">=", ">": "<", ">=": "<="}
"""The sign of each comparison when its sides change places."""
# A result marks a pool's dice by one question. Successes say the most about a roll, and a single face the least.
_PRIORITIES = {">=": 9, ">": 9, "highest": 8, "lowest": 8, "<=": 7, "<": 7, "alike": 6, "=": 1, "!=": 0}


class ImpossibleDiceError(InputError):
    """Inputs made dice that cannot be rolled. `dice` is their name."""

    def __init__(self, message: str, dice: str) -> None:
        super().__init__(message)
        self.dice = dice


class Scope:
    """One roll. `fixed` holds the inputs and whatever follows from them alone, and `found` what depends on dice.

    Each entry made in `found` or `rolled` is noted in `learned`, so that a search for the odds can take it back.
    """

    def __init__(self, game: GameData, fixed: dict[str, Any], dice: RuleDice, learned: Learned) -> None:
        self.learned = learned
        self.game = game
        self.fixed = fixed
        self.dice = dice
        self.found: dict[str, int] = {}
        self.rolled: dict[str, Any] = {}
        self.marked: dict[str, float] = {}


def face_span(sign: str, number: int) -> tuple[int, int]:
    """The lowest and highest face that a comparison takes. For != they are those that it leaves out."""
    if sign in ("=", "!="):
        return number, number
    if sign in (">", ">="):
        return number + (sign == ">"), MAX_SIDES
    return 1, number - (sign == "<")


class RollCompiler(Compiler):
    """Adds to plain formulas a roll's own names, and its questions about dice."""

    def __init__(self, roll: PlainRoll) -> None:
        self.roll = roll
        self.dice = {each["name"]: each for each in roll["dice"]}
        self.lets = {each["name"]: each for each in roll["lets"]}
        self._names: dict[str, Evaluate] = {}
        self._rollers: dict[str, Evaluate] = {}

    def compile_lets(self) -> None:
        """Each comes after those that it uses, so compiling them in order needs little of a phone's stack."""
        for each in self.roll["lets"]:
            self.of_name(each["name"])

    def is_random(self, tree: Tree) -> bool:
        if isinstance(tree, int):
            return False
        if tree[0] == "name":
            return tree[1] in self.roll["random"]
        return tree[0] in QUESTIONS or any(map(self.is_random, branches(tree)))

    def may_be_text(self, tree: list[Any]) -> bool:
        return bool(tree[0] == "table")

    def of_if(self, condition: Tree, yes: Tree, no: Tree) -> Evaluate:
        test = self.test(condition)
        if_so = self.number(yes)
        if_not = self.number(no)
        return lambda scope: if_so(scope) if test(scope) else if_not(scope)

    def of_constant(self, entry: str, field: str) -> Evaluate:
        return lambda scope: whole(scope.game.entry(entry)[field])

    def of_is(self, name: str, choice: str) -> Evaluate:
        return lambda scope: scope.fixed[name] == choice

    def of_name(self, name: str) -> Evaluate:
        if name not in self._names:
            if name in self.dice:
                rolled = self.roller(name)
                self._names[name] = lambda scope: (scope.rolled.get(name) or rolled(scope)).total()
            elif name in self.lets:
                self._names[name] = self._let(name)
            else:
                self._names[name] = lambda scope: scope.fixed[name]
        return self._names[name]

    def of_count(self, name: str, sign: str, face: Tree) -> Evaluate:
        rolled = self.roller(name)
        number = self.number(face)

        def count(scope: Scope) -> int:
            pool: Pool = rolled(scope)
            low, high = face_span(sign, number(scope))
            # Of single faces, the highest is the likeliest to be the good one.
            self.offer_mark(scope, name, _PRIORITIES[sign] + (low / MAX_SIDES if sign == "=" else 0))
            if sign != "!=":
                return pool.count(low, high)
            return pool.size - pool.count(low, high)

        return count

    def of_highest(self, name: str, keep: Tree) -> Evaluate:
        return self._question(name, "highest", [keep])

    def of_lowest(self, name: str, keep: Tree) -> Evaluate:
        return self._question(name, "lowest", [keep])

    def of_alike(self, name: str) -> Evaluate:
        return self._question(name, "alike", [])

    def roller(self, name: str) -> Evaluate:
        """A function that gives these dice, and rolls them the first time."""
        if name not in self._rollers:
            dice = self.dice[name]
            roll = self._pool_roller(dice) if dice["pool"] else self._notation_roller(dice)

            def rolled(scope: Scope) -> object:
                found = scope.rolled.get(name)
                if found is None:
                    found = scope.rolled[name] = roll(scope)
                    scope.learned.append((scope.rolled, name))
                return found

            self._rollers[name] = rolled
        return self._rollers[name]

    def notation(self, dice: PlainDice) -> Callable[[Scope], str]:
        """A function that gives the dice as text, with each `$name` filled in."""
        parts = [part if isinstance(part, str) else self._slot(dice, part) for part in dice["notation"]]
        key = "$" + dice["name"]
        is_fixed = not any(part["name"] in self.roll["random"] for part in dice["notation"] if isinstance(part, dict))

        def text(scope: Scope) -> str:
            filled: str | None = scope.fixed.get(key)
            if filled is None:
                filled = "".join([part if isinstance(part, str) else part(scope) for part in parts])
                if "/" not in filled:
                    # Division rounds down, so there a sign cannot be moved.
                    filled = filled.replace("+-", "-").replace("--", "+")
                if is_fixed:
                    scope.fixed[key] = filled
            return filled

        return text

    def _let(self, name: str) -> Evaluate:
        evaluate = self.number(self.lets[name]["tree"])
        is_random = name in self.roll["random"]

        def value(scope: Scope) -> int:
            known = scope.found if is_random else scope.fixed
            number = known.get(name)
            if number is None:
                number = known[name] = int(evaluate(scope))
                if is_random:
                    scope.learned.append((known, name))
            return number

        return value

    def _question(self, name: str, question: str, trees: list[Tree]) -> Evaluate:
        rolled = self.roller(name)
        numbers = [self.number(tree) for tree in trees]

        def ask(scope: Scope) -> object:
            pool = rolled(scope)
            arguments = [int(number(scope)) for number in numbers]
            self.offer_mark(scope, name, _PRIORITIES[question])
            return getattr(pool, question)(*arguments)

        return ask

    def offer_mark(self, scope: Scope, name: str, priority: float) -> None:
        """Let the next question mark the pool's dice, unless one that says more has done so."""
        if priority > scope.marked.get(name, -1):
            scope.marked[name] = priority
            scope.rolled[name].unmark()

    def pool_maker(self, dice: PlainDice) -> Callable[[Any, int, int], Rolled]:
        label = self.roll["labels"][dice["name"]]
        return lambda rule_dice, count, sides: rule_dice.pool(label, count, sides)

    def _pool_roller(self, dice: PlainDice) -> Evaluate:
        count_of, sides_of = [self.number(tree) for tree in dice["pool"] or ()]
        label = self.roll["labels"][dice["name"]]
        make = self.pool_maker(dice)

        def roll(scope: Scope) -> Rolled:
            count = count_of(scope)
            sides = sides_of(scope)
            if not (0 <= count <= MAX_DICE and 1 <= sides <= MAX_SIDES):
                message = _("{dice} would be {notation}, which cannot be rolled.")
                raise ImpossibleDiceError(message.format(dice=label, notation=f"{count}d{sides}"), dice["name"])
            return make(scope.dice, count, sides)

        return roll

    def _notation_roller(self, dice: PlainDice) -> Evaluate:
        notation = self.notation(dice)
        label = self.roll["labels"][dice["name"]]

        def roll(scope: Scope) -> Rolled:
            text = notation(scope)
            try:
                return scope.dice.roll(label, text)
            except NotationError as error:
                message = _("{dice} would be {notation}, but {reason}")
                message = message.format(dice=label, notation=text, reason=error.reason)
                raise ImpossibleDiceError(message, dice["name"]) from None

        return roll

    def _slot(self, dice: PlainDice, slot: Slot) -> Callable[[Scope], str]:
        value_of = self.of_name(slot["name"])
        labels = self.roll["labels"]
        is_alone = len(dice["notation"]) == 1

        def text(scope: Scope) -> str:
            value = value_of(scope)
            if slot["holds"] == "count" and value < 0:
                message = _("{dice} cannot be rolled when {name} is {value}.")
                message = message.format(dice=labels[dice["name"]], name=labels[slot["name"]], value=value)
                raise ImpossibleDiceError(message, dice["name"])
            return f"({value})" if slot["holds"] == "dice" and not is_alone else str(value)

        return text
