"""An agent's sheet, builder and actions. `rules.yaml` declares its fields."""

from __future__ import annotations

from dicewright.games.orangeview.character import sheet
from dicewright.games.orangeview.character.advances import advance_actions
from dicewright.games.orangeview.character.agent import Agent
from dicewright.games.orangeview.character.rolls import combat_rolls, skill_rolls
from dicewright.games.orangeview.character.upkeep import upkeep_actions
from dicewright.games.orangeview.kinds import CHARACTERISTICS, SKILLS, numbers
from dicewright.games.orangeview.mechanics.stat_blocks import codes
from dicewright.games.orangeview.rolls.creation import RECRUIT_INPUTS, common_skills, random_scores, random_skills
from dicewright.rules import Input
from dicewright.rules.characters import Button, Row, followed_by, pick_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Self

    from dicewright.rules import Entry, GameData, Procedure, Source
    from dicewright.rules.characters import Section


class Character(Agent):
    GENERATOR = RECRUIT_INPUTS

    @classmethod
    def blank(cls, game: GameData) -> Self:
        return cls.from_entry(game, dict.fromkeys(codes(game), numbers(game)["start_min"]))

    @classmethod
    def from_entry(cls, game: GameData, entry: Entry) -> Self:
        agent = super().from_entry(game, entry)
        agent.state["npc"] = entry.get("kind") == "npc"
        for name, level in common_skills(game).items():
            agent.state["skills"].setdefault(name, level)
        return agent

    @classmethod
    def rolled(cls, game: GameData, values: Any, source: Source) -> Self:
        preset = values["preset"]
        entry: Entry = dict(random_scores(game, values, source))
        entry["skills"] = random_skills(game, values, source)
        entry["name"] = pick_name(game, source) or "New recruit"
        entry["role"] = preset["name"]
        entry.update({field: preset[field] for field in ("weapons", "armor", "gear")})
        return cls.from_entry(game, entry)

    def unknown_items(self) -> list[Any]:
        own = [skill["id"] for skill in self.own_skills()]
        return [item for item in super().unknown_items() if item.field.name != "skills" or item.key not in own]

    def summary(self) -> str:
        return ". ".join([part for part in (self.state["role"], self.actor().report()) if part])

    def actions(self) -> list[Procedure]:
        person = self.actor()
        changing = combat_rolls(person) + person.effects() + upkeep_actions(person)
        kept = [followed_by(action, lambda result: self.keep(person)) for action in changing]
        return skill_rolls(person) + kept + advance_actions(self, person) + self.sheet_actions()

    def sheet(self) -> list[Section]:
        person = self.actor()
        declared = {section.id: section for section in super().sheet()}
        return [
            declared["identity"],
            sheet.health_section(person),
            sheet.characteristics_section(person),
            sheet.derived_section(person),
            sheet.combat_section(person),
            sheet.skills_section(person),
            sheet.equipment_section(person),
            sheet.experience_section(self.state["xp"], self.state["xp_log"]),
            declared["notes"],
        ] + self.leftovers()

    def builder(self) -> list[Section]:
        rules = numbers(self.game)
        sections = [section for section in super().builder() if section.id != "notes"]
        scores, skills = sections[1:3]
        _show_budget(scores, self.points_left(), f"{rules['points']} points")
        scores.note += f" Each runs from {rules['start_min']} to {rules['start_max']}."
        _show_budget(skills, self.option_points_left(), f"{rules['option_points']} OP")
        skills.note += f" No skill starts above {rules['start_skill_max']}."
        skills.rows += [self._own_skill_row(skill["id"]) for skill in self.own_skills()]
        skills.buttons.append(Button("Add your own", "invent", asks=True))
        for row, each in zip(scores.rows, CHARACTERISTICS.all(self.game)):
            row.label = f"{each['name']} ({each['code']})"
        for row, skill in zip(skills.rows, SKILLS.all(self.game) + self.own_skills()):
            row.note = row.note or CHARACTERISTICS.entry(self.game, skill["characteristic"])["code"]
            row.minor = False
        warnings = dict(self.starting_problems())
        lowest = {"skills." + name: level for name, level in common_skills(self.game).items()}
        lowest.update({"scores." + code: 1 for code in codes(self.game)})
        for row in scores.rows + skills.rows:
            assert row.edit
            row.edit.low = lowest.get(row.edit.name, 0)
            row.edit.high = rules["level_cap"]
            row.warning = warnings.get(row.edit.name, "")
        sections.insert(2, sheet.derived_section(self.actor()))
        return sections

    def _own_skill_row(self, name: str) -> Row:
        start = self.state["skills"].get(name, 0)
        row = Row(name, start, edit=Input("skills." + name, name, default=start, low=0))
        row.buttons.append(Button("Remove", "forget", {"what": name}))
        if self.level(name) != start:
            row.note = f"Starting value; now {self.level(name)}"
        return row


def _show_budget(section: Section, left: int, budget: str) -> None:
    section.note = f"{left} of {budget} left." if left >= 0 else f"{-left} over the {budget}."
    section.overspent = left < 0
