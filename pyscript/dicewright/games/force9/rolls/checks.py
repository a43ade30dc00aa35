"""Rolls outside an exchange: tests, scans, ambushes, healing and sprints."""

from __future__ import annotations

from dicewright.games.force9 import rules, skills
from dicewright.games.force9.entries import DIFFICULTIES, GEAR, constants
from dicewright.games.force9.rolls.pools import need_input, opposed, pool_input, score_line, successes
from dicewright.games.force9.rules import dice_text, successes_text
from dicewright.rules import Distribution, Input, Procedure, Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from dicewright.games.force9.entries import Bug, ReadyMade, Rollable
    from dicewright.rules import GameData, RuleDice

    class PoolValues(TypedDict):
        dice: int

    class TestValues(PoolValues):
        need: int

    class ScanValues(PoolValues):
        complications: int

    class HealValues(PoolValues):
        autodoc: bool

    class SkillValues(TypedDict):
        marine: ReadyMade
        skill: Rollable
        need: int

    class AmbushValues(TypedDict):
        stealth: int
        watch: int


PASS_OR_FAIL = [("success", "Success"), ("failure", "Failure")]
SKILL_INPUT = Input("skill", "Skill", "entry", kinds=skills.ROLLED)
_MARINE_INPUT = Input("marine", "Marine", "entry", kinds=["marine"])


def roll_test(game: GameData, dice: RuleDice, label: str, count: int, need: int) -> Result:
    pool = dice.pool(label, count)
    result = Result("", outcome="success" if pool.has(need, constants(game)["success_face"]) else "failure")
    if not dice.for_odds:
        named = [each["name"] for each in DIFFICULTIES.all(game) if each["successes"] == need]
        rolled = f"{successes_text(successes(game, pool))} on {dice_text(count)}"
        result.steps = [f"{rolled}, and {named[0] if named else 'the test'} needs {need}"]
        result.details = {"successes": successes(game, pool), "need": need}
    return result


def successes_needed(game: GameData, difficulty: str) -> int:
    return DIFFICULTIES.entry(game, difficulty)["successes"]


def _test(game: GameData, values: TestValues, dice: RuleDice) -> Result:
    return roll_test(game, dice, "Pool", values["dice"], values["need"])


def _skill_pool(game: GameData, values: SkillValues) -> int:
    return skills.training_of(game, values["marine"]).pool(values["skill"])


def _skill(game: GameData, values: SkillValues, dice: RuleDice) -> Result:
    name = skills.title(game, values["skill"])
    result = roll_test(game, dice, name, dice.once(_skill_pool, game, values), values["need"])
    result.title = f"{values['marine']['name']}: {name}"
    return result


def _pool(game: GameData, values: SkillValues, dice: RuleDice) -> Result:
    count = _skill_pool(game, values)
    title = f"{values['marine']['name']}: {skills.title(game, values['skill'])}"
    return Result(dice_text(count), total=count, title=title)


def _scan(game: GameData, values: ScanValues, dice: RuleDice) -> Result:
    need = successes_needed(game, GEAR.entry(game, "scanner")["difficulty"] or "easy") + values["complications"]
    return roll_test(game, dice, "Technical", values["dice"], need)


def _ambush(game: GameData, values: AmbushValues, dice: RuleDice) -> Result | str:
    stealth = dice.pool("Stealth", values["stealth"])
    watch = dice.pool("Watch", values["watch"])
    outcome = {rules.WIN: "hidden", rules.LOSE: "spotted"}.get(opposed(game, stealth, watch), "even")
    if dice.for_odds:
        return outcome
    steps = [score_line(game, stealth, watch)]
    if outcome != "even":
        steps.append(f"The {'watchers' if outcome == 'hidden' else 'ambushers'} can only defend for a round")
    return Result("", outcome=outcome, steps=steps)


def _stealth_of(bug: Bug) -> int | None:
    pools = [each["pool"] for each in bug["skills"] or [] if each["name"] == "Stealth"]
    return pools[0] if pools else None


