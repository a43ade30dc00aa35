"""A question that is a procedure with a form for its inputs."""

from __future__ import annotations

from dicewright.limits import PHONE_WORK_LIMIT
from widgets.roller.question import Question

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.data.gamedata import GameData
    from dicewright.probability.distribution import Distribution, Outcome
    from dicewright.procedures.procedure import Procedure
    from widgets.core.dom import Action, Child
    from widgets.roller.form import Form


class FormQuestion(Question):
    def __init__(self, procedure: Procedure, fields: Form, title: str) -> None:
        self.procedure = procedure
        self.fields = fields
        self.title = title
        self.game: GameData = fields.game
        self.summary = procedure.summary
        self.unit = procedure.unit
        self.uses_dice = not procedure.calculates

    def odds(self) -> Distribution | None:
        if not self.procedure.has_odds:
            return None
        return self.fields.explained(lambda: self.procedure.odds(self.game, self.fields.values, PHONE_WORK_LIMIT))

    def form(self, changed: Action) -> Child:
        return self.fields.draw(changed)

    def outcome_label(self, outcome: Outcome) -> str:
        return self.procedure.label(outcome)

    def label(self) -> str:
        return self.fields.describe(self.title)
