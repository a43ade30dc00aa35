"""From a marine's scores and skill levels to the dice that they roll."""

from __future__ import annotations

from dicewright.games.force9 import rules
from dicewright.games.force9.attacks import Attack, weapon_attack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from typing import Any

    from dicewright.games.force9.game_types import Characteristic, Game, Gear, Marine, Skill, Specialty, Weapon

    Rollable = Skill | Specialty | Characteristic

ROLLED = ("characteristic", "skill", "specialty")


def specialties(game: Game, skill: Rollable) -> list[Specialty]:
    """A sheet asks this of every skill after each tap, so the answers are kept."""
    known: dict[str, list[Specialty]] = game.prepared.setdefault("specialties", {})
    if skill["id"] not in known:
        known[skill["id"]] = [each for each in game.of_kind("specialty") if each["skill"] == skill["id"]]
    return known[skill["id"]]


def title(game: Game, entry: Rollable) -> str:
    """A name such as "Stealth" or "Pilot (Space Craft)"."""
    if entry["kind"] == "specialty":
        return f"{game.entry(entry['skill'], 'skill')['name']} ({entry['name']})"
    return entry["name"]


class Training:
    """One marine's scores, skill levels and tools."""

    def __init__(
        self, game: Game, scores: Mapping[str, int], levels: Mapping[str, int], gear: Sequence[Gear] = ()
    ) -> None:
        self.game = game
        self.scores = scores
        self.levels = levels
        self.gear = gear
        self._die_ratings: dict[str, int] = {}

    def dice(self, characteristic: str) -> int:
        if characteristic not in self._die_ratings:
            self._die_ratings[characteristic] = rules.die_rating(self.game, self.scores.get(characteristic, 0))
        return self._die_ratings[characteristic]

    def level(self, entry: Rollable) -> int:
        """The level rolled. An unfamiliar class borrows from the best known, and a skill's own name means that best."""
        if entry["kind"] == "characteristic":
            return 0
        own = self.levels.get(entry["id"], 0)
        skill = self._skill(entry)
        best = max([0] + [self.levels.get(each["id"], 0) for each in specialties(self.game, skill)])
        if entry["kind"] == "skill":
            return max(own, best)
        return own if skill["unfamiliar"] is None else max(own, best - skill["unfamiliar"])

    def pool(self, entry: Rollable) -> int:
        """The dice for a skill or a Characteristic, with the best tool's help."""
        if entry["kind"] == "characteristic":
            return self.dice(entry["id"])
        tools = max([0] + [each["bonus"] or 0 for each in self.gear if each["skill"] == entry["id"]])
        return self.level(entry) + self.dice(self._skill(entry)["characteristic"]) + tools

    def exp_for(self, entry: Rollable) -> int:
        return rules.skill_exp(self.game, self.level(entry))

    def attack(self, weapon: Weapon) -> Attack:
        skill = self.game.entry(weapon["skill"], "skill")
        brawn_dice = self.dice("brawn") if weapon["melee"] else 0
        attack = weapon_attack(self.game, weapon, self.pool(skill), brawn_dice)
        attack.exp = self.exp_for(skill)
        return attack

    def _skill(self, entry: Skill | Specialty) -> Skill:
        return self.game.entry(entry["skill"], "skill") if entry["kind"] == "specialty" else entry


def training_of(game: Game, marine: Marine) -> Training:
    # Its scores are the fields that are named after the game's Characteristics.
    fields: Any = marine
    scores = {each["id"]: fields.get(each["id"], 0) for each in game.of_kind("characteristic")}
    return Training(game, scores, marine["skills"], game.find_all(marine["gear"] or [], "gear"))
