"""Making a marine by chance, and what every new one is given."""

from __future__ import annotations

from dicewright.games.force9 import skills
from dicewright.rules import Entry, RuleDice, Source, pick, pick_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from dicewright.games.force9.game_types import Game


# A marine made by chance puts this share of their levels into shooting, and the rest into this many other skills.
_SHOOTING_TENTHS = 4
_TRADES = 3


def level_budget(game: Game) -> int:
    """All of a new marine's levels, the free ones included."""
    free = len(game.rules["free_skills"]) + game.rules["free_picks"]
    return free * game.rules["free_level"] + game.rules["skill_levels"]


def level_cap(game: Game) -> int:
    return game.rules["starting_cap"] if game.option("cap") == "capped" else level_budget(game)


def standard_kit(game: Game) -> Any:
    """A new copy of what a fresh clone is handed."""
    kit = game.find("standard-kit", "kit")
    if not kit:
        return {"weapons": [], "armor": None, "gear": []}
    return {"weapons": list(kit["weapons"]), "armor": kit["armor"], "gear": list(kit["gear"] or [])}


def first_rank(game: Game) -> str | None:
    ranks = game.of_kind("rank")
    return ranks[0]["id"] if ranks else None


def _train(game: Game, levels: dict[str, int], source: Source) -> None:
    """Spend every level. Each trade is drawn as a skill and then a specialty, so that Science is no likelier."""
    cap = level_cap(game)
    left = level_budget(game) - sum(levels.values())
    if "gun-combat" in levels:
        added = max(0, min(cap - levels["gun-combat"], game.rules["skill_levels"] * _SHOOTING_TENTHS // 10))
        levels["gun-combat"] += added
        left -= added
    untried = [skill for skill in game.of_kind("skill") if skill["id"] not in levels]
    trades: list[str] = []
    while left > 0:
        open_trades = [trade for trade in trades if levels[trade] < cap]
        if untried and (len(trades) < max(_TRADES, game.rules["free_picks"]) or not open_trades):
            skill = pick(source, untried)
            untried.remove(skill)
            kinds = skills.specialties(game, skill)
            trades.append(pick(source, kinds)["id"] if kinds else skill["id"])
            levels[trades[-1]] = min(left, game.rules["free_level"])
            left -= levels[trades[-1]]
        elif open_trades:
            levels[pick(source, open_trades)] += 1
            left -= 1
        else:
            return


def _equip(game: Game, recruit: Entry) -> None:
    """Add the tools of the marine's trades, and a MOD weapon that they are trained for."""
    tools = [each["id"] for each in game.of_kind("gear") if each["skill"] in recruit["skills"]]
    recruit["gear"] += [tool for tool in tools if tool not in recruit["gear"]]
    mods = [each for each in game.of_kind("weapon") if each["mount"] in recruit["weapons"]]
    usable = [(mod["damage"], mod["id"]) for mod in mods if mod["skill"] in recruit["skills"]]
    if usable and not any(mod["id"] in recruit["weapons"] for mod in mods):
        recruit["weapons"].insert(1, max(usable)[1])


def rolled_recruit(game: Game, dice: RuleDice) -> Entry:
    roll = game.rules["characteristic_roll"]
    characteristics = game.of_kind("characteristic")
    recruit: Entry = standard_kit(game)
    recruit["rank"] = first_rank(game)
    recruit["scores"] = {each["id"]: max(1, dice.roll(each["name"], roll).total()) for each in characteristics}
    recruit["skills"] = dict.fromkeys(game.rules["free_skills"], game.rules["free_level"])
    _train(game, recruit["skills"], dice.source)
    _equip(game, recruit)
    recruit["name"] = pick_name(game, dice.source) or ""
    return recruit
