"""The damage that anyone can suffer, as actions that a sheet and a tracker both offer."""

from __future__ import annotations

from dicewright.games.orangeview.mechanics.damage import MOST_DICE, Damage, DamageDice
from dicewright.games.orangeview.mechanics.stat_blocks import worn_kd
from dicewright.games.orangeview.rolls.damage import HAZARD_INPUTS, TYPE, roll_hazard
from dicewright.games.orangeview.rolls.inputs import AT
from dicewright.rules import Input, about_inputs, action, asks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.games.orangeview.entries import Hazard, Location, Numbers
    from dicewright.games.orangeview.mechanics.health import Health
    from dicewright.rules import Result, RuleDice


@action("Take damage", "Armor, or SD against STUN, is subtracted.", rolls=True, common=True)
@asks(Input("points", "Damage rolled", low=0, high=999, optional=True, help="Before armor."))
@asks(Input("dc", "Or dice to roll (DC)", low=0, high=MOST_DICE, kinds=("weapon",), field="damage", optional=True))
@asks(TYPE, AT, Input("direct", "Ignore armor and SD", "bool", advanced=True))
def damage(
    health: Health, dice: RuleDice, points: int | None, dc: int | None, type: str, at: Location | None, direct: bool
) -> Result:
    if (points is None) == (dc is None):
        raise about_inputs("Give either `points` or `dc`.")
    kd = 0 if direct else worn_kd(health.game, health.block)
    blow = Damage(health.game, type == "hits", kd, 0 if direct else health.block["SD"], at)
    return health.suffer(blow.roll(dice, DamageDice(dc or 0)) if points is None else blow.result(points))


@action("Suffer a hazard", "A fall, fire, poison or worse.", rolls=True)
@asks(*HAZARD_INPUTS)
def hazard(health: Health, dice: RuleDice, hazard: Hazard, dc: int | None, meters: int | None) -> Result:
    return health.suffer(roll_hazard(health.game, dice, hazard, dc, meters, worn_kd(health.game, health.block)))


def award_inputs(rules: Numbers) -> list[Input]:
    usual = f"A session earns {rules['xp_least']} to {rules['xp_most']}."
    return [
        Input("xp", "XP", default=rules["xp_least"], low=1, high=999, help=usual),
        Input("reason", "For", "text", default="A session"),
    ]
