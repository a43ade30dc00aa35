"""What a stat block brings to a roll. A block is an agent's or an NPC's entry, or a character in the same shape."""

from __future__ import annotations

from dicewright.games.orangeview.entries import ARMOR, CHARACTERISTICS, GEAR

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

    from dicewright.games.orangeview.entries import Characteristic, Skill, StatBlock, Weapon
    from dicewright.games.orangeview.mechanics.terms import Terms
    from dicewright.rules import GameData

    Tested = Skill | Characteristic


def codes(game: GameData) -> list[str]:
    """The characteristics' short names."""
    return [each["code"] for each in CHARACTERISTICS.all(game)]


def derived_block(game: GameData, fields: Mapping[str, object]) -> StatBlock:
    """A stat block from its characteristics, skills and kit."""
    block: Any = game.derive("agent", fields)
    typed: StatBlock = block
    return typed


def level(block: StatBlock, skill: str) -> int:
    return (block["skills"] or {}).get(skill, 0)


def score(block: StatBlock, code: str, penalty: int = 0) -> int:
    """A characteristic or a derived value, which no penalty takes below zero."""
    value = block.get(code)
    return max(0, value + penalty) if isinstance(value, int) else 0


def skill_terms(game: GameData, block: StatBlock, tested: Tested, penalty: int = 0) -> Terms:
    """The characteristic and the level for a skill, or just the characteristic if that is what is tested."""
    entry: Any = tested
    if tested["kind"] == "characteristic":
        return [(entry["code"], score(block, entry["code"], penalty))]
    skill: Skill = entry
    trained = level(block, skill["id"])
    characteristic = skill["characteristic"]
    label = skill["name"]
    if not trained:
        characteristic = skill["untrained"] or characteristic
        label += " (untrained)"
    code = CHARACTERISTICS.entry(game, characteristic)["code"]
    return [(code, score(block, code, penalty)), (label, trained)]


def worn_kd(game: GameData, block: StatBlock) -> int:
    armor = ARMOR.find(game, block["armor"])
    return armor["kd"] if armor else 0


def has_medical_kit(game: GameData, block: StatBlock) -> bool:
    return any(GEAR.entry(game, item)["skill"] == "first-aid" for item in block["gear"] or ())


def weapon_dice(weapon: Weapon, block: StatBlock) -> int:
    return score(block, weapon["dice_from"]) if weapon["kind"] == "strike" else weapon["damage"]
