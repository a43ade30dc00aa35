"""The rolls on a marine's sheet. Each is the game's own procedure, with the marine's numbers and its costs and Exp."""

from __future__ import annotations

from dicewright.games.force9 import rules
from dicewright.games.force9.actor.rolls import ActorRoll, earn_for_skill, skill_test, treatment
from dicewright.games.force9.rolls import checks, damage, exchange, hazards
from dicewright.games.force9.rolls.pools import EXTRA_DICE, FOES
from dicewright.rules import Input, Offer, plural
from dicewright.rules.characters import followed_by

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any, TypedDict

    from dicewright.games.force9.actor import Actor
    from dicewright.games.force9.attacks import Attack
    from dicewright.games.force9.character.marine import Marine
    from dicewright.games.force9.entries import Armor, Foe
    from dicewright.rules import Procedure, Result

    class DefenseValues(TypedDict):
        defense_entry: Foe | None
        bugs: int
        grabbed: bool

    class AttackValues(DefenseValues):
        weapon: str
        targets: int
        width: int
        modifier: int
        out_of_reach: bool
        long_range: bool

    class DamageValues(TypedDict):
        weapon: str
        ar_entry: Foe | Armor | None
        cover: bool

    class BurstValues(TypedDict):
        weapon: str
        ar: Foe
        targets: int
        cover: bool


_DEFENSE_OUTCOMES = [
    (rules.WIN, "You fend them off"),
    (rules.BOTH_HIT, "A tie: you are hit"),
    (rules.NOBODY_HIT, "Nobody is hit"),
    (rules.LOSE, "You are hit"),
]
_TAKE_A_ROUND = ("attack", "test", "treat", "sprint", "break_free")


def weapon_input(attacks: list[Attack]) -> Input:
    choices = [(attack.id, attack.name) for attack in attacks]
    return Input("weapon", "Weapon", "choice", choices=choices, default=choices[0][0] if choices else None)


def _as_given(values: Mapping[str, Any], name: str) -> object:
    """A number that may have been named, as it was given, so that a Bug is still known by name."""
    entry = values[name + "_entry"]
    if entry is None:
        return values[name]
    return f"{entry['id']}{values[name + '_change']:+d}" if values[name + "_change"] else entry["id"]


def sheet_rolls(marine: Marine, actor: Actor) -> list[Procedure]:
    """The rolls, and the actor's effects. What each does to the actor is stored on the sheet."""
    rolls = _SheetRolls(marine, actor)
    found = [rolls.stored(action) for action in rolls.attacking() + rolls.being_attacked() + rolls.other()]
    return found + [followed_by(effect, lambda _: marine.keep(actor)) for effect in actor.effects()]


