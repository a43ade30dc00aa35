"""Making a marine, and earning and spending Exp."""

from __future__ import annotations

from dicewright.games.force9 import rules, skills
from dicewright.games.force9.creation import rolled_recruit
from dicewright.games.force9.rolls.inputs import body_input
from dicewright.rules import Input, InputError, Result, RuleDice, asks, calculator, procedure

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.games.force9.game_types import Advance, Game
    from dicewright.games.force9.skills import Rollable

_RATING = Input("rating", "Current level or score", low=1, high=99, start=3)


@procedure("Roll a Characteristic", "One score of a new marine, and the dice that it is worth.", unit="dice")
def characteristic(game: Game, roller: RuleDice) -> Result:
    score = roller.roll("", game.rules["characteristic_roll"]).total()
    rating = rules.die_rating(game, score)
    return Result(f"A score of {score} is worth {rules.dice_text(rating)}", total=rating, details={"score": score})


@procedure("New marine", "A whole marine by chance, ready to play.", odds=False)
def marine(game: Game, roller: RuleDice) -> Result:
    recruit = rolled_recruit(game, roller)
    training = skills.Training(game, recruit["scores"], recruit["skills"])
    rated: list[tuple[Rollable, int]] = [
        (each, recruit["scores"][each["id"]]) for each in game.of_kind("characteristic")
    ]
    for skill in game.of_kind("skill"):
        known = [each for each in [skill] + list(skills.specialties(game, skill)) if each["id"] in recruit["skills"]]
        rated += [(each, recruit["skills"][each["id"]]) for each in known]
    steps = [f"{skills.title(game, each)} {rating}: {rules.dice_text(training.pool(each))}" for each, rating in rated]
    carried = recruit["weapons"] + [recruit["armor"]] + recruit["gear"]
    steps.append("Carries: " + ", ".join([game.entry(item)["name"] for item in carried if item]))
    details = {name: value for name, value in recruit.items() if name != "rank"}
    return Result(f"{recruit['name'] or 'A new marine'} reports for duty", steps=steps, details=details)


@calculator("Earn Exp", "What kills, and a successful skill roll, are worth.", unit="Exp")
@asks(body_input("bug", "Body of the enemy killed", optional=True, kinds=["bug"], field="body", start="spinner"))
@asks(Input("kills", "How many", default=1, low=1, high=99))
@asks(Input("level", "Level of the skill used", optional=True, low=0, high=99))
@asks(Input("shared_by", "Marines sharing the kill", default=1, low=1, high=60, advanced=True))
def exp(game: Game, bug: int | None, kills: int, level: int | None, shared_by: int) -> Result:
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
        steps.append(f"Level {level} × {game.rules['exp_per_level']} = {rules.skill_exp(game, level)}{once}")
    return Result(f"{total} Exp earned", total=total, steps=steps, options=[] if level is None else ["practice"])


@calculator("Spend Exp", "The price of a new skill, a level or a point.", unit="Exp")
@asks(Input("buy", "Advance", "entry", kinds=["advance"], default="improve-a-skill"))
@asks(_RATING.but(applies=lambda game, values: values["buy"]["per"] != "skill"))
def advance(game: Game, buy: Advance, rating: int | None) -> Result:
    cost = rules.advance_cost(buy, rating or 0)
    result = Result(f"{buy['name']} costs {cost} Exp", total=cost)
    if rating and buy["per"] != "skill":
        result.steps.append(f"From {rating} to {rating + 1}: {rating} × {buy['cost']} = {cost}")
    return result
