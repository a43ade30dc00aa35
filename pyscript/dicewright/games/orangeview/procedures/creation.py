"""Point-buy, the recruit generator, and the price of getting better."""

from __future__ import annotations

from dicewright.characters.picking import pick
from dicewright.errors import InputError
from dicewright.games.orangeview.mechanics import stat_blocks as stats
from dicewright.games.orangeview.procedures.checks import SKILL
from dicewright.procedures.procedure import Input, Procedure, Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.data.gamedata import Entry, GameData
    from dicewright.dice.sources import Source
    from dicewright.procedures.procedure import Values

RECRUIT_INPUTS = [
    Input("preset", "Preset", "entry", kinds=("preset",), default="balanced"),
    Input("points", "Characteristic points", low=0, high=100, optional=True, advanced=True),
    Input("skill_points", "Skill points (OP)", low=0, high=200, optional=True, advanced=True),
    Input("skills", "Skills to add", low=0, high=40, optional=True, advanced=True),
]


def codes(game: GameData) -> list[str]:
    return [entry["code"] for entry in game.of_kind("characteristic")]


def common_skills(game: GameData) -> dict[str, int]:
    """The levels that everyone has for free."""
    return {skill["id"]: game.rules["common_level"] for skill in game.of_kind("skill") if skill["common"]}


def option_points(game: GameData, skills: dict[str, int]) -> int:
    """What a set of starting skills costs."""
    free = common_skills(game)
    return sum([max(0, skills[name] - free.get(name, 0)) for name in skills]) * int(game.rules["level_cost"])


def price(rules: Entry, what: str, level: int) -> int:
    """The XP that raise a skill or a characteristic from the level below."""
    return level * int(rules[what + "_xp"])


def _scatter(source: Source, levels: dict[str, int], names: list[str], points: int, cap: int) -> None:
    for _ in range(points):
        names = [name for name in names if levels[name] < cap]
        if names:
            levels[pick(source, names)] += 1


def _scores(game: GameData, values: Values, source: Source) -> dict[str, int]:
    rules, minimums = game.rules, values["preset"]["minimums"] or {}
    rows = game.of_kind("characteristic")
    scores = {row["code"]: max(rules["start_min"], minimums.get(row["id"], 0)) for row in rows}
    points = rules["points"] if values["points"] is None else values["points"]
    least, most = sum(scores.values()), len(scores) * rules["start_max"]
    if not least <= points <= most:
        raise InputError(f"points cannot be {points}. The {values['preset']['name']} preset takes {least} to {most}.")
    _scatter(source, scores, codes(game), points - least, rules["start_max"])
    return scores


def _skills(game: GameData, values: Values, source: Source) -> dict[str, int]:
    rules, skills = game.rules, common_skills(game)
    points = rules["option_points"] if values["skill_points"] is None else values["skill_points"]
    levels = points // rules["level_cost"]
    count = min(levels, rules["random_skills"] if values["skills"] is None else values["skills"])
    favored = [name for name in values["preset"]["skills"] or () if name not in skills][:count]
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


def recruit(game: GameData, values: Values, source: Source) -> tuple[dict[str, int], dict[str, int]]:
    """A random agent's characteristics and skills, from the values of RECRUIT_INPUTS."""
    return _scores(game, values, source), _skills(game, values, source)


def _roll_recruit(game: GameData, values: Values, source: Source) -> Result:
    scores, skills = recruit(game, values, source)
    block = game.derive("agent", scores)
    derived = [field["name"] for field in game.kind("agent")["fields"] if field["formula"]]
    steps = [
        ", ".join([f"{name} {block[name]}" for name in derived]),
        ", ".join([f"{row['name']} {skills[row['id']]}" for row in game.of_kind("skill") if row["id"] in skills]),
    ]
    verdict = ", ".join([f"{code} {scores[code]}" for code in codes(game)])
    details = {"characteristics": scores, "skills": skills}
    return Result(verdict, steps=steps, details=details, title=f"New recruit: {values['preset']['name']}")


def _standing(values: Values) -> tuple[str, int]:
    """Whether a skill or a characteristic is being raised, and from what level."""
    person, raised = values["level_entry"], values["skill"]
    if not person:
        return raised["kind"] if raised else values["what"], values["level"]
    if not raised:
        raise InputError(f"skill is missing. Name the skill or characteristic that {person['name']} raises.")
    return raised["kind"], stats.level(person, raised["id"]) if raised["kind"] == "skill" else person[raised["code"]]


def _advance(game: GameData, values: Values, source: Source) -> Result:
    (what, level), cap = _standing(values), game.rules["level_cap"]
    goal = level + 1 if values["to"] is None else values["to"]
    if not level < goal <= cap:
        raise InputError(f"A {what} cannot go from {level} to {goal}. It rises a step at a time, up to {cap}.")
    prices = [(step, price(game.rules, what, step)) for step in range(level + 1, goal + 1)]
    total = sum([cost for _, cost in prices])
    return Result(f"{total} XP", total=total, steps=[f"{step - 1} to {step}: {cost} XP" for step, cost in prices])


PROCEDURES = [
    Procedure(
        "orangeview.recruit",
        "Random recruit",
        "Set a preset's minimums, and scatter the remaining points at random.",
        RECRUIT_INPUTS,
        roll=_roll_recruit,
    ),
    Procedure(
        "orangeview.advance",
        "Price of an advance",
        "What it costs in XP to raise a skill or a characteristic.",
        [
            Input(
                "what",
                "Raise a",
                "choice",
                choices=[("skill", "Skill"), ("characteristic", "Characteristic")],
                default="skill",
            ),
            Input("level", "Level now", low=0, high=99, start=3, kinds=stats.PEOPLE, field=lambda _: 0, partial=True),
            SKILL,
            Input("to", "New level", low=1, high=99, optional=True, advanced=True),
        ],
        roll=_advance,
        unit="XP",
        calculates=True,
    ),
]
