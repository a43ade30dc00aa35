"""Making a marine, and earning and spending Exp."""

from __future__ import annotations

import dicewright
from dicewright.errors import InputError
from dicewright.games.force9 import rules
from dicewright.games.force9.rolls.pools import dice_text
from dicewright.procedures.procedure import Input, Procedure, Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.data.gamedata import GameData
    from dicewright.dice.sources import Source
    from dicewright.probability.distribution import Distribution
    from dicewright.procedures.procedure import Values

KILLS = Input("kills", "How many", default=1, low=1, high=99)
SHARED_BY = Input("shared_by", "Marines sharing the kill", default=1, low=1, high=60, advanced=True)


def _roll_characteristic(game: GameData, values: Values, source: Source) -> Result:
    rolled = dicewright.roll(game.rules["characteristic_roll"], source=source)
    score = rolled.total or 0
    dice = rules.die_rating(game, score)
    verdict = f"A score of {score} is worth {dice_text(dice)}"
    return Result(verdict, total=dice, groups=rolled.groups, steps=rolled.steps, details={"score": score})


def _characteristic_odds(game: GameData, values: Values) -> Distribution:
    return dicewright.odds(game.rules["characteristic_roll"]).map(lambda score: rules.die_rating(game, score))


def _roll_marine(game: GameData, values: Values, source: Source) -> Result:
    from dicewright.games.force9.creation import roll_marine

    return roll_marine(game, source)


def _earned(game: GameData, values: Values, source: Source) -> Result:
    body, level = values["bug"], values["level"]
    if body is None and level is None:
        raise InputError("Give the Body of an enemy killed, the level of a skill used, or both.")
    total, steps = 0, []
    if body is not None:
        total = values["kills"] * rules.kill_exp(body, values["shared_by"])
        shared = f" ÷ {values['shared_by']}, rounded up," if values["shared_by"] > 1 else ""
        steps.append(f"{values['kills']} × Body {body}{shared} = {total}")
    if level is not None:
        total += rules.skill_exp(game, level)
        once = ", once a scene" if game.option("practice") == "once" else ""
        steps.append(f"Level {level} × {game.rules['exp_per_level']} = {rules.skill_exp(game, level)}{once}")
    return Result(f"{total} Exp earned", total=total, steps=steps, options=[] if level is None else ["practice"])


def _price(game: GameData, values: Values, source: Source) -> Result:
    advance, rating = values["buy"], values["rating"]
    flat = advance["per"] == "skill"
    if rating is None and not flat:
        raise InputError(f"Give the current level or score: {advance['name']} is priced by the {advance['per']}.")
    cost = rules.advance_cost(advance, rating)
    steps = [] if flat else [f"From {rating} to {rating + 1}: {rating} × {advance['cost']} = {cost}"]
    return Result(f"{advance['name']} costs {cost} Exp", total=cost, steps=steps)


CHARACTERISTIC = Procedure(
    "force9.characteristic",
    "Roll a Characteristic",
    "One score of a new marine, and the dice that it is worth.",
    [],
    roll=_roll_characteristic,
    odds=_characteristic_odds,
    unit="dice",
)
MARINE = Procedure("force9.marine", "New marine", "A whole marine by chance, ready to play.", [], roll=_roll_marine)
EXP = Procedure(
    "force9.exp",
    "Earn Exp",
    "What kills, and a successful skill roll, are worth.",
    [
        Input(
            "bug",
            "Body of the enemy killed",
            optional=True,
            low=1,
            high=200,
            kinds=["bug"],
            field="body",
            start="spinner",
        ),
        KILLS,
        Input("level", "Level of the skill used", optional=True, low=0, high=99),
        SHARED_BY,
    ],
    roll=_earned,
    unit="Exp",
    calculates=True,
)
ADVANCE = Procedure(
    "force9.advance",
    "Spend Exp",
    "The price of a new skill, a level or a point.",
    [
        Input("buy", "Advance", "entry", kinds=["advance"], default="improve-a-skill"),
        Input("rating", "Current level or score", optional=True, low=1, high=99, start=3),
    ],
    roll=_price,
    unit="Exp",
    calculates=True,
)
PROCEDURES = [CHARACTERISTIC, MARINE, EXP, ADVANCE]
