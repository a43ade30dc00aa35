"""Declaring an attack: with what, at whom, and who else is inside its area."""

from __future__ import annotations

from dicewright.characters.character import action_on
from dicewright.combat.combatant import choices_of, some_names
from dicewright.errors import InputError
from dicewright.games.force9.fight.actions.turn import who_input
from dicewright.games.force9.fight.fighter import WIDEST
from dicewright.games.force9.rolls.pools import EXTRA_DICE
from dicewright.procedures.procedure import Input

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.dice.results import Result
    from dicewright.dice.sources import Source
    from dicewright.games.force9.attacks import Attack
    from dicewright.games.force9.fight import Fight
    from dicewright.games.force9.fight.actions.turn import Turn
    from dicewright.games.force9.fight.exchanges import Blow
    from dicewright.games.force9.fight.fighter import Fighter
    from dicewright.procedures.procedure import Procedure, Values

NOBODY = 0


def _ids(chosen: list[str]) -> list[int]:
    return [int(id) for place, id in enumerate(chosen) if id not in chosen[:place]]


def _targets_of(fighter: Fighter) -> list[int]:
    return fighter.order["targets"] if fighter.order else []


def _bystanders(fight: Fight, blow: Blow) -> list[Fighter]:
    """The foes that an area holds besides its target, at one for each full spacing of its width.

    A narrower area holds only a second foe that is clawing at the same victim.
    """
    target = blow.targets[0]
    near = [each for each in fight.standing(target.side) if each.place == target.place and each is not target]
    width = blow.attack.area or blow.width
    if width >= fight.game.rules["spacing"]:
        return near[: max(0, width // fight.spacing - 1)]
    victims = [id for id in _targets_of(target) if fight.combatant(id).place == target.place]
    return [each for each in near if victims and _targets_of(each) == victims][:1]


def _endangered(fight: Fight, blow: Blow) -> list[Fighter]:
    """The friends who are too close to the target: whoever fires, and whoever is fighting it at arm's length."""
    target, width = blow.targets[0], blow.attack.area or blow.width
    if width < fight.game.rules["spacing"]:
        return []
    friends = fight.standing(blow.fighter.side)
    engaged = [blow.fighter.id] + _targets_of(target)
    engaged += [each.id for each in friends if each.place == target.place and target.id in _targets_of(each)]
    return [each for each in friends if each.id in engaged and 2 * abs(each.place - target.place) <= width]


def _fill_area(fight: Fight, blow: Blow, named: list[int]) -> None:
    """Only the first target rolls against an area. Unless the GM has `named` who else is inside, the rule says."""
    blow.targets, others = blow.targets[:1], blow.targets[1:]
    if named:
        known = [NOBODY] + [each.id for each in blow.targets + others]
        blow.caught = others + [fight.combatant(id) for id in named if id not in known]
    else:
        blow.caught = (others or _bystanders(fight, blow)) + _endangered(fight, blow)


def _warnings(fight: Fight, blow: Blow) -> list[str]:
    fighter, attack = blow.fighter, blow.attack
    friends = [each for each in blow.caught if each.side == fighter.side]
    foes = [each for each in blow.caught if each.side != fighter.side]
    too_far = [each for each in blow.targets if abs(each.place - fighter.place) > attack.reach]
    lines = [
        (friends, "Friendly fire: {}"),
        (foes, "Also inside: {}"),
        (too_far, "Out of reach: {}"),
    ]
    unsafe = [f"{attack.name} is unsafe aboard ship"] if fight.is_unsafe(attack) else []
    return unsafe + [line.format(some_names([each.name for each in whom])) for whom, line in lines if whom]


def _attack(turn: Turn, values: Values, source: Source) -> Result:
    fight, fighter = turn.fight, turn.fighter
    targets, named, tail = _ids(values["targets"]), _ids(values.get("caught", [])), int(values.get("tail") or NOBODY)
    if not targets:
        raise InputError("Choose a target.")
    if tail in targets:
        raise InputError("The tail needs a different target.")
    order = {"attack": values["attack"], "targets": targets, "caught": [], "width": values.get("width", 0)}
    order.update({"tail": tail, "extra": values["modifier"]})
    blow = fight.blow(fighter, order)
    attack, shots = blow.attack, fighter.shots.get(blow.attack.id)
    if shots is not None and shots < blow.cost and (fight.counts_shots or attack.web):
        raise InputError(f"{attack.name} has {shots} left, and this attack takes {blow.cost}.")
    if attack.area or blow.width:
        _fill_area(fight, blow, named)
    elif any(id != NOBODY for id in named):
        raise InputError(f"{attack.name} has no area here, so it catches nobody else.")
    fight.declare(blow)
    aimed_at = ", ".join([each.name for each in blow.targets])
    result = turn.told(source, f"{fighter.name} aims {attack.name} at {aimed_at}")
    result.steps += _warnings(fight, blow)
    return result


def usable_attacks(fight: Fight, fighter: Fighter) -> list[Attack]:
    """Those that are loaded, safe, and can reach someone."""
    gaps = [abs(foe.place - fighter.place) for foe in fight.standing(1 - fighter.side)]
    nearest = min(gaps) if gaps else 0
    loaded = [attack for attack in fighter.profile.attacks if fighter.shots.get(attack.id, 1)]
    return [attack for attack in loaded if nearest <= attack.reach and not fight.is_unsafe(attack)]


def _targets_input(fighter: Fighter, foes: list[Fighter]) -> Input:
    """Those who are going for this fighter come first."""
    attackers = [foe for foe in foes if foe.order and fighter.id in foe.order["targets"]]
    declared = _targets_of(fighter)
    hurt = [f"{foe.name} (Body {foe.body})" for foe in foes if foe.body < foe.profile.body]
    notes = [("Attacked by", [foe.name for foe in attackers]), ("Wounded:", hurt)]
    # Among several foes none is chosen beforehand, or choosing another would declare a burst at both.
    aimed = [str(foe.id) for foe in foes if len(foes) == 1 or foe.id in declared]
    listed = attackers + [foe for foe in foes if foe not in attackers]
    note = " ".join([f"{label} {some_names(names)}." for label, names in notes if names])
    return who_input("targets", "Targets", listed, many=True, default=aimed, help=note)


def attack_action(turn: Turn) -> Procedure:
    fight, fighter = turn.fight, turn.fighter
    attacks, foes = fighter.profile.attacks, fight.standing(1 - fighter.side)
    usual = fighter.order["attack"] if fighter.order else (usable_attacks(fight, fighter) + attacks)[0].id
    inputs = [Input("attack", "With", "choice", choices=[(each.id, each.name) for each in attacks], default=usual)]
    adjustable = [attack for attack in attacks if attack.widest]
    if adjustable:
        widest, names = max([each.widest for each in adjustable]), some_names([each.name for each in adjustable])
        inputs.append(Input("width", "Width in meters", default=0, low=0, high=min(WIDEST, widest), help=names))
    inputs.append(_targets_input(fighter, foes))
    if fighter.profile.tail and len(foes) > 1:
        inputs.append(who_input("tail", "Tail strikes", foes, optional=True))
    inputs.append(EXTRA_DICE)
    if adjustable or any(attack.area for attack in attacks):
        everyone = [(str(NOBODY), "Nobody")] + choices_of(fight.standing(fighter.side) + foes)
        inputs.append(Input("caught", "Also inside the area", "choice", choices=everyone, many=True, advanced=True))
    return action_on(turn, "attack", "Attack", _attack, inputs)
