"""The actions that start and end a condition, on a sheet or in a fight."""

from __future__ import annotations

from dicewright.characters import saves
from dicewright.characters.actor import LONGEST_TIMER
from dicewright.errors import InputError
from dicewright.language import _
from dicewright.procedures.decorators import action
from dicewright.procedures.inputs import Input

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.characters.actor import Actor
    from dicewright.procedures.procedure import Procedure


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
    actions = [action(_("Add a condition"))(_gain_condition).on(actor, *inputs)]
    if actor.timers:
        held = [(each["name"], actor.timer_label(each)) for each in actor.timers]
        which = Input("condition", _("Condition"), "choice", choices=held, default=held[0][0])
        actions.append(action(_("End a condition"))(_end_condition).on(actor, which))
    return actions


def _gain_condition(
    actor: Actor, name: str | None, rounds: int | None, condition: str | None = None, secret: bool = False
) -> str:
    typed = " ".join((name or "").split())
    if len(typed) > saves.LONGEST_NAME or not saves.is_printable(typed):
        raise InputError(
            _("A condition's name is plain text of up to {most} characters.").format(most=saves.LONGEST_NAME)
        )
    for id, label in actor.known_conditions():
        if typed.lower() == label.lower():
            typed = id
    names = sorted({each for each in (condition, typed) if each})
    if not names:
        raise InputError(_("Pick a condition, or type one."))
    for each in names:
        actor.gain_condition(each, rounds or 0, secret)
    return ", ".join([actor.timer_label(timer) for timer in actor.timers[-len(names) :]])


def _end_condition(actor: Actor, condition: str) -> str:
    actor.end_condition(condition)
    return _("{condition} ends").format(condition=actor.condition_name(condition))
