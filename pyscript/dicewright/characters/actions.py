"""Actions: procedures that change a character or a fight."""

from __future__ import annotations

from dicewright.errors import InputError, either
from dicewright.language import _
from dicewright.procedures.inputs import Input

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from typing import Any

    from dicewright.data.gamedata import GameData
    from dicewright.procedures.procedure import Procedure


class Pick(Input):
    """A choice among entries, or things with an `id` and a `name` such as combatants. An action gets the thing.

    It opens on `usual`, or else on the first, unless it is `optional` or `many`. With `nobody`, None is a choice too.
    """

    def __init__(
        self, name: str, label: str, things: Sequence[Any], usual: Any = None, *, nobody: bool = False, **more: Any
    ) -> None:
        self.things = [None] + list(things) if nobody else things
        choices = [_choice(each) for each in self.things]
        default: Any = None
        if more.get("many"):
            default = [_choice(each)[0] for each in usual or ()]
        elif not more.get("optional"):
            default = _choice(usual or self.things[0])[0]
        super().__init__(name, label, "choice", choices=choices, default=default, **more)

    def argument(self, game: GameData, values: Mapping[str, Any]) -> object:
        """The thing that was picked, or the things, each once."""
        value = values[self.name]
        ids = [id for id, __ in self.choices]
        if not self.many:
            return None if value is None else self.things[ids.index(value)]
        return [self.things[ids.index(id)] for place, id in enumerate(value) if id not in value[:place]]


def _choice(thing: Any) -> tuple[str, str]:
    if thing is None:
        return "0", _("Nobody")
    return (thing["id"], thing["name"]) if isinstance(thing, dict) else (str(thing.id), thing.name)


def pick_action(actions: Sequence[Procedure], id: str, who: str) -> Procedure:
    for action in actions:
        if action.id == id:
            return action
    open_now = either([action.id for action in actions])
    refusal = _('{who} cannot "{id}" now.').format(who=who, id=id)
    raise InputError(refusal + " " + _("Choose from {choices}.").format(choices=open_now) if open_now else refusal)
