"""What a GM can do to a combatant in any game: start and end conditions, and choose what the players see."""

from __future__ import annotations

from dicewright.characters.actions import action_on
from dicewright.characters.conditions import condition_actions
from dicewright.combat.combatant import HIDDEN, NAMED, UNNAMED
from dicewright.dice.results import Result
from dicewright.language import _
from dicewright.procedures.inputs import Input

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.combat.combatant import Combatant
    from dicewright.dice.sources import Source
    from dicewright.procedures.procedure import Procedure, Values


def _ways_seen() -> list[tuple[str, str]]:
    return [(NAMED, _("By name")), (UNNAMED, _("Without a name")), (HIDDEN, _("Not at all"))]


def bookkeeping(combatant: Combatant) -> list[Procedure]:
    seen = Input("seen", _("The players see it"), "choice", choices=_ways_seen(), default=combatant.seen)
    showing = action_on(combatant, "players_see", _("Players' view"), _show, [seen])
    return condition_actions(combatant, secrets=True) + [showing]


def _show(combatant: Combatant, values: Values, source: Source) -> Result:
    combatant.note("seen", values["seen"])
    return Result(dict(_ways_seen())[values["seen"]])
