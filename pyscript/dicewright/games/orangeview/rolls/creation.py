"""The recruit generator, and the price of getting better."""

from __future__ import annotations

from dicewright.games.orangeview.mechanics.stat_blocks import PEOPLE, codes, level, score
from dicewright.games.orangeview.rolls.checks import TESTED
from dicewright.rules import Input, InputError, Result, about_inputs, asks, calculator, pick, procedure

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.games.orangeview.game_types import Game, Preset
    from dicewright.games.orangeview.mechanics.stat_blocks import Tested
    from dicewright.rules import RuleDice, Source, Values

RECRUIT_INPUTS = [
    Input("preset", "Preset", "entry", kinds=("preset",), default="balanced"),
    Input("points", "Characteristic points", low=0, high=100, optional=True, advanced=True),
    Input("skill_points", "Skill points (OP)", low=0, high=200, optional=True, advanced=True),
    Input("skills", "Skills to add", low=0, high=40, optional=True, advanced=True),
]


def common_skills(game: Game) -> dict[str, int]:
    """The levels that everyone has for free."""
    return {skill["id"]: game.rules["common_level"] for skill in game.of_kind("skill") if skill["common"]}


def _scatter(source: Source, levels: dict[str, int], names: list[str], points: int, cap: int) -> None:
    for _ in range(points):
        names = [name for name in names if levels[name] < cap]
        if names:
            levels[pick(source, names)] += 1


def random_scores(game: Game, source: Source, preset: Preset, points: int | None) -> dict[str, int]:
    rules = game.rules
    minimums = preset["minimums"] or {}
    scores = {
        row["code"]: max(rules["start_min"], minimums.get(row["id"], 0)) for row in game.of_kind("characteristic")
    }
    points = rules["points"] if points is None else points
    least = sum(scores.values())
    most = len(scores) * rules["start_max"]
    if not least <= points <= most:
        raise about_inputs(f"`points` cannot be {points}. This preset takes {least} to {most}.")
    _scatter(source, scores, codes(game), points - least, rules["start_max"])
    return scores


def random_skills(game: Game, source: Source, preset: Preset, points: int | None, count: int | None) -> dict[str, int]:
    rules = game.rules
    skills = common_skills(game)
    levels = (rules["option_points"] if points is None else points) // rules["level_cost"]
    count = min(levels, rules["random_skills"] if count is None else count)
    favored = [name for name in preset["skills"] or () if name not in skills][:count]
    others = [row["id"] for row in game.of_kind("skill") if not (row["common"] or row["specialty"])]
    added = list(favored)
    for _ in range(count - len(favored)):
        others = [name for name in others if name not in added]
        if others:
            added.append(pick(source, others))
    # A preset's own skills are listed three times, so that a pilot can usually fly.
    names = sorted(skills) + added + favored + favored
    skills.update(dict.fromkeys(added, 1))
    _scatter(source, skills, names, levels - len(added), rules["start_skill_max"])
    return skills


@procedure("Random recruit", "Set a preset's minimums, and scatter the remaining points at random.", odds=False)
@asks(*RECRUIT_INPUTS)
def recruit(
    game: Game, dice: RuleDice, preset: Preset, points: int | None, skill_points: int | None, skills: int | None
) -> Result:
    scores = random_scores(game, dice.source, preset, points)
    levels = random_skills(game, dice.source, preset, skill_points, skills)
    block = game.derive("agent", scores)
    derived = [field["name"] for field in game.kind("agent")["fields"] if field["formula"]]
    result = Result(", ".join([f"{code} {scores[code]}" for code in codes(game)]))
    result.title = f"New recruit: {preset['name']}"
    result.steps = [
        ", ".join([f"{name} {block[name]}" for name in derived]),
        ", ".join([f"{row['name']} {levels[row['id']]}" for row in game.of_kind("skill") if row["id"] in levels]),
    ]
    result.details = {"characteristics": scores, "skills": levels}
    return result


def _present_level(game: Game, values: Values) -> int:
    person = values["level_entry"]
    raised = values["skill"]
    if not person or not raised:
        return 0
    return level(person, raised["id"]) if raised["kind"] == "skill" else score(person, raised["code"])


def _is_named(game: Game, values: Values) -> bool:
    return bool(values["level_entry"])


_SORTS = [("skill", "Skill"), ("characteristic", "Characteristic")]


@calculator("Price of an advance", "What it costs in XP to raise a skill or a characteristic.", unit="XP")
@asks(Input("what", "Raise a", "choice", choices=_SORTS, default="skill", applies=lambda *given: not _is_named(*given)))
@asks(Input("level", "Level now", low=0, high=99, start=3, kinds=PEOPLE, field="REF", worth=_present_level))
@asks(Input("skill", "Skill", "entry", kinds=TESTED, start="perception", applies=_is_named))
@asks(Input("to", "New level", low=1, high=99, optional=True, advanced=True, follows=["skill"]))
def advance(game: Game, what: str, level: int, skill: Tested | None, to: int | None) -> Result:
    rules = game.rules
    kind = skill["kind"] if skill else what
    goal = to or level + 1
    if not level < goal <= rules["level_cap"]:
        limit = f"It rises a step at a time, up to {rules['level_cap']}."
        raise InputError(f"A {kind} cannot go from {level} to {goal}. {limit}")
    rate = rules["skill_xp"] if kind == "skill" else rules["characteristic_xp"]
    steps = range(level + 1, goal + 1)
    total = sum(steps) * rate
    return Result(
        f"{total} XP", total=total, steps=[f"From {step - 1} to {step} costs {step * rate} XP." for step in steps]
    )
