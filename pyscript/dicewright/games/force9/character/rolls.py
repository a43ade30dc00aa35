"""The rolls on a marine's sheet that spend shots, earn Exp or take wounds."""

from __future__ import annotations

from dicewright.games.force9 import rules
from dicewright.games.force9.actor import Actor, treat, use_skill
from dicewright.games.force9.rolls import damage, exchange
from dicewright.games.force9.rolls.inputs import EXTRA_DICE, FOES, WIDTH
from dicewright.rules import Input, NamedNumber, Offer, Procedure, Result, RuleDice, action, asks, plural
from dicewright.rules.characters import Pick

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Unpack

    from dicewright.games.force9.attacks import Attack, Foe

_DEFENSE_OUTCOMES = rules.verdict_labels("You fend them off", "A tie: you are hit", "You are hit")
_TARGETS = Input("targets", "Targets", default=1, low=1, high=30, help="Several need a burst or an area")


def sheet_rolls(marine: Actor) -> list[Procedure]:
    attacks = marine.profile.attacks
    weapon = Pick("weapon", "Weapon", attacks)
    widening = [attack.id for attack in attacks if attack.widest_area]
    width = WIDTH.but(applies=lambda game, values: values["weapon"] in widening)
    aim = [weapon, exchange.THEIR_CS, exchange.BUGS_POOLING, _TARGETS, width]
    found = [_attack.on(marine, *aim), _damage.on(marine, weapon), _burst.on(marine, weapon)]
    incinerators = [attack for attack in attacks if attack.burns]
    if incinerators:
        found.append(_burn.on(marine, Pick("weapon", "Weapon", incinerators)))
    guns = [attack for attack in attacks if attack.capacity]
    if guns:
        found.append(_reload.on(marine, Pick("weapon", "Weapon", guns)))
    found += [each.on(marine) for each in (_defend, _hit, _scorched, use_skill)]
    return found + [treat.on(marine, Input("self", "On yourself", "bool"))]


@action("Attack", exchange.exchange.summary, exchange.OUTCOMES)
@asks(exchange.OUT_OF_REACH, exchange.LONG_RANGE, exchange.GRABBED, EXTRA_DICE)
def _attack(
    marine: Actor,
    dice: RuleDice,
    weapon: Attack,
    targets: int,
    width: int,
    modifier: int,
    **against: Unpack[exchange.Opposition],
) -> Result:
    cost = weapon.cost(marine.game, targets, width)
    marine.require_shots(weapon, cost)
    burst_at = targets if weapon.is_burst(targets, width) else 0
    # Every target of a burst joins the exchange. A CS typed as a number may be the whole pack's already.
    if against["defense"].entry:
        against["bugs"] = max(against["bugs"], burst_at)
    sides = dice.once(exchange.Sides, marine.game, weapon, against, modifier)
    result = sides.roll(dice)
    marine.fire(weapon, cost)
    marine.recharge()
    result.title = weapon.name
    if weapon.capacity:
        spent = plural(cost, "charge" if weapon.recharge else "shot")
        result.steps.append(f"{spent} spent, {marine.shots[weapon.id]} left")
    if result.outcome in rules.WE_HIT:
        result.next.append(_own_damage(sides, burst_at, result))
        marine.earn_for_skill(marine.game.entry(weapon.skill, "skill"), result)
    sides.offer_their_damage(result, "hit", "scorched")
    return result


def _own_damage(sides: exchange.Sides, burst_at: int, result: Result) -> Offer:
    attack = sides.ours
    label = f"Roll damage: {attack.name}"
    if burst_at:
        hit = min(result.details["attack"], burst_at)
        result.steps.append(f"The burst hits {hit} of {burst_at}")
        if hit > 1 and sides.foe and not attack.burns:
            return Offer(label, "burst", {"weapon": attack.id, "foes": sides.foe["id"], "targets": hit})
        if hit > 1 and sides.game.option("burst") == "shared":
            result.steps.append("They share one damage roll, and each takes its own AR off its share")
    inputs = {"weapon": attack.id, "ar": sides.foe["id"]} if sides.foe else {"weapon": attack.id}
    return Offer(label, "burn" if attack.burns else "damage", inputs)


