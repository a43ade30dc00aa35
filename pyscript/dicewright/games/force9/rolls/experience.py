"""Making a marine, and earning and spending Exp."""

from __future__ import annotations

from dicewright.games.force9 import rules
from dicewright.games.force9.creation import roll_marine
from dicewright.games.force9.entries import constants
from dicewright.games.force9.rolls.pools import body_input
from dicewright.rules import Input, InputError, Result, asks, calculator, procedure

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.games.force9.entries import Advance
    from dicewright.rules import GameData, RuleDice, Values

KILLS = Input("kills", "How many", default=1, low=1, high=99)
SHARED_BY = Input("shared_by", "Marines sharing the kill", default=1, low=1, high=60, advanced=True)


@procedure("Roll a Characteristic", "One score of a new marine, and the dice that it is worth.", unit="dice")
def characteristic(game: GameData, roller: RuleDice) -> Result:
    score = roller.roll("", constants(game)["characteristic_roll"]).total()
    rating = rules.die_rating(game, score)
    return Result(f"A score of {score} is worth {rules.dice_text(rating)}", total=rating, details={"score": score})


@procedure("New marine", "A whole marine by chance, ready to play.", odds=False)
def marine(game: GameData, roller: RuleDice) -> Result:
    return roll_marine(game, roller)


@calculator("Earn Exp", "What kills, and a successful skill roll, are worth.", unit="Exp")
@asks(body_input("bug", "Body of the enemy killed", optional=True, kinds=["bug"], field="body", start="spinner"))
@asks(KILLS, Input("level", "Level of the skill used", optional=True, low=0, high=99), SHARED_BY)
def exp(game: GameData, bug: int | None, kills: int, level: int | None, shared_by: int) -> Result:
    if bug is None and level is None:
        raise InputError("Give the Body of an enemy killed, the level of a skill used, or both.")
    total = 0
    steps = []
    if bug is not None:
        total = kills * rules.kill_exp(bug, shared_by)
        shared = f" ÷ {shared_by}, rounded up," if shared_by > 1 else ""
        steps.append(f"{kills} × Body {bug}{shared} = {total}")
    if level is not None:
        total += rules.skill_exp(game, level)
        once = ", once a scene" if game.option("practice") == "once" else ""
        steps.append(f"Level {level} × {constants(game)['exp_per_level']} = {rules.skill_exp(game, level)}{once}")
    return Result(f"{total} Exp earned", total=total, steps=steps, options=[] if level is None else ["practice"])


def _needs_rating(game: GameData, values: Values) -> object:
    return values["buy"]["per"] != "skill"


@calculator("Spend Exp", "The price of a new skill, a level or a point.", unit="Exp")
@asks(Input("buy", "Advance", "entry", kinds=["advance"], default="improve-a-skill"))
@asks(Input("rating", "Current level or score", low=1, high=99, start=3, applies=_needs_rating))
def advance(game: GameData, buy: Advance, rating: int | None) -> Result:
    cost = rules.advance_cost(buy, rating or 0)
    result = Result(f"{buy['name']} costs {cost} Exp", total=cost)
    if rating and buy["per"] != "skill":
        result.steps.append(f"From {rating} to {rating + 1}: {rating} × {buy['cost']} = {cost}")
    return result
