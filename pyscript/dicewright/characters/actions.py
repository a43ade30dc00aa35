"""Actions: procedures that change a character or a fight."""

from __future__ import annotations

from dicewright.errors import InputError, either
from dicewright.language import _
from dicewright.procedures.procedure import Procedure

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence
    from typing import Any, TypeVar

    from dicewright.data.gamedata import GameData
    from dicewright.dice.results import Result
    from dicewright.dice.sources import Source
    from dicewright.procedures.inputs import Input

    Subject = TypeVar("Subject")
    Values = TypeVar("Values", bound=Mapping[str, Any])


def action_on(
    subject: Subject,
    id: str,
    title: str,
    run: Callable[[Subject, Values, Source], Result],
    inputs: Sequence[Input] = (),
    *,
    rolls: bool = False,
    summary: str = "",
    common: bool = False,
) -> Procedure:
    """An action without odds, which calls `run(subject, values, source)`. It uses no dice unless it `rolls`.

    `run` may declare its values as a TypedDict.
    """

    def roll(game: GameData, values: Any, source: Source) -> Result:
        return run(subject, values, source)

    return Procedure(id, title, summary, inputs, roll=roll, calculates=not rolls, common=common)


def followed_by(action: Procedure, then: Callable[[Result], None]) -> Procedure:
    """A copy of an action that calls `then` after each real roll, but not while its odds are worked out."""

    def roll(game: GameData, values: Mapping[str, Any], source: Source | None = None) -> Result:
        result = action.roll(game, values, source)
        then(result)
        return result

    twin = object.__new__(type(action))
    for name, value in list(action.__dict__.items()) + [("roll", roll)]:
        setattr(twin, name, value)
    return twin


def pick_action(actions: Sequence[Procedure], id: str, who: str) -> Procedure:
    for action in actions:
        if action.id == id:
            return action
    open_now = either([action.id for action in actions])
    refusal = _('{who} cannot "{id}" now.').format(who=who, id=id)
    raise InputError(refusal + " " + _("Choose from {choices}.").format(choices=open_now) if open_now else refusal)
