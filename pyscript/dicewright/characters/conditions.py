"""The actions that start and end a condition, on a sheet or in a fight."""

from __future__ import annotations

from dicewright.characters import saves
from dicewright.characters.actions import action_on
from dicewright.characters.actor import LONGEST_TIMER
from dicewright.dice.results import Result
from dicewright.errors import InputError
from dicewright.language import _
from dicewright.procedures.inputs import Input

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.characters.actor import Actor
    from dicewright.dice.sources import Source
    from dicewright.procedures.procedure import Procedure, Values


def condition_actions(actor: Actor, *, secrets: bool = False) -> list[Procedure]:
    """With `secrets`, a condition can be kept from the players."""
    known = actor.known_conditions()
    inputs = [Input("condition", _("Condition"), "choice", choices=known, optional=True)] if known else []
    inputs += [
        Input("name", _("Or another") if known else _("Condition"), "text", optional=bool(known)),
        Input("rounds", _("Rounds, if it wears off"), low=1, high=LONGEST_TIMER, optional=True),
    ]
    if secrets:
        inputs.append(Input("secret", _("Keep it from the players"), "bool", advanced=True))
    actions = [action_on(actor, "gain_condition", _("Add a condition"), _gain, inputs)]
    if actor.timers:
        held = [(each["name"], actor.timer_label(each)) for each in actor.timers]
        which = Input("condition", _("Condition"), "choice", choices=held, default=held[0][0])
        actions.append(action_on(actor, "end_condition", _("End a condition"), _end, [which]))
    return actions


def _gain(actor: Actor, values: Values, source: Source) -> Result:
    typed = " ".join((values["name"] or "").split())
    if len(typed) > saves.LONGEST_NAME or not saves.is_printable(typed):
        raise InputError(
            _("A condition's name is plain text of up to {most} characters.").format(most=saves.LONGEST_NAME)
        )
    for id, label in actor.known_conditions():
        if typed.lower() == label.lower():
            typed = id
    names = sorted({name for name in (values.get("condition"), typed) if name})
    if not names:
        raise InputError(_("Pick a condition, or type one."))
    for name in names:
        actor.gain_condition(name, values["rounds"] or 0, values.get("secret", False))
    return Result(", ".join([actor.timer_label(each) for each in actor.timers[-len(names) :]]))


def _end(actor: Actor, values: Values, source: Source) -> Result:
    actor.end_condition(values["condition"])
    return Result(_("{condition} ends").format(condition=actor.condition_name(values["condition"])))
