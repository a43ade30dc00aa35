"""Damage, wounds, hazards and getting better."""

from __future__ import annotations

from dicewright.dice.results import plural
from dicewright.errors import InputError
from dicewright.games.orangeview.mechanics.stat_blocks import PEOPLE, worn_kd
from dicewright.games.orangeview.mechanics.wounds import STATES, Blow, Health, duration, seconds_to_wake
from dicewright.procedures.procedure import Input, Offer, Procedure, Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.data.gamedata import GameData
    from dicewright.dice.sources import Source
    from dicewright.probability.distribution import Distribution
    from dicewright.procedures.procedure import Values

MOST_DICE = 100

DC = Input("dc", "Damage dice (DC)", low=0, high=MOST_DICE, kinds=("weapon",), field="damage", start=4)
TYPE = Input(
    "type", "Type", "choice", choices=[("hits", "HITS"), ("stun", "STUN")], optional=True, help="The weapon's, or HITS."
)
AT = Input("at", "Aimed at", "entry", kinds=("location",), field="value", optional=True, advanced=True)
GLANCING = [
    Input("divisor", "Divide the roll by", default=1, low=1, high=9, advanced=True, help="For a move-by."),
    Input("extra", "Then add dice", default=0, low=0, high=MOST_DICE, advanced=True, help="For a move-by's speed."),
]
HAZARD_INPUTS = [
    Input("hazard", "Hazard", "entry", kinds=("hazard",), start="falling"),
    Input("dc", "Strength (DC)", low=1, high=MOST_DICE, optional=True, help="For poison, fire and electricity."),
    Input("meters", "Meters fallen", low=0, high=600, optional=True, start=12),
]

_KD = Input("kd", "Armor (KD)", low=0, high=999, kinds=("armor",), field="kd", optional=True)
_SD = Input("sd", "Stun Defense (SD)", low=0, high=99, kinds=PEOPLE, field="SD", optional=True)
_TARGET = Input("target", "Target", "entry", kinds=PEOPLE, optional=True, advanced=True, help="Sets KD and SD.")


def is_lethal(values: Values) -> bool:
    weapon = values.get("dc_entry")
    return bool((values["type"] or (weapon["damage_type"].lower() if weapon else "hits")) == "hits")


def glancing(values: Values) -> Values:
    return {each.name: values[each.name] for each in GLANCING}


def _blow(game: GameData, values: Values) -> Blow:
    target = values.get("target") or values.get("body_entry")
    kd, sd = values["kd"], values["sd"]
    if target:
        kd, sd = worn_kd(game, target) if kd is None else kd, target["SD"] if sd is None else sd
    return Blow(game, values["dc"], is_lethal(values), kd or 0, sd or 0, values["at"], **glancing(values))


def _roll_damage(game: GameData, values: Values, source: Source) -> Result:
    blow = _blow(game, values)
    result = blow.roll(source)
    if values["target"] and result.total:
        health = Health(game, values["target"])
        health.take(result.total, blow.lethal)
        result.steps.append(f"{values['target']['name']}, if unhurt until now: {health.report()}.")
    return result


def _after(game: GameData, values: Values, block: Values, damage: int) -> Health:
    health = Health(game, block)
    health.hits -= values["hits_lost"]
    health.stun -= values["stun_lost"]
    health.take(damage, is_lethal(values))
    return health


def _victim(game: GameData, values: Values) -> Values:
    if values["body_entry"]:
        return dict(values["body_entry"])
    scores = {entry["code"]: 0 for entry in game.of_kind("characteristic")}
    scores["BODY"] = values["body"]
    return game.derive("npc", scores)


def _roll_wound(game: GameData, values: Values, source: Source) -> Result:
    result = _blow(game, values).roll(source)
    health = _after(game, values, _victim(game, values), result.details["taken"])
    result.outcome = health.state()
    result.verdict += f". {health.report()}"
    result.details.update({"hits": health.hits, "stun": health.stun})
    if health.dying:
        result.next.append(Offer("Give first aid", "orangeview.first_aid", {"hits": health.hits}))
    return result


