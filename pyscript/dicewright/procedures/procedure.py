"""A rule that can be rolled or reckoned. Commands, forms, examples and odds tables are all made from it."""

from __future__ import annotations

from dicewright.dice.results import Group, Offer, Result
from dicewright.dice.sources import SECURE
from dicewright.errors import InputError
from dicewright.limits import WORK_LIMIT, check_work
from dicewright.procedures.inputs import Input, read_inputs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence
    from typing import Any

    from dicewright.data.gamedata import GameData
    from dicewright.dice.sources import Source
    from dicewright.probability.distribution import Distribution

    Values = dict[str, Any]
else:
    Values = dict

__all__ = ["Group", "Input", "Offer", "Procedure", "Result", "Values", "read_inputs"]


class Procedure:
    """One rule. It ends in one of its `outcomes`, or in a number of its `unit`.

    `work` estimates the cost of the odds. `calculates` marks a rule that uses no dice, and `common` a game's main roll.
    """

    def __init__(
        self,
        id: str,
        title: str,
        summary: str,
        inputs: Sequence[Input],
        *,
        roll: Callable[[GameData, Values, Source], Result] | None = None,
        odds: Callable[[GameData, Values], Distribution] | None = None,
        outcomes: Sequence[tuple[str, str]] = (),
        unit: str = "",
        common: bool = False,
        calculates: bool = False,
        work: Callable[[GameData, Values], int] | None = None,
    ) -> None:
        self.id = id
        self.title = title
        self.summary = summary
        self.inputs = list(inputs)
        self.outcomes = list(outcomes)
        self.unit = unit
        self.common = common
        self.calculates = calculates
        self.can_roll = roll is not None
        self.has_odds = odds is not None
        self._roll = roll
        self._odds = odds
        self._work = work

    def label(self, outcome: Any) -> str:
        """An outcome in the game's words."""
        return dict(self.outcomes).get(outcome, str(outcome))

    def roll(self, game: GameData, values: Mapping[str, Any], source: Source | None = None) -> Result:
        """Roll it. `values` may be typed text, and may set table options too."""
        if self._roll is None:
            raise InputError(f"{self.id} cannot be rolled. Ask for its odds.")
        game, read = self._read(game, values)
        result = self._roll(game, read, source or SECURE)
        result.title = result.title or self.title
        return result

    def odds(self, game: GameData, values: Mapping[str, Any], work_limit: int = WORK_LIMIT) -> Distribution:
        """Its exact odds."""
        if self._odds is None:
            raise InputError(f"{self.id} has no odds{', as it uses no dice' if self.calculates else ''}. Roll it.")
        game, read = self._read(game, values)
        if self._work:
            check_work(self._work(game, read), work_limit)
        odds = self._odds(game, read)
        if self.outcomes and not odds.numeric:
            odds.order = [outcome for outcome, _ in self.outcomes]
        return odds

    def _read(self, game: GameData, values: Mapping[str, Any]) -> tuple[GameData, Values]:
        names = [each.name for each in self.inputs]
        options = {name: value for name, value in values.items() if name in game.options and name not in names}
        if options:
            game = game.with_options(options)
            values = {name: value for name, value in values.items() if name not in options}
        return game, read_inputs(self.inputs, game, values, self.id)

    def __repr__(self) -> str:
        return f"<Procedure {self.id}>"
