"""Making a marine by chance, and what every new one is given."""

from __future__ import annotations

from dicewright.games.force9 import skills
from dicewright.games.force9.entries import CHARACTERISTICS, GEAR, RANKS, SKILLS, WEAPONS, constants, standard_kit
from dicewright.rules import pick, pick_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from dicewright.rules import GameData, RuleDice, Source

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


def level_budget(game: GameData) -> int:
    """All of a new marine's levels, the free ones included."""
    free = len(constants(game)["free_skills"]) + constants(game)["free_picks"]
    return free * constants(game)["free_level"] + constants(game)["skill_levels"]


def level_cap(game: GameData) -> int:
    return constants(game)["starting_cap"] if game.option("cap") == "capped" else level_budget(game)


def issue_kit(game: GameData, recruit: Recruit) -> None:
    """Replace everything carried."""
    kit = standard_kit(game)
    recruit["weapons"] = list(kit["weapons"])
    recruit["armor"] = kit["armor"]
    recruit["gear"] = list(kit["gear"] or [])


def first_rank(game: GameData) -> str | None:
    ranks = RANKS.all(game)
    return ranks[0]["id"] if ranks else None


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


def rolled_recruit(game: GameData, dice: RuleDice) -> Recruit:
    roll = constants(game)["characteristic_roll"]
    recruit: Recruit = {
        "name": "",
        "rank": first_rank(game),
        "scores": {each["id"]: max(1, dice.roll(each["name"], roll).total()) for each in CHARACTERISTICS.all(game)},
        "skills": dict.fromkeys(constants(game)["free_skills"], constants(game)["free_level"]),
        "weapons": [],
        "armor": None,
        "gear": [],
    }
    issue_kit(game, recruit)
    _train(game, recruit["skills"], dice.source)
    _equip(game, recruit)
    recruit["name"] = pick_name(game, dice.source) or ""
    return recruit