@action("Damage", damage.damage.summary, unit="Body lost")
@asks(damage.TARGET_AR, damage.COVER)
def _damage(marine: Actor, dice: RuleDice, weapon: Attack, ar: damage.Target, cover: bool) -> Result:
    result = damage.roll_hit(marine.game, dice, weapon, ar, cover)
    if weapon.burns:
        result.steps.append(f"The target burns for {weapon.burns} rounds, counting this one")
    return _with_the_kill(ar, result)


@action("Burn", damage.burn.summary, unit="Body lost")
@asks(damage.TARGET_AR, damage.COVER)
def _burn(marine: Actor, dice: RuleDice, weapon: Attack, ar: damage.Target, cover: bool) -> Result:
    return _with_the_kill(ar, damage.roll_burn(marine.game, dice, weapon, ar.value, cover))


def _with_the_kill(target: damage.Target, result: Result) -> Result:
    if result.total and target.entry and target.entry["kind"] == "bug":
        result.next.append(Offer("Log the kill, if it died", "kill", {"bug": target.entry["id"]}))
    return result


@action("Burst", damage.burst.summary, unit="killed")
@asks(Input("foes", "Foes", "entry", kinds=FOES), _TARGETS, damage.COVER)
def _burst(marine: Actor, dice: RuleDice, weapon: Attack, foes: Foe, targets: int, cover: bool) -> Result:
    damage.check_burst(weapon, targets)
    ar = weapon.ar_faced(marine.game, foes["ar"], cover)
    result = damage.roll_burst(marine.game, dice, weapon.damage, ar, foes["body"], targets, targets)
    if result.total and foes["kind"] == "bug":
        kills = {"bug": foes["id"], "kills": result.total}
        result.next.append(Offer(f"Log {plural(result.total, 'kill')}", "kill", kills))
    return result


@action("Reload")
def _reload(marine: Actor, weapon: Attack) -> Result:
    """Spend a round on a gun. That fills it or, if it is a laser, lets it recharge."""
    if not weapon.recharge:
        marine.reload(weapon)
    marine.recharge()
    shots = marine.shots[weapon.id]
    steps = ["One round without firing"] if weapon.recharge else []
    return Result(f"{weapon.name}: {shots} of {weapon.capacity}", total=shots, steps=steps)


@action("Defend", "Roll your Balance dice in the exchange, and deal no damage.", _DEFENSE_OUTCOMES)
@asks(exchange.THEIR_CS, exchange.BUGS_POOLING, exchange.GRABBED)
def _defend(marine: Actor, dice: RuleDice, **against: Unpack[exchange.Opposition]) -> Result:
    against["out_of_reach"] = against["long_range"] = False
    sides = dice.once(exchange.Sides, marine.game, exchange.our_attack(marine.game, marine.profile.defense), against)
    result = sides.roll(dice)
    sides.offer_their_damage(result, "hit", "scorched")
    return result


@action("Hit", damage.damage.summary, unit="Body lost")
@asks(damage.DAMAGE_DICE, damage.COVER)
def _hit(marine: Actor, roller: RuleDice, dice: damage.Dice, cover: bool) -> Result:
    attack = roller.once(damage.named_attack, marine.game, dice)
    return _taken_by(marine, damage.roll_hit(marine.game, roller, attack, NamedNumber(marine.profile.ar), cover))


@action("Set alight", damage.burn.summary, unit="Body lost")
@asks(damage.FIRE_DICE, damage.COVER)
def _scorched(marine: Actor, roller: RuleDice, dice: damage.Dice, cover: bool) -> Result:
    result = damage.roll_burn(marine.game, roller, damage.named_attack(marine.game, dice), marine.profile.ar, cover)
    return _taken_by(marine, result)


def _taken_by(marine: Actor, result: Result) -> Result:
    marine.take_damage(result.total or 0, 0)
    result.verdict += ". " + marine.health()
    result.next += marine.offers_after_a_wound()
    return result
