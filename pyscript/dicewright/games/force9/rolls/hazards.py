"""Webs, monofilament and the shock of a clone's death."""

from __future__ import annotations

from dicewright.games.force9 import rules
from dicewright.games.force9.entries import constants
from dicewright.games.force9.rolls.checks import roll_test, successes_needed
from dicewright.games.force9.rolls.pools import opposed, pool_input, score_line
from dicewright.rules import Input, Result, asks, plural, procedure

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.games.force9.entries import Bug, Hazard
    from dicewright.rules import GameData, RuleDice


def _strength_of(bug: Bug) -> int | None:
    return max([0] + [attack["strength"] or 0 for attack in bug["attacks"]]) or None


WEB_STRENGTH = Input("strength", "Web's strength", default="spinner", low=1, high=100, kinds="bug", field=_strength_of)


def roll_escape(game: GameData, roller: RuleDice, brawn_dice: int, strength: int) -> Result:
    brawn = roller.pool("Brawn", brawn_dice)
    web = roller.pool("Web", rules.die_rating(game, strength))
    result = Result("", outcome="free" if opposed(game, brawn, web) == rules.WIN else "held")
    if not roller.for_odds:
        result.steps = [f"Strength {strength} is {rules.dice_text(web.size)}", score_line(game, brawn, web)]
    return result


@procedure(
    "Break free", "Beat a web's dice with your Brawn dice.", [("free", "You tear free"), ("held", "The web holds")]
)
@asks(pool_input("dice", "Brawn dice", start=2), WEB_STRENGTH)
def escape(game: GameData, roller: RuleDice, dice: int, strength: int) -> Result:
    return roll_escape(game, roller, dice, strength)


@procedure(
    "Monofilament",
    "Walk into a trapped doorway. The careful may spot it, and stop at the first strand if they do not.",
    unit="Body lost",
)
@asks(pool_input("dice", "Brains dice", default=2, applies=lambda game, values: values["careful"]))
@asks(Input("careful", "Walking carefully", "bool", default=True))
@asks(Input("hazard", "Hazard", "entry", kinds=["hazard"], default="monofilament", advanced=True))
def strands(game: GameData, roller: RuleDice, dice: int, careful: bool, hazard: Hazard) -> Result:
    count = roller.roll("", hazard["strands"]).total()
    touched = max(0, count)
    steps = [f"{plural(count, 'strand')} across the way"]
    if careful:
        test = roll_test(game, roller, "Brains", dice, successes_needed(game, hazard["spot"]))
        steps += test.steps
        if test.outcome == "success":
            return Result("Spotted in time", total=0, steps=steps, details={"strands": count})
        touched = min(touched, 1)
    lost = touched * hazard["damage"]
    if touched:
        steps.append(f"{plural(touched, 'strand')} × {hazard['damage']} = {lost}, and armor is no help")
    return Result("", total=lost, steps=steps, details={"strands": count})


@procedure(
    "Telepathic Shock",
    "The Brains test that follows a clone's death, at tables that use it.",
    [("steady", "The telepath holds steady"), ("scarred", "The telepath is scarred")],
)
@asks(pool_input("dice", "Brains dice", start=2))
def shock(game: GameData, roller: RuleDice, dice: int) -> Result:
    test = roll_test(game, roller, "Brains", dice, successes_needed(game, constants(game)["shock_difficulty"]))
    if test.outcome == "success":
        return Result("", outcome="steady", steps=test.steps, options=["shock"])
    cost = "At this table the scar is story only"
    if game.option("shock") == "test":
        cost = f"Lose {constants(game)['shock_loss']} Brains"
    return Result("", outcome="scarred", steps=test.steps + [cost], options=["shock"])
