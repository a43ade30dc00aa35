"""One fighter's attack on another, from the roll to what the hit does."""

from __future__ import annotations

from dicewright.games.orangeview.fight.fighter import STANCES, Fighter
from dicewright.games.orangeview.mechanics.action_roll import HIT_OR_MISS, WIN_OR_LOSE, Attempt
from dicewright.games.orangeview.mechanics.attack import HARMLESS, Attack, range_band
from dicewright.games.orangeview.mechanics.stat_blocks import level
from dicewright.games.orangeview.mechanics.terms import unless_zero
from dicewright.rules import Result, RuleDice, Source

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.games.orangeview.fight.state import FightState
    from dicewright.games.orangeview.mechanics.attack import Circumstances
    from dicewright.games.orangeview.mechanics.stat_blocks import AnyWeapon


def _struggle(fighter: Fighter, other: Fighter, others_skill: str) -> Attempt:
    """STR and Hand to Hand against the other's STR and a skill."""
    ours, theirs = [
        [("STR", each.score("STR")), (each.game.entry(skill, "skill")["name"], level(each.block, skill))]
        for each, skill in ((fighter, "hand-to-hand"), (other, others_skill))
    ]
    return Attempt(fighter.game, ours, theirs, [fighter.name, other.name])


def _add_result(result: Result, more: Result, joint: str) -> None:
    result.steps += more.steps
    result.options += [option for option in more.options if option not in result.options]
    result.verdict += joint + more.verdict


class FighterAttack:
    """An attack as things stand. It keeps only numbers, so it serves again whenever they stand the same way."""

    def __init__(
        self, attacker: Fighter, target: Fighter, weapon: AnyWeapon, meters: int, picked: Circumstances
    ) -> None:
        game = attacker.game
        known = target.modifiers_as_target()
        circumstances = picked.copy()
        circumstances["situation"] = known + [row for row in picked.get("situation", ()) if row not in known]
        circumstances["cover"] = picked.get("cover") or game.find(target.cover, "modifier")
        circumstances["aim"] = attacker.aim
        circumstances["moved"] = target.moved
        attack = self.attack = Attack(game, attacker.block, weapon, circumstances)
        attack.check()
        attack.check_reach(meters, f"{target.name}, {meters} m away,")
        if attack.ranged:
            circumstances["range"] = range_band(game, meters)
        self.weapon = attack.weapon or weapon
        terms = attacker.terms(attack.skill()["id"]) + attack.modifiers() + unless_zero("Trip", attacker.opening)
        if not attacker.is_ready(self.weapon):
            terms += attack.drawing_terms()
        self.attempt = Attempt(game, terms, target.defense(attack.ranged), ())
        self.dice = attack.damage_dice()
        self.damage = target.against_defenses(self.weapon["damage_type"] == "HITS", picked.get("at"))

    def roll(self, fight: FightState, attacker: Fighter, target: Fighter, dice: RuleDice) -> Result:
        self.attempt.labels = [attacker.name, target.name]
        result = self.attempt.result(dice, HIT_OR_MISS)
        style = self.attack.style
        result.title = f"{(self.attack.action or self.weapon)['name']} at {target.name}"
        self._use_weapon(attacker)
        if style == "throw" and self.weapon["kind"] == "weapon" and not self.weapon.get("shots"):
            attacker.drop(self.weapon)
        attacker.stance = style if style in STANCES else ""
        if result.outcome == "hit":
            if style in HARMLESS:
                self._hinder(attacker, target, dice, result)
            else:
                self._wound(attacker, target, dice, result)
            result.verdict += fight.pay_for_hit(attacker)
            fight.after_harm(target)
            fight.after_harm(attacker)
        return result

    def roll_unseen(self, fight: FightState, attacker: Fighter, target: Fighter, source: Source) -> int | None:
        """What `roll` does for a plain attack, with the same dice but no words. It gives the damage of a hit."""
        self._use_weapon(attacker)
        if self.attempt.unseen_margin(source) < self.attempt.least_margin:
            return None
        taken = self.damage.taken(sum(source.roll(self.dice.count, 6)))
        target.take(taken, self.damage.lethal)
        if fight.countdown:
            fight.pay_for_hit(attacker)
        fight.after_harm(target)
        return taken

    def _use_weapon(self, attacker: Fighter) -> None:
        attacker.opening = 0
        if self.weapon["kind"] == "weapon":
            attacker.spend_shot(self.weapon)
            attacker.drawn = self.weapon["id"]

    def _wound(self, attacker: Fighter, target: Fighter, dice: RuleDice, result: Result) -> None:
        damage = target.suffer(self.damage.roll(dice, self.dice))
        rolled = damage.details["rolled"]
        _add_result(result, damage, ", for " if damage.details["taken"] else ". ")
        result.details["taken"] = damage.total
        blast = self.weapon.get("blast")
        if blast:
            caught = f"Anyone else within {blast:g} m who does not abort and dive clear"
            result.steps.append(f"{caught} takes {rolled} too, less armor.")
        if self.attack.recoil_divisor:
            recoil = attacker.against_defenses(False).result(rolled // self.attack.recoil_divisor)
            _add_result(result, attacker.suffer(recoil), f". {attacker.name} takes: ")

    def _hinder(self, attacker: Fighter, target: Fighter, dice: RuleDice, result: Result) -> None:
        action = self.attack.action
        assert action
        if action["id"] == "trip":
            target.prone = True
            target.opening = action["setback"] or 0
            attacker.opening = action["follow_up"] or 0
            result.verdict += f". {target.name} is prone"
        elif action["id"] == "disarm":
            _struggle_for_weapon(attacker, target, dice, result)
        elif action["id"] == "grab":
            target.held_by = attacker.id
            attacker.holding = target.id
            result.verdict += f". {target.name} is grabbed"
        else:
            target.held_by = attacker.id
            target.entangled = True
            result.verdict += f". {target.name} is entangled"


def _struggle_for_weapon(attacker: Fighter, target: Fighter, dice: RuleDice, result: Result) -> None:
    struggle = _struggle(attacker, target, "hand-to-hand").result(dice, WIN_OR_LOSE)
    _add_result(result, struggle, ". The struggle: ")
    held = [weapon for weapon in target.usable_weapons() if weapon["kind"] == "weapon" and target.is_ready(weapon)]
    if struggle.outcome == "win" and held:
        target.drop(held[0])
        result.verdict += f". {target.name} drops the {held[0]['name']}"


def escape(fight: FightState, fighter: Fighter, dice: RuleDice) -> Result:
    """Try to break out of a hold or a net."""
    captor = fight.fighter(fighter.held_by) if fighter.held_by else None
    if captor and not captor.down:
        result = _struggle(fighter, captor, "athletics").result(dice)
    else:
        result = Result("Nobody is holding on", outcome=dice.conclude("success"))
    if result.outcome == "success":
        fighter.held_by = None
        fighter.entangled = False
        fight.update_falls_and_holds()
        result.verdict += ". Free"
    result.title = "Escape"
    return result
