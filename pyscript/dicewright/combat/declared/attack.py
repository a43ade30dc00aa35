"""A game's declared attack, as a GM makes it and as a forecast does."""

from __future__ import annotations

from dicewright.characters.declared.fields.base import Field, Item
from dicewright.characters.declared.play.steps import Play, Step
from dicewright.dice.sources import SECURE
from dicewright.errors import DiceError, InputError
from dicewright.formulas.evaluation import compile_formula
from dicewright.language import _
from dicewright.procedures.declared.inputs import input_numbers, make_inputs
from dicewright.procedures.values import read_inputs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

    from dicewright.characters.declared.play.actor import DeclaredActor
    from dicewright.combat.declared.fighter import Fighter
    from dicewright.combat.fight import Fight
    from dicewright.data.gamedata import GameData
    from dicewright.dice.results import Result

MOST_ATTACKS = 20


class Attack:
    """`unarmed` is the weapon of anyone who has no other. In a game whose attack names no weapons, that is everyone."""

    def __init__(self, game: GameData, compiled: Mapping[str, Any]) -> None:
        self.compiled = compiled
        self.label: str = compiled["label"]
        self.step = Step(game, compiled["step"])
        self._times = compile_formula(compiled["times"])
        self.inputs = make_inputs(compiled["inputs"])
        self.usual_values = input_numbers(compiled["inputs"], read_inputs(self.inputs, game, {}))
        self.unarmed = None
        if compiled["unarmed"] is not None:
            self.unarmed = Item(Field({"name": "unarmed", "pointers": compiled["pointers"]}), "", compiled["unarmed"])

    def times(self, fighter: Fighter) -> int:
        """How many attacks it makes in a turn."""
        times = int(self._times(fighter))
        return times if times < MOST_ATTACKS else MOST_ATTACKS

    def ready_weapons(self, fighter: Fighter) -> list[Item]:
        ready = [weapon for weapon in fighter.weapons() if weapon.uses is None or weapon.uses_left]
        return ready + [self.unarmed] if self.unarmed else ready

    def strike(self, play: Play) -> None:
        assert play.item
        if play.item.uses:
            play.actor.spend_use(play.item)
        self.step.run(play)


def told_attack(fight: Fight[Fighter], attack: Attack, play: Play) -> Result:
    """Make an attack with a report, and write it in the log."""
    assert play.report and play.target and play.item
    attack.strike(play)
    title = _("{name} attacks {target}").format(name=play.actor.name, target=play.target.name)
    result = play.report.result(f"{title}: {play.item.name}" if play.item.name else title)
    fight.note(f"{result.title}. {result.verdict}.")
    return result


def mean_damage(attack: Attack, attacker: DeclaredActor, weapon: Item, target: DeclaredActor) -> float | None:
    """What one attack takes from the target on average, if its rolls have exact odds."""
    play = Play(attacker, SECURE)
    play.item = weapon
    play.target = target
    play.values.update(attack.usual_values)
    armor = target.layout.armor
    try:
        return _mean(attack.step, play, armor(target) if armor else 0)
    except DiceError:
        return None


def _mean(step: Step, play: Play, armor: int) -> float:
    if step.when and not step.when(play):
        return 0
    weights = step.roll.weights(step.roll.key(play))[1] if step.roll else [(1, None)]
    if not weights:
        raise InputError(_("This attack has no exact odds."))
    total = 0.0
    for weight, answer in weights:
        mean = 0.0
        if step.roll and not step.roll.outcomes:
            play.values["total"] = answer
        elif answer in step.outcomes:
            mean = _mean(step.outcomes[answer], play, armor)
        if step.damage:
            mean += max(0, step.damage(play) - armor)
        total += weight * (mean + sum([_mean(each, play, armor) for each in step.then]))
    return total / sum([weight for weight, __ in weights])
