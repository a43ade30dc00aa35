"""What a GM can do to a combatant in any game: start and end conditions, and choose what the players see."""

from __future__ import annotations

from dicewright.characters import saves
from dicewright.characters.actions import action_on
from dicewright.characters.actor import LONGEST_TIMER
from dicewright.combat.combatant import HIDDEN, NAMED, UNNAMED
from dicewright.dice.results import Result
from dicewright.errors import InputError
from dicewright.procedures.inputs import Input

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from dicewright.combat.combatant import Combatant
    from dicewright.dice.sources import Source
    from dicewright.procedures.procedure import Procedure, Values

_SEEN = [(NAMED, "By name"), (UNNAMED, "Without a name"), (HIDDEN, "Not at all")]


def bookkeeping(combatant: Combatant, known: Sequence[tuple[str, str]]) -> list[Procedure]:
    """`known` are the game's own conditions, by id and label. Any other can be typed."""
    inputs = [Input("condition", "Condition", "choice", choices=known, optional=True)] if known else []
    inputs += [
        Input("name", "Or another" if known else "Condition", "text", optional=bool(known)),
        Input("rounds", "Rounds, if it wears off", low=1, high=LONGEST_TIMER, optional=True),
        Input("secret", "Keep it from the players", "bool", advanced=True),
    ]
    actions = [action_on(combatant, "gain_condition", "Add a condition", _gain, inputs)]
    if combatant.timers:
        held = [(each["name"], combatant.timer_label(each)) for each in combatant.timers]
        which = Input("condition", "Condition", "choice", choices=held, default=held[0][0])
        actions.append(action_on(combatant, "end_condition", "End a condition", _end, [which]))
    seen = Input("seen", "The players see it", "choice", choices=_SEEN, default=combatant.seen)
    return actions + [action_on(combatant, "players_see", "Players' view", _show, [seen])]


def _gain(combatant: Combatant, values: Values, source: Source) -> Result:
    typed = " ".join((values["name"] or "").split())
    if len(typed) > saves.LONGEST_NAME or not saves.is_printable(typed):
        raise InputError(f"A condition's name is plain text of up to {saves.LONGEST_NAME} characters.")
    names = [name for name in (values.get("condition"), typed) if name]
    if not names:
        raise InputError("Pick a condition, or type one.")
    for name in names:
        combatant.gain_condition(name, values["rounds"] or 0, values["secret"])
    return Result(", ".join([combatant.timer_label(each) for each in combatant.timers[-len(names) :]]))


def _end(combatant: Combatant, values: Values, source: Source) -> Result:
    combatant.end_condition(values["condition"])
    return Result(f"{combatant.condition_name(values['condition'])} ends")


def _show(combatant: Combatant, values: Values, source: Source) -> Result:
    combatant.note("seen", values["seen"])
    return Result(dict(_SEEN)[values["seen"]])
