"""An agent's numbers: a starting build, the advances bought since, and present wounds and ammunition."""

from __future__ import annotations

from dicewright.games.orangeview.character.person import LONGEST_LOG, Person
from dicewright.games.orangeview.kinds import CHARACTERISTICS, GEAR, SKILLS, numbers
from dicewright.games.orangeview.mechanics.health import LOWEST
from dicewright.games.orangeview.mechanics.stat_blocks import codes, derived_block
from dicewright.games.orangeview.rolls.creation import common_skills
from dicewright.rules.characters import DeclaredCharacter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from dicewright.games.orangeview.character.person import Award
    from dicewright.games.orangeview.entries import Skill, StatBlock

    class SavedHealth(TypedDict):
        hits_lost: int
        stun_lost: int
        stunned: bool
        stable: bool
        seconds_out: int
        phases_dying: int

    class State(TypedDict):
        name: str
        role: str
        npc: bool
        scores: dict[str, int]
        skills: dict[str, int]
        own_skills: dict[str, str]
        raised: dict[str, int]
        weapons: list[str]
        armor: str | None
        gear: list[str]
        spent: dict[str, int]
        health: SavedHealth
        xp: int
        xp_log: list[Award]


class Agent(DeclaredCharacter):
    """Advances are kept apart from the build, in `raised`, so that point-buy can be checked at any time."""

    state: State
    _derived: tuple[dict[str, int], StatBlock] | None = None

    def score(self, code: str) -> int:
        return self.state["scores"].get(code, 0) + self.state["raised"].get(code, 0)

    def level(self, skill: str) -> int:
        return self.state["skills"].get(skill, 0) + self.state["raised"].get(skill, 0)

    def own_skills(self) -> list[Skill]:
        """The skills that the player has invented, each of which has its name for an id."""
        own = self.state["own_skills"]
        return [_own_skill(name, own[name]) for name in sorted(own) if CHARACTERISTICS.find(self.game, own[name])]

    def block(self) -> StatBlock:
        """The agent as a stat block, without the items that the game no longer has."""
        state = self.state
        scores = {code: self.score(code) for code in codes(self.game)}
        scores["BODY"] = max(1, scores["BODY"])
        if self._derived is None or self._derived[0] != scores:
            self._derived = scores, derived_block(self.game, scores)
        block = self._derived[1].copy()
        block["name"] = self.name
        block["skills"] = {name: self.level(name) for name in list(state["skills"]) + list(state["raised"])}
        block["weapons"] = [name for name in state["weapons"] if self.game.find(name, "weapon")]
        block["armor"] = state["armor"]
        block["gear"] = [name for name in state["gear"] if GEAR.find(self.game, name)]
        return block

    def actor(self) -> Person:
        person = Person(self.game, self.block(), self.own_skills())
        self.copy_state_to(person)
        return person

    def copy_state_to(self, person: Person) -> None:
        health = self.state["health"]
        person.hits = max(LOWEST, person.block["HITS"] - health["hits_lost"])
        person.stun = max(LOWEST, person.block["STUN"] - health["stun_lost"])
        person.stunned = health["stunned"]
        person.stable = health["stable"]
        person.seconds_out = health["seconds_out"]
        person.phases_dying = health["phases_dying"]
        person.spent = dict(self.state["spent"])

    def keep(self, actor: Person) -> None:
        self.state["health"] = {
            "hits_lost": max(0, actor.block["HITS"] - actor.hits),
            "stun_lost": max(0, actor.block["STUN"] - actor.stun),
            "stunned": actor.stunned,
            "stable": actor.stable,
            "seconds_out": actor.seconds_out,
            "phases_dying": actor.phases_dying,
        }
        self.state["spent"] = dict(actor.spent)
        for award in actor.awards:
            self.log_xp(award["text"], award["xp"])

    def log_xp(self, text: str, xp: int) -> None:
        self.state["xp"] += xp
        self.state["xp_log"] = (self.state["xp_log"] + [{"text": text, "xp": xp}])[-LONGEST_LOG:]

    def points_left(self) -> int:
        return numbers(self.game)["points"] - sum([self.state["scores"].get(code, 0) for code in codes(self.game)])

    def option_points_left(self) -> int:
        rules = numbers(self.game)
        free = common_skills(self.game)
        bought = sum([max(0, level - free.get(name, 0)) for name, level in self.state["skills"].items()])
        return rules["option_points"] - bought * rules["level_cost"]

    def starting_problems(self) -> list[tuple[str, str]]:
        """Each characteristic and skill that a new agent could not start with, under the name that edits it."""
        if self.state["npc"]:
            return []
        rules = numbers(self.game)
        ranges = [
            ("scores." + code, code, self.state["scores"].get(code, 0), rules["start_min"], rules["start_max"])
            for code in codes(self.game)
        ]
        for skill in SKILLS.all(self.game) + self.own_skills():
            least = rules["common_level"] if skill["common"] else 0
            level = self.state["skills"].get(skill["id"], 0)
            ranges.append(("skills." + skill["id"], skill["name"], level, least, rules["start_skill_max"]))
        return [
            (field, f"{name} starts at {value}, and a new agent's must be from {low} to {high}.")
            for field, name, value, low, high in ranges
            if not low <= value <= high
        ]

    def creation_problems(self) -> list[str]:
        state = self.state
        rules = numbers(self.game)
        problems = [problem for _, problem in self.starting_problems()]
        if not state["npc"]:
            problems += _unspent("Characteristics", self.points_left(), rules["points"], "points")
            problems += _unspent("Skills", self.option_points_left(), rules["option_points"], "OP")
            if not (state["weapons"] or state["armor"] or state["gear"]):
                problems.append("No kit is chosen yet.")
        for name in sorted(state["raised"]):
            if max(self.score(name), self.level(name)) > rules["level_cap"]:
                problems.append(f"{name} has been raised past {rules['level_cap']}.")
        return problems


def _own_skill(name: str, characteristic: str) -> Skill:
    return {
        "id": name,
        "kind": "skill",
        "name": name,
        "summary": "",
        "characteristic": characteristic,
        "untrained": None,
        "common": False,
        "specialty": False,
    }


def _unspent(what: str, left: int, budget: int, unit: str) -> list[str]:
    advice = f"{left} left to spend" if left > 0 else f"{-left} too many"
    return [f"{what} use {budget - left} of {budget} {unit}: {advice}."] if left else []
