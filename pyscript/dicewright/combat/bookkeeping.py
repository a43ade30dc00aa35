"""What a GM can do to a combatant in any game: start and end conditions, and choose what the players see."""

from __future__ import annotations

from dicewright.characters.actions import action_on
from dicewright.characters.conditions import condition_actions
from dicewright.combat.combatant import HIDDEN, NAMED, UNNAMED
from dicewright.dice.results import Result
from dicewright.procedures.inputs import Input

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.combat.combatant import Combatant
    from dicewright.dice.sources import Source
    from dicewright.procedures.procedure import Procedure, Values

_SEEN = [(NAMED, "By name"), (UNNAMED, "Without a name"), (HIDDEN, "Not at all")]


def bookkeeping(combatant: Combatant) -> list[Procedure]:
    seen = Input("seen", "The players see it", "choice", choices=_SEEN, default=combatant.seen)
    showing = action_on(combatant, "players_see", "Players' view", _show, [seen])
    return condition_actions(combatant, secrets=True) + [showing]


def _show(combatant: Combatant, values: Values, source: Source) -> Result:
    combatant.note("seen", values["seen"])
    return Result(dict(_SEEN)[values["seen"]])
