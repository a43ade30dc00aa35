"""The rolls on a marine's sheet that spend shots, earn Exp or take wounds. Each is one of the game's own procedures."""

from __future__ import annotations

from dicewright.games.force9 import rules
from dicewright.games.force9.actor.rolls import ActorRoll, earn_for_skill, skill_test, treatment
from dicewright.games.force9.rolls import damage, exchange
from dicewright.games.force9.rolls.pools import EXTRA_DICE, FOES
from dicewright.rules import Input, Offer, Result, action, plural
from dicewright.rules.characters import Pick

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from dicewright.games.force9.actor import Actor
    from dicewright.games.force9.attacks import Attack
    from dicewright.games.force9.entries import Armor, Foe
    from dicewright.rules import NamedNumber, Procedure, Values

    class Asked(TypedDict):
        """What these rolls ask for. Each has only some of it."""

        weapon: Attack
        defense: NamedNumber[Foe]
        bugs: int
        targets: int
        width: int
        modifier: int
        ar: NamedNumber[Foe | Armor]
        foes: Foe


_DEFENSE_OUTCOMES = [
    (rules.WIN, "You fend them off"),
    (rules.BOTH_HIT, "A tie: you are hit"),
    (rules.NOBODY_HIT, "Nobody is hit"),
    (rules.LOSE, "You are hit"),
]
_TARGETS = Input("targets", "Targets", default=1, low=1, high=30, help="Several need a burst or an area")


class SheetRolls:
    def __init__(self, actor: Actor) -> None:
        self.actor = actor
        self.profile = actor.profile

    def all(self) -> list[Procedure]:
        actor = self.actor
        training = self.profile.training
        assert training
        treat = treatment(actor, training, Input("self", "On yourself", "bool"))
        return self._attacking() + self._being_attacked() + [skill_test(actor, training), treat]

    def _attacking(self) -> list[Procedure]:
        attacks = self.profile.attacks
        weapon = Pick("weapon", "Weapon", attacks)
        width = Input("width", "Width in meters", default=0, low=0, high=100, applies=self._has_width)
        aim = [weapon, exchange.THEIR_CS, exchange.BUGS_POOLING, _TARGETS, width, exchange.OUT_OF_REACH]
        aim += [exchange.LONG_RANGE, exchange.GRABBED, EXTRA_DICE]
        target = [damage.TARGET_AR, damage.COVER]
        swept = [weapon, Input("foes", "Foes", "entry", kinds=FOES), _TARGETS, damage.COVER]
        found: list[Procedure] = [
            ActorRoll("attack", "Attack", exchange.exchange, aim, self._fill_attack, self._after_attack),
            ActorRoll("damage", "Damage", damage.damage, [weapon] + target, self._fill_damage, _after_damage),
            ActorRoll("burst", "Burst", damage.burst, swept, _fill_burst, _offer_the_kills),
        ]
        incinerators = [attack for attack in attacks if attack.burns]
        if incinerators:
            inputs = [Pick("weapon", "Weapon", incinerators)] + target
            found.append(ActorRoll("burn", "Burn", damage.burn, inputs, _fill_burn, _offer_the_kill))
        guns = [attack for attack in attacks if attack.capacity]
        return found + [_reload.on(self.actor, Pick("weapon", "Weapon", guns))] if guns else found

    def _being_attacked(self) -> list[Procedure]:
        inputs = [exchange.THEIR_CS, exchange.BUGS_POOLING, exchange.GRABBED]
        dice = {"attack": self.profile.defense}
        defend = ActorRoll("defend", "Defend", exchange.exchange, inputs, lambda _: dice, _after_defense)
        defend.outcomes = _DEFENSE_OUTCOMES
        defend.summary = "Roll your Balance dice in the exchange, and deal no damage."
        ar = {"ar": self.profile.ar}
        hit = ActorRoll("hit", "Hit", damage.damage, [damage.DAMAGE_DICE, damage.COVER], lambda _: ar, self._after_hit)
        fire = [damage.FIRE_DICE, damage.COVER]
        return [defend, hit, ActorRoll("scorched", "Set alight", damage.burn, fire, lambda _: ar, self._after_hit)]

    def _has_width(self, game: object, values: Values) -> bool:
        attack = self.profile.attack(values["weapon"])
        return bool(attack and attack.widest_area)

    def _fill_attack(self, asked: Asked) -> dict[str, object]:
        attack = asked["weapon"]
        self.actor.require_shots(attack, attack.cost(self.actor.game, asked["targets"], asked["width"]))
        filled: dict[str, object] = {"attack": max(0, attack.pool + asked["modifier"]), "weapon": attack.id}
        # Every target of a burst joins the exchange. A CS typed as a number may be the whole pack's already.
        if asked["defense"].entry and attack.is_burst(asked["targets"], asked["width"]):
            filled["bugs"] = max(asked["bugs"], asked["targets"])
        return filled

    def _after_attack(self, asked: Asked, result: Result) -> None:
        attack = asked["weapon"]
        cost = attack.cost(self.actor.game, asked["targets"], asked["width"])
        self.actor.fire(attack, cost)
        self.actor.recharge()
        result.title = attack.name
        if attack.capacity:
            spent = plural(cost, "charge" if attack.recharge else "shot")
            result.steps.append(f"{spent} spent, {self.actor.shots[attack.id]} left")
        own = [self._own_damage(asked, result)] if result.outcome in rules.WE_HIT else []
        result.next = own + _wounds_to_roll(result)
        if own:
            earn_for_skill(self.actor, attack.skill, attack.exp, result)

    def _own_damage(self, asked: Asked, result: Result) -> Offer:
        attack = asked["weapon"]
        foe = asked["defense"].entry
        label = f"Roll damage: {attack.name}"
        if attack.is_burst(asked["targets"], asked["width"]):
            hit = min(result.details["attack"], asked["targets"])
            result.steps.append(f"The burst hits {hit} of {asked['targets']}")
            if hit > 1 and foe and not attack.burns:
                return Offer(label, "burst", {"weapon": attack.id, "foes": foe["id"], "targets": hit})
            if hit > 1 and self.actor.game.option("burst") == "shared":
                result.steps.append("They share one damage roll, and each takes its own AR off its share")
        inputs = {"weapon": attack.id, "ar": foe["id"]} if foe else {"weapon": attack.id}
        return Offer(label, "burn" if attack.burns else "damage", inputs)

    def _fill_damage(self, asked: Asked) -> dict[str, object]:
        weapon = asked["weapon"].weapon
        return {"dice": asked["weapon"].id, "brawn": self.profile.brawn if weapon and weapon["melee"] else None}

    def _after_hit(self, asked: object, result: Result) -> None:
        self.actor.take_damage(result.total or 0, 0)
        result.verdict += ". " + self.actor.health()
        result.next += self.actor.offers_after_a_wound()


