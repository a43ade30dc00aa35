"""What can happen to anyone's health, as actions that a sheet and a tracker both offer."""

from __future__ import annotations

from dicewright.games.orangeview.mechanics.damage import MOST_DICE, Damage, DamageDice
from dicewright.games.orangeview.mechanics.stat_blocks import worn_kd
from dicewright.games.orangeview.rolls.damage import HAZARD_INPUTS, TYPE, roll_hazard
from dicewright.games.orangeview.rolls.inputs import AT
from dicewright.rules import Input, InputError, Result, RuleDice, about_inputs, plural
from dicewright.rules.characters import action_on

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from dicewright.games.orangeview.entries import Location
    from dicewright.games.orangeview.mechanics.health import Health
    from dicewright.rules import Procedure, Source, Values

    class TakenValues(TypedDict):
        points: int | None
        dc: int | None
        type: str
        at: Location | None
        direct: bool


_DAMAGE = [
    Input("points", "Damage rolled", low=0, high=999, optional=True, help="Before armor."),
    Input("dc", "Or dice to roll (DC)", low=0, high=MOST_DICE, kinds=("weapon",), field="damage", optional=True),
    TYPE,
    AT,
    Input("direct", "Ignore armor and SD", "bool", advanced=True),
]
_HEALING = [Input("hits", "HITS", default=0, low=0, high=999), Input("stun", "STUN", default=0, low=0, high=999)]
_DAYS = [Input("days", "Days of medical care", default=1, low=0, high=365, help="0 for a minute's rest.")]


def health_effects(health: Health) -> list[Procedure]:
    subtracted = "Armor, or SD against STUN, is subtracted."
    hazards = "A fall, fire, poison or worse."
    effects = [
        action_on(health, "damage", "Take damage", _damage, _DAMAGE, summary=subtracted, rolls=True, common=True),
        action_on(health, "hazard", "Suffer a hazard", _hazard, HAZARD_INPUTS, summary=hazards, rolls=True),
        action_on(health, "heal", "Heal", _heal, _HEALING, summary="Give back HITS and STUN."),
        action_on(health, "rest", "Rest", _rest, _DAYS, summary="Regain all STUN, and REC in HITS each day."),
        action_on(health, "restore", "Back to full health", _restore, summary="Clear every wound, even death."),
    ]
    if health.dying:
        effects.append(action_on(health, "stabilize", "Stabilized", _stabilize, summary="Someone's First Aid worked."))
    return effects


def _damage(health: Health, values: TakenValues, source: Source) -> Result:
    points = values["points"]
    if (points is None) == (values["dc"] is None):
        raise about_inputs("Give either `points` or `dc`.")
    kd = 0 if values["direct"] else worn_kd(health.game, health.block)
    sd = 0 if values["direct"] else health.block["SD"]
    damage = Damage(health.game, values["type"] == "hits", kd, sd, values["at"])
    dice = RuleDice(source)
    result = damage.roll(dice, DamageDice(values["dc"] or 0)) if points is None else damage.result(points)
    result.groups = dice.groups
    return health.suffer(result)


def _hazard(health: Health, values: Values, source: Source) -> Result:
    dice = RuleDice(source)
    kd = worn_kd(health.game, health.block)
    result = roll_hazard(health.game, dice, values["hazard"], values["dc"], values["meters"], kd)
    result.groups = dice.groups
    return health.suffer(result)


def _heal(health: Health, values: Values, source: Source) -> Result:
    if health.dead:
        raise InputError("The dead do not heal.")
    health.regain(values["hits"], values["stun"])
    return Result(health.report())


def _rest(health: Health, values: Values, source: Source) -> Result:
    days = values["days"]
    if health.dead:
        raise InputError("The dead do not heal.")
    if health.dying:
        raise InputError("Rest is no help to the dying. Give First Aid.")
    if health.down and not days:
        raise InputError("A minute's rest is for those who are awake. Let time pass.")
    health.rest(days)
    return Result(f"After {plural(days, 'day') if days else 'a minute'}: {health.report()}")


def _restore(health: Health, values: Values, source: Source) -> Result:
    health.restore()
    return Result(health.report())


def _stabilize(health: Health, values: Values, source: Source) -> Result:
    health.stable = True
    return Result(health.report())
