"""Makes a procedure of one function, which has its id for a name and its inputs for keyword parameters."""

from __future__ import annotations

from dicewright.dice.results import Result
from dicewright.generics import Generic, T
from dicewright.procedures.procedure import Procedure, followed_by

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence
    from typing import Concatenate, TypeAlias, TypeVar

    from dicewright.data.gamedata import GameData
    from dicewright.procedures.inputs import Input, Values
    from dicewright.procedures.procedure import Answer, Outcomes
    from dicewright.procedures.rule_dice import RuleDice

    Function: TypeAlias = "Callable[Concatenate[T, ...], Answer]"
    G = TypeVar("G", bound=GameData)


class Action(Generic[T]):
    """A function with its inputs and its description. It becomes a procedure `on` its first argument."""

    title = summary = unit = ""
    outcomes: Outcomes = ()
    common = rolls = has_odds = False

    def __init__(self, function: Function[T]) -> None:
        self.function = function
        self.id = function.__name__.lstrip("_")
        self.inputs: list[Input] = []

    def on(self, subject: T, *inputs: Input, then: Callable[[Result], object] | None = None) -> Procedure:
        """The action of this character, fight or other subject. These inputs are asked for before its own.

        `then` is called after each real roll, but not while the odds are worked out.
        """
        made = FunctionProcedure(self, subject, list(inputs) + self.inputs)
        return followed_by(made, then) if then else made


class FunctionProcedure(Procedure):
    """Its function is called on `subject` or, if that is None, on the game."""

    def __init__(self, action: Action[T], subject: T | None, inputs: Sequence[Input]) -> None:
        super().__init__(action.id, action.title, action.summary, inputs)
        self.function: Callable[..., Answer] = action.function
        self._subject = subject
        self._takes_dice = action.rolls
        self.can_roll = True
        self.outcomes = list(action.outcomes)
        self.unit = action.unit
        self.common = action.common
        self.calculates = not action.rolls
        self.has_odds = action.has_odds

    def _given(self, game: GameData, values: Values) -> Callable[[RuleDice], Answer]:
        function = self.function
        subject = game if self._subject is None else self._subject
        if self._takes_dice:
            return lambda dice: function(subject, dice, **values)
        return lambda dice: function(subject, **values)

    def _worded(self, answer: Answer) -> Result:
        is_verdict = isinstance(answer, str) and not (self.outcomes or self.unit)
        return Result(str(answer)) if is_verdict else super()._worded(answer)

    def _read(self, game: GameData, values: Mapping[str, object]) -> tuple[GameData, Values]:
        game, read = super()._read(game, values)
        return game, {each.name: each.argument(game, read) for each in self.inputs}


def asks(*inputs: Input) -> Callable[[Function[T] | Action[T]], Action[T]]:
    """Give a function inputs. It stands under one of the other decorators, and several ask from the top down."""

    def decorate(function: Function[T] | Action[T]) -> Action[T]:
        if isinstance(function, Procedure):
            raise TypeError("@asks should stand under @procedure or @calculator, and not above it")
        asking = function if isinstance(function, Action) else Action(function)
        asking.inputs = list(inputs) + asking.inputs
        return asking

    return decorate


def action(
    title: str,
    summary: str = "",
    outcomes: Outcomes = (),
    *,
    unit: str = "",
    rolls: bool = False,
    common: bool = False,
    id: str = "",
) -> Callable[[Function[T] | Action[T]], Action[T]]:
    """For `function(subject, **inputs)`, which changes a character or a fight. It may return just its verdict.

    One that `rolls` is `function(subject, dice, **inputs)`. So is one with `outcomes` or a `unit`, which also has odds.
    """

    def decorate(function: Function[T] | Action[T]) -> Action[T]:
        described = asks()(function)
        described.id = id or described.id
        described.title = title
        described.summary = summary
        described.outcomes = outcomes
        described.unit = unit
        described.common = common
        described.has_odds = bool(outcomes or unit)
        described.rolls = rolls or described.has_odds
        return described

    return decorate


def procedure(
    title: str, summary: str = "", outcomes: Outcomes = (), *, unit: str = "", common: bool = False, odds: bool = True
) -> Callable[[Function[G] | Action[G]], Procedure]:
    """For `function(game, dice, **inputs)`, which ends in one of its `outcomes` or in a number of its `unit`."""

    def decorate(function: Function[G] | Action[G]) -> Procedure:
        described = action(title, summary, outcomes, unit=unit, rolls=True, common=common)(function)
        described.has_odds = odds
        return FunctionProcedure(described, None, described.inputs)

    return decorate


def calculator(
    title: str, summary: str = "", *, unit: str = "", odds: bool = False
) -> Callable[[Function[G] | Action[G]], Procedure]:
    """For `function(game, **inputs)`, which uses no dice. With `odds`, it gives its one answer as certain."""

    def decorate(function: Function[G] | Action[G]) -> Procedure:
        described = action(title, summary)(function)
        described.unit = unit
        described.has_odds = odds
        return FunctionProcedure(described, None, described.inputs)

    return decorate
