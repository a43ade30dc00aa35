"""The rolls that a person makes with their own numbers, wounds included."""

from __future__ import annotations

from dicewright.games.orangeview.mechanics.action_roll import (
    HIT_OR_MISS,
    PASS_OR_FAIL,
    Attempt,
    least_margin,
    open_roll,
)
from dicewright.games.orangeview.mechanics.attack import Attack
from dicewright.games.orangeview.rolls.attacks import CIRCUMSTANCES, DEFENSE, roll_attack
from dicewright.games.orangeview.rolls.inputs import DV, HINDRANCES, MODIFIER, Bonus, task_terms
from dicewright.rules import Procedure, Result, RuleDice, action, asks
from dicewright.rules.characters import Pick

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Unpack

    from dicewright.games.orangeview.character.person import Person
    from dicewright.games.orangeview.game_types import TaskModifier
    from dicewright.games.orangeview.mechanics.attack import Circumstances
    from dicewright.games.orangeview.mechanics.stat_blocks import AnyWeapon, Tested
    from dicewright.games.orangeview.mechanics.terms import Terms


def skill_rolls(person: Person) -> list[Procedure]:
    """A characteristic is picked by its short name."""
    scores = [dict(each, id=each["code"]) for each in person.game.of_kind("characteristic")]
    skill = Pick("skill", "Skill", person.game.of_kind("skill") + list(person.own_skills) + scores)
    return [_roll.on(person, skill), _check.on(person, skill)]


def attack_rolls(person: Person) -> list[Procedure]:
    """For a player's sheet, where no target is at hand."""
    weapon = Pick("weapon", "Weapon", person.weapons)
    summary = "Roll your attack, and tell the GM your total. A gun spends a shot."
    fire = action("Attack", summary, unit="total", id="fire")(_attack)
    opposed = action("Attack a known defense", "Roll for both sides. A gun spends a shot.", HIT_OR_MISS)(_attack)
    return [fire.on(person, weapon, *CIRCUMSTANCES), opposed.on(person, weapon, DEFENSE, *CIRCUMSTANCES)]


def _terms(person: Person, skill: Tested, task: list[TaskModifier], modifier: int) -> Terms:
    person.check_awake()
    return person.terms_for(skill) + task_terms(task, modifier)


@action("Roll a skill", "Roll, and tell the GM your total.", unit="total")
@asks(HINDRANCES, MODIFIER)
def _roll(person: Person, dice: RuleDice, skill: Tested, task: list[TaskModifier], modifier: int) -> Result:
    result = open_roll(person.game, skill["name"], dice.once(_terms, person, skill, task, modifier), dice)
    highest = (result.total or 0) - least_margin(person.game)
    beaten = [row for row in person.game.of_kind("difficulty") if row["dv"] <= highest]
    if beaten:
        best = max(beaten, key=lambda row: row["dv"])
        result.verdict += f": enough for {best['name']} (DV {best['dv']})"
        if result.total == best["dv"]:
            result.options.append("ties")
    return result


@action("Roll against a DV", "Roll a skill or a characteristic against the DV.", PASS_OR_FAIL)
@asks(DV, HINDRANCES, MODIFIER)
def _check(person: Person, dice: RuleDice, skill: Tested, dv: int, task: list[TaskModifier], modifier: int) -> Result:
    return Attempt(person.game, dice.once(_terms, person, skill, task, modifier), dv, [skill["name"]]).result(dice)


def _attack(
    person: Person, dice: RuleDice, weapon: AnyWeapon, defense: Bonus | None = None, **picked: Unpack[Circumstances]
) -> Result:
    attack, terms = dice.once(_declared, person, weapon, picked)
    result = roll_attack(attack, terms, defense, dice)
    person.spend_shot(weapon)
    if weapon.get("shots"):
        result.steps.append(f"Shots left: {person.shots_left(weapon)} of {weapon.get('shots')}.")
    result.title = weapon["name"]
    return result


def _declared(person: Person, weapon: AnyWeapon, picked: Circumstances) -> tuple[Attack, Terms]:
    person.check_awake()
    attack = Attack(person.game, person.block, weapon, picked)
    attack.check()
    return attack, person.terms_for(attack.skill())
