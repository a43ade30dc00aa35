"""The recruit generator, and the price of getting better."""

from __future__ import annotations

from dicewright.games.orangeview.kinds import CHARACTERISTICS, PEOPLE, SKILLS, numbers
from dicewright.games.orangeview.mechanics.stat_blocks import codes, derived_block, level, score
from dicewright.games.orangeview.rolls.checks import TESTED
from dicewright.rules import Input, InputError, Procedure, Result, about_inputs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from dicewright.games.orangeview.entries import Named, Numbers, Preset, StatBlock
    from dicewright.rules import GameData, RuleDice, Source

    class RecruitValues(TypedDict):
        preset: Preset
        points: int | None
        skill_points: int | None
        skills: int | None

    class AdvanceValues(TypedDict):
        what: str
        level: int
        level_entry: StatBlock | None
        skill: Named | None
        to: int | None


RECRUIT_INPUTS = [
    Input("preset", "Preset", "entry", kinds=("preset",), default="balanced"),
    Input("points", "Characteristic points", low=0, high=100, optional=True, advanced=True),
    Input("skill_points", "Skill points (OP)", low=0, high=200, optional=True, advanced=True),
    Input("skills", "Skills to add", low=0, high=40, optional=True, advanced=True),
]


def common_skills(game: GameData) -> dict[str, int]:
    """The levels that everyone has for free."""
    return {skill["id"]: numbers(game)["common_level"] for skill in SKILLS.all(game) if skill["common"]}


def price(rules: Numbers, kind: str, new_level: int) -> int:
    """The XP that raise a skill or a characteristic from the level below."""
    return new_level * (rules["skill_xp"] if kind == "skill" else rules["characteristic_xp"])


def _pick(source: Source, names: list[str]) -> str:
    return names[source.roll(1, len(names))[0] - 1] if len(names) > 1 else names[0]


def _scatter(source: Source, levels: dict[str, int], names: list[str], points: int, cap: int) -> None:
    for _ in range(points):
        names = [name for name in names if levels[name] < cap]
        if names:
            levels[_pick(source, names)] += 1


def random_scores(game: GameData, values: RecruitValues, source: Source) -> dict[str, int]:
    rules = numbers(game)
    minimums = values["preset"]["minimums"] or {}
    scores = {row["code"]: max(rules["start_min"], minimums.get(row["id"], 0)) for row in CHARACTERISTICS.all(game)}
    points = rules["points"] if values["points"] is None else values["points"]
    least = sum(scores.values())
    most = len(scores) * rules["start_max"]
    if not least <= points <= most:
        raise about_inputs(f"`points` cannot be {points}. This preset takes {least} to {most}.")
    _scatter(source, scores, codes(game), points - least, rules["start_max"])
    return scores


def random_skills(game: GameData, values: RecruitValues, source: Source) -> dict[str, int]:
    rules = numbers(game)
    skills = common_skills(game)
    points = rules["option_points"] if values["skill_points"] is None else values["skill_points"]
    levels = points // rules["level_cost"]
    count = min(levels, rules["random_skills"] if values["skills"] is None else values["skills"])
    favored = [name for name in values["preset"]["skills"] or () if name not in skills][:count]
    others = [row["id"] for row in SKILLS.all(game) if not (row["common"] or row["specialty"])]
    added = list(favored)
    for _ in range(count - len(favored)):
        others = [name for name in others if name not in added]
        if others:
            added.append(_pick(source, others))
    # A preset's own skills are listed three times, so that a pilot can usually fly.
    names = sorted(skills) + added + favored + favored
    skills.update(dict.fromkeys(added, 1))
    _scatter(source, skills, names, levels - len(added), rules["start_skill_max"])
    return skills


def _recruit(game: GameData, values: RecruitValues, source: Source) -> Result:
    scores = random_scores(game, values, source)
    skills = random_skills(game, values, source)
    block = derived_block(game, scores)
    derived = [field["name"] for field in game.kind("agent")["fields"] if field["formula"]]
    result = Result(", ".join([f"{code} {scores[code]}" for code in codes(game)]))
    result.title = f"New recruit: {values['preset']['name']}"
    result.steps = [
        ", ".join([f"{name} {score(block, name)}" for name in derived]),
        ", ".join([f"{row['name']} {skills[row['id']]}" for row in SKILLS.all(game) if row["id"] in skills]),
    ]
    result.details = {"characteristics": scores, "skills": skills}
    return result


def _present_level(game: GameData, values: AdvanceValues) -> int:
    person = values["level_entry"]
    raised = values["skill"]
    if not person or not raised:
        return 0
    if raised["kind"] == "skill":
        return level(person, raised["id"])
    return score(person, CHARACTERISTICS.entry(game, raised["id"])["code"])


def _advance(game: GameData, values: AdvanceValues, dice: RuleDice) -> Result:
    rules = numbers(game)
    kind = values["skill"]["kind"] if values["skill"] else values["what"]
    present = values["level"]
    goal = values["to"] or present + 1
    if not present < goal <= rules["level_cap"]:
        limit = f"It rises a step at a time, up to {rules['level_cap']}."
        raise InputError(f"A {kind} cannot go from {present} to {goal}. {limit}")
    prices = [(step, price(rules, kind, step)) for step in range(present + 1, goal + 1)]
    total = sum([cost for _, cost in prices])
    steps = [f"From {step - 1} to {step} costs {cost} XP." for step, cost in prices]
    return Result(f"{total} XP", total=total, steps=steps)


RECRUIT = Procedure(
    "recruit",
    "Random recruit",
    "Set a preset's minimums, and scatter the remaining points at random.",
    RECRUIT_INPUTS,
    roll=_recruit,
)
ADVANCE = Procedure(
    "advance",
    "Price of an advance",
    "What it costs in XP to raise a skill or a characteristic.",
    [
        Input(
            "what",
            "Raise a",
            "choice",
            choices=[("skill", "Skill"), ("characteristic", "Characteristic")],
            default="skill",
            applies=lambda game, values: not values["level_entry"],
        ),
        Input("level", "Level now", low=0, high=99, start=3, kinds=PEOPLE.ids, field="REF", worth=_present_level),
        Input(
            "skill", "Skill", "entry", kinds=TESTED, start="perception", applies=lambda _, values: values["level_entry"]
        ),
        Input("to", "New level", low=1, high=99, optional=True, advanced=True, follows=["skill"]),
    ],
    rule=_advance,
    unit="XP",
    calculates=True,
)
