"""Breaking things, and converting between dice and KILLS."""

from __future__ import annotations

from dicewright.games.orangeview.kinds import OBJECTS, VEHICLES, numbers
from dicewright.games.orangeview.mechanics.damage import MOST_DICE, Damage, DamageDice, dice_of, kills_of, object_state
from dicewright.games.orangeview.mechanics.terms import capitalized, number
from dicewright.games.orangeview.rolls.damage import CHANGES_TO_DICE, DC
from dicewright.rules import Input, Procedure, Result, about_inputs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypedDict

    from dicewright.games.orangeview.entries import Numbers, Object
    from dicewright.rules import GameData, RuleDice

    class SmashValues(TypedDict):
        dc: int | None
        kills: int | None
        target: Object | None
        kd: int | None
        sdp: int | None
        massive: bool | None
        divisor: int
        extra: int


MOST_KILLS = 80


def _smash(game: GameData, values: SmashValues, dice: RuleDice) -> Result:
    rules = numbers(game)
    dc = values["dc"]
    kills = values["kills"]
    sdp = values["sdp"]
    if (dc is None) == (kills is None):
        raise about_inputs("Give either `dc` or `kills` for the weapon.")
    if sdp is None:
        raise about_inputs("`target` is missing. Name an object, or give its `kd` and `sdp`.")
    damage = Damage(game, True, values["kd"] or 0)
    if values["massive"]:
        kills = kills or kills_of(rules, dc or 0)
        result = damage.result(kills)
        result.steps.insert(0, f"A massive target takes KILLS, which are not rolled: {kills}.")
    else:
        count = dice_of(rules, kills) if kills else dc or 0
        result = damage.roll(dice, DamageDice(count, values["divisor"], values["extra"]))
    left = sdp - (result.total or 0)
    result.outcome = object_state(rules, sdp, left)
    if not dice.for_odds:
        result.details = {"taken": result.total, "sdp": left}
        result.verdict = f"{capitalized(result.outcome)}: SDP {number(left)}/{sdp}"
    return result


def _of_target(read: Callable[[Object], object]) -> Callable[[GameData, SmashValues], object]:
    return lambda game, values: read(values["target"]) if values["target"] else None


def _kills(rules: Numbers, dice: int) -> Result:
    kills = kills_of(rules, dice)
    steps = [f"{dice} DC ÷ {rules['kill_dice']}, rounded down"]
    return Result(f"{kills} KILLS against a massive target", total=kills, steps=steps)


def _kill_dice(rules: Numbers, kills: int) -> Result:
    dice = dice_of(rules, kills)
    return Result(f"{dice}d6 against a small target", total=dice, steps=[f"{rules['kill_dice']} + {kills} KILLS"])


SMASH = Procedure(
    "orangeview.smash",
    "Break an object",
    "Damage less KD comes off an object's SDP. Massive objects take KILLS instead of dice.",
    [
        Input(
            "dc",
            DC.label,
            low=0,
            high=MOST_DICE,
            kinds=DC.kinds,
            field=DC.field,
            optional=True,
            start=6,
            applies=lambda game, values: values["kills"] is None,
        ),
        Input("target", "Object", "entry", kinds=OBJECTS.ids, optional=True, start="door"),
        Input("kills", "Or KILLS", low=1, high=MOST_KILLS, kinds=VEHICLES.ids, field="kills", optional=True),
        Input("kd", "KD", low=0, high=999, advanced=True, follows=["target"], usual=_of_target(lambda it: it["kd"])),
        Input(
            "sdp", "SDP", low=1, high=9999, advanced=True, follows=["target"], usual=_of_target(lambda it: it["sdp"])
        ),
        Input(
            "massive",
            "Measured in KILLS",
            "bool",
            advanced=True,
            follows=["target"],
            usual=_of_target(lambda it: it["massive"]),
        ),
    ]
    + CHANGES_TO_DICE,
    rule=_smash,
    outcomes=[(state, capitalized(state)) for state in ("unharmed", "damaged", "disabled", "destroyed")],
)
KILLS = Procedure(
    "orangeview.kills",
    "Dice to KILLS",
    "What an ordinary weapon does to a massive target.",
    [DC],
    rule=lambda game, values, dice: _kills(numbers(game), values["dc"]),
    unit="KILLS",
    calculates=True,
)
KILL_DICE = Procedure(
    "orangeview.kill_dice",
    "KILLS to dice",
    "What a ship's gun does to a person or a small object.",
    [Input("kills", "KILLS", low=1, high=MOST_KILLS, kinds=VEHICLES.ids, field="kills", start=3)],
    rule=lambda game, values, dice: _kill_dice(numbers(game), values["kills"]),
    unit="DC",
    calculates=True,
)
