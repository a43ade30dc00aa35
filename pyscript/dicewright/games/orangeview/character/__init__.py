"""An agent: a starting build, the advances bought since, and present wounds and ammunition."""

from __future__ import annotations

from dicewright.characters import character, saves
from dicewright.characters.picking import pick_name
from dicewright.games.orangeview.character.health_actions import TIMERS
from dicewright.games.orangeview.mechanics.stat_blocks import shots_left
from dicewright.games.orangeview.mechanics.wounds import LOWEST, Health
from dicewright.games.orangeview.procedures import creation

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Self

    from dicewright.characters.sheet import Section
    from dicewright.data.gamedata import Entry, GameData
    from dicewright.dice.sources import Source
    from dicewright.procedures.procedure import Procedure

LONGEST_LOG = 100
MOST_ITEMS = 40
MOST_SKILLS = 300
SPENT = saves.map_of(saves.whole(0, 999), MOST_ITEMS)

_LEVEL = saves.whole(0, 30)
_LOST = saves.whole(0, -2 * LOWEST)
_HEALTH = {"hits_lost": _LOST, "stun_lost": _LOST}
_HEALTH.update(TIMERS)


class Character(character.Character):
    """Advances are kept apart from the build, in `raised`, so that point-buy can be checked at any time."""

    SHAPE = {
        "name": saves.text(),
        "role": saves.text(),
        "notes": saves.text(2000),
        "npc": saves.flag,
        "scores": saves.map_of(_LEVEL, 30),
        "skills": saves.map_of(_LEVEL, MOST_SKILLS),
        "own_skills": saves.map_of(saves.text(), MOST_ITEMS),
        "raised": saves.map_of(_LEVEL, MOST_SKILLS),
        "weapons": saves.list_of(saves.text(), MOST_ITEMS),
        "spent": SPENT,
        "armor": saves.maybe(saves.text()),
        "gear": saves.list_of(saves.text(), MOST_ITEMS),
        "health": saves.record(_HEALTH),
        "xp": saves.whole(0, 99_999),
        "xp_log": saves.list_of(saves.record({"text": saves.text(200), "xp": saves.whole(-9999, 9999)}), LONGEST_LOG),
    }
    GENERATOR = creation.RECRUIT_INPUTS
    _derived: tuple[dict[str, int], Entry] | None = None

    @classmethod
    def blank(cls, game: GameData) -> Self:
        health = {
            "hits_lost": 0,
            "stun_lost": 0,
            "stunned": False,
            "stable": False,
            "seconds_out": 0,
            "phases_dying": 0,
        }
        state: dict[str, Any] = {"name": "", "role": "", "notes": "", "npc": False, "health": health}
        state.update({"scores": dict.fromkeys(creation.codes(game), game.rules["start_min"]), "raised": {}})
        state.update({"skills": creation.common_skills(game), "own_skills": {}, "xp": 0, "xp_log": []})
        state.update({"weapons": [], "spent": {}, "armor": None, "gear": []})
        return cls(game, state)

    @classmethod
    def from_entry(cls, game: GameData, entry: Entry) -> Self:
        agent = cls.blank(game)
        state = agent.state
        state["name"], state["role"] = entry["name"][: saves.LONGEST_NAME], (entry["role"] or "")[: saves.LONGEST_NAME]
        state["npc"] = entry["kind"] == "npc"
        state["scores"] = {code: entry.get(code, 0) for code in state["scores"]}
        state["skills"].update(entry["skills"] or {})
        agent._equip(entry)
        return agent

    @classmethod
    def rolled(cls, game: GameData, values: dict[str, Any], source: Source) -> Self:
        agent = cls.blank(game)
        agent.state["scores"], agent.state["skills"] = creation.recruit(game, values, source)
        agent.state["name"] = (pick_name(game, source) or "New recruit")[: saves.LONGEST_NAME]
        agent.state["role"] = values["preset"]["name"][: saves.LONGEST_NAME]
        agent._equip(values["preset"])
        return agent

    def score(self, code: str) -> int:
        return int(self.state["scores"].get(code, 0) + self.state["raised"].get(code, 0))

    def level(self, skill: str) -> int:
        return int(self.state["skills"].get(skill, 0) + self.state["raised"].get(skill, 0))

    def block(self) -> Entry:
        """The character in the shape of a stat block, without the items that the game no longer has."""
        scores = {code: self.score(code) for code in creation.codes(self.game)}
        scores["BODY"] = max(1, scores["BODY"])
        if self._derived is None or self._derived[0] != scores:
            self._derived = scores, self.game.derive("agent", scores)
        block = dict(self._derived[1])
        block["skills"] = {name: self.level(name) for name in list(self.state["skills"]) + list(self.state["raised"])}
        block["weapons"] = self.known("weapons", "weapon")
        block["armor"] = self.state["armor"]
        block["gear"] = self.known("gear", "gear")
        block["name"] = self.name
        return block

    def skills(self) -> list[Entry]:
        """The game's skills, and then the player's own."""
        own = self.state["own_skills"]
        usable = [name for name in sorted(own) if self.game.find(own[name], "characteristic")]
        return self.game.of_kind("skill") + [_own_skill(name, own[name]) for name in usable]

    def known(self, field: str, kind: str) -> list[str]:
        return [name for name in self.state[field] if self.game.find(name, kind)]

    def unknown(self) -> list[tuple[str, str]]:
        """The kind and the id of everything on the sheet that the game does not have."""
        state, skills = self.state, [skill["id"] for skill in self.skills()] + creation.codes(self.game)
        items = [("weapon", name) for name in state["weapons"]] + [("gear", name) for name in state["gear"]]
        items += [("armor", state["armor"])] if state["armor"] else []
        levels = sorted(set(list(state["skills"]) + list(state["raised"]) + list(state["own_skills"])))
        missing = [(kind, name) for kind, name in items if not self.game.find(name, kind)]
        return missing + [("skill", name) for name in levels if name not in skills]

    def shots_left(self, weapon: Entry) -> int | None:
        return shots_left(weapon, self.state["spent"])

    def health(self, into: Health | None = None) -> Health:
        """The present wounds. To change them, hand the object back to `keep`."""
        health, saved = into or Health(self.game, self.block()), self.state["health"]
        health.hits = max(LOWEST, health.block["HITS"] - saved["hits_lost"])
        health.stun = max(LOWEST, health.block["STUN"] - saved["stun_lost"])
        for name in TIMERS:
            setattr(health, name, saved[name])
        return health

    def keep(self, health: Health) -> None:
        saved = {name: getattr(health, name) for name in TIMERS}
        saved["hits_lost"] = health.block["HITS"] - health.hits
        saved["stun_lost"] = max(0, health.block["STUN"] - health.stun)
        self.state["health"] = saved

    def log_xp(self, text: str, xp: int) -> None:
        self.state["xp"] += xp
        self.state["xp_log"] = (self.state["xp_log"] + [{"text": text, "xp": xp}])[-LONGEST_LOG:]

    def points_left(self) -> int:
        return int(self.game.rules["points"] - sum([self.state["scores"].get(c, 0) for c in creation.codes(self.game)]))

    def option_points_left(self) -> int:
        return int(self.game.rules["option_points"]) - creation.option_points(self.game, self.state["skills"])

    def score_problem(self, code: str) -> str:
        rules = self.game.rules
        return self._outside(code, self.state["scores"].get(code, 0), rules["start_min"], rules["start_max"])

    def skill_problem(self, skill: Entry) -> str:
        rules = self.game.rules
        least = rules["common_level"] if skill["common"] else 0
        return self._outside(skill["name"], self.state["skills"].get(skill["id"], 0), least, rules["start_skill_max"])

    def problems(self) -> list[str]:
        found = [self.score_problem(code) for code in creation.codes(self.game)]
        found += [self.skill_problem(skill) for skill in self.skills()]
        if not self.state["npc"]:
            found.append(_unspent("Characteristics", self.points_left(), self.game.rules["points"], "points"))
            found.append(_unspent("Skills", self.option_points_left(), self.game.rules["option_points"], "OP"))
        cap = self.game.rules["level_cap"]
        names = [name for name in sorted(self.state["raised"]) if max(self.score(name), self.level(name)) > cap]
        found += [f"{name} has been raised past {cap}." for name in names]
        found += [f'This game has no {kind} called "{name}".' for kind, name in self.unknown()]
        return [problem for problem in found if problem]

    def summary(self) -> str:
        return ". ".join([part for part in (self.state["role"], self.health().report()) if part])

    def change(self, name: str, value: Any) -> None:
        field, _, key = name.partition(":")
        state = self.state
        if key:
            state[field][key] = value
            if field == "skills" and not value:
                del state[field][key]
        elif field in ("weapons", "gear"):
            lost = [item for kind, item in self.unknown() if kind == field.rstrip("s")]
            state[field] = _once([entry["id"] for entry in value]) + lost
            state["spent"] = {item: shots for item, shots in state["spent"].items() if item in state["weapons"]}
        else:
            state[field] = value["id"] if field == "armor" and value else value

    # A fight needs a character's numbers but not these pages, so a forecast never imports them.
    def sheet(self) -> list[Section]:
        from dicewright.games.orangeview.character.sheet import sheet

        return sheet(self)

    def builder(self) -> list[Section]:
        from dicewright.games.orangeview.character.sheet import builder

        return builder(self)

    def actions(self) -> list[Procedure]:
        from dicewright.games.orangeview.character.actions import actions

        return actions(self)

    def _equip(self, entry: Entry) -> None:
        self.state["weapons"] = _once(entry["weapons"] or [])
        self.state["armor"] = entry["armor"]
        self.state["gear"] = _once(entry["gear"] or [])

    def _outside(self, name: str, value: int, low: int, high: int) -> str:
        legal = self.state["npc"] or low <= value <= high
        return "" if legal else f"{name} starts at {value}, and a new agent's must be from {low} to {high}."


def _own_skill(name: str, characteristic: str) -> Entry:
    skill: Entry = {"id": name, "name": name, "kind": "skill", "characteristic": characteristic, "own": True}
    skill.update({"untrained": None, "common": False, "specialty": False})
    return skill


def _once(names: list[str]) -> list[str]:
    return [name for place, name in enumerate(names) if name not in names[:place]]


def _unspent(what: str, left: int, budget: int, unit: str) -> str:
    advice = f"{left} left to spend" if left > 0 else f"{-left} too many"
    return f"{what} use {budget - left} of {budget} {unit}: {advice}." if left else ""
