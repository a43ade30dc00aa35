"""How a declared fight is played when nobody chooses: in a forecast, or when the GM lets a round run."""

from __future__ import annotations

from dicewright.characters.declared.play.report import Report
from dicewright.characters.declared.play.steps import Play
from dicewright.combat.declared.attack import mean_damage, told_attack
from dicewright.dice.results import Result
from dicewright.dice.rolling import Roll
from dicewright.dice.words import outcome_label
from dicewright.language import _
from dicewright.procedures.inputs import Input

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

    from dicewright.characters.actor import Actor
    from dicewright.characters.declared.fields.base import Item
    from dicewright.combat.declared.attack import Attack
    from dicewright.combat.declared.fighter import Fighter
    from dicewright.combat.declared.turns import Turns
    from dicewright.dice.sources import Source

FOCUS = ("players_focus", "opponents_focus")


class _Verdict(Report):
    """Only the verdict goes in the log, and the rest of a roll's words take longer than the roll."""

    def __init__(self, subject: Actor, in_a_crowd: bool) -> None:
        super().__init__(subject)
        self.in_a_crowd = in_a_crowd

    def rolled(self, actor: Actor, result: Result) -> None:
        if self.first is None and not self.changes and actor is self.subject:
            is_brief = self.in_a_crowd and isinstance(result, Roll) and result.outcome
            self.first = Result(outcome_label(result.outcome) if is_brief else result.verdict, outcome=result.outcome)


def switches() -> list[Input]:
    return [
        Input(FOCUS[0], _("The players finish off one opponent at a time"), "bool"),
        Input(FOCUS[1], _("The opponents finish off one player at a time"), "bool"),
    ]


def assumptions(compiled: Mapping[str, Any]) -> list[str]:
    if compiled["order"] == "rolled":
        order = _("The order is rolled once. On a tie, whoever joined the fight first goes first.")
    else:
        order = _("In each round all of the first side act, and then all of the second.")
    lines = [
        order,
        _("Everyone attacks on every turn, and anyone can reach anyone. Nobody moves, heals, flees or surrenders."),
        _("Each attack picks a standing opponent at random, unless the side is set to finish off one at a time."),
    ]
    if compiled["attack"] and compiled["attack"]["has_weapons"]:
        lines.append(_("Everyone uses the weapon at hand that does that opponent the most damage on average."))
    if compiled["attack"] and compiled["attack"]["inputs"]:
        lines.append(_("Whatever else the attack asks for stays at its default."))
    return lines + [_("Only the declared attack is played: no other ability, spell or action is.")]


def take_turn(fight: Turns, fighter: Fighter, source: Source) -> None:
    """Make the attacks that a fighter has left in this turn."""
    attack = fight.rules.attack
    assert attack
    side = 1 - fighter.side
    focuses = fight.switches[FOCUS[fighter.side]]
    for number in range(attack.times(fighter) - fighter.attacks_made):
        foes = fight.standing(side)
        if not foes or (number and fighter.down):
            return
        target = foes[0] if focuses or len(foes) == 1 else foes[source.roll(1, len(foes))[0] - 1]
        weapon = fighter.known.get(target.fresh) or best_weapon(attack, fighter, target)
        if weapon is None:
            return
        play = Play(fighter, source, _Verdict(fighter, fight.is_crowded()) if fight.logging else None)
        play.target = target
        play.item = weapon
        if attack.inputs:
            play.values.update(attack.usual_values)
        if fight.logging:
            told_attack(fight, attack, play)
        else:
            attack.strike(play)


def best_weapon(attack: Attack, fighter: Fighter, target: Fighter) -> Item | None:
    known = fighter.known
    if target.fresh not in known:
        ready = attack.ready_weapons(fighter)
        if len(ready) > 1:
            means = [_usual_damage(attack, fighter, weapon, target) for weapon in ready]
            ready = [ready[means.index(max(means))]]
        known[target.fresh] = ready[0] if ready else None
    weapon: Item | None = known[target.fresh]
    return weapon


def _usual_damage(attack: Attack, fighter: Fighter, weapon: Item, target: Fighter) -> float:
    """The mean between the two as they joined, which all copies of the fight share."""
    means = fighter.fresh.known
    key = (weapon.field.name, weapon.key, target.fresh)
    if key not in means:
        means[key] = mean_damage(attack, fighter.fresh, weapon, target.fresh) or 0
    mean: float = means[key]
    return mean


def nobody_can_be_hurt(fight: Turns, attack: Attack) -> bool:
    """That is plain only where nothing but damage could change anyone."""
    standing = fight.standing(0) + fight.standing(1)
    has_yet_to_start = fight.rules.start and fight.newcomers()
    if has_yet_to_start or not attack.compiled["only_damages"] or any(each.timers for each in standing):
        return False
    for fighter in standing:
        for target in fight.standing(1 - fighter.side):
            if any(mean_damage(attack, fighter, weapon, target) != 0 for weapon in attack.ready_weapons(fighter)):
                return False
    return True
