"""The attack roll, and the damage roll that it offers."""

from __future__ import annotations

from dicewright.games.orangeview.kinds import MODIFIERS, OBJECTS, PEOPLE, SKILLS, WEAPONS, numbers
from dicewright.games.orangeview.mechanics.action_roll import HIT_OR_MISS, Attempt
from dicewright.games.orangeview.mechanics.attack import CHARGES, CLOSE_ONLY, HARMLESS, WITHOUT_WEAPON, Attack
from dicewright.games.orangeview.mechanics.stat_blocks import skill_bonus, skill_terms
from dicewright.games.orangeview.mechanics.terms import unless_zero
from dicewright.games.orangeview.rolls.inputs import AT, LARGEST_BONUS, MODIFIER, BonusInput
from dicewright.rules import Input, Offer, asks, procedure

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Unpack

    from dicewright.games.orangeview.entries import Action, Modifier, Named, Skill, StatBlock, Weapon
    from dicewright.games.orangeview.mechanics.attack import Circumstances
    from dicewright.games.orangeview.mechanics.terms import Terms
    from dicewright.games.orangeview.rolls.inputs import Bonus
    from dicewright.rules import GameData, NamedNumber, Result, RuleDice, Values


def _modifier_input(group: str, label: str) -> Input:
    def value_in_group(row: Modifier) -> int | None:
        return row["value"] if row["group"] == group else None

    return Input(group, label, "entry", kinds=MODIFIERS.ids, field=value_in_group, optional=True, advanced=True)


def _penalty_if_an_attack(action: Action) -> int | None:
    return action["attack"] or 0 if action["id"] in HARMLESS else action["attack"]


def _style(values: Values) -> str:
    return values["action"]["id"] if values["action"] else ""


def _defense_bonus(game: GameData, values: Values) -> int:
    target = values["defense_entry"]
    person = PEOPLE.find(game, target["id"]) if target and target["kind"] != "object" else None
    return skill_bonus(game, person, "evasion") if person else 0


ACTION = Input(
    "action", "Special attack", "entry", kinds=("action",), field=_penalty_if_an_attack, optional=True, advanced=True
)
COVER = _modifier_input("cover", "Cover")
SITUATION = _modifier_input("situation", "Situation").but(many=True, exclusive="id")
RAN = Input(
    "ran", "Meters you charged", default=0, low=0, high=200, applies=lambda game, values: _style(values) in CHARGES
)
CIRCUMSTANCES = [
    _modifier_input("range", "Range").but(advanced=False),
    COVER,
    _modifier_input("size", "Target's size"),
    AT,
    ACTION,
    SITUATION,
    Input("aim", "Phases spent aiming", default=0, low=0, high=99, advanced=True),
    Input("moved", "Meters the target moved", default=0, low=0, high=999, advanced=True),
    RAN,
    MODIFIER,
]
DEFENSE = Input(
    "defense",
    "Defense bonus",
    low=-LARGEST_BONUS,
    high=LARGEST_BONUS,
    start=8,
    kinds=PEOPLE.ids + OBJECTS.ids,
    field=lambda target: 0,
    named=True,
    worth=_defense_bonus,
    help="DEX plus Evasion. An object does not roll.",
)


def attack_attempt(attack: Attack, skilled: Terms, defense: NamedNumber[Named]) -> Attempt:
    """An attack by someone with these terms, on a DEFENSE."""
    game = attack.game
    target = defense.entry
    against: int | Terms = [("bonus", defense.value)]
    if target and target["kind"] == "object":
        against = numbers(game)["inert_dv"] + defense.change
    elif target:
        evading = skill_terms(game, PEOPLE.entry(game, target["id"]), SKILLS.entry(game, "evasion"))
        against = evading + unless_zero("modifier", defense.change)
    return Attempt(game, skilled + attack.modifiers(), against, ["Attack", "Defense"])


def offer_damage(result: Result, attack: Attack, attacker: StatBlock | None, target: Named | None) -> None:
    """Add the damage roll to an attack's result. Dice that are not known are left for its form to ask."""
    if attack.style in HARMLESS:
        return
    own_dice = attack.weapon_dice(attacker)
    dice = attack.damage_dice(own_dice or 0)
    inputs: dict[str, int | str] = {}
    extra = dice.extra
    if own_dice is None:
        extra += dice.count
    else:
        inputs["dc"] = dice.count
    if dice.divisor > 1:
        inputs["divisor"] = dice.divisor
    if extra:
        inputs["extra"] = extra
    if target:
        inputs["target"] = target["id"]
    procedure = "orangeview.smash"
    if not target or target["kind"] != "object":
        procedure = "orangeview.damage"
        location = attack.circumstances.get("at")
        if attack.weapon:
            inputs["type"] = attack.weapon["damage_type"].lower()
        if location:
            inputs["at"] = location["id"]
    result.next.append(Offer("Roll damage", procedure, inputs))
    divisor = attack.recoil_divisor()
    if divisor:
        result.steps.append(f"On a hit, the attacker takes the damage rolled ÷ {divisor} as STUN, less their defenses.")


def _usual_weapon(game: GameData, values: Values) -> str | None:
    attacker = values["attack_entry"]
    if not attacker:
        return None
    by_hand = _style(values) in CLOSE_ONLY + ("throw",)
    return attacker["weapons"][0] if attacker["weapons"] and not by_hand else "punch"


def _skill_used(game: GameData, values: Any) -> Skill:
    return Attack(game, values["weapon"], values).skill()


_WEAPON = Input("weapon", "Weapon", "entry", kinds=WEAPONS.ids, follows=["attack"], usual=_usual_weapon)


@procedure(
    "Attack", "The attacker rolls REF and a weapon skill against the defender's roll of DEX and Evasion.", HIT_OR_MISS
)
@asks(BonusInput("attack", "Attack bonus", "REF plus the weapon's skill.", _skill_used), DEFENSE)
@asks(_WEAPON.but(applies=lambda game, values: _style(values) not in WITHOUT_WEAPON), *CIRCUMSTANCES)
def attack(
    game: GameData,
    dice: RuleDice,
    attack: Bonus,
    defense: NamedNumber[Named],
    weapon: Weapon | None,
    **circumstances: Unpack[Circumstances],
) -> Result:
    declared = Attack(game, weapon, circumstances)
    declared.check(attack.person)
    result = dice.once(attack_attempt, declared, attack.terms, defense).result(dice, HIT_OR_MISS)
    if result.outcome == "hit" and not dice.for_odds:
        offer_damage(result, declared, attack.person, defense.entry)
    return result
