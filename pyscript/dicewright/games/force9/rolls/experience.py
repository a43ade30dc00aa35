"""Making a marine, and earning and spending Exp."""

from __future__ import annotations

from dicewright.games.force9 import rules
from dicewright.games.force9.creation import roll_marine
from dicewright.games.force9.entries import constants
from dicewright.rules import Input, InputError, Procedure, Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from dicewright.games.force9.entries import Advance
    from dicewright.rules import GameData, RuleDice

    class ExpValues(TypedDict):
        bug: int | None
        kills: int
        shared_by: int
        level: int | None

    class AdvanceValues(TypedDict):
        buy: Advance
        rating: int | None


KILLS = Input("kills", "How many", default=1, low=1, high=99)
SHARED_BY = Input("shared_by", "Marines sharing the kill", default=1, low=1, high=60, advanced=True)


def _characteristic(game: GameData, values: object, dice: RuleDice) -> Result:
    score = dice.roll("", constants(game)["characteristic_roll"]).total()
    rating = rules.die_rating(game, score)
    return Result(f"A score of {score} is worth {rules.dice_text(rating)}", total=rating, details={"score": score})


def _exp(game: GameData, values: ExpValues, dice: RuleDice) -> Result:
    body = values["bug"]
    level = values["level"]
    if body is None and level is None:
        raise InputError("Give the Body of an enemy killed, the level of a skill used, or both.")
    total = 0
    steps = []
    if body is not None:
        total = values["kills"] * rules.kill_exp(body, values["shared_by"])
        shared = f" ÷ {values['shared_by']}, rounded up," if values["shared_by"] > 1 else ""
        steps.append(f"{values['kills']} × Body {body}{shared} = {total}")
    if level is not None:
        total += rules.skill_exp(game, level)
        once = ", once a scene" if game.option("practice") == "once" else ""
        steps.append(f"Level {level} × {constants(game)['exp_per_level']} = {rules.skill_exp(game, level)}{once}")
    return Result(f"{total} Exp earned", total=total, steps=steps, options=[] if level is None else ["practice"])


def _needs_rating(game: GameData, values: AdvanceValues) -> bool:
    return values["buy"]["per"] != "skill"


def _advance(game: GameData, values: AdvanceValues, dice: RuleDice) -> Result:
    advance = values["buy"]
    rating = values["rating"] or 0
    cost = rules.advance_cost(advance, rating)
    result = Result(f"{advance['name']} costs {cost} Exp", total=cost)
    if _needs_rating(game, values):
        result.steps.append(f"From {rating} to {rating + 1}: {rating} × {advance['cost']} = {cost}")
    return result


CHARACTERISTIC = Procedure(
    "force9.characteristic",
    "Roll a Characteristic",
    "One score of a new marine, and the dice that it is worth.",
    [],
    rule=_characteristic,
    unit="dice",
)
MARINE = Procedure(
    "force9.marine",
    "New marine",
    "A whole marine by chance, ready to play.",
    [],
    roll=lambda game, values, source: roll_marine(game, source),
)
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
    rule=_exp,
    unit="Exp",
    calculates=True,
)
ADVANCE = Procedure(
    "force9.advance",
    "Spend Exp",
    "The price of a new skill, a level or a point.",
    [
        Input("buy", "Advance", "entry", kinds=["advance"], default="improve-a-skill"),
        Input("rating", "Current level or score", low=1, high=99, start=3, applies=_needs_rating),
    ],
    rule=_advance,
    unit="Exp",
    calculates=True,
)
PROCEDURES = [CHARACTERISTIC, MARINE, EXP, ADVANCE]
