"""Inputs that several rolls share, and what they add to a total."""

from __future__ import annotations

from dicewright.games.orangeview.kinds import PEOPLE, SKILLS, TASK_MODIFIERS
from dicewright.games.orangeview.mechanics.stat_blocks import skill_terms
from dicewright.games.orangeview.mechanics.terms import total_of, unless_zero
from dicewright.rules import Input

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping
    from typing import Any, TypedDict

    from dicewright.games.orangeview.entries import StatBlock, Valued
    from dicewright.games.orangeview.mechanics.stat_blocks import Tested
    from dicewright.games.orangeview.mechanics.terms import Terms
    from dicewright.rules import GameData

    class TaskValues(TypedDict):
        task: list[Valued]
        modifier: int


LARGEST_BONUS = 99

DV = Input("dv", "DV", low=0, high=99, kinds=("difficulty", "maneuver"), field="dv", start="competent")
MODIFIER = Input("modifier", "Other modifier", default=0, low=-30, high=30, advanced=True)
HINDRANCES = Input(
    "task", "Hindrances", "entry", kinds=TASK_MODIFIERS.ids, field="value", many=True, exclusive="id", advanced=True
)
AT = Input("at", "Aimed at", "entry", kinds=("location",), field="value", optional=True, advanced=True)


def task_terms(values: TaskValues) -> Terms:
    """The hindrances that were picked, and any modifier of the GM's own."""
    terms = [(row["name"], row["value"]) for row in values["task"]]
    return terms + unless_zero("modifier", values["modifier"])


class BonusInput(Input):
    """A bonus, or the name of someone who has it. `skill` is a skill's id, or finds the skill from the other inputs."""

    def __init__(self, name: str, label: str, help: str, skill: str | Callable[[GameData, Any], Tested | None]) -> None:
        super().__init__(
            name,
            label,
            low=-LARGEST_BONUS,
            high=LARGEST_BONUS,
            kinds=PEOPLE.ids,
            field="REF",
            help=help,
            start=8,
            worth=lambda game, values: total_of(self._own_terms(game, values)),
        )
        self._skill = skill

    def terms(self, game: GameData, values: Mapping[str, Any]) -> Terms:
        if not values[self.name + "_entry"]:
            return [("bonus", values[self.name])]
        return self._own_terms(game, values) + unless_zero("modifier", values[self.name + "_change"])

    def _own_terms(self, game: GameData, values: Mapping[str, Any]) -> Terms:
        person: StatBlock = values[self.name + "_entry"]
        skill = SKILLS.entry(game, self._skill) if isinstance(self._skill, str) else self._skill(game, values)
        return skill_terms(game, person, skill) if skill else []
