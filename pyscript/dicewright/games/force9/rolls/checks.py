"""Rolls outside an exchange: tests, scans, ambushes, healing and sprints."""

from __future__ import annotations

from dicewright.games.force9 import rules, skills
from dicewright.games.force9.rolls.pools import (
    EXTRA_DICE,
    dice_text,
    need_input,
    pool_input,
    pool_odds,
    roll_pool,
    successes_text,
)
from dicewright.probability.distribution import Distribution
from dicewright.procedures.procedure import Input, Procedure, Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.data.gamedata import GameData
    from dicewright.dice.sources import Source
    from dicewright.procedures.procedure import Values

PASS_OR_FAIL = [("success", "Success"), ("failure", "Failure")]
_SKILL = Input("skill", "Skill", "entry", kinds=skills.ROLLED)
_WHOSE_SKILL = [Input("marine", "Marine", "entry", kinds=["marine"]), _SKILL]
SKILL_INPUTS = [_SKILL, need_input(default="moderate"), EXTRA_DICE]
_SURPRISE = [
    ("hidden", "The watchers are surprised"),
    ("even", "Nobody is surprised"),
    ("spotted", "The ambush backfires"),
]


def roll_test(game: GameData, dice: int, need: int, source: Source, label: str = "Pool") -> Result:
    successes, group = roll_pool(game, label, dice, source)
    outcome = rules.passes(successes, need)
    named = [each["name"] for each in game.of_kind("difficulty") if each["successes"] == need]
    needs = f"{named[0]} needs {need}" if named else f"the test needs {need}"
    step = f"{successes_text(successes)} on {dice_text(dice)}, and {needs}"
    details = {"successes": successes, "need": need}
    return Result(dict(PASS_OR_FAIL)[outcome], outcome=outcome, groups=[group], steps=[step], details=details)


def odds_of_test(game: GameData, dice: int, need: int) -> Distribution:
    return pool_odds(game, dice).map(lambda successes: rules.passes(successes, need))


def _skill_pool(game: GameData, values: Values) -> int:
    marine, skill = values["marine"], values["skill"]
    gear = [game.entry(each, "gear") for each in marine["gear"] or []]
    return skills.ready_made_pool(game, marine, skill) + skills.gear_bonus(gear, skill)


def _roll_skill(game: GameData, values: Values, source: Source) -> Result:
    name = skills.title(game, values["skill"])
    result = roll_test(game, _skill_pool(game, values), values["need"], source, name)
    result.title = f"{values['marine']['name']}: {name}"
    return result


def _tell_pool(game: GameData, values: Values, source: Source) -> Result:
    dice, title = _skill_pool(game, values), f"{values['marine']['name']}: {skills.title(game, values['skill'])}"
    return Result(dice_text(dice), total=dice, title=title)


def _scan_need(game: GameData, values: Values) -> int:
    base = game.entry(game.entry("scanner", "gear")["difficulty"] or "easy", "difficulty")
    return int(base["successes"] + values["complications"])


def _surprise(stealth: int, watch: int) -> str:
    return {rules.WIN: "hidden", rules.LOSE: "spotted"}.get(rules.verdict(stealth, watch), "even")


def _roll_ambush(game: GameData, values: Values, source: Source) -> Result:
    stealth, ours = roll_pool(game, "Stealth", values["stealth"], source)
    watch, theirs = roll_pool(game, "Watch", values["watch"], source)
    outcome = _surprise(stealth, watch)
    steps = [f"{successes_text(stealth)} against {watch}"]
    if outcome != "even":
        steps.append(f"The {'watchers' if outcome == 'hidden' else 'ambushers'} can only defend for a round")
    return Result(dict(_SURPRISE)[outcome], outcome=outcome, groups=[ours, theirs], steps=steps)


def _stealth_of(bug: Values) -> int | None:
    pools = [each["pool"] for each in bug["skills"] or [] if each["name"] == "Stealth"]
    return pools[0] if pools else None


def _medical_pool(game: GameData, values: Values) -> int:
    return int(values["dice"] + ((game.entry("autodoc", "gear")["bonus"] or 0) if values["autodoc"] else 0))


def _healed(game: GameData, successes: int) -> int:
    return successes * int(game.rules["healed_per_success"])


