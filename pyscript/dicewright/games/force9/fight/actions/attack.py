"""Declaring an attack: with what, at whom, and who else is inside its area."""

from __future__ import annotations

from dicewright.games.force9.entries import constants
from dicewright.games.force9.fight.actions.inputs import fighter_input
from dicewright.games.force9.fight.fighter import NOBODY, WIDEST
from dicewright.games.force9.rolls.pools import EXTRA_DICE
from dicewright.rules import Input, InputError, Procedure, Result
from dicewright.rules.combat import choices_of, some_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NotRequired, TypedDict

    from dicewright.games.force9.attacks import Attack
    from dicewright.games.force9.fight.battlefield import Battlefield
    from dicewright.games.force9.fight.exchanges import Blow
    from dicewright.games.force9.fight.fighter import Fighter, Order
    from dicewright.rules import GameData, Source

    class AttackValues(TypedDict):
        attack: str
        targets: list[str]
        modifier: int
        width: NotRequired[int]
        tail: NotRequired[str | None]
        caught: NotRequired[list[str]]


def usable_attacks(fight: Battlefield, fighter: Fighter) -> list[Attack]:
    """Those that are loaded, safe, and can reach someone."""
    nearest = min([fighter.distance_to(foe) for foe in fight.standing(1 - fighter.side)] or [0])
    loaded = [attack for attack in fighter.profile.attacks if fighter.shots.get(attack.id, 1)]
    return [attack for attack in loaded if nearest <= attack.reach and not fight.is_unsafe(attack)]


def attack_action(fight: Battlefield, fighter: Fighter) -> Procedure:
    def declare(game: GameData, values: Any, source: Source) -> Result:
        return _declare(fight, fighter, values)

    attacks = fighter.profile.attacks
    foes = fight.standing(1 - fighter.side)
    usual = fighter.order["attack"] if fighter.order else (usable_attacks(fight, fighter) + attacks)[0].id
    inputs = [Input("attack", "With", "choice", choices=[(each.id, each.name) for each in attacks], default=usual)]
    widest = {each.id: each.widest_area for each in attacks if each.widest_area}
    areas = [each.id for each in attacks if each.area]
    if widest:
        high = min(WIDEST, max(widest.values()))
        inputs.append(
            Input(
                "width", "Width in meters", default=0, low=0, high=high, applies=lambda _, now: now["attack"] in widest
            )
        )
    inputs.append(_targets_input(fighter, foes))
    if fighter.profile.tail and len(foes) > 1:
        inputs.append(fighter_input("tail", "Tail strikes", foes, optional=True))
    inputs.append(EXTRA_DICE)
    if widest or areas:
        inputs.append(
            Input(
                "caught",
                "Also inside the area",
                "choice",
                choices=[(str(NOBODY), "Nobody")] + choices_of(fight.standing(fighter.side) + foes),
                many=True,
                advanced=True,
                applies=lambda _, now: now["attack"] in areas or now.get("width"),
            )
        )
    return Procedure("attack", "Attack", "", inputs, roll=declare, calculates=True)


def _targets_input(fighter: Fighter, foes: list[Fighter]) -> Input:
    """Those who are going for this fighter come first."""
    attackers = [foe for foe in foes if fighter.id in foe.targets()]
    hurt = [f"{foe.name} (Body {foe.body})" for foe in foes if foe.body < foe.profile.body]
    notes = [("Attacked by", [foe.name for foe in attackers]), ("Wounded:", hurt)]
    # Among several foes none is chosen beforehand, or choosing another would declare a burst at both.
    aimed = [str(foe.id) for foe in foes if len(foes) == 1 or foe.id in fighter.targets()]
    listed = attackers + [foe for foe in foes if foe not in attackers]
    note = " ".join([f"{label} {some_names(names)}." for label, names in notes if names])
    return fighter_input("targets", "Targets", listed, many=True, default=aimed, help=note)


def _distinct_ids(chosen: list[str]) -> list[int]:
    return [int(id) for place, id in enumerate(chosen) if id not in chosen[:place]]


def _declare(fight: Battlefield, fighter: Fighter, values: AttackValues) -> Result:
    order: Order = {
        "attack": values["attack"],
        "targets": _distinct_ids(values["targets"]),
        "caught": [],
        "width": values.get("width", 0),
        "tail": int(values.get("tail") or NOBODY),
        "extra": values["modifier"],
    }
    if not order["targets"]:
        raise InputError("Choose a target.")
    if order["tail"] in order["targets"]:
        raise InputError("The tail needs a different target.")
    blow = fight.blow(fighter, order)
    attack = blow.attack
    if fight.counts_shots(attack):
        fighter.require_shots(attack, blow.cost)
    named = _distinct_ids(values.get("caught", []))
    if attack.area or blow.width:
        _fill_area(fight, blow, named)
    elif any(id != NOBODY for id in named):
        raise InputError(f"{attack.name} has no area here, so it catches nobody else.")
    fight.declare(blow)
    verdict = f"{fighter.name} aims {attack.name} at " + ", ".join([each.name for each in blow.targets])
    fight.note(verdict)
    return Result(verdict, steps=_warnings(fight, blow))


def _fill_area(fight: Battlefield, blow: Blow, named: list[int]) -> None:
    """Only the first target rolls against an area. Unless the GM has `named` who else is inside, the rule says."""
    others = blow.targets[1:]
    known = [NOBODY] + [each.id for each in blow.targets]
    blow.targets = blow.targets[:1]
    if named:
        blow.caught = others + [fight.combatant(id) for id in named if id not in known]
    else:
        blow.caught = (others or _foes_inside(fight, blow)) + _friends_inside(fight, blow)


def _foes_inside(fight: Battlefield, blow: Blow) -> list[Fighter]:
    """Those that an area holds besides its target. A narrow one holds only a second foe that is on the same victim."""
    target = blow.targets[0]
    width = blow.attack.area or blow.width
    near = [each for each in fight.standing(target.side) if each.place == target.place and each is not target]
    if width >= constants(fight.game)["spacing"]:
        return near[: max(0, width // fight.spacing - 1)]
    victims = [id for id in target.targets() if fight.combatant(id).place == target.place]
    return [each for each in near if victims and each.targets() == victims][:1]


def _friends_inside(fight: Battlefield, blow: Blow) -> list[Fighter]:
    """Those who are too close to the target of a blast: whoever fires, and whoever is fighting it at arm's length."""
    target = blow.targets[0]
    width = blow.attack.area or blow.width
    if width < constants(fight.game)["spacing"]:
        return []
    friends = fight.standing(blow.fighter.side)
    engaged = [blow.fighter.id] + target.targets()
    engaged += [each.id for each in friends if each.place == target.place and target.id in each.targets()]
    return [each for each in friends if each.id in engaged and 2 * each.distance_to(target) <= width]


def _warnings(fight: Battlefield, blow: Blow) -> list[str]:
    fighter = blow.fighter
    groups = [
        ("Friendly fire", [each for each in blow.caught if each.side == fighter.side]),
        ("Also inside", [each for each in blow.caught if each.side != fighter.side]),
        ("Out of reach", [each for each in blow.targets if fighter.distance_to(each) > blow.attack.reach]),
    ]
    unsafe = [f"{blow.attack.name} is unsafe aboard ship"] if fight.is_unsafe(blow.attack) else []
    return unsafe + [f"{label}: {some_names([each.name for each in whom])}" for label, whom in groups if whom]
