"""Damage, wounds, hazards and getting better."""

from __future__ import annotations

from dicewright.games.orangeview.kinds import ARMOR, INTENSITIES, PEOPLE, numbers
from dicewright.games.orangeview.mechanics.damage import MOST_DICE, Damage, DamageDice
from dicewright.games.orangeview.mechanics.health import STATES, Health, duration, seconds_to_wake
from dicewright.games.orangeview.mechanics.stat_blocks import codes, derived_block, worn_kd
from dicewright.games.orangeview.rolls.inputs import AT
from dicewright.rules import Input, InputError, Offer, Procedure, Result, about_inputs, plural

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from dicewright.games.orangeview.entries import Hazard, Location, StatBlock, Weapon
    from dicewright.rules import GameData, RuleDice

    class DamageValues(TypedDict):
        dc: int
        dc_entry: Weapon | None
        type: str
        kd: int
        sd: int
        at: Location | None
        divisor: int
        extra: int

    class TargetValues(DamageValues):
        target: StatBlock | None

    class WoundValues(DamageValues):
        body: int
        hits_lost: int
        stun_lost: int

    class HazardValues(TypedDict):
        hazard: Hazard
        dc: int | None
        meters: int | None

    class ArmoredHazardValues(HazardValues):
        kd: int

    class HealValues(TypedDict):
        rec: int
        lost: int


DC = Input("dc", "Damage dice (DC)", low=0, high=MOST_DICE, kinds=("weapon",), field="damage", start=4)
TYPE = Input(
    "type",
    "Type",
    "choice",
    choices=[("hits", "HITS"), ("stun", "STUN")],
    follows=["dc"],
    usual=lambda game, values: values["dc_entry"]["damage_type"].lower() if values["dc_entry"] else "hits",
)
CHANGES_TO_DICE = [
    Input("divisor", "Divide the roll by", default=1, low=1, high=9, advanced=True, help="For a move-by."),
    Input("extra", "Then add dice", default=0, low=0, high=MOST_DICE, advanced=True, help="For speed or a haymaker."),
]
HAZARD_INPUTS = [
    Input("hazard", "Hazard", "entry", kinds=("hazard",), start="falling"),
    Input(
        "dc",
        "Strength (DC)",
        low=1,
        high=MOST_DICE,
        optional=True,
        follows=["hazard"],
        applies=lambda game, values: values["hazard"] and not values["hazard"]["dice"],
    ),
    Input(
        "meters",
        "Meters fallen",
        low=0,
        high=600,
        optional=True,
        start=12,
        applies=lambda game, values: values["hazard"] and values["hazard"]["per"],
    ),
]


def _defense_inputs(person: str, follows: str) -> list[Input]:
    """KD and SD, which are usually those of whoever is in `values[person]`."""
    return [
        Input(
            "kd",
            "Armor (KD)",
            low=0,
            high=999,
            kinds=ARMOR.ids,
            field="kd",
            follows=[follows],
            usual=lambda game, values: worn_kd(game, values[person]) if values[person] else 0,
        ),
        Input(
            "sd",
            "Stun Defense (SD)",
            low=0,
            high=99,
            kinds=PEOPLE.ids,
            field="SD",
            follows=[follows],
            usual=lambda game, values: values[person]["SD"] if values[person] else 0,
            applies=lambda game, values: values["type"] == "stun",
        ),
    ]


def _roll_damage(game: GameData, values: DamageValues, dice: RuleDice) -> Result:
    damage = dice.once(Damage, game, values["type"] == "hits", values["kd"], values["sd"], values["at"])
    return damage.roll(dice, DamageDice(values["dc"], values["divisor"], values["extra"]))


def _damage(game: GameData, values: TargetValues, dice: RuleDice) -> Result:
    result = _roll_damage(game, values, dice)
    target = values["target"]
    if target and result.total and not dice.for_odds:
        health = Health(game, target)
        health.take(result.total, values["type"] == "hits")
        result.steps.append(f"{target['name']}, if unhurt until now: {health.report()}.")
    return result


def _block_with_body(game: GameData, body: int) -> StatBlock:
    scores = dict.fromkeys(codes(game), 0)
    scores["BODY"] = body
    return derived_block(game, scores)