def _heal(game: GameData, values: HealValues, dice: RuleDice) -> Result | int:
    count = values["dice"]
    if values["autodoc"]:
        count += GEAR.entry(game, "autodoc")["bonus"] or 0
    scored = successes(game, dice.pool("Medical", count))
    healed = scored * constants(game)["healed_per_success"]
    if dice.for_odds:
        return healed
    steps = [f"{successes_text(scored)} on {dice_text(count)}" + (", with the AutoDoc" if values["autodoc"] else "")]
    if game.option("medic") == "once":
        steps.append("This patient gets no other roll for this fight")
    return Result(f"Heals {healed} Body" if healed else "Heals nothing", total=healed, steps=steps, options=["medic"])


def _sprint(game: GameData, values: PoolValues, dice: RuleDice) -> Result | int:
    paces = constants(game)
    scored = successes(game, dice.pool("Brawn", values["dice"]))
    feet = paces["walk_feet"] + scored * paces["sprint_feet"]
    if dice.for_odds:
        return feet
    distance = paces["walk"] + scored * paces["sprint"]
    meters = rules.meters(distance)
    step = f"{successes_text(scored)}: {rules.meters(paces['walk'])} + {scored} × {rules.meters(paces['sprint'])}"
    verdict = f"Sprints {meters} ({feet} feet)"
    return Result(verdict, total=feet, steps=[f"{step} = {meters}"], details={"meters": distance})


TEST = Procedure(
    "force9.test",
    "Test",
    "Roll a pool, and count its successes against a difficulty.",
    [pool_input("dice", "Dice", start=5, help="Skill level plus Die Rating"), need_input(start="moderate")],
    rule=_test,
    outcomes=PASS_OR_FAIL,
    common=True,
)
SKILL = Procedure(
    "force9.skill",
    "Ready-made marine's test",
    "Test a skill or a Characteristic of a ready-made marine.",
    [_MARINE_INPUT, SKILL_INPUT, need_input(default="moderate")],
    rule=_skill,
    outcomes=PASS_OR_FAIL,
)
POOL = Procedure(
    "force9.pool",
    "Ready-made marine's pool",
    "A skill's level, plus the Die Rating and any dice from gear.",
    [_MARINE_INPUT, SKILL_INPUT],
    rule=_pool,
    odds=lambda game, values: Distribution.certain(skills.training_of(game, values["marine"]).pool(values["skill"])),
    unit="dice",
    calculates=True,
)
SCAN = Procedure(
    "force9.scan",
    "Read a scanner",
    "A Technical test that is a step harder for each complication.",
    [pool_input("dice", "Technical pool", start=5), Input("complications", "Complications", default=0, low=0, high=9)],
    rule=_scan,
    outcomes=PASS_OR_FAIL,
)
AMBUSH = Procedure(
    "force9.ambush",
    "Ambush",
    "Stealth against the watcher's Brains dice, Technical with a scanner, or a Bug's CS.",
    [
        pool_input("stealth", "Stealth pool", kinds=["bug"], field=_stealth_of, start=5),
        pool_input("watch", "Watcher's dice", kinds=["bug", "human"], field="cs", start=2),
    ],
    rule=_ambush,
    outcomes=[
        ("hidden", "The watchers are surprised"),
        ("even", "Nobody is surprised"),
        ("spotted", "The ambush backfires"),
    ],
)
HEAL = Procedure(
    "force9.heal",
    "Treat wounds",
    "Each success on a Medical roll restores Body.",
    [pool_input("dice", "Medical pool", start=5), Input("autodoc", "With an AutoDoc", "bool")],
    rule=_heal,
    unit="Body healed",
)
SPRINT = Procedure(
    "force9.sprint",
    "Sprint",
    "Each success on a Brawn test adds to this round's move.",
    [pool_input("dice", "Brawn dice", start=2)],
    rule=_sprint,
    unit="feet",
)
PROCEDURES = [TEST, SKILL, POOL, SCAN, AMBUSH, HEAL, SPRINT]
