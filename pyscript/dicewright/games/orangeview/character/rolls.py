"""The rolls that a person makes with their own numbers, wounds included."""

from __future__ import annotations

from dicewright.games.orangeview.kinds import DIFFICULTIES, WEAPONS
from dicewright.games.orangeview.mechanics.action_roll import (
    HIT_OR_MISS,
    PASS_OR_FAIL,
    Attempt,
    least_margin,
    open_roll,
)
from dicewright.games.orangeview.mechanics.attack import Attack
from dicewright.games.orangeview.rolls.attacks import CIRCUMSTANCES, DEFENSE, attack_attempt, offer_damage
from dicewright.games.orangeview.rolls.checks import roll_initiative
from dicewright.games.orangeview.rolls.inputs import DV, HINDRANCES, MODIFIER, task_terms
from dicewright.rules import Input, NamedNumber, Procedure

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import TypedDict

    from dicewright.games.orangeview.character.person import Person
    from dicewright.games.orangeview.entries import Named, Valued, Weapon
    from dicewright.games.orangeview.mechanics.attack import Circumstances
    from dicewright.games.orangeview.mechanics.terms import Terms
    from dicewright.rules import GameData, Result, RuleDice

    class SkillValues(TypedDict):
        task: list[Valued]
        modifier: int
        skill: str
        dv: int

    class WeaponValues(Circumstances):
        defense: int
        defense_entry: Named | None
        defense_change: int
        weapon: str


def weapon_input(weapons: Sequence[Weapon], usual: Weapon | None = None) -> Input:
    choices = [(each["id"], each["name"]) for each in weapons]
    return Input("weapon", "Weapon", "choice", choices=choices, default=(usual or weapons[0])["id"])


def skill_rolls(person: Person) -> list[Procedure]:
    testable = person.testable()

    def label_and_terms(values: SkillValues) -> tuple[str, Terms]:
        person.check_awake()
        tested = dict(testable)[values["skill"]]
        return tested["name"], person.terms_for(tested) + task_terms(values["task"], values["modifier"])

    def roll(game: GameData, values: SkillValues, dice: RuleDice) -> Result:
        label, terms = dice.once(label_and_terms, values)
        result = open_roll(game, label, terms, dice)
        if not dice.for_odds:
            _name_the_difficulty(game, result)
        return result

    def check(game: GameData, values: SkillValues, dice: RuleDice) -> Result:
        label, terms = dice.once(label_and_terms, values)
        return Attempt(game, terms, values["dv"], [label]).result(dice)

    skill = Input("skill", "Skill", "choice", choices=[(key, tested["name"]) for key, tested in testable])
    return [
        Procedure(
            "roll",
            "Roll a skill",
            "Roll, and tell the GM your total.",
            [skill, HINDRANCES, MODIFIER],
            rule=roll,
            unit="total",
        ),
        Procedure(
            "check",
            "Roll against a DV",
            "Roll a skill or a characteristic against the DV.",
            [skill, DV, HINDRANCES, MODIFIER],
            rule=check,
            outcomes=PASS_OR_FAIL,
        ),
    ]


def _name_the_difficulty(game: GameData, result: Result) -> None:
    highest = (result.total or 0) - least_margin(game)
    beaten = [row for row in DIFFICULTIES.all(game) if row["dv"] <= highest]
    if beaten:
        best = max(beaten, key=lambda row: row["dv"])
        result.verdict += f": enough for {best['name']} (DV {best['dv']})"
        if result.total == best["dv"]:
            result.options.append("ties")


def combat_rolls(person: Person) -> list[Procedure]:
    """For a player's sheet, where no target is at hand."""

    def declared(values: WeaponValues) -> Attack:
        person.check_awake()
        attack = Attack(person.game, WEAPONS.entry(person.game, values["weapon"]), values)
        attack.check(person.block)
        return attack

    def finish(attack: Attack, result: Result, values: WeaponValues) -> Result:
        weapon = attack.weapon
        assert weapon
        person.spend_shot(weapon)
        if result.outcome != "miss":
            offer_damage(result, attack, person.block, values.get("defense_entry"))
        if weapon.get("shots"):
            result.steps.append(f"Shots left: {person.shots_left(weapon)} of {weapon['shots']}.")
        result.title = weapon["name"]
        return result

    def fire(game: GameData, values: WeaponValues, dice: RuleDice) -> Result:
        attack = dice.once(declared, values)
        terms = dice.once(lambda: person.terms_for(attack.skill()) + attack.modifiers())
        result = open_roll(game, "Attack", terms, dice)
        return result if dice.for_odds else finish(attack, result, values)

    def attack_defense(game: GameData, values: WeaponValues, dice: RuleDice) -> Result:
        attack = dice.once(declared, values)
        defense = NamedNumber(values["defense"], values["defense_entry"], values["defense_change"])
        attempt = dice.once(lambda: attack_attempt(attack, person.terms_for(attack.skill()), defense))
        result = attempt.result(dice, HIT_OR_MISS)
        return result if dice.for_odds else finish(attack, result, values)

    def initiative(game: GameData, values: object, dice: RuleDice) -> Result:
        person.check_awake()
        return roll_initiative(game, person.score("REF"), dice)

    weapon = weapon_input(person.weapons)
    return [
        Procedure(
            "fire",
            "Attack",
            "Roll your attack, and tell the GM your total. A gun spends a shot.",
            [weapon] + CIRCUMSTANCES,
            rule=fire,
            unit="total",
        ),
        Procedure(
            "attack",
            "Attack a known defense",
            "Roll for both sides. A gun spends a shot.",
            [weapon, DEFENSE] + CIRCUMSTANCES,
            rule=attack_defense,
            outcomes=HIT_OR_MISS,
        ),
        Procedure("initiative", "Initiative", "Roll as a fight starts.", [], rule=initiative, unit="initiative"),
    ]
