"""What a stat block brings to a roll. A block is an agent's or an NPC's entry, or a character in the same shape."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.games.orangeview.game_types import Agent, Characteristic, Game, Npc, Skill, Strike, Weapon
    from dicewright.games.orangeview.mechanics.terms import Terms

    StatBlock = Agent | Npc
    AnyWeapon = Weapon | Strike
    Tested = Skill | Characteristic

PEOPLE = ("agent", "npc")
WEAPONS = ("weapon", "strike")


def codes(game: Game) -> list[str]:
    """The characteristics' short names."""
    return [each["code"] for each in game.of_kind("characteristic")]


def level(block: StatBlock, skill: str) -> int:
    return (block["skills"] or {}).get(skill, 0)


def score(block: StatBlock, code: str, penalty: int = 0) -> int:
    """A characteristic or a derived value, which no penalty takes below zero."""
    value = block.get(code)
    return max(0, value + penalty) if isinstance(value, int) else 0


def skill_terms(game: Game, block: StatBlock, tested: Tested, penalty: int = 0) -> Terms:
    """The characteristic and the level for a skill, or just the characteristic if that is what is tested."""
    if tested["kind"] == "characteristic":
        return [(tested["code"], score(block, tested["code"], penalty))]
    trained = level(block, tested["id"])
    characteristic = tested["characteristic"]
    label = tested["name"]
    if not trained:
        characteristic = tested["untrained"] or characteristic
        label += " (untrained)"
    code = game.entry(characteristic, "characteristic")["code"]
    return [(code, score(block, code, penalty)), (label, trained)]


def worn_kd(game: Game, block: StatBlock) -> int:
    armor = game.find(block["armor"], "armor")
    return armor["kd"] if armor else 0


def has_medical_kit(game: Game, block: StatBlock) -> bool:
    return any(game.entry(item, "gear")["skill"] == "first-aid" for item in block["gear"] or ())


def weapon_dice(weapon: AnyWeapon, block: StatBlock) -> int:
    return score(block, weapon["dice_from"]) if weapon["kind"] == "strike" else weapon["damage"]
