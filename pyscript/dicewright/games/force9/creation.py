"""Making a marine: by chance, and what makes one legal."""

from __future__ import annotations

from dicewright.games.force9 import rules, skills
from dicewright.games.force9.entries import CHARACTERISTICS, GEAR, KITS, RANKS, SKILLS, SPECIALTIES, WEAPONS, constants
from dicewright.games.force9.rules import dice_text
from dicewright.rules import Result, RuleDice, either, odds, pick, pick_name, plural

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from dicewright.games.force9.entries import Skill, Specialty
    from dicewright.rules import GameData, Source

    class Recruit(TypedDict):
        """What is chosen in making a marine."""

        name: str
        rank: str | None
        scores: dict[str, int]
        skills: dict[str, int]
        weapons: list[str]
        armor: str | None
        gear: list[str]


# A marine made by chance puts this share of their levels into shooting, and the rest into this many other skills.
_SHOOTING_TENTHS = 4
_TRADES = 3


def score_range(game: GameData) -> tuple[int, int]:
    scores = odds(constants(game)["characteristic_roll"])
    return max(1, scores.min()), max(1, scores.max())


def level_budget(game: GameData) -> int:
    """All of a new marine's levels, the free ones included."""
    free = len(constants(game)["free_skills"]) + constants(game)["free_picks"]
    return int(free * constants(game)["free_level"] + constants(game)["skill_levels"])


def level_cap(game: GameData) -> int:
    return int(constants(game)["starting_cap"]) if game.option("cap") == "capped" else level_budget(game)


def issue_kit(game: GameData, recruit: Recruit) -> None:
    """Replace everything carried with what a fresh clone is handed."""
    kit = KITS.find(game, "standard-kit")
    recruit["weapons"] = list(kit["weapons"]) if kit else []
    recruit["armor"] = kit["armor"] if kit else None
    recruit["gear"] = list(kit["gear"] or []) if kit else []


