"""A marine: the telepath's training, and the clone's wounds and kit."""

from __future__ import annotations

from dicewright.games.force9 import creation, skills
from dicewright.games.force9.actor import Actor
from dicewright.games.force9.actor.profile import marine_profile
from dicewright.games.force9.entries import ARMOR, CHARACTERISTICS, GEAR, RANKS, WEAPONS, constants
from dicewright.games.force9.rolls.hazards import shock
from dicewright.rules import Result
from dicewright.rules.characters import DeclaredCharacter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Self

    from dicewright.games.force9.creation import Recruit
    from dicewright.games.force9.entries import Weapon
    from dicewright.rules import GameData, Source

    class State(Recruit):
        """The fields that rules.yaml declares."""

        role: str
        notes: str
        advances: dict[str, int]
        exp: int
        wounds: int
        deaths: int
        scars: int
        fired: dict[str, int]
        practiced: list[str]
        treated: bool


MOST_EXP = 1_000_000


class Marine(DeclaredCharacter):
    """What follows from a marine's stored fields."""

    state: State

    @classmethod
    def blank(cls, game: GameData) -> Self:
        return cls.from_entry(game, dict(creation.blank_recruit(game)))

    @classmethod
    def rolled(cls, game: GameData, values: dict[str, Any], source: Source) -> Self:
        return cls.from_entry(game, dict(creation.rolled_recruit(game, source)[0]))

    def training(self) -> skills.Training:
        """The scores and skill levels as they stand now, after advances and scars."""
        state = self.state
        scores = {each["id"]: state["scores"].get(each["id"], 1) for each in CHARACTERISTICS.all(self.game)}
        levels = dict(state["skills"])
        for id, added in state["advances"].items():
            raised = scores if id in scores else levels
            raised[id] = raised.get(id, 0) + added
        scores["brains"] = max(0, scores["brains"] - state["scars"])
        return skills.Training(self.game, scores, levels, GEAR.among(self.game, state["gear"]))

    def actor(self) -> Actor:
        state = self.state
        weapons: list[Weapon] = []
        for weapon in WEAPONS.among(self.game, state["weapons"] + ["unarmed"]):
            if weapon not in weapons:
                weapons.append(weapon)
        armor = ARMOR.find(self.game, state["armor"])
        profile = marine_profile(self.training(), weapons, armor["ar"] if armor else 0, state["exp"])
        actor = Actor(self.game, self.name, profile)
        actor.body = max(0, profile.body - state["wounds"])
        actor.shots = {id: max(0, full - state["fired"].get(id, 0)) for id, full in actor.shots.items()}
        actor.practiced = list(state["practiced"])
        actor.treated = state["treated"]
        return actor

    def keep(self, actor: Actor) -> None:
        state = self.state
        state["wounds"] = actor.profile.body - actor.body
        state["exp"] = min(MOST_EXP, actor.profile.exp + actor.exp)
        state["practiced"] = list(actor.practiced)
        state["treated"] = actor.treated
        for attack in actor.profile.attacks:
            state["fired"].pop(attack.id, None)
            if attack.capacity and actor.shots[attack.id] < attack.capacity:
                state["fired"][attack.id] = attack.capacity - actor.shots[attack.id]

    @property
    def body(self) -> int:
        """Current Body."""
        return max(0, self.training().scores["body"] - self.state["wounds"])

    @property
    def burned_out(self) -> bool:
        """Whether Telepathic Shock has killed the telepath."""
        return not self.training().scores["brains"]

    def summary(self) -> str:
        rank = RANKS.find(self.game, self.state["rank"])
        health = f"Body {self.body} of {self.training().scores['body']}" if self.body else "Dead"
        parts = [rank["name"] if rank else "", self.state["role"], health, f"{self.state['exp']} Exp"]
        return ", ".join([part for part in parts if part])

    def creation_problems(self) -> list[str]:
        problems = creation.score_problems(self.game, self.state["scores"])
        problems += creation.skill_problems(self.game, self.state["skills"])
        return problems + creation.kit_problems(self.game, self.state)

    def wake_next_clone(self, source: Source) -> Result:
        """Suffer Telepathic Shock, and start again in a new body with a new kit."""
        state = self.state
        training = self.training()
        result = Result("", options=["shock"])
        if self.game.option("shock") == "test":
            result = shock.roll(self.game, {"dice": training.dice("brains")}, source)
            result.title = ""
            if result.outcome == "scarred":
                state["scars"] += min(constants(self.game)["shock_loss"], training.scores["brains"])
        state["deaths"] += 1
        if self.burned_out:
            state["wounds"] = training.scores["body"]
            result.verdict = "Brains has fallen to 0, and the telepath is dead"
            return result
        state["wounds"] = 0
        state["treated"] = False
        state["fired"] = {}
        creation.issue_kit(self.game, state)
        result.steps.append("Skills and Exp carry over. Everything carried is lost, and a standard kit is issued")
        result.verdict = f"Clone number {state['deaths'] + 1} wakes at full Body"
        return result
