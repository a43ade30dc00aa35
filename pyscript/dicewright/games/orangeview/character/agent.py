"""An agent's numbers: a starting build, the advances bought since, and present wounds and ammunition."""

from __future__ import annotations

from dicewright.games.orangeview.character.person import LONGEST_LOG, Person
from dicewright.games.orangeview.mechanics.health import LOWEST
from dicewright.games.orangeview.rolls.creation import RECRUIT_INPUTS, common_skills, random_scores, random_skills
from dicewright.rules.characters import Advance, DeclaredCharacter, pick_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Self

    from dicewright.games.orangeview.game_types import Game, Skill, State, StateXpLog
    from dicewright.rules import Entry, Result, Source


class Agent(DeclaredCharacter):
    """Advances are kept apart from the build, in `raised`, so that point-buy can be checked at any time."""

    GENERATOR = RECRUIT_INPUTS
    game: Game
    state: State
    _derived: tuple[dict[str, int], Entry] | None = None

    @classmethod
    def from_entry(cls, game: Any, entry: Entry) -> Self:
        agent = super().from_entry(game, entry)
        agent.state["npc"] = entry.get("kind") == "npc"
        for name, level in common_skills(game).items():
            agent.state["skills"].setdefault(name, level)
        return agent

    @classmethod
    def rolled(cls, game: Any, values: dict[str, Any], source: Source) -> Self:
        preset = values["preset"]
        entry: Entry = dict(random_scores(game, source, preset, values["points"]))
        entry["skills"] = random_skills(game, source, preset, values["skill_points"], values["skills"])
        entry["name"] = pick_name(game, source) or "New recruit"
        entry["role"] = preset["name"]
        entry.update({field: preset[field] for field in ("weapons", "armor", "gear")})
        return cls.from_entry(game, entry)

    def own_skills(self) -> list[Skill]:
        """The skills that the player has invented, each of which has its name for an id."""
        own = self.state["own_skills"]
        return [_own_skill(name, own[name]) for name in sorted(own) if self.game.find(own[name], "characteristic")]

    def listed_skills(self) -> list[Skill]:
        return self.game.of_kind("skill") + self.own_skills()

    def block(self) -> Any:
        """The agent as a stat block, without the items that the game no longer has."""
        state = self.state
        scores = dict(self.levels("scores"))
        scores["BODY"] = max(1, scores["BODY"])
        if self._derived is None or self._derived[0] != scores:
            self._derived = scores, self.game.derive("agent", scores)
        block: Any = self._derived[1].copy()
        block["name"] = self.name
        block["skills"] = {name: level for name, level in self.levels("skills").items() if level}
        block["weapons"] = [name for name in state["weapons"] if self.game.find(name, "weapon")]
        block["armor"] = state["armor"]
        block["gear"] = [name for name in state["gear"] if self.game.find(name, "gear")]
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
            self.state["xp"] += award["xp"]
            self._log(award)

    def buy(self, advance: Advance, cost: int) -> Result:
        result = super().buy(advance, cost)
        self._log({"text": advance.label, "xp": -cost})
        return result

    def _log(self, line: StateXpLog) -> None:
        self.state["xp_log"] = (self.state["xp_log"] + [line])[-LONGEST_LOG:]

    def summary(self) -> str:
        return ". ".join([part for part in (self.state["role"], self.actor().report()) if part])

    def creation_problems(self) -> list[str]:
        state = self.state
        cap = self.game.rules["level_cap"]
        problems = super().creation_problems()
        if not (state["npc"] or state["weapons"] or state["armor"] or state["gear"]):
            problems.append("No kit is chosen yet.")
        for name in sorted(state["raised"]):
            if max(self.levels("scores").get(name, 0), self.levels("skills").get(name, 0)) > cap:
                problems.append(f"{name} has been raised past {cap}.")
        return problems


def _own_skill(name: str, characteristic: str) -> Any:
    return {
        "id": name,
        "kind": "skill",
        "name": name,
        "characteristic": characteristic,
        "untrained": None,
        "common": False,
    }