def blank_recruit(game: GameData) -> Recruit:
    low, high = score_range(game)
    ranks = RANKS.all(game)
    recruit: Recruit = {
        "name": "",
        "rank": ranks[0]["id"] if ranks else None,
        "scores": {each["id"]: (low + high) // 2 for each in CHARACTERISTICS.all(game)},
        "skills": dict.fromkeys(constants(game)["free_skills"], constants(game)["free_level"]),
        "weapons": [],
        "armor": None,
        "gear": [],
    }
    issue_kit(game, recruit)
    return recruit


def roll_scores(game: GameData, recruit: Recruit, source: Source) -> Result:
    """Roll each Characteristic in order."""
    dice = RuleDice(source)
    steps = []
    for each in CHARACTERISTICS.all(game):
        score = max(1, dice.roll(each["name"], constants(game)["characteristic_roll"]).total())
        recruit["scores"][each["id"]] = score
        steps.append(f"{each['name']} {score}: {dice_text(rules.die_rating(game, score))}")
    return Result(
        "Characteristics rolled", groups=dice.groups, steps=steps, details={"scores": dict(recruit["scores"])}
    )


def _train(game: GameData, levels: dict[str, int], source: Source) -> None:
    """Spend every level. Each trade is drawn as a skill and then a specialty, so that Science is no likelier."""
    cap = level_cap(game)
    left = level_budget(game) - sum(levels.values())
    if "gun-combat" in levels:
        added = max(0, min(cap - levels["gun-combat"], constants(game)["skill_levels"] * _SHOOTING_TENTHS // 10))
        levels["gun-combat"] += added
        left -= added
    untried = [skill for skill in SKILLS.all(game) if skill["id"] not in levels]
    trades: list[str] = []
    while left > 0:
        open_trades = [trade for trade in trades if levels[trade] < cap]
        if untried and (len(trades) < max(_TRADES, constants(game)["free_picks"]) or not open_trades):
            skill = pick(source, untried)
            untried.remove(skill)
            kinds = skills.specialties(game, skill)
            trades.append(pick(source, kinds)["id"] if kinds else skill["id"])
            levels[trades[-1]] = min(left, constants(game)["free_level"])
            left -= levels[trades[-1]]
        elif open_trades:
            levels[pick(source, open_trades)] += 1
            left -= 1
        else:
            return


def _equip(game: GameData, recruit: Recruit) -> None:
    """Add the tools of the marine's trades, and a MOD weapon that they are trained for."""
    tools = [each["id"] for each in GEAR.all(game) if each["skill"] in recruit["skills"]]
    recruit["gear"] += [tool for tool in tools if tool not in recruit["gear"]]
    mods = [each for each in WEAPONS.all(game) if each["mount"] in recruit["weapons"]]
    usable = [(mod["damage"], mod["id"]) for mod in mods if mod["skill"] in recruit["skills"]]
    if usable and not any(mod["id"] in recruit["weapons"] for mod in mods):
        recruit["weapons"].insert(1, max(usable)[1])


def rolled_recruit(game: GameData, source: Source) -> tuple[Recruit, Result]:
    recruit = blank_recruit(game)
    scores = roll_scores(game, recruit, source)
    _train(game, recruit["skills"], source)
    _equip(game, recruit)
    recruit["name"] = pick_name(game, source) or recruit["name"]
    return recruit, scores


def roll_marine(game: GameData, source: Source) -> Result:
    recruit, scores = rolled_recruit(game, source)
    steps = scores.steps
    for each in skills.learnable(game):
        if each["id"] in recruit["skills"]:
            pool = skills.Training(game, recruit["scores"], recruit["skills"]).pool(each)
            steps.append(f"{skills.title(game, each)} {recruit['skills'][each['id']]}: {dice_text(pool)}")
    carried = recruit["weapons"] + [recruit["armor"]] + recruit["gear"]
    steps.append("Carries: " + ", ".join([game.entry(item)["name"] for item in carried if item]))
    details = {name: value for name, value in recruit.items() if name != "rank"}
    return Result(
        f"{recruit['name'] or 'A new marine'} reports for duty", groups=scores.groups, steps=steps, details=details
    )


def score_problems(game: GameData, scores: dict[str, int]) -> list[str]:
    low, high = score_range(game)
    return [
        f"{each['name']} starts at {scores.get(each['id'], 0)}, but a roll gives {low} to {high}."
        for each in CHARACTERISTICS.all(game)
        if not low <= scores.get(each["id"], 0) <= high
    ]


def skill_problems(game: GameData, levels: dict[str, int]) -> list[str]:
    free = constants(game)["free_skills"]
    free_level = constants(game)["free_level"]
    picks = constants(game)["free_picks"]
    left = level_budget(game) - sum(levels.values())
    problems = [f"{plural(abs(left), 'skill level')} {'left to spend' if left > 0 else 'too many'}."] if left else []
    for id in free:
        if levels.get(id, 0) < free_level:
            problems.append(f"Every marine starts with {game.entry(id)['name']} at level {free_level} or more.")
    if len([id for id in levels if id not in free and levels[id] >= free_level]) < picks:
        besides = either([game.entry(id)["name"] for id in free], "and")
        problems.append(f"Take at least {plural(picks, 'skill')} besides {besides}.")
    learned: list[Skill | Specialty] = list(SKILLS.all(game))
    for each in learned + list(SPECIALTIES.all(game)):
        level = levels.get(each["id"], 0)
        kinds = [kind["name"] for kind in skills.specialties(game, each)]
        if level and kinds:
            problems.append(f"{each['name']} takes its levels in a specialty: {either(kinds)}.")
        if game.option("cap") == "capped" and level > level_cap(game):
            problems.append(
                f"{skills.title(game, each)} starts at {level}, over this table's cap of {level_cap(game)}."
            )
    return problems


def kit_problems(game: GameData, recruit: Recruit) -> list[str]:
    carried = recruit["weapons"]
    weapons = WEAPONS.among(game, carried)
    problems = [] if carried else ["No weapon is carried. Draw your kit."]
    if not recruit["armor"]:
        problems.append("No armor is worn. Draw your kit.")
    for mount in WEAPONS.all(game):
        mods = [weapon["name"] for weapon in weapons if weapon["mount"] == mount["id"]]
        if mods and mount["id"] not in carried:
            problems.append(f"{mods[0]} mounts on the {mount['name']}, which is not carried.")
        elif len(mods) > carried.count(mount["id"]):
            problems.append(f"{mount['name']} takes one MOD weapon, not {either(mods, 'and')}.")
    return problems
