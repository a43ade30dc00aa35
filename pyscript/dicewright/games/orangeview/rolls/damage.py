"""Damage, wounds, hazards and getting better."""

from __future__ import annotations

from dicewright.games.orangeview.mechanics.damage import MOST_DICE, Damage, DamageDice
from dicewright.games.orangeview.mechanics.health import STATES, Health, duration, seconds_to_wake
from dicewright.games.orangeview.mechanics.stat_blocks import PEOPLE, codes, worn_kd
from dicewright.games.orangeview.rolls.inputs import AT
from dicewright.rules import Input, InputError, Offer, Result, about_inputs, asks, calculator, plural, procedure

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypedDict, Unpack

    from dicewright.games.orangeview.game_types import Game, Hazard, Location
    from dicewright.games.orangeview.mechanics.stat_blocks import StatBlock
    from dicewright.rules import RuleDice

    class DamageValues(TypedDict):
        dc: int
        type: str
        kd: int
        sd: int
        at: Location | None
        divisor: int
        extra: int


DC = Input("dc", "Damage dice (DC)", low=0, high=MOST_DICE, kinds=("weapon",), field="damage", start=4)
TYPE = Input(
    "type",
    "Type",
    "choice",
    choices=[("hits", "HITS"), ("stun", "STUN")],
    follows=["dc"],
    usual=lambda game, values: values["dc_entry"]["damage_type"].lower() if values["dc_entry"] else "hits",
)
DIVISOR = Input("divisor", "Divide the roll by", default=1, low=1, high=9, advanced=True, help="For a move-by.")
EXTRA = Input(
    "extra", "Then add dice", default=0, low=0, high=MOST_DICE, advanced=True, help="For speed or a haymaker."
)
_KD = Input("kd", "Armor (KD)", low=0, high=999, kinds=["armor"], field="kd")
_SD = Input("sd", "Stun Defense (SD)", low=0, high=99, kinds=PEOPLE, field="SD")
_STRENGTH = Input("dc", "Strength (DC)", low=1, high=MOST_DICE, optional=True, follows=["hazard"])
_METERS = Input("meters", "Meters fallen", low=0, high=600, optional=True, start=12)
HAZARD_INPUTS = [
    Input("hazard", "Hazard", "entry", kinds=("hazard",), start="falling"),
    _STRENGTH.but(applies=lambda game, values: values["hazard"] and not values["hazard"]["dice"]),
    _METERS.but(applies=lambda game, values: values["hazard"] and values["hazard"]["per"]),
]


def _defense_inputs(person: str, follows: str) -> list[Input]:
    """KD and SD, which are usually those of whoever is in `values[person]`."""
    kd = _KD.but(follows=[follows], usual=lambda game, values: worn_kd(game, values[person]) if values[person] else 0)
    sd = _SD.but(follows=[follows], usual=lambda game, values: values[person]["SD"] if values[person] else 0)
    return [kd, sd.but(applies=lambda game, values: values["type"] == "stun")]


def _declared(game: Game, values: DamageValues) -> tuple[Damage, DamageDice]:
    damage = Damage(game, values["type"] == "hits", values["kd"], values["sd"], values["at"])
    return damage, DamageDice(values["dc"], values["divisor"], values["extra"])


@procedure(
    "Damage", "Roll the weapon's dice and subtract armor or, against STUN, the higher of armor and SD.", unit="damage"
)
@asks(DC, TYPE, *_defense_inputs("target", "target"), AT)
@asks(Input("target", "Target", "entry", kinds=PEOPLE, optional=True, advanced=True, help="Sets KD and SD."))
@asks(DIVISOR, EXTRA)
def damage(game: Game, dice: RuleDice, target: StatBlock | None, **values: Unpack[DamageValues]) -> Result:
    damage, amount = dice.once(_declared, game, values)
    result = dice.conclude(damage.roll(dice, amount))
    if target and result.total:
        health = Health(game, target)
        health.take(result.total, damage.lethal)
        result.steps.append(f"{target['name']}, if unhurt until now: {health.report()}.")
    return result


