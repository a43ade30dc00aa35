"""Breaking things, and converting between dice and KILLS."""

from __future__ import annotations

from dicewright.games.orangeview.mechanics.damage import Damage, DamageDice, dice_of, kills_of, object_state
from dicewright.games.orangeview.mechanics.terms import capitalized
from dicewright.games.orangeview.rolls.damage import DC, DIVISOR, EXTRA
from dicewright.rules import Input, Result, RuleDice, about_inputs, asks, calculator, procedure, with_minus

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.games.orangeview.game_types import Game

_KILLS = Input("kills", "KILLS", low=1, high=80, kinds=["vehicle"], field="kills")


def _of_object(field: Input) -> Input:
    """An input that is usually the target's field of the same name."""
    return field.but(
        advanced=True, follows=["target"], usual=lambda _, values: (values["target"] or {}).get(field.name)
    )


@procedure(
    "Break an object",
    "Damage less KD comes off an object's SDP. Massive objects take KILLS instead of dice.",
    [(state, capitalized(state)) for state in ("unharmed", "damaged", "disabled", "destroyed")],
)
@asks(DC.but(optional=True, start=6, applies=lambda game, values: values["kills"] is None))
@asks(Input("target", "Object", "entry", kinds=["object"], optional=True, start="door"))
@asks(_KILLS.but(label="Or KILLS", optional=True))
@asks(_of_object(Input("kd", "KD", low=0, high=999)), _of_object(Input("sdp", "SDP", low=1, high=9999)))
@asks(_of_object(Input("massive", "Measured in KILLS", "bool")), DIVISOR, EXTRA)
def smash(
    game: Game,
    dice: RuleDice,
    dc: int | None,
    target: object,
    kills: int | None,
    kd: int | None,
    sdp: int | None,
    massive: bool | None,
    divisor: int,
    extra: int,
) -> Result:
    rules = game.rules
    if (dc is None) == (kills is None):
        raise about_inputs("Give either `dc` or `kills` for the weapon.")
    if sdp is None:
        raise about_inputs("`target` is missing. Name an object, or give its `kd` and `sdp`.")
    count = dice_of(rules, kills) if kills else dc or 0
    damage = Damage(game, True, kd or 0)
    if massive:
        kills = kills or kills_of(rules, count)
        result = damage.result(kills)
        result.steps.insert(0, f"A massive target takes KILLS, which are not rolled: {kills}.")
    else:
        result = damage.roll(dice, DamageDice(count, divisor, extra))
    left = sdp - (result.total or 0)
    result.outcome = dice.conclude(object_state(rules, sdp, left))
    result.details = {"taken": result.total, "sdp": left}
    result.verdict = f"{capitalized(result.outcome)}: SDP {with_minus(left)}/{sdp}"
    return result


@calculator("Dice to KILLS", "What an ordinary weapon does to a massive target.", unit="KILLS")
@asks(DC)
def kills(game: Game, dc: int) -> Result:
    total = kills_of(game.rules, dc)
    steps = [f"{dc} DC ÷ {game.rules['kill_dice']}, rounded down"]
    return Result(f"{total} KILLS against a massive target", total=total, steps=steps)


@calculator("KILLS to dice", "What a ship's gun does to a person or a small object.", unit="DC")
@asks(_KILLS.but(start=3))
def kill_dice(game: Game, kills: int) -> Result:
    total = dice_of(game.rules, kills)
    steps = [f"{game.rules['kill_dice']} + {kills} KILLS"]
    return Result(f"{total}d6 against a small target", total=total, steps=steps)