def _roll_heal(game: GameData, values: Values, source: Source) -> Result:
    dice = _medical_pool(game, values)
    successes, group = roll_pool(game, "Medical", dice, source)
    total = _healed(game, successes)
    steps = [f"{successes_text(successes)} on {dice_text(dice)}" + (", with the AutoDoc" if values["autodoc"] else "")]
    if game.option("medic") == "once":
        steps.append("This patient gets no other roll for this fight")
    verdict = f"Heals {total} Body" if total else "Heals nothing"
    return Result(verdict, total=total, groups=[group], steps=steps, options=["medic"])


def _feet(game: GameData, successes: int) -> int:
    return int(game.rules["walk_feet"] + successes * game.rules["sprint_feet"])


def _roll_sprint(game: GameData, values: Values, source: Source) -> Result:
    successes, group = roll_pool(game, "Brawn", values["dice"], source)
    walk, extra = game.rules["walk"], game.rules["sprint"]
    distance, feet = rules.meters(walk + successes * extra), _feet(game, successes)
    step = f"{successes_text(successes)}: {rules.meters(walk)} + {successes} × {rules.meters(extra)} = {distance}"
    return Result(
        f"Sprints {distance} ({feet} feet)",
        total=feet,
        groups=[group],
        steps=[step],
        details={"meters": walk + successes * extra},
    )


TEST = Procedure(
    "force9.test",
    "Test",
    "Roll a pool, and count its successes against a difficulty.",
    [pool_input("dice", "Dice", start=5, help="Skill level plus Die Rating"), need_input(start="moderate")],
    roll=lambda game, values, source: roll_test(game, values["dice"], values["need"], source),
    odds=lambda game, values: odds_of_test(game, values["dice"], values["need"]),
    outcomes=PASS_OR_FAIL,
    common=True,
)
SKILL = Procedure(
    "force9.skill",
    "Ready-made marine's test",
    "Test a skill or a Characteristic of a ready-made marine.",
    _WHOSE_SKILL + [need_input(default="moderate")],
    roll=_roll_skill,
    odds=lambda game, values: odds_of_test(game, _skill_pool(game, values), values["need"]),
    outcomes=PASS_OR_FAIL,
)
POOL = Procedure(
    "force9.pool",
    "Ready-made marine's pool",
    "A skill's level, plus the Die Rating and any dice from gear.",
    _WHOSE_SKILL,
    roll=_tell_pool,
    odds=lambda game, values: Distribution.certain(_skill_pool(game, values)),
    unit="dice",
    calculates=True,
)
SCAN = Procedure(
    "force9.scan",
    "Read a scanner",
    "A Technical test that is a step harder for each complication.",
    [pool_input("dice", "Technical pool", start=5), Input("complications", "Complications", default=0, low=0, high=9)],
    roll=lambda game, values, source: roll_test(game, values["dice"], _scan_need(game, values), source, "Technical"),
    odds=lambda game, values: odds_of_test(game, values["dice"], _scan_need(game, values)),
    outcomes=PASS_OR_FAIL,
)
AMBUSH = Procedure(
    "force9.ambush",
    "Ambush",
    "Stealth against the watcher's Brains dice, Technical with a scanner, or a Bug's CS.",
    [
        pool_input("stealth", "Stealth pool", kinds=["bug"], field=_stealth_of, start=5),
        pool_input("watch", "Watcher's dice", kinds=["bug"], field="cs", start=2),
    ],
    roll=_roll_ambush,
    odds=lambda game, values: pool_odds(game, values["stealth"]).combine(pool_odds(game, values["watch"]), _surprise),
    outcomes=_SURPRISE,
    work=lambda game, values: values["stealth"] * values["watch"],
)
HEAL = Procedure(
    "force9.heal",
    "Treat wounds",
    "Each success on a Medical roll restores Body.",
    [pool_input("dice", "Medical pool", start=5), Input("autodoc", "With an AutoDoc", "bool")],
    roll=_roll_heal,
    odds=lambda game, values: pool_odds(game, _medical_pool(game, values)).map(lambda count: _healed(game, count)),
    unit="Body healed",
)
SPRINT = Procedure(
    "force9.sprint",
    "Sprint",
    "Each success on a Brawn test adds to this round's move.",
    [pool_input("dice", "Brawn dice", start=2)],
    roll=_roll_sprint,
    odds=lambda game, values: pool_odds(game, values["dice"]).map(lambda count: _feet(game, count)),
    unit="feet",
)
PROCEDURES = [TEST, SKILL, POOL, SCAN, AMBUSH, HEAL, SPRINT]
