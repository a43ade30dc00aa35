"""The attack roll, and the damage roll that it offers."""

from __future__ import annotations

from dicewright.games.orangeview.mechanics.action_roll import HIT_OR_MISS, Attempt, open_roll
from dicewright.games.orangeview.mechanics.attack import CHARGES, CLOSE_ONLY, HARMLESS, WITHOUT_WEAPON, Attack
from dicewright.games.orangeview.mechanics.stat_blocks import WEAPONS
from dicewright.games.orangeview.mechanics.terms import total_of
from dicewright.games.orangeview.rolls.inputs import AT, MODIFIER, Bonus, BonusInput
from dicewright.rules import Input, Offer, Result, RuleDice, Values, asks, procedure

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Unpack

    from dicewright.games.orangeview.game_types import Action, Game, Modifier, Object, Skill
    from dicewright.games.orangeview.mechanics.attack import Circumstances
    from dicewright.games.orangeview.mechanics.stat_blocks import AnyWeapon, StatBlock
    from dicewright.games.orangeview.mechanics.terms import Terms


def _modifier_input(group: str, label: str) -> Input:
    def value_in_group(row: Modifier) -> int | None:
        return row["value"] if row["group"] == group else None

    return Input(group, label, "entry", kinds=["modifier"], field=value_in_group, optional=True, advanced=True)


def _penalty_if_an_attack(action: Action) -> int | None:
    return action["attack"] or 0 if action["id"] in HARMLESS else action["attack"]


def _style(values: Values) -> str:
    return values["action"]["id"] if values["action"] else ""


def _defending_skill(game: Game, values: Values) -> str | None:
    return None if values["defense_entry"]["kind"] == "object" else "evasion"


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
DEFENSE = BonusInput("defense", "Defense bonus", "DEX plus Evasion. An object does not roll.", _defending_skill)
DEFENSE.kinds += ["object"]
DEFENSE.field = lambda target: 0


def roll_attack(attack: Attack, skilled: Terms, defense: Bonus | None, dice: RuleDice) -> Result:
    """An attack by someone with these terms. With no `defense`, the GM judges its total."""
    if defense:
        result = dice.once(_attempt, attack, skilled, defense).result(dice, HIT_OR_MISS)
    else:
        result = open_roll(attack.game, "Attack", skilled + dice.once(attack.modifiers), dice)
    if result.outcome != "miss" and attack.style not in HARMLESS:
        _offer_damage(result, attack, defense.entry if defense else None)
    return result


def _attempt(attack: Attack, skilled: Terms, defense: Bonus) -> Attempt:
    is_object = defense.entry and not defense.person
    against = attack.game.rules["inert_dv"] + total_of(defense.terms) if is_object else defense.terms
    return Attempt(attack.game, skilled + attack.modifiers(), against, ["Attack", "Defense"])


def _offer_damage(result: Result, attack: Attack, target: StatBlock | Object | None) -> None:
    """Dice that are not known are left for the damage roll's form to ask."""
    dice = attack.damage_dice()
    inputs: dict[str, int | str] = {}
    extra = dice.extra
    if attack.weapon_dice() is None:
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
    divisor = attack.recoil_divisor
    if divisor:
        result.steps.append(f"On a hit, the attacker takes the damage rolled ÷ {divisor} as STUN, less their defenses.")


def _usual_weapon(game: Game, values: Values) -> str | None:
    attacker = values["attack_entry"]
    if not attacker:
        return None
    by_hand = _style(values) in CLOSE_ONLY + ("throw",)
    return attacker["weapons"][0] if attacker["weapons"] and not by_hand else "punch"


def _skill_used(game: Game, values: Any) -> Skill:
    return Attack(game, None, values["weapon"], values).skill()


_WEAPON = Input("weapon", "Weapon", "entry", kinds=WEAPONS, follows=["attack"], usual=_usual_weapon)


@procedure(
    "Attack", "The attacker rolls REF and a weapon skill against the defender's roll of DEX and Evasion.", HIT_OR_MISS
)
@asks(BonusInput("attack", "Attack bonus", "REF plus the weapon's skill.", _skill_used), DEFENSE)
@asks(_WEAPON.but(applies=lambda game, values: _style(values) not in WITHOUT_WEAPON), *CIRCUMSTANCES)
def attack(
    game: Game, dice: RuleDice, attack: Bonus, defense: Bonus, weapon: AnyWeapon | None, **more: Unpack[Circumstances]
) -> Result:
    declared = Attack(game, attack.person, weapon, more)
    declared.check()
    return roll_attack(declared, attack.terms, defense, dice)
