"""A marine: the telepath's training, and the clone's wounds and kit."""

from __future__ import annotations

from dicewright.games.force9 import creation, skills
from dicewright.games.force9.actor import Actor
from dicewright.games.force9.actor.profile import marine_profile
from dicewright.games.force9.entries import ARMOR, CHARACTERISTICS, GEAR, RANKS, WEAPONS, constants
from dicewright.games.force9.rolls.hazards import SHOCK
from dicewright.rules import Result
from dicewright.rules.characters import Character, saves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Self

    from dicewright.games.force9.creation import State
    from dicewright.games.force9.entries import Weapon
    from dicewright.rules import Entry, GameData, Source

HIGHEST = 99
MOST_EXP = 1_000_000
_IDS = saves.list_of(saves.text(), 100)
_KINDS = (("weapons", "weapon"), ("gear", "gear"), ("skills", skills.LEARNED), ("advances", skills.ROLLED))


class Marine(Character):
    """What is stored of a marine, and what follows from that."""

    state: State
    SHAPE = {
        "name": saves.text(),
        "role": saves.text(),
        "notes": saves.text(2000),
        "rank": saves.maybe(saves.text()),
        "scores": saves.map_of(saves.whole(1, HIGHEST), 20),
        "skills": saves.map_of(saves.whole(1, HIGHEST), 100),
        "advances": saves.map_of(saves.whole(1, HIGHEST), 120),
        "exp": saves.whole(0, MOST_EXP),
        "wounds": saves.whole(0, 2 * HIGHEST),
        "deaths": saves.whole(0, 9999),
        "scars": saves.whole(0, 2 * HIGHEST),
        "weapons": _IDS,
        "fired": saves.map_of(saves.whole(1, 999), 100),
        "armor": saves.maybe(saves.text()),
        "gear": _IDS,
        "practiced": _IDS,
        "treated": saves.flag,
    }

    @classmethod
    def blank(cls, game: GameData) -> Self:
        return cls(game, creation.blank_state(game))

    @classmethod
    def rolled(cls, game: GameData, values: dict[str, Any], source: Source) -> Self:
        return cls(game, creation.rolled_state(game, source)[0])

    @classmethod
    def from_entry(cls, game: GameData, entry: Entry | str) -> Self:
        marine = game.entry(entry, "marine") if isinstance(entry, str) else entry
        state: Any = creation.blank_state(game)
        state.update({name: saves.copied(marine[name]) for name in ("rank", "skills", "weapons", "armor")})
        state.update({name: (marine[name] or "")[: saves.LONGEST_NAME] for name in ("name", "role")})
        state["gear"] = list(marine["gear"] or [])
        state["scores"] = {id: marine.get(id) or score for id, score in state["scores"].items()}
        return cls(game, state)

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

    def unknown(self) -> list[str]:
        """The ids of everything on the sheet that the game no longer has."""
        state: Any = self.state
        held = [(id, kind) for field, kind in _KINDS for id in sorted(state[field])]
        held += [(state[kind], kind) for kind in ("armor", "rank") if state[kind]]
        return sorted({id for id, kind in held if not self.game.find(id, kind)})

    def summary(self) -> str:
        rank = RANKS.find(self.game, self.state["rank"])
        health = f"Body {self.body} of {self.training().scores['body']}" if self.body else "Dead"
        parts = [rank["name"] if rank else "", self.state["role"], health, f"{self.state['exp']} Exp"]
        return ", ".join([part for part in parts if part])

    def problems(self) -> list[str]:
        game, state = self.game, self.state
        found = creation.score_problems(game, state["scores"]) + creation.skill_problems(game, state["skills"])
        found += creation.weapon_problems(game, WEAPONS.among(game, state["weapons"]))
        if not state["weapons"]:
            found.append("No weapon is carried. Draw your kit.")
        if not state["armor"]:
            found.append("No armor is worn. Draw your kit.")
        return found + [f'"{id}" is not in this edition of {game.title}. The sheet keeps it.' for id in self.unknown()]

    def change(self, name: str, value: Any) -> None:
        field, _, id = name.partition(".")
        state: Any = self.state
        if id:
            state[field][id] = value
            if not value:
                del state[field][id]
        elif field in ("weapons", "gear"):
            kept = [item for item in state[field] if item in self.unknown()]
            state[field] = [entry["id"] for entry in value] + kept
        else:
            state[field] = value["id"] if isinstance(value, dict) else value

    def wake_next_clone(self, source: Source) -> Result:
        """Suffer Telepathic Shock, and start again in a new body with a new kit."""
        state = self.state
        training = self.training()
        result = Result("", options=["shock"])
        if self.game.option("shock") == "test":
            result = SHOCK.roll(self.game, {"dice": training.dice("brains")}, source)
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
        creation.issue_kit(self.game, state)
        result.steps.append("Skills and Exp carry over. Everything carried is lost, and a standard kit is issued")
        result.verdict = f"Clone number {state['deaths'] + 1} wakes at full Body"
        return result
