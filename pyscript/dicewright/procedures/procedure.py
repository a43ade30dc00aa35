"""A named roll or calculation. Commands, forms, examples and odds tables are all made from it."""

from __future__ import annotations

from dicewright.dice.results import Result, with_minus
from dicewright.dice.sources import SECURE
from dicewright.errors import DiceError, InputError, either
from dicewright.language import _
from dicewright.limits import WORK_LIMIT
from dicewright.procedures.inputs import Values
from dicewright.procedures.rule_dice import Rolled, RuleDice
from dicewright.procedures.values import read_inputs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Mapping, Sequence

    from dicewright.data.gamedata import GameData
    from dicewright.dice.sources import Source
    from dicewright.probability.distribution import Distribution
    from dicewright.procedures.inputs import Input

    Answer = Result | str | int | Rolled | Distribution
    """What a rule returns. Only for the odds may it be a Distribution."""
    Outcomes = Sequence[tuple[str, str]]
    """Each outcome's id and label."""
    Rule = Callable[[GameData, Values, RuleDice], Answer]

__all__ = ["Procedure", "Values", "followed_by"]


class Procedure:
    """One rule. It ends in one of its `outcomes`, or in a number of its `unit`.

    A rules package makes these with the decorators in `decorators`. Directly, `rule(game, values, dice)` returns an
    Answer, and its odds are derived from it. Or else `roll(game, values, source)` and `odds(game, values)` give each.
    `calculates` marks a rule that uses no dice, and `common` a game's main roll.
    """

    gm = False

    def __init__(
        self,
        id: str,
        title: str,
        summary: str,
        inputs: Sequence[Input],
        *,
        rule: Rule | None = None,
        roll: Callable[[GameData, Values, Source], Result] | None = None,
        odds: Callable[[GameData, Values], Distribution] | None = None,
        outcomes: Outcomes = (),
        unit: str = "",
        common: bool = False,
        calculates: bool = False,
    ) -> None:
        self.id = id
        self.title = title
        self.summary = summary
        self.inputs = list(inputs)
        self.outcomes = list(outcomes)
        self.unit = unit
        self.common = common
        self.calculates = calculates
        self.can_roll = rule is not None or roll is not None
        self.has_odds = odds is not None or (rule is not None and not calculates)
        self._rule = rule
        self._roll = roll
        self._odds = odds

    def label(self, outcome: object) -> str:
        """An outcome in the game's words."""
        return dict(self.outcomes).get(str(outcome), str(outcome))

    def roll(self, game: GameData, values: Mapping[str, object], source: Source | None = None) -> Result:
        """Roll it. `values` may be typed text, and may set table options too."""
        if not self.can_roll:
            raise InputError(f"{self.id} cannot be rolled. Ask for its odds.")
        game, read = self._read(game, values)
        if self._roll:
            result = self._roll(game, read, source or SECURE)
        else:
            dice = RuleDice(source or SECURE)
            result = self._worded(self._given(game, read)(dice))
            result.groups = result.groups or dice.groups
        result.title = result.title or self.title
        return result

    def odds(self, game: GameData, values: Mapping[str, object], work_limit: int = WORK_LIMIT) -> Distribution:
        """Its exact odds."""
        if not self.has_odds:
            raise InputError(f"{self.id} has no odds{', as it uses no dice' if self.calculates else ''}. Roll it.")
        game, read = self._read(game, values)
        odds = self._odds(game, read) if self._odds else self.derived_odds(game, read, work_limit)
        if self.outcomes and not odds.numeric:
            odds.order = [outcome[0] for outcome in self.outcomes]
        return odds

    def derived_odds(self, game: GameData, values: Values, work_limit: int) -> Distribution:
        """The odds of the rule, for values that have been read."""
        from dicewright.procedures.derived.dice import odds_of

        odds = odds_of(self._given(game, values), work_limit, "outcome" if self.outcomes else "total")
        self._check_answers(odds.weights)
        return odds

    def _given(self, game: GameData, values: Values) -> Callable[[RuleDice], Answer]:
        """The rule as a function of its dice alone."""
        rule = self._rule
        assert rule
        return lambda dice: rule(game, values, dice)

    def _worded(self, answer: Answer) -> Result:
        """A rule's answer as a result. A verdict that the rule left out is the outcome's label, or the number."""
        if isinstance(answer, Rolled):
            answer = answer.total()
        if isinstance(answer, Result):
            result = answer
        else:
            self._check_answers([answer])
            result = Result("", total=answer) if isinstance(answer, int) else Result("", outcome=str(answer))
        if not result.verdict and self.outcomes:
            result.verdict = self.label(result.outcome)
        elif not result.verdict and result.total is not None:
            total = with_minus(result.total)
            result.verdict = f"{total} {self.unit}" if self.unit else _("Total {total}").format(total=total)
        return result

    def _check_answers(self, answers: Iterable[object]) -> None:
        names = [outcome[0] for outcome in self.outcomes]
        for answer in answers:
            if answer not in names and (names or type(answer) is not int):
                advice = "With no outcomes, it must give a whole number."
                ending = f", and its outcomes are {either(names, 'and')}." if names else f". {advice}"
                raise DiceError(f"The rule of {self.id} gave {answer!r}{ending}")

    def _read(self, game: GameData, values: Mapping[str, object]) -> tuple[GameData, Values]:
        names = [each.name for each in self.inputs]
        options = {name: str(value) for name, value in values.items() if name in game.options and name not in names}
        if options:
            game = game.with_options(options)
            values = {name: value for name, value in values.items() if name not in options}
        return game, read_inputs(self.inputs, game, values, self.id)

    def __repr__(self) -> str:
        return f"<Procedure {self.id}>"


def followed_by(action: Procedure, then: Callable[[Result], object]) -> Procedure:
    """The same action, which now calls `then` after each real roll, but not while its odds are worked out."""
    plain_roll = action.roll

    def roll(game: GameData, values: Mapping[str, object], source: Source | None = None) -> Result:
        result = plain_roll(game, values, source)
        then(result)
        return result

    action.roll = roll  # type: ignore[method-assign]
    return action
