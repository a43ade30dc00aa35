"""A marine: the telepath's training, and the clone's wounds and kit."""

from __future__ import annotations

from dicewright.characters import character, saves
from dicewright.dice.results import Result
from dicewright.games.force9 import creation, rules, skills
from dicewright.games.force9.rolls.hazards import SHOCK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Self

    from dicewright.characters.sheet import Section
    from dicewright.data.gamedata import Entry, GameData
    from dicewright.dice.sources import Source
    from dicewright.procedures.procedure import Procedure

HIGHEST = 99
MOST_EXP = 1_000_000
_IDS = saves.list_of(saves.text(), 100)
_KINDS = (("weapons", "weapon"), ("gear", "gear"), ("skills", skills.LEARNED), ("advances", skills.ROLLED))


class Character(character.Character):
    """`scores` and `skills` are as the marine was made, so that they can still be checked. `advances` add to them."""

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
        state = creation.blank_state(game)
        state.update({name: saves.copied(marine[name]) for name in ("rank", "skills", "weapons", "armor")})
        state.update({name: (marine[name] or "")[: saves.LONGEST_NAME] for name in ("name", "role")})
        state["gear"] = list(marine["gear"] or [])
        state["scores"] = {id: marine.get(id) or score for id, score in state["scores"].items()}
        return cls(game, state)

    def scores(self) -> dict[str, int]:
        """The Characteristics as they stand now."""
        now = {}
        for each in self.game.of_kind("characteristic"):
            id = each["id"]
            lost = self.state["scars"] if id == "brains" else 0
            now[id] = max(0, self.state["scores"].get(id, 1) + self.state["advances"].get(id, 0) - lost)
        return now

    def levels(self) -> dict[str, int]:
        """The skill levels as they stand now."""
        now = dict(self.state["skills"])
        for id, added in self.state["advances"].items():
            if not self.game.find(id, "characteristic"):
                now[id] = now.get(id, 0) + added
        return now

    def level(self, skill: Entry) -> int:
        return skills.level(self.game, self.levels(), skill)

    def pool(self, skill: Entry) -> int:
        """The dice for a skill or a Characteristic, with any tool's help."""
        tools = skills.gear_bonus(self.carried("gear", "gear"), skill)
        return skills.pool(self.game, self.scores(), self.levels(), skill) + tools

    def dice(self, characteristic: str) -> int:
        return rules.die_rating(self.game, self.scores()[characteristic])

    def carried(self, field: str, kind: str) -> list[Entry]:
        """The items in a list that the game still has."""
        found = [self.game.find(id, kind) for id in self.state[field]]
        return [entry for entry in found if entry]

    def weapons(self) -> list[Entry]:
        """Each weapon carried, and bare hands."""
        weapons: list[Entry] = []
        for weapon in self.carried("weapons", "weapon") + [self.game.find("unarmed", "weapon") or {}]:
            if weapon and weapon not in weapons:
                weapons.append(weapon)
        return weapons

    def attack_pool(self, weapon: Entry) -> int:
        return self.pool(self.game.entry(weapon["skill"], "skill"))

    def damage_dice(self, weapon: Entry) -> int:
        return int(weapon["damage"] + (self.dice("brawn") if weapon["melee"] else 0))

    def shots(self, weapon: Entry) -> int | None:
        """What is left in a weapon, or None if it needs no ammunition."""
        if weapon["capacity"] is None:
            return None
        return max(0, int(weapon["capacity"] - self.state["fired"].get(weapon["id"], 0)))

    @property
    def armor(self) -> Entry | None:
        return self.game.find(self.state["armor"], "armor") if self.state["armor"] else None

    @property
    def ar(self) -> int:
        return int(self.armor["ar"]) if self.armor else 0

    @property
    def body(self) -> int:
        """Current Body."""
        return max(0, self.scores()["body"] - int(self.state["wounds"]))

    @property
    def burned_out(self) -> bool:
        """Whether Telepathic Shock has killed the telepath."""
        return not self.scores()["brains"]

    def unknown(self) -> list[str]:
        """The ids of everything on the sheet that the game no longer has."""
        held = [(id, kind) for field, kind in _KINDS for id in sorted(self.state[field])]
        held += [(self.state[kind], kind) for kind in ("armor", "rank") if self.state[kind]]
        return sorted({id for id, kind in held if not self.game.find(id, kind)})

    def summary(self) -> str:
        rank = self.game.find(self.state["rank"] or "", "rank")
        health = f"Body {self.body} of {self.scores()['body']}" if self.body else "Dead"
        parts = [rank["name"] if rank else "", self.state["role"], health, f"{self.state['exp']} Exp"]
        return ", ".join([part for part in parts if part])

    def problems(self) -> list[str]:
        game, state = self.game, self.state
        found = creation.score_problems(game, state["scores"]) + creation.skill_problems(game, state["skills"])
        found += creation.weapon_problems(game, self.carried("weapons", "weapon"))
        if not state["weapons"]:
            found.append("No weapon is carried. Draw your kit.")
        if not state["armor"]:
            found.append("No armor is worn. Draw your kit.")
        return found + [f'"{id}" is not in this edition of {game.title}. The sheet keeps it.' for id in self.unknown()]

    def sheet(self) -> list[Section]:
        from dicewright.games.force9.character.sheet import sheet

        return sheet(self)

    def builder(self) -> list[Section]:
        from dicewright.games.force9.character.builder import builder

        return builder(self)

    def actions(self) -> list[Procedure]:
        from dicewright.games.force9.character.rolls import rolls
        from dicewright.games.force9.character.upkeep import upkeep

        return rolls(self) + upkeep(self)

    def change(self, name: str, value: Any) -> None:
        field, _, id = name.partition(".")
        if id:
            self.state[field][id] = value
            if not value:
                del self.state[field][id]
        elif field in ("weapons", "gear"):
            kept = [item for item in self.state[field] if item in self.unknown()]
            self.state[field] = [entry["id"] for entry in value] + kept
        else:
            self.state[field] = value["id"] if isinstance(value, dict) else value

    def earn(self, exp: int) -> None:
        self.state["exp"] = min(MOST_EXP, self.state["exp"] + exp)

    def set_shots(self, weapon: Entry, shots: int) -> None:
        self.state["fired"].pop(weapon["id"], None)
        if shots < weapon["capacity"]:
            self.state["fired"][weapon["id"]] = weapon["capacity"] - shots

    def wake_next_clone(self, source: Source) -> Result:
        """Suffer Telepathic Shock, and start again in a new body with a new kit."""
        game, state = self.game, self.state
        result = Result("", options=["shock"])
        if game.option("shock") == "test":
            result = SHOCK.roll(game, {"dice": self.dice("brains")}, source)
            if result.outcome == "scarred":
                state["scars"] += min(game.rules["shock_loss"], self.scores()["brains"])
        state["deaths"] += 1
        result.title = ""
        if self.burned_out:
            self.set_body(0)
            result.verdict = "Brains has fallen to 0, and the telepath is dead"
            return result
        state.update({"wounds": 0, "treated": False})
        creation.issue_kit(game, state)
        result.steps.append("Skills and Exp carry over. Everything carried is lost, and a standard kit is issued")
        result.verdict = f"Clone number {state['deaths'] + 1} wakes at full Body"
        return result

    def recharge(self, but: Entry | None = None) -> None:
        """Let a round pass for every weapon that recharges, except one that was fired in it."""
        for weapon in self.weapons():
            if weapon["recharge"] and weapon["capacity"] and weapon is not but:
                self.set_shots(weapon, (self.shots(weapon) or 0) + weapon["recharge"])

    def set_body(self, body: int) -> None:
        full = self.scores()["body"]
        self.state["wounds"] = full - max(0, min(full, body))