def _wounds_to_roll(result: Result) -> list[Offer]:
    """An exchange's offers of the foes' damage, as rolls of the sheet, so that it comes off the marine's Body."""
    offers = result.next[1:] if result.outcome in rules.WE_HIT else result.next
    for offer in offers:
        offer.procedure = "scorched" if offer.procedure == damage.burn.id else "hit"
        del offer.inputs["ar"]
    return offers


def _after_defense(asked: object, result: Result) -> None:
    result.verdict = dict(_DEFENSE_OUTCOMES)[result.outcome or ""]
    result.next = _wounds_to_roll(result)


def _after_damage(asked: Asked, result: Result) -> None:
    if asked["weapon"].burns:
        result.steps.append(f"The target burns for {asked['weapon'].burns} rounds, counting this one")
    _offer_the_kill(asked, result)


def _fill_burn(asked: Asked) -> dict[str, object]:
    return {"dice": asked["weapon"].id}


def _offer_the_kill(asked: Asked, result: Result) -> None:
    target = asked["ar"].entry
    if result.total and target and target["kind"] == "bug":
        result.next.append(Offer("Log the kill, if it died", "kill", {"bug": target["id"]}))


def _fill_burst(asked: Asked) -> dict[str, object]:
    return {"dice": asked["weapon"].id, "ar": asked["foes"]["id"]}


def _offer_the_kills(asked: Asked, result: Result) -> None:
    if result.total and asked["foes"]["kind"] == "bug":
        kills = {"bug": asked["foes"]["id"], "kills": result.total}
        result.next.append(Offer(f"Log {plural(result.total, 'kill')}", "kill", kills))


@action("Reload")
def _reload(actor: Actor, weapon: Attack) -> Result:
    """Spend a round on a gun. That fills it or, if it is a laser, lets it recharge."""
    if not weapon.recharge:
        actor.reload(weapon)
    actor.recharge()
    shots = actor.shots[weapon.id]
    steps = ["One round without firing"] if weapon.recharge else []
    return Result(f"{weapon.name}: {shots} of {weapon.capacity}", total=shots, steps=steps)