def _block_with_body(game: Game, body: int) -> Any:
    scores = dict.fromkeys(codes(game), 0)
    scores["BODY"] = body
    return game.derive("agent", scores)


@procedure("Wound", "Roll damage against someone, and see the state that it leaves them in.", STATES)
@asks(DC, TYPE)
@asks(Input("body", "BODY", low=1, high=30, kinds=PEOPLE, field="BODY", start=5, help="A name sets KD and SD."))
@asks(*_defense_inputs("body_entry", "body"), AT)
@asks(Input("hits_lost", "HITS already lost", default=0, low=0, high=999, advanced=True))
@asks(Input("stun_lost", "STUN already lost", default=0, low=0, high=999, advanced=True), DIVISOR, EXTRA)
def wound(
    game: Game, dice: RuleDice, body: int, hits_lost: int, stun_lost: int, **values: Unpack[DamageValues]
) -> Result:
    health = Health(game, dice.once(_block_with_body, game, body))
    health.hits -= hits_lost
    health.stun -= stun_lost
    damage, amount = dice.once(_declared, game, values)
    result = damage.roll(dice, amount)
    health.take(result.total or 0, damage.lethal)
    result.outcome = dice.conclude(health.state())
    result.verdict += ". " + health.report()
    result.details.update({"hits": health.hits, "stun": health.stun})
    if health.dying:
        result.next.append(Offer("Give first aid", "orangeview.first_aid", {"hits": health.hits}))
    return result


def roll_hazard(game: Game, dice: RuleDice, hazard: Hazard, dc: int | None, meters: int | None, kd: int) -> Result:
    """The damage of one dose, fall or phase of a hazard."""
    count = hazard["dice"] or dc
    if count is None:
        strengths = ", ".join([f"{row['name']} {row['least']} to {row['most']}" for row in game.of_kind("intensity")])
        raise about_inputs(f"`dc` is missing. Say how strong the {hazard['name'].lower()} is: {strengths}.")
    if hazard["per"]:
        if meters is None:
            raise about_inputs("`meters` is missing. Say how far the fall is.")
        count *= int(meters // hazard["per"])
    if count > MOST_DICE:
        raise InputError(f"That is {count} dice of damage, and the limit is {MOST_DICE}.")
    result = Damage(game, hazard["damage_type"] == "HITS", kd if hazard["armor"] else 0).roll(dice, DamageDice(count))
    result.title = hazard["name"]
    if kd and not hazard["armor"]:
        result.steps.append("Armor is no help.")
    if hazard["every_phase"]:
        result.steps.append("Roll again for each phase that it lasts.")
    return result


@procedure("Hazard", "Roll the damage of a fall, a poison, or a phase of fire, shock or suffocation.", unit="damage")
@asks(*HAZARD_INPUTS, _KD.but(default=0))
def hazard(game: Game, dice: RuleDice, hazard: Hazard, dc: int | None, meters: int | None, kd: int) -> Result:
    return roll_hazard(game, dice, hazard, dc, meters, kd)


@calculator("Waking up", "How long someone stays unconscious.", unit="seconds")
@asks(Input("stun", "STUN", low=-999, high=0, start=-5))
def wake(game: Game, stun: int) -> Result:
    seconds = seconds_to_wake(game, stun)
    phases = plural(seconds // game.rules["phase_seconds"], "phase")
    return Result(f"Wakes in {duration(seconds)}", total=seconds, steps=[f"That is {phases}."])


@calculator("Healing", "How many days of medical care a wound needs.", unit="days")
@asks(Input("rec", "REC", low=1, high=99, kinds=PEOPLE, field="REC", start=8))
@asks(Input("lost", "HITS lost", low=0, high=999, start=10))
def heal(game: Game, rec: int, lost: int) -> Result:
    days = -(-lost // rec)
    return Result(
        f"{plural(days, 'day')} of medical care", total=days, steps=[f"{lost} HITS come back at {rec} a day."]
    )
