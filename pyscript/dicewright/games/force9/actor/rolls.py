"""A procedure rolled with one actor's numbers, and those of them that a sheet and a tracker share."""

from __future__ import annotations

from dicewright.games.force9 import rules, skills
from dicewright.games.force9.entries import SKILLS
from dicewright.games.force9.rolls import checks
from dicewright.games.force9.rolls.pools import EXTRA_DICE, need_input
from dicewright.rules import WORK_LIMIT, Procedure, read_inputs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence
    from typing import Any, TypedDict, TypeVar

    from dicewright.games.force9.actor import Actor
    from dicewright.games.force9.entries import Rollable
    from dicewright.games.force9.skills import Training
    from dicewright.rules import Distribution, GameData, Input, Result, Source

    V = TypeVar("V")

    class SkillValues(TypedDict):
        skill: Rollable
        modifier: int


class ActorRoll(Procedure):
    """A procedure as an action. Those of the `inputs` that it has too are passed on, and `fill` gives it the rest.

    `fill` and `then`, which applies the result, are given the inputs as the function of an action would be.
    """

    def __init__(
        self,
        id: str,
        title: str,
        procedure: Procedure,
        inputs: Sequence[Input],
        fill: Callable[[V], Mapping[str, object]],
        then: Callable[[V, Result], None] | None = None,
    ) -> None:
        super().__init__(id, title, procedure.summary, inputs, outcomes=procedure.outcomes, unit=procedure.unit)
        self.can_roll = self.has_odds = True
        self._procedure = procedure
        self._fill: Callable[[Any], Mapping[str, object]] = fill
        self._then: Callable[[Any, Result], None] | None = then

    def roll(self, game: GameData, values: Mapping[str, object], source: Source | None = None) -> Result:
        asked = self._asked(game, values)
        result = self._procedure.roll(game, self._filled(asked), source)
        result.title = self.title
        if self._then:
            self._then(asked, result)
        return result

    def odds(self, game: GameData, values: Mapping[str, object], work_limit: int = WORK_LIMIT) -> Distribution:
        return self._procedure.odds(game, self._filled(self._asked(game, values)), work_limit)

    def _asked(self, game: GameData, values: Mapping[str, object]) -> dict[str, object]:
        read = read_inputs(self.inputs, game, values, self.id)
        return {each.name: each.argument(game, read) for each in self.inputs}

    def _filled(self, asked: dict[str, object]) -> dict[str, object]:
        filled = {each.name: asked[each.name] for each in self._procedure.inputs if each.name in asked}
        filled.update(self._fill(asked))
        return filled


def earn_for_skill(actor: Actor, skill: str, exp: int, result: Result) -> None:
    """Award a successful use of a skill, and say so in its result."""
    if not exp:
        return
    result.options.append("practice")
    if actor.practice(skill, exp):
        result.details["exp"] = exp
        result.steps.append(f"+{exp} Exp, making {actor.profile.exp + actor.exp}")
    else:
        result.steps.append("No Exp: this skill has already earned in this scene")


def skill_test(actor: Actor, training: Training) -> Procedure:
    def fill(values: SkillValues) -> dict[str, int]:
        return {"dice": max(0, training.pool(values["skill"]) + values["modifier"])}

    def then(values: SkillValues, result: Result) -> None:
        skill = values["skill"]
        result.title = result.groups[0].label = skills.title(actor.game, skill)
        if result.outcome == "success":
            earn_for_skill(actor, skill["id"], rules.skill_exp(actor.game, training.level(skill)), result)

    inputs = [checks.SKILL_INPUT, need_input(default="moderate"), EXTRA_DICE]
    return ActorRoll("test", "Use a skill", checks.test, inputs, fill, then)


def treatment(medic: Actor, training: Training, ask: Input) -> Procedure:
    """`ask` picks the patient, or else is whether that is the medic. If not, their own player notes the result."""
    medical = SKILLS.entry(medic.game, "medical")

    def then(values: Mapping[str, Actor | bool], result: Result) -> None:
        answer = values[ask.name]
        patient = (medic if answer else None) if isinstance(answer, bool) else answer
        if patient:
            patient.receive_treatment(result.total or 0)
            result.steps.append(patient.health() if patient is medic else f"{patient.name}: {patient.health()}")
        if result.total:
            earn_for_skill(medic, medical["id"], rules.skill_exp(medic.game, training.level(medical)), result)

    return ActorRoll("treat", checks.heal.title, checks.heal, [ask], lambda _: {"dice": training.pool(medical)}, then)
