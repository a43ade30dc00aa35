"""Turns a declared step into an action, which shows the chance of its first roll."""

from __future__ import annotations

from dicewright.characters.declared.play.report import Report
from dicewright.characters.declared.play.steps import Play
from dicewright.dice.sources import SECURE
from dicewright.errors import InputError
from dicewright.language import _
from dicewright.limits import WORK_LIMIT
from dicewright.procedures.procedure import Procedure
from dicewright.procedures.values import read_inputs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from typing import Any

    from dicewright.characters.declared.play.actor import DeclaredActor
    from dicewright.characters.declared.play.steps import Step
    from dicewright.data.gamedata import GameData
    from dicewright.dice.results import Result
    from dicewright.dice.sources import Source
    from dicewright.probability.distribution import Distribution
    from dicewright.procedures.inputs import Input


class StepAction(Procedure):
    """It asks for its own inputs, and then for those that its roll leaves open."""

    def __init__(
        self, actor: DeclaredActor, id: str, title: str, step: Step, inputs: Sequence[Input] = (), summary: str = ""
    ) -> None:
        rolls = [each.roll for each in step.opening_steps() if each.roll]
        roll = rolls[0] if rolls and all(each.outcomes == rolls[0].outcomes for each in rolls) else None
        self.actor = actor
        self.step = step
        self.own_inputs = list(inputs)
        super().__init__(
            id,
            title,
            summary or (roll.summary if roll else ""),
            self.own_inputs + (step.roll.open_inputs() if step.roll else []),
            outcomes=roll.outcomes if roll else (),
            unit=roll.unit if roll else "",
            calculates=not step.uses_dice(actor.layout),
        )
        self.can_roll = True
        self.has_odds = bool(roll) and all(each.has_odds for each in rolls)

    def prepare(self, play: Play, values: dict[str, Any]) -> None:
        """Give the play the checked values of the action's own inputs."""

    def run(self, play: Play) -> Result:
        assert play.report
        self.step.run(play)
        return play.report.result(self.title)

    def roll(self, game: GameData, values: Mapping[str, Any], source: Source | None = None) -> Result:
        play = self._play(values, source or SECURE)
        play.report = Report(self.actor)
        return self.run(play)

    def odds(self, game: GameData, values: Mapping[str, Any], work_limit: int = WORK_LIMIT) -> Distribution:
        if not self.has_odds:
            return super().odds(game, values, work_limit)
        play = self._play(values, SECURE)
        for step in self.step.opening_steps():
            if step.roll and (not step.when or step.when(play)):
                return step.roll.odds(step.roll.key(play), play.asked, work_limit)
        raise InputError(_("Nothing is rolled."))

    def _play(self, values: Mapping[str, Any], source: Source) -> Play:
        own = [each.name for each in self.own_inputs]
        asked = [each.name for each in self.inputs[len(own) :]]
        play = Play(self.actor, source)
        play.asked = {name: value for name, value in values.items() if name in asked}
        given = {name: value for name, value in values.items() if name not in asked}
        self.prepare(play, read_inputs(self.own_inputs, play.game, given, self.title))
        if self.step.when and not self.step.when(play):
            raise InputError(_("{name} cannot do this now.").format(name=self.actor.name))
        return play
