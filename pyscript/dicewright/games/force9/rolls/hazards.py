"""Webs, monofilament and the shock of a clone's death."""

from __future__ import annotations

import dicewright
from dicewright.dice.results import plural
from dicewright.games.force9 import rules
from dicewright.games.force9.rolls.checks import odds_of_test, roll_test
from dicewright.games.force9.rolls.pools import dice_text, pool_input, pool_odds, roll_pool, successes_text
from dicewright.procedures.procedure import Input, Procedure, Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.data.gamedata import Entry, GameData
    from dicewright.dice.sources import Source
    from dicewright.probability.distribution import Distribution
    from dicewright.procedures.procedure import Values

ESCAPE_OUTCOMES = [("free", "You tear free"), ("held", "The web holds")]
_SHOCK_OUTCOMES = [("steady", "The telepath holds steady"), ("scarred", "The telepath is scarred")]


def roll_escape(game: GameData, brawn: int, strength: int, source: Source) -> Result:
    dice = rules.die_rating(game, strength)
    ours, our_dice = roll_pool(game, "Brawn", brawn, source)
    theirs, their_dice = roll_pool(game, "Web", dice, source)
    outcome = rules.escape_verdict(ours, theirs)
    steps = [f"Strength {strength} is {dice_text(dice)}", f"{successes_text(ours)} against {theirs}"]
    return Result(dict(ESCAPE_OUTCOMES)[outcome], outcome=outcome, groups=[our_dice, their_dice], steps=steps)


def escape_odds(game: GameData, brawn: int, strength: int) -> Distribution:
    return pool_odds(game, brawn).combine(pool_odds(game, rules.die_rating(game, strength)), rules.escape_verdict)


def _strength_of(bug: Entry) -> int | None:
    return max([0] + [attack["strength"] or 0 for attack in bug["attacks"]]) or None


def _successes_for(game: GameData, difficulty: str) -> int:
    return int(game.entry(difficulty, "difficulty")["successes"])


def _strands_touched(strands: int, spotting: str | None) -> int:
    """`spotting` is the outcome of a careful walker's test, or None for anyone faster."""
    return max(0, strands if spotting is None else 0 if spotting == "success" else min(strands, 1))


def _roll_strands(game: GameData, values: Values, source: Source) -> Result:
    hazard = values["hazard"]
    rolled = dicewright.roll(hazard["strands"], source=source)
    strands, spotting = rolled.total or 0, None
    groups, steps = list(rolled.groups), [f"{plural(strands, 'strand')} across the way"]
    if values["careful"]:
        test = roll_test(game, values["dice"], _successes_for(game, hazard["spot"]), source, "Brains")
        groups, steps, spotting = groups + test.groups, steps + test.steps, test.outcome
    touched = _strands_touched(strands, spotting)
    total = touched * hazard["damage"]
    if touched:
        steps.append(f"{plural(touched, 'strand')} × {hazard['damage']} = {total}, and armor is no help")
    verdict = "Spotted in time" if spotting == "success" else f"{total} Body lost"
    return Result(verdict, total=total, groups=groups, steps=steps, details={"strands": strands})


def _strands_odds(game: GameData, values: Values) -> Distribution:
    from dicewright.probability.distribution import Distribution

    hazard = values["hazard"]
    spotting = Distribution.certain(None)
    if values["careful"]:
        spotting = odds_of_test(game, values["dice"], _successes_for(game, hazard["spot"]))
    touched = dicewright.odds(hazard["strands"]).combine(spotting, _strands_touched)
    return touched.map(lambda count: count * hazard["damage"])


def _shock(outcome: str | None) -> str:
    return "steady" if outcome == "success" else "scarred"


def _roll_shock(game: GameData, values: Values, source: Source) -> Result:
    test = roll_test(game, values["dice"], _successes_for(game, game.rules["shock_difficulty"]), source, "Brains")
    outcome, steps = _shock(test.outcome), test.steps
    if outcome == "scarred":
        costs = game.option("shock") == "test"
        steps.append(f"Lose {game.rules['shock_loss']} Brains" if costs else "At this table the scar is story only")
    return Result(dict(_SHOCK_OUTCOMES)[outcome], outcome=outcome, groups=test.groups, steps=steps, options=["shock"])


def _shock_odds(game: GameData, values: Values) -> Distribution:
    return odds_of_test(game, values["dice"], _successes_for(game, game.rules["shock_difficulty"])).map(_shock)


WEB_STRENGTH = Input(
    "strength", "Web's strength", default="spinner", low=1, high=100, kinds=["bug"], field=_strength_of
)
ESCAPE = Procedure(
    "force9.escape",
    "Break free",
    "Beat a web's dice with your Brawn dice.",
    [pool_input("dice", "Brawn dice", start=2), WEB_STRENGTH],
    roll=lambda game, values, source: roll_escape(game, values["dice"], values["strength"], source),
    odds=lambda game, values: escape_odds(game, values["dice"], values["strength"]),
    outcomes=ESCAPE_OUTCOMES,
)
STRANDS = Procedure(
    "force9.strands",
    "Monofilament",
    "Walk into a trapped doorway. The careful may spot it, and stop at the first strand if they do not.",
    [
        pool_input("dice", "Brains dice", default=2),
        Input("careful", "Walking carefully", "bool", default=True),
        Input("hazard", "Hazard", "entry", kinds=["hazard"], default="monofilament", advanced=True),
    ],
    roll=_roll_strands,
    odds=_strands_odds,
    unit="Body lost",
)
SHOCK = Procedure(
    "force9.shock",
    "Telepathic Shock",
    "The Brains test that follows a clone's death, at tables that use it.",
    [pool_input("dice", "Brains dice", start=2)],
    roll=_roll_shock,
    odds=_shock_odds,
    outcomes=_SHOCK_OUTCOMES,
)
PROCEDURES = [ESCAPE, STRANDS, SHOCK]