def _wound_odds(game: GameData, values: Values) -> Distribution:
    block = _victim(game, values)
    return _blow(game, values).odds().map(lambda damage: _after(game, values, block, damage).state())


def hazard_blow(game: GameData, values: Values, kd: int) -> Blow:
    """One dose, fall or phase of a hazard."""
    hazard = values["hazard"]
    dice = hazard["dice"] or values["dc"]
    if dice is None:
        strengths = ", ".join([f"{row['name']} {row['least']} to {row['most']}" for row in game.of_kind("intensity")])
        raise InputError(f"dc is missing. Say how strong the {hazard['name'].lower()} is: {strengths}.")
    if hazard["per"]:
        if values["meters"] is None:
            raise InputError("meters is missing. Say how far the fall is.")
        dice *= int(values["meters"] // hazard["per"])
    if dice > MOST_DICE:
        raise InputError(f"That is {dice} dice of damage, and the limit is {MOST_DICE}.")
    return Blow(game, dice, hazard["damage_type"] == "HITS", kd if hazard["armor"] else 0)


def _roll_hazard(game: GameData, values: Values, source: Source) -> Result:
    result = hazard_blow(game, values, values["kd"] or 0).roll(source)
    result.title = values["hazard"]["name"]
    if values["kd"] and not values["hazard"]["armor"]:
        result.steps.append("Armor is no help.")
    if values["hazard"]["every_phase"]:
        result.steps.append("Roll again for each phase that it lasts.")
    return result


def _wake(game: GameData, values: Values, source: Source) -> Result:
    seconds = seconds_to_wake(game, values["stun"])
    steps = [f"That is {plural(seconds // game.rules['phase_seconds'], 'phase')}."]
    return Result(f"Wakes in {duration(seconds)}", total=seconds, steps=steps)


def _heal(game: GameData, values: Values, source: Source) -> Result:
    days = -(-values["lost"] // values["rec"])
    steps = [f"{values['lost']} HITS at {values['rec']} a day."]
    return Result(f"{plural(days, 'day')} of medical care", total=days, steps=steps)


PROCEDURES = [
    Procedure(
        "orangeview.damage",
        "Damage",
        "Roll the weapon's dice and subtract armor or, against STUN, the higher of armor and SD.",
        [DC, TYPE, _KD, _SD, AT, _TARGET] + GLANCING,
        roll=_roll_damage,
        odds=lambda game, values: _blow(game, values).odds(),
        unit="damage",
    ),
    Procedure(
        "orangeview.wound",
        "Wound",
        "Roll damage against someone, and see the state that it leaves them in.",
        [
            DC,
            TYPE,
            Input(
                "body", "BODY", low=1, high=30, kinds=PEOPLE, field="BODY", start=5, help="A name also sets KD and SD."
            ),
            _KD,
            _SD,
            AT,
            Input("hits_lost", "HITS already lost", default=0, low=0, high=999, advanced=True),
            Input("stun_lost", "STUN already lost", default=0, low=0, high=999, advanced=True),
        ]
        + GLANCING,
        roll=_roll_wound,
        odds=_wound_odds,
        outcomes=STATES,
    ),
    Procedure(
        "orangeview.hazard",
        "Hazard",
        "Roll the damage of a fall, a poison, or a phase of fire, shock or suffocation.",
        HAZARD_INPUTS + [_KD],
        roll=_roll_hazard,
        odds=lambda game, values: hazard_blow(game, values, values["kd"] or 0).odds(),
        unit="damage",
    ),
    Procedure(
        "orangeview.wake",
        "Waking up",
        "How long someone stays unconscious.",
        [Input("stun", "STUN", low=-999, high=0, start=-5)],
        roll=_wake,
        unit="seconds",
        calculates=True,
    ),
    Procedure(
        "orangeview.heal",
        "Healing",
        "How many days of medical care a wound needs.",
        [
            Input("rec", "REC", low=1, high=99, kinds=PEOPLE, field="REC", start=8),
            Input("lost", "HITS lost", low=0, high=999, start=10),
        ],
        roll=_heal,
        unit="days",
        calculates=True,
    ),
]
