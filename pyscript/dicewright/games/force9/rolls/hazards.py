"""Webs, monofilament and the shock of a clone's death."""

from __future__ import annotations

from dicewright.games.force9 import rules
from dicewright.games.force9.entries import constants
from dicewright.games.force9.rolls.checks import roll_test, successes_needed
from dicewright.games.force9.rolls.pools import opposed, pool_input, score_line
from dicewright.rules import Input, Procedure, Result, plural

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.games.force9.entries import Bug, Hazard
    from dicewright.games.force9.rolls.checks import PoolValues
    from dicewright.rules import GameData, RuleDice

    class EscapeValues(PoolValues):
        strength: int

    class StrandsValues(PoolValues):
        careful: bool
        hazard: Hazard


def escape(game: GameData, values: EscapeValues, dice: RuleDice) -> Result:
    brawn = dice.pool("Brawn", values["dice"])
    web = dice.pool("Web", rules.die_rating(game, values["strength"]))
    result = Result("", outcome="free" if opposed(game, brawn, web) == rules.WIN else "held")
    if not dice.for_odds:
        result.steps = [f"Strength {values['strength']} is {rules.dice_text(web.size)}", score_line(game, brawn, web)]
    return result


def _web_strength(bug: Bug) -> int | None:
    return max([0] + [attack["strength"] or 0 for attack in bug["attacks"]]) or None


def _strands(game: GameData, values: StrandsValues, dice: RuleDice) -> Result:
    hazard = values["hazard"]
    strands = dice.roll("", hazard["strands"]).total()
    touched = max(0, strands)
    steps = [f"{plural(strands, 'strand')} across the way"]
    if values["careful"]:
        test = roll_test(game, dice, "Brains", values["dice"], successes_needed(game, hazard["spot"]))
        steps += test.steps
        if test.outcome == "success":
            return Result("Spotted in time", total=0, steps=steps, details={"strands": strands})
        touched = min(touched, 1)
    lost = touched * hazard["damage"]
    if touched:
        steps.append(f"{plural(touched, 'strand')} × {hazard['damage']} = {lost}, and armor is no help")
    return Result("", total=lost, steps=steps, details={"strands": strands})


def _shock(game: GameData, values: PoolValues, dice: RuleDice) -> Result:
    test = roll_test(game, dice, "Brains", values["dice"], successes_needed(game, constants(game)["shock_difficulty"]))
    if test.outcome == "success":
        return Result("", outcome="steady", steps=test.steps, options=["shock"])
    cost = "At this table the scar is story only"
    if game.option("shock") == "test":
        cost = f"Lose {constants(game)['shock_loss']} Brains"
    return Result("", outcome="scarred", steps=test.steps + [cost], options=["shock"])


WEB_STRENGTH = Input(
    "strength", "Web's strength", default="spinner", low=1, high=100, kinds=["bug"], field=_web_strength
)
ESCAPE = Procedure(
    "force9.escape",
    "Break free",
    "Beat a web's dice with your Brawn dice.",
    [pool_input("dice", "Brawn dice", start=2), WEB_STRENGTH],
    rule=escape,
    outcomes=[("free", "You tear free"), ("held", "The web holds")],
)
STRANDS = Procedure(
    "force9.strands",
    "Monofilament",
    "Walk into a trapped doorway. The careful may spot it, and stop at the first strand if they do not.",
    [
        pool_input("dice", "Brains dice", default=2, applies=lambda game, values: values["careful"]),
        Input("careful", "Walking carefully", "bool", default=True),
        Input("hazard", "Hazard", "entry", kinds=["hazard"], default="monofilament", advanced=True),
    ],
    rule=_strands,
    unit="Body lost",
)
SHOCK = Procedure(
    "force9.shock",
    "Telepathic Shock",
    "The Brains test that follows a clone's death, at tables that use it.",
    [pool_input("dice", "Brains dice", start=2)],
    rule=_shock,
    outcomes=[("steady", "The telepath holds steady"), ("scarred", "The telepath is scarred")],
)
PROCEDURES = [ESCAPE, STRANDS, SHOCK]
