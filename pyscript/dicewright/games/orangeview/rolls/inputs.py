"""Inputs that several rolls share, and what they add to a total."""

from __future__ import annotations

from dicewright.games.orangeview.mechanics.stat_blocks import PEOPLE, skill_terms
from dicewright.games.orangeview.mechanics.terms import total_of, unless_zero
from dicewright.rules import Input, Values

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from dicewright.games.orangeview.game_types import Game, Object, TaskModifier
    from dicewright.games.orangeview.mechanics.stat_blocks import StatBlock, Tested
    from dicewright.games.orangeview.mechanics.terms import Terms

    SkillFinder = Callable[[Game, Values], Tested | str | None]
    """Gives a skill, or its id, from the other inputs."""

DV = Input("dv", "DV", low=0, high=99, kinds=("difficulty", "maneuver"), field="dv", start="competent")
MODIFIER = Input("modifier", "Other modifier", default=0, low=-30, high=30, advanced=True)
HINDRANCES = Input(
    "task", "Hindrances", "entry", kinds=["task-modifier"], field="value", many=True, exclusive="id", advanced=True
)
AT = Input("at", "Aimed at", "entry", kinds=("location",), field="value", optional=True, advanced=True)


def task_terms(task: list[TaskModifier], modifier: int) -> Terms:
    """The hindrances that were picked, and any modifier of the GM's own."""
    return [(row["name"], row["value"]) for row in task] + unless_zero("modifier", modifier)


class Bonus:
    """What someone adds to a roll, and their entry if they were named."""

    def __init__(self, game: Game, terms: Terms, entry: StatBlock | Object | None) -> None:
        self.terms = terms
        self.entry = entry
        self.person: StatBlock | None = game.find(entry["id"], PEOPLE) if entry else None


class BonusInput(Input):
    """A number, or the name of someone whose `skill` gives it. A rule is handed a Bonus."""

    def __init__(self, name: str, label: str, help: str, skill: SkillFinder) -> None:
        super().__init__(name, label, low=-99, high=99, kinds=PEOPLE, field="REF", start=8)
        self.help = help
        self.worth = lambda game, values: total_of(self._own_terms(game, values))
        self._skill = skill

    def argument(self, game: Any, values: Values) -> Bonus:
        entry = values[self.name + "_entry"]
        if not entry:
            return Bonus(game, [("bonus", values[self.name])], None)
        terms = self._own_terms(game, values) + unless_zero("modifier", values[self.name + "_change"])
        return Bonus(game, terms, entry)

    def _own_terms(self, game: Game, values: Values) -> Terms:
        skill = self._skill(game, values)
        tested = game.entry(skill, "skill") if isinstance(skill, str) else skill
        return skill_terms(game, values[self.name + "_entry"], tested) if tested else []
