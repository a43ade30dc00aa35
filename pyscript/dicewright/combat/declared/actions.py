"""What the GM of a declared fight can do to move it on."""

from __future__ import annotations

from dicewright.characters.actions import Pick
from dicewright.characters.declared.play.actor import LARGEST
from dicewright.characters.declared.play.step_actions import StepAction
from dicewright.combat.declared.attack import told_attack
from dicewright.combat.declared.fighter import Fighter
from dicewright.errors import InputError
from dicewright.language import _
from dicewright.procedures.declared.inputs import input_numbers
from dicewright.procedures.decorators import action
from dicewright.procedures.inputs import Input

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from dicewright.characters.declared.play.steps import Play
    from dicewright.combat.declared.attack import Attack
    from dicewright.combat.declared.turns import Turns
    from dicewright.dice.results import Result
    from dicewright.procedures.procedure import Procedure
    from dicewright.procedures.rule_dice import RuleDice


def fight_actions(fight: Turns) -> list[Procedure]:
    @action(_("Roll initiative") if fight.rules.initiative else _("Begin"), rolls=True)
    def begin(fight: Turns, dice: RuleDice) -> str:
        fight.begin(dice.source)
        fight.pass_idle_turns()
        return _whose_turn(fight)

    @action(_("Next {round}").format(round=fight.ROUND.lower()))
    def next_round(fight: Turns) -> str:
        fight.next_round()
        fight.pass_idle_turns()
        return fight.round_title()

    actions = []
    up_next = fight.up_next()
    goes_on = not fight.outcome()
    if fight.newcomers():
        actions.append(begin.on(fight, then=fight.telling()))
    elif up_next and goes_on:
        actions.append(_end_turn(fight, up_next))
    actions.append(next_round.on(fight, then=fight.telling()))
    if fight.PLAYS_ITSELF and goes_on:
        actions.append(fight.play_action(fight.pass_idle_turns))
    return actions


def fighter_actions(fight: Turns, fighter: Fighter) -> list[Procedure]:
    @action(_("Set initiative"), id="initiative")
    def set_initiative(fighter: Fighter, initiative: int) -> str:
        fighter.initiative = initiative
        fight.mend()
        return _("Initiative {initiative}").format(initiative=initiative)

    attack = fight.rules.attack
    actions: list[Procedure] = []
    if attack and not fighter.down and attack.ready_weapons(fighter) and fight.standing(1 - fighter.side):
        actions.append(AttackAction(fight, attack, fighter))
    actions += fight.effects(fighter)
    if fight.rules.has_turns and not (fighter.acted or fighter.down or fighter.initiative is None):
        actions.append(_end_turn(fight, fighter, common=True))
    if fight.rules.initiative:
        typed = Input("initiative", _("Initiative"), low=-LARGEST, high=LARGEST, start=fighter.initiative or 10)
        actions.append(set_initiative.on(fighter, typed))
    return actions


def _end_turn(fight: Turns, fighter: Fighter, common: bool = False) -> Procedure:
    @action(_("End turn"), common=common)
    def end_turn(fighter: Fighter) -> str:
        fight.end_turn(fighter)
        return _whose_turn(fight)

    return end_turn.on(fighter, then=fight.telling())


def _whose_turn(fight: Turns) -> str:
    up_next = fight.up_next()
    return _("{name}'s turn").format(name=up_next.name) if up_next else fight.round_title()


class AttackAction(StepAction):
    """It opens on the weapon and the target of last time, or else on the first, so that one tap makes it."""

    def __init__(self, fight: Turns, attack: Attack, fighter: Fighter) -> None:
        self.fight = fight
        self.attack = attack
        self.fighter = fighter
        self.weapons = attack.ready_weapons(fighter)
        foes = fight.standing(1 - fighter.side)
        others = [each for each in fight.combatants if each is not fighter and (each.down or each.side == fighter.side)]
        weapons = [(weapon.id, weapon.name) for weapon in self.weapons]
        weapon, target = fighter.last_attack or ("", "")
        if weapon not in dict(weapons):
            weapon = weapons[0][0]
        aimed_at = [each for each in foes if str(each.id) == target] + foes
        inputs: list[Input] = [Pick("target", _("Target"), foes + others, aimed_at[0])]
        if attack.compiled["has_weapons"]:
            inputs.insert(0, Input("weapon", _("With"), "choice", choices=weapons, default=weapon))
        super().__init__(fighter, "attack", attack.label, attack.step, inputs + attack.inputs)
        self.common = True

    def prepare(self, play: Play, values: dict[str, Any]) -> None:
        play.item = next(each for each in self.weapons if values.get("weapon") in (None, each.id))
        play.target = self.fight.combatant(int(values["target"]))
        play.values.update(input_numbers(self.attack.compiled["inputs"], values))

    def run(self, play: Play) -> Result:
        if self.fighter.down:
            raise InputError(_("{name} is out of the fight.").format(name=self.fighter.name))
        assert play.item and isinstance(play.target, Fighter)
        self.fighter.last_attack = [play.item.id, str(play.target.id)]
        result = told_attack(self.fight, self.attack, play)
        self.fighter.attacks_made += 1
        if self.fighter.attacks_made >= self.attack.times(self.fighter):
            tell = self.fight.telling()
            self.fight.end_turn(self.fighter)
            tell(result)
        return result
