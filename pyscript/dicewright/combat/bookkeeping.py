"""What a GM can do to a combatant in any game: set its conditions and numbers, and choose what the players see."""

from __future__ import annotations

from dicewright.characters.actions import Pick
from dicewright.characters.conditions import condition_actions
from dicewright.combat.combatant import HIDDEN, NAMED, UNNAMED
from dicewright.language import _
from dicewright.procedures.decorators import action
from dicewright.procedures.inputs import Input

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from dicewright.combat.combatant import Combatant
    from dicewright.dice.results import Result
    from dicewright.procedures.procedure import Procedure


def bookkeeping(combatant: Combatant) -> list[Procedure]:
    ways = [(NAMED, _("By name")), (UNNAMED, _("Without a name")), (HIDDEN, _("Not at all"))]

    @action(_("Players' view"))
    def players_see(combatant: Combatant, seen: str) -> str:
        combatant.note("seen", seen)
        return dict(ways)[seen]

    asked = Input("seen", _("The players see it"), "choice", choices=ways, default=combatant.seen)
    return condition_actions(combatant, secrets=True) + [players_see.on(combatant, asked)]


def adjustment(
    combatant: Combatant,
    id: str,
    title: str,
    inputs: Sequence[Input],
    then: Callable[..., Result | str],
    summary: str = "",
) -> Procedure:
    """An action that sets the attributes that its inputs are named after.

    `then` gets any Pick or other input, and tells of the change.
    """

    @action(title, summary, id=id)
    def adjust(combatant: Combatant, **values: object) -> Result | str:
        for each in inputs:
            if hasattr(combatant, each.name) and not isinstance(each, Pick):
                setattr(combatant, each.name, values.pop(each.name))
        return then(**values)

    return adjust.on(combatant, *inputs)
