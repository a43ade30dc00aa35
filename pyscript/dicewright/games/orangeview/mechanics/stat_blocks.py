"""What a stat block brings to a roll. A block is an agent's or an NPC's entry, or a character in the same shape."""

from __future__ import annotations

from dicewright.games.orangeview.mechanics.action_roll import total_of
from dicewright.procedures.inputs import Input

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from dicewright.data.gamedata import Entry, GameData
    from dicewright.games.orangeview.mechanics.action_roll import Terms

PEOPLE = ("agent", "npc")
WEAPONS = ("weapon", "strike")
LARGEST_BONUS = 99


def level(block: Entry, skill: str) -> int:
    found: int = (block["skills"] or {}).get(skill, 0)
    return found


def score(block: Entry, code: str, penalty: int = 0) -> int:
    """A characteristic, which no penalty takes below zero."""
    value: int = block.get(code, 0) + penalty
    return max(0, value)


def skill_terms(game: GameData, block: Entry, skill: Entry, penalty: int = 0) -> Terms:
    """The characteristic and the level for a skill, or just the characteristic if that is what is tested."""
    if skill["kind"] == "characteristic":
        return [(skill["code"], score(block, skill["code"], penalty))]
    trained = level(block, skill["id"])
    code = game.entry(skill["characteristic"] if trained else skill["untrained"] or skill["characteristic"])["code"]
    return [(code, score(block, code, penalty)), (skill["name"] + ("" if trained else " (untrained)"), trained)]


def bonus_terms(game: GameData, values: dict[str, Any], name: str, skill: Entry) -> Terms:
    """The bonus typed for an input, or that of the person named in its place."""
    block = values[name + "_entry"]
    return skill_terms(game, block, skill) if block else [("bonus", values[name])]


def bonus_input(name: str, label: str, field: str | Callable[[Entry], int], help: str) -> Input:
    return Input(
        name, label, low=-LARGEST_BONUS, high=LARGEST_BONUS, kinds=PEOPLE, field=field, help=help, start=8, partial=True
    )


def worn_kd(game: GameData, block: Entry) -> int:
    armor = game.find(block["armor"], "armor") if block["armor"] else None
    return armor["kd"] if armor else 0


def weapon_dice(weapon: Entry, block: Entry) -> int:
    dice: int = block[weapon["dice_from"]] if weapon["kind"] == "strike" else weapon["damage"]
    return dice


def weapon_bonus(game: GameData, block: Entry, weapon: Entry, penalty: int) -> int:
    return total_of(skill_terms(game, block, game.entry(weapon["skill"]), penalty)) + int(weapon["accuracy"] or 0)


def shots_left(weapon: Entry, spent: dict[str, int]) -> int | None:
    """None for a weapon that needs no ammunition."""
    return max(0, weapon["shots"] - spent.get(weapon["id"], 0)) if weapon.get("shots") else None


def is_ranged(weapon: Entry) -> bool:
    return bool(weapon.get("range"))


def arms(game: GameData, block: Entry) -> list[Entry]:
    """Every attack that someone has: their weapons, and then their bare hands and feet."""
    return [game.entry(name) for name in block["weapons"] or ()] + game.of_kind("strike")
