"""One fighter's attack on another, from the roll to what the hit does."""

from __future__ import annotations

from dicewright.errors import InputError
from dicewright.games.orangeview.character.health_actions import suffer
from dicewright.games.orangeview.fight.fighter import STANCES
from dicewright.games.orangeview.mechanics.action_roll import Attempt, least_margin, roll_dice
from dicewright.games.orangeview.mechanics.stat_blocks import level
from dicewright.games.orangeview.mechanics.wounds import Blow
from dicewright.games.orangeview.procedures.attacks import HARMLESS, Attack, range_band

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.data.gamedata import Entry
    from dicewright.dice.sources import Source
    from dicewright.games.orangeview.fight.fighter import Fighter
    from dicewright.games.orangeview.mechanics.action_roll import Terms
    from dicewright.procedures.procedure import Result, Values


def muscle(fighter: Fighter, skill: str) -> Terms:
    """STR and a skill, for a struggle."""
    return [("STR", fighter.score("STR")), (fighter.game.entry(skill)["name"], level(fighter.block, skill))]


def append(result: Result, more: Result, joint: str = ". ") -> None:
    """Tell of a second roll in the same result."""
    result.groups += more.groups
    result.steps += more.steps
    result.options += [option for option in more.options if option not in result.options]
    result.verdict += joint + more.verdict


class Assault:
    """An attack as things stand. It keeps only numbers, so it serves again whenever they stand the same way."""

    def __init__(self, attacker: Fighter, target: Fighter, weapon: Entry, meters: int, picked: Values) -> None:
        game = attacker.game
        values = dict(picked)
        known = target.exposure()
        values["situation"] = known + [row for row in picked.get("situation", ()) if row not in known]
        values["cover"] = picked.get("cover") or target.cover_row()
        values["aim"], values["moved"] = attacker.aim, target.moved
        attack = Attack(game, weapon, values)
        self.weapon: Entry = attack.weapon or weapon
        attack.check_reach(meters, f"{target.name}, {meters} m away,")
        attack.check_charge(attacker.block)
        values["range"] = range_band(game, meters) if attack.ranged else None
        terms = attacker.terms(attack.skill()["id"]) + attack.modifiers()
        terms += [("Trip", attacker.opening)] if attacker.opening else []
        terms += [] if attacker.is_ready(self.weapon) else attack.drawing_terms()
        self.attack = attack
        self.shots: int | None = self.weapon.get("shots")
        self.attempt = Attempt(game, terms, target.defense(attack.ranged))
        self.lead_needed = least_margin(game) - self.attempt.edge
        lethal, damage = self.weapon["damage_type"] == "HITS", attack.damage(attacker.block)
        dice = damage.pop("dc")
        self.blow = Blow(game, dice, lethal, target.kd, target.block["SD"], picked.get("at"), **damage)

    def roll(self, attacker: Fighter, target: Fighter, source: Source) -> Result:
        self._commit(attacker)
        style, action = self.attack.style, self.attack.action
        self.attempt.labels = [attacker.name, target.name]
        result = self.attempt.roll(source, "hit", "miss")
        result.title = f"{action['name'] if action else self.weapon['name']} at {target.name}"
        if style == "throw" and self.weapon["kind"] == "weapon" and not self.shots:
            attacker.drop(self.weapon)
        attacker.stance = style if style in STANCES else ""
        if result.outcome == "hit" and style in HARMLESS:
            self._hinder(attacker, target, source, result)
        elif result.outcome == "hit":
            damage = suffer(target, self.blow, self.blow.roll(source))
            append(result, damage, ", for ")
            result.details["taken"] = damage.total
            if self.weapon.get("blast"):
                near, rolled = f"Anyone else within {self.weapon['blast']:g} m", damage.details["rolled"]
                result.steps.append(f"{near} who does not abort and dive clear takes {rolled} too, less armor.")
            if action and action["recoil_divisor"]:
                blow = Blow(attacker.game, 0, False, attacker.kd, attacker.block["SD"])
                recoil = blow.result(damage.details["rolled"] // action["recoil_divisor"], [])
                append(result, suffer(attacker, blow, recoil), f". {attacker.name} takes: ")
        return result

    def roll_unseen(self, attacker: Fighter, target: Fighter, source: Source) -> bool:
        """What `roll` does for a plain attack on someone standing, with the same dice but no words. True is a hit."""
        self._commit(attacker)
        rules, blow = attacker.game.rules, self.blow
        if roll_dice(rules, source) - roll_dice(rules, source) < self.lead_needed:
            return False
        target.take(blow.taken(sum(source.roll(blow.dice, 6))), blow.lethal)
        return True

    def _commit(self, attacker: Fighter) -> None:
        if self.shots:
            name = self.weapon["id"]
            spent = attacker.spent.get(name, 0)
            if spent >= self.shots:
                raise InputError(f"The {self.weapon['name']} is empty. Reload it.")
            attacker.spent[name] = spent + 1
        attacker.opening = 0
        if self.weapon["kind"] == "weapon":
            attacker.drawn = self.weapon["id"]

    def _hinder(self, attacker: Fighter, target: Fighter, source: Source, result: Result) -> None:
        style, game = self.attack.style, attacker.game
        if style == "trip":
            trip = game.entry("trip")
            target.prone, target.opening, attacker.opening = True, trip["setback"], trip["follow_up"]
            result.verdict += f". {target.name} is prone"
        elif style == "disarm":
            ours, theirs = muscle(attacker, "hand-to-hand"), muscle(target, "hand-to-hand")
            struggle = Attempt(game, ours, theirs, [attacker.name, target.name]).roll(source, "win", "lose")
            append(result, struggle, ". The struggle: ")
            held = [weapon for weapon in target.in_hand() if weapon["kind"] == "weapon" and target.is_ready(weapon)]
            if struggle.outcome == "win" and held:
                target.drop(held[0])
                result.verdict += f". {target.name} drops the {held[0]['name']}"
        else:
            target.held_by, target.entangled = attacker.id, target.entangled or style == "entangle"
            attacker.holding = target.id if style == "grab" else attacker.holding
            result.verdict += f". {target.name} is {'grabbed' if style == 'grab' else 'entangled'}"