class _SheetRolls:
    def __init__(self, marine: Marine, actor: Actor) -> None:
        self.marine = marine
        self.actor = actor
        self.profile = self.actor.profile

    def stored(self, action: Procedure) -> Procedure:
        """The action, followed by writing what came of it on the sheet."""

        def store(result: Result) -> None:
            if action.id in _TAKE_A_ROUND:
                self.actor.recharge()
            self.marine.keep(self.actor)
            result.title = f"{self.marine.name}: {result.title}"

        return followed_by(action, store)

    def attacking(self) -> list[Procedure]:
        weapon = weapon_input(self.profile.attacks)
        targets = Input("targets", "Targets", default=1, low=1, high=30, help="Several need a burst or an area")
        width = Input("width", "Width in meters", default=0, low=0, high=100, applies=self._has_width)
        aim = [weapon, exchange.THEIR_CS, exchange.BUGS_POOLING, targets, width, exchange.OUT_OF_REACH]
        aim += [exchange.LONG_RANGE, exchange.GRABBED, EXTRA_DICE]
        target = [damage.TARGET_AR, damage.COVER]
        swept = [weapon, Input("ar", "Foes", "entry", kinds=FOES), targets, damage.COVER]
        found: list[Procedure] = [
            ActorRoll("attack", "Attack", exchange.exchange, aim, self._fill_attack, self._after_attack),
            ActorRoll("damage", "Damage", damage.damage, [weapon] + target, self._fill_damage, self._after_damage),
            ActorRoll("burst", "Burst", damage.burst, swept, _fill_burst, _offer_the_kills),
        ]
        incinerators = [attack for attack in self.profile.attacks if attack.burns]
        if incinerators:
            inputs = [weapon_input(incinerators)] + target
            found.append(ActorRoll("burn", "Burn", damage.burn, inputs, _fill_burn, _offer_the_kill))
        return found

    def being_attacked(self) -> list[Procedure]:
        inputs = [exchange.THEIR_CS, exchange.BUGS_POOLING, exchange.GRABBED]
        defend = ActorRoll("defend", "Defend", exchange.exchange, inputs, self._fill_defense, _after_defense)
        defend.outcomes = _DEFENSE_OUTCOMES
        defend.summary = "Roll your Balance dice in the exchange, and deal no damage."
        return [
            defend,
            ActorRoll("hit", "Hit", damage.damage, [damage.DAMAGE_DICE, damage.COVER], self._fill_hit, self._after_hit),
            ActorRoll(
                "scorched", "Set alight", damage.burn, [damage.FIRE_DICE, damage.COVER], self._fill_hit, self._after_hit
            ),
        ]

    def other(self) -> list[Procedure]:
        actor = self.actor
        training = self.profile.training
        assert training
        brawn = self.profile.brawn

        def fill_escape(values: Mapping[str, int]) -> dict[str, int]:
            return {"dice": brawn, "strength": values["strength"]}

        return [
            skill_test(actor, training),
            treatment(actor, training, Input("self", "On yourself", "bool"), lambda own: actor if own else None),
            ActorRoll("sprint", "Sprint", checks.sprint, [], lambda _: {"dice": brawn}),
            ActorRoll("break_free", "Break free", hazards.escape, [hazards.WEB_STRENGTH], fill_escape),
        ]

    def _attack(self, id: str) -> Attack:
        attack = self.profile.attack(id)
        assert attack
        return attack

    def _has_width(self, game: object, values: AttackValues) -> bool:
        return bool(self._attack(values["weapon"]).widest_area)

    def _cost(self, values: AttackValues) -> int:
        return self._attack(values["weapon"]).cost(self.actor.game, values["targets"], values["width"])

    def _fill_defense(self, values: DefenseValues) -> dict[str, object]:
        defense = _as_given(values, "defense")
        return {
            "attack": self.profile.defense,
            "defense": defense,
            "bugs": values["bugs"],
            "grabbed": values["grabbed"],
        }

    def _fill_attack(self, values: AttackValues) -> dict[str, object]:
        attack = self._attack(values["weapon"])
        self.actor.require_shots(attack, self._cost(values))
        filled = self._fill_defense(values)
        filled["attack"] = max(0, attack.pool + values["modifier"])
        filled["weapon"] = attack.id
        filled["out_of_reach"] = values["out_of_reach"]
        filled["long_range"] = values["long_range"]
        # Every target of a burst joins the exchange. A CS typed as a number may be the whole pack's already.
        if values["defense_entry"] and attack.is_burst(values["targets"], values["width"]):
            filled["bugs"] = max(values["bugs"], values["targets"])
        return filled

    def _after_attack(self, values: AttackValues, result: Result) -> None:
        attack = self._attack(values["weapon"])
        cost = self._cost(values)
        self.actor.fire(attack, cost)
        result.title = attack.name
        if attack.capacity:
            spent = plural(cost, "charge" if attack.recharge else "shot")
            result.steps.append(f"{spent} spent, {self.actor.shots[attack.id]} left")
        own = [self._own_damage(values, result)] if result.outcome in rules.WE_HIT else []
        result.next = own + _wounds_to_roll(result)
        if own:
            earn_for_skill(self.actor, attack.skill, attack.exp, result)

    def _own_damage(self, values: AttackValues, result: Result) -> Offer:
        attack = self._attack(values["weapon"])
        foe = values["defense_entry"]
        offer = Offer(f"Roll damage: {attack.name}", "burn" if attack.burns else "damage", {"weapon": attack.id})
        if foe:
            offer.inputs["ar"] = foe["id"]
        if attack.is_burst(values["targets"], values["width"]):
            hit = min(result.details["attack"], values["targets"])
            result.steps.append(f"The burst hits {hit} of {values['targets']}")
            if hit > 1 and foe and not attack.burns:
                offer.procedure = "burst"
                offer.inputs["targets"] = hit
            elif hit > 1 and self.actor.game.option("burst") == "shared":
                result.steps.append("They share one damage roll, and each takes its own AR off its share")
        return offer

    def _fill_damage(self, values: DamageValues) -> dict[str, object]:
        weapon = self._attack(values["weapon"]).weapon
        filled = _fill_burn(values)
        filled["brawn"] = self.profile.brawn if weapon and weapon["melee"] else None
        return filled

    def _after_damage(self, values: DamageValues, result: Result) -> None:
        burns = self._attack(values["weapon"]).burns
        if burns:
            result.steps.append(f"The target burns for {burns} rounds, counting this one")
        _offer_the_kill(values, result)

    def _fill_hit(self, values: Mapping[str, object]) -> dict[str, object]:
        return {"dice": _as_given(values, "dice"), "ar": self.profile.ar, "cover": values["cover"]}

    def _after_hit(self, values: Mapping[str, object], result: Result) -> None:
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


def _after_defense(values: DefenseValues, result: Result) -> None:
    result.verdict = dict(_DEFENSE_OUTCOMES)[result.outcome or ""]
    result.next = _wounds_to_roll(result)


def _fill_burn(values: DamageValues) -> dict[str, object]:
    return {"dice": values["weapon"], "ar": _as_given(values, "ar"), "cover": values["cover"]}


def _offer_the_kill(values: DamageValues, result: Result) -> None:
    target = values["ar_entry"]
    if result.total and target and target["kind"] == "bug":
        result.next.append(Offer("Log the kill, if it died", "kill", {"bug": target["id"]}))


def _fill_burst(values: BurstValues) -> dict[str, object]:
    return {"dice": values["weapon"], "ar": values["ar"]["id"], "targets": values["targets"], "cover": values["cover"]}


def _offer_the_kills(values: BurstValues, result: Result) -> None:
    if result.total and values["ar"]["kind"] == "bug":
        kills = {"bug": values["ar"]["id"], "kills": result.total}
        result.next.append(Offer(f"Log {plural(result.total, 'kill')}", "kill", kills))
