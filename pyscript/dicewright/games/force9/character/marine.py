"""A marine: the telepath's training, and the clone's wounds and kit."""

from __future__ import annotations

from dicewright.games.force9 import creation, rules, skills
from dicewright.games.force9.actor import Actor
from dicewright.games.force9.profile import marine_profile
from dicewright.games.force9.rolls.checks import shock
from dicewright.rules import Result, RuleDice, Source, either, plural
from dicewright.rules.characters import Advance, DeclaredCharacter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Self

    from dicewright.games.force9.game_types import Game, State, Weapon
    from dicewright.games.force9.skills import Rollable


MOST_EXP = 1_000_000


class Marine(DeclaredCharacter):
    """What follows from a marine's stored fields."""

    game: Game
    state: State

    @classmethod
    def blank(cls, game: Any) -> Self:
        marine = super().blank(game)
        marine.state["rank"] = creation.first_rank(game)
        marine.issue_kit()
        return marine

    @classmethod
    def rolled(cls, game: Any, values: dict[str, Any], source: Source) -> Self:
        return cls.from_entry(game, creation.rolled_recruit(game, RuleDice(source)))

    def issue_kit(self) -> None:
        """Replace everything carried."""
        self.state.update(creation.standard_kit(self.game))

    def listed_skills(self) -> list[Any]:
        """Under their full titles. One that takes its levels in specialties is listed only if it has some itself."""
        listed: list[Any] = []
        for skill in self.game.of_kind("skill"):
            kinds = skills.specialties(self.game, skill)
            if not kinds or skill["id"] in self.state["skills"]:
                listed.append(skill)
            listed += [dict(each, name=skills.title(self.game, each)) for each in kinds]
        return listed

    def free_level(self, skill: Rollable) -> int:
        return self.game.rules["free_level"] if skill["id"] in self.game.rules["free_skills"] else 0

    @property
    def level_budget(self) -> int:
        return creation.level_budget(self.game)

    @property
    def level_cap(self) -> int:
        return creation.level_cap(self.game)

    def training(self) -> skills.Training:
        """The scores and skill levels as they stand now, after advances and scars."""
        levels = {id: level for id, level in self.levels("skills").items() if level}
        return skills.Training(self.game, self.levels("scores"), levels, self.game.find_all(self.state["gear"], "gear"))

    def actor(self) -> Actor:
        state = self.state
        weapons: list[Weapon] = []
        for weapon in self.game.find_all(state["weapons"] + ["unarmed"], "weapon"):
            if weapon not in weapons:
                weapons.append(weapon)
        armor = self.game.find(state["armor"], "armor")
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
        return max(0, self.levels("scores")["body"] - self.state["wounds"])

    @property
    def burned_out(self) -> bool:
        """Whether Telepathic Shock has killed the telepath."""
        return not self.levels("scores")["brains"]

    def summary(self) -> str:
        rank = self.game.find(self.state["rank"], "rank")
        health = f"Body {self.body} of {self.levels('scores')['body']}" if self.body else "Dead"
        parts = [rank["name"] if rank else "", self.state["role"], health, f"{self.state['exp']} Exp"]
        return ", ".join([part for part in parts if part])

    def creation_problems(self) -> list[str]:
        return super().creation_problems() + self._skill_problems() + self._kit_problems()

    def _skill_problems(self) -> list[str]:
        game = self.game
        levels = self.state["skills"]
        free = game.rules["free_skills"]
        picks = game.rules["free_picks"]
        problems = []
        if len([id for id in levels if id not in free and levels[id] >= game.rules["free_level"]]) < picks:
            besides = either([game.entry(id)["name"] for id in free], "and")
            problems.append(f"Take at least {plural(picks, 'skill')} besides {besides}.")
        for skill in game.of_kind("skill"):
            kinds = [kind["name"] for kind in skills.specialties(game, skill)]
            if kinds and skill["id"] in levels:
                problems.append(f"{skill['name']} takes its levels in a specialty: {either(kinds)}.")
        return problems

    def _kit_problems(self) -> list[str]:
        carried = self.state["weapons"]
        weapons = self.game.find_all(carried, "weapon")
        problems = [] if carried else ["No weapon is carried. Draw your kit."]
        if not self.state["armor"]:
            problems.append("No armor is worn. Draw your kit.")
        for mount in self.game.of_kind("weapon"):
            mods = [weapon["name"] for weapon in weapons if weapon["mount"] == mount["id"]]
            if mods and mount["id"] not in carried:
                problems.append(f"{mods[0]} mounts on the {mount['name']}, which is not carried.")
            elif len(mods) > carried.count(mount["id"]):
                problems.append(f"{mount['name']} takes one MOD weapon, not {either(mods, 'and')}.")
        return problems

    def wake_next_clone(self, source: Source) -> Result:
        """Suffer Telepathic Shock, and start again in a new body with a new kit."""
        state = self.state
        training = self.training()
        result = Result("", options=["shock"])
        if self.game.option("shock") == "test":
            result = shock.roll(self.game, {"dice": training.dice("brains")}, source)
            result.title = ""
            if result.outcome == "scarred":
                state["scars"] += min(self.game.rules["shock_loss"], training.scores["brains"])
        state["deaths"] += 1
        if self.burned_out:
            state["wounds"] = training.scores["body"]
            result.verdict = "Brains has fallen to 0, and the telepath is dead"
            return result
        state["wounds"] = 0
        state["treated"] = False
        state["fired"] = {}
        self.issue_kit()
        result.steps.append("Skills and Exp carry over. Everything carried is lost, and a standard kit is issued")
        result.verdict = f"Clone number {state['deaths'] + 1} wakes at full Body"
        return result

    def advance_cost(self, advance: Advance) -> int | None:
        rating = advance.value - 1
        for_a_skill = "improve-a-skill" if rating else "learn-a-skill"
        price = self.game.find(for_a_skill if advance.field.name == "skills" else "improve-a-characteristic", "advance")
        return rules.advance_cost(price, rating) if price else None

    def buy(self, advance: Advance, cost: int) -> Result:
        """More Body does not bring a dead clone back."""
        was_dead = not self.body
        result = super().buy(advance, cost)
        if was_dead:
            self.state["wounds"] += self.body
        return result
