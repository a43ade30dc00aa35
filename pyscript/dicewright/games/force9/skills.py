"""From a marine's scores and skill levels to the dice that they roll."""

from __future__ import annotations

from dicewright.games.force9.rules import die_rating

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from dicewright.data.gamedata import Entry, GameData

LEARNED = ("skill", "specialty")
ROLLED = ("characteristic", "skill", "specialty")


def specialties(game: GameData, skill: Entry) -> list[Entry]:
    return [each for each in game.of_kind("specialty") if each["skill"] == skill["id"]]


def learnable(game: GameData) -> list[Entry]:
    """Every skill that takes levels. One with specialties gives way to them."""
    return [each for skill in game.of_kind("skill") for each in specialties(game, skill) or [skill]]


def parent(game: GameData, entry: Entry) -> Entry:
    return game.entry(entry["skill"], "skill") if entry["kind"] == "specialty" else entry


def title(game: GameData, entry: Entry) -> str:
    """A name such as "Stealth" or "Pilot (Space Craft)"."""
    return f"{parent(game, entry)['name']} ({entry['name']})" if entry["kind"] == "specialty" else str(entry["name"])


def characteristic(game: GameData, entry: Entry) -> str:
    """The id of the Characteristic whose dice a roll uses."""
    return str(entry["id"] if entry["kind"] == "characteristic" else parent(game, entry)["characteristic"])


def level(game: GameData, levels: Mapping[str, int], entry: Entry) -> int:
    """The level rolled. An unfamiliar class borrows from the best known, and a skill's own name means that best."""
    if entry["kind"] == "characteristic":
        return 0
    own = levels.get(entry["id"], 0)
    skill = parent(game, entry)
    best = max([0] + [levels.get(each["id"], 0) for each in specialties(game, skill)])
    if entry["kind"] == "skill":
        return max(own, best)
    return own if skill["unfamiliar"] is None else max(own, best - int(skill["unfamiliar"]))


def pool(game: GameData, scores: Mapping[str, int], levels: Mapping[str, int], entry: Entry) -> int:
    return level(game, levels, entry) + die_rating(game, scores.get(characteristic(game, entry), 0))


def ready_made_pool(game: GameData, marine: Entry, entry: Entry) -> int:
    return pool(game, marine, marine["skills"], entry)


def gear_bonus(gear: list[Entry], skill: Entry) -> int:
    """The extra dice from the best tool for a skill."""
    return max([0] + [each["bonus"] or 0 for each in gear if each["skill"] == skill["id"]])