def _wound(game: GameData, values: WoundValues, dice: RuleDice) -> Result:
    health = Health(game, dice.once(_block_with_body, game, values["body"]))
    health.hits -= values["hits_lost"]
    health.stun -= values["stun_lost"]
    result = _roll_damage(game, values, dice)
    health.take(result.total or 0, values["type"] == "hits")
    result.outcome = health.state()
    if dice.for_odds:
        return result
    result.verdict += ". " + health.report()
    result.details.update({"hits": health.hits, "stun": health.stun})
    if health.dying:
        result.next.append(Offer("Give first aid", "orangeview.first_aid", {"hits": health.hits}))
    return result


def roll_hazard(game: GameData, values: HazardValues, kd: int, dice: RuleDice) -> Result:
    """The damage of one dose, fall or phase of a hazard."""
    hazard = values["hazard"]
    count = hazard["dice"] or values["dc"]
    if count is None:
        strengths = ", ".join([f"{row['name']} {row['least']} to {row['most']}" for row in INTENSITIES.all(game)])
        raise about_inputs(f"`dc` is missing. Say how strong the {hazard['name'].lower()} is: {strengths}.")
    if hazard["per"]:
        if values["meters"] is None:
            raise about_inputs("`meters` is missing. Say how far the fall is.")
        count *= int(values["meters"] // hazard["per"])
    if count > MOST_DICE:
        raise InputError(f"That is {count} dice of damage, and the limit is {MOST_DICE}.")
    result = Damage(game, hazard["damage_type"] == "HITS", kd if hazard["armor"] else 0).roll(dice, DamageDice(count))
    result.title = hazard["name"]
    if kd and not hazard["armor"]:
        result.steps.append("Armor is no help.")
    if hazard["every_phase"]:
        result.steps.append("Roll again for each phase that it lasts.")
    return result


def _hazard(game: GameData, values: ArmoredHazardValues, dice: RuleDice) -> Result:
    return roll_hazard(game, values, values["kd"], dice)


def _wake(game: GameData, stun: int) -> Result:
    seconds = seconds_to_wake(game, stun)
    phases = plural(seconds // numbers(game)["phase_seconds"], "phase")
    return Result(f"Wakes in {duration(seconds)}", total=seconds, steps=[f"That is {phases}."])


def _heal(game: GameData, values: HealValues, dice: RuleDice) -> Result:
    days = -(-values["lost"] // values["rec"])
    steps = [f"{values['lost']} HITS come back at {values['rec']} a day."]
    return Result(f"{plural(days, 'day')} of medical care", total=days, steps=steps)


DAMAGE = Procedure(
    "orangeview.damage",
    "Damage",
    "Roll the weapon's dice and subtract armor or, against STUN, the higher of armor and SD.",
    [DC, TYPE]
    + _defense_inputs("target", "target")
    + [AT, Input("target", "Target", "entry", kinds=PEOPLE.ids, optional=True, advanced=True, help="Sets KD and SD.")]
    + CHANGES_TO_DICE,
    rule=_damage,
    unit="damage",
)
WOUND = Procedure(
    "orangeview.wound",
    "Wound",
    "Roll damage against someone, and see the state that it leaves them in.",
    [
        DC,
        TYPE,
        Input("body", "BODY", low=1, high=30, kinds=PEOPLE.ids, field="BODY", start=5, help="A name sets KD and SD."),
    ]
    + _defense_inputs("body_entry", "body")
    + [
        AT,
        Input("hits_lost", "HITS already lost", default=0, low=0, high=999, advanced=True),
        Input("stun_lost", "STUN already lost", default=0, low=0, high=999, advanced=True),
    ]
    + CHANGES_TO_DICE,
    rule=_wound,
    outcomes=STATES,
)
HAZARD = Procedure(
    "orangeview.hazard",
    "Hazard",
    "Roll the damage of a fall, a poison, or a phase of fire, shock or suffocation.",
    HAZARD_INPUTS + [Input("kd", "Armor (KD)", default=0, low=0, high=999, kinds=ARMOR.ids, field="kd")],
    rule=_hazard,
    unit="damage",
)
WAKE = Procedure(
    "orangeview.wake",
    "Waking up",
    "How long someone stays unconscious.",
    [Input("stun", "STUN", low=-999, high=0, start=-5)],
    rule=lambda game, values, dice: _wake(game, values["stun"]),
    unit="seconds",
    calculates=True,
)
HEAL = Procedure(
    "orangeview.heal",
    "Healing",
    "How many days of medical care a wound needs.",
    [
        Input("rec", "REC", low=1, high=99, kinds=PEOPLE.ids, field="REC", start=8),
        Input("lost", "HITS lost", low=0, high=999, start=10),
    ],
    rule=_heal,
    unit="days",
    calculates=True,
)
