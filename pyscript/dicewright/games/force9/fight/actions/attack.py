"""Declaring an attack: with what, at whom, and who else is inside its area."""

from __future__ import annotations

from dicewright.games.force9.fight.exchanges import Blow
from dicewright.games.force9.rolls.inputs import EXTRA_DICE, WIDEST, WIDTH
from dicewright.rules import Input, InputError, Procedure, Result, Values, action
from dicewright.rules.characters import Pick
from dicewright.rules.combat import some_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from dicewright.games.force9.attacks import Attack
    from dicewright.games.force9.fight.battlefield import Battlefield
    from dicewright.games.force9.fight.fighter import Fighter


def usable_attacks(fight: Battlefield, fighter: Fighter) -> list[Attack]:
    """Those that are loaded, safe, and can reach someone."""
    nearest = min([fighter.distance_to(foe) for foe in fight.standing(1 - fighter.side)] or [0])
    loaded = [attack for attack in fighter.profile.attacks if fighter.shots.get(attack.id, 1)]
    return [attack for attack in loaded if nearest <= attack.reach and not fight.is_unsafe(attack)]


def attack_action(fight: Battlefield, fighter: Fighter) -> Procedure:
    @action("Attack", id="attack")
    def declare(
        fighter: Fighter,
        attack: Attack,
        targets: list[Fighter],
        modifier: int,
        width: int = 0,
        tail: Fighter | None = None,
        caught: Sequence[Fighter | None] = (),
    ) -> Result:
        blow = Blow(fighter, attack, targets)
        blow.width = width
        blow.tail = tail
        blow.extra_dice = modifier
        return _declare(fight, blow, caught)

    def has_area(game: object, values: Values) -> bool:
        return values["attack"] in areas or bool(values.get("width"))

    attacks = fighter.profile.attacks
    foes = fight.standing(1 - fighter.side)
    usual = (
        fight.blow(fighter, fighter.order).attack if fighter.order else (usable_attacks(fight, fighter) + attacks)[0]
    )
    inputs: list[Input] = [Pick("attack", "With", attacks, usual)]
    widest = {each.id: each.widest_area for each in attacks if each.widest_area}
    areas = [each.id for each in attacks if each.area]
    if widest:
        high = min(WIDEST, max(widest.values()))
        inputs.append(WIDTH.but(high=high, applies=lambda game, values: values["attack"] in widest))
    inputs.append(_targets_input(fighter, foes))
    if fighter.profile.tail and len(foes) > 1:
        inputs.append(Pick("tail", "Tail strikes", foes, optional=True))
    inputs.append(EXTRA_DICE)
    if widest or areas:
        anyone = fight.standing(fighter.side) + foes
        label = "Also inside the area"
        inputs.append(Pick("caught", label, anyone, nobody=True, many=True, advanced=True, applies=has_area))
    return declare.on(fighter, *inputs)


def _targets_input(fighter: Fighter, foes: list[Fighter]) -> Input:
    """Those who are going for this fighter come first."""
    attackers = [foe for foe in foes if fighter.id in foe.targets()]
    hurt = [f"{foe.name} (Body {foe.body})" for foe in foes if foe.body < foe.profile.body]
    notes = [("Attacked by", [foe.name for foe in attackers]), ("Wounded:", hurt)]
    # Among several foes none is chosen beforehand, or choosing another would declare a burst at both.
    aimed = [foe for foe in foes if len(foes) == 1 or foe.id in fighter.targets()]
    listed = attackers + [foe for foe in foes if foe not in attackers]
    note = " ".join([f"{label} {some_names(names)}." for label, names in notes if names])
    return Pick("targets", "Targets", listed, aimed, many=True, help=note)


def _declare(fight: Battlefield, blow: Blow, named: Sequence[Fighter | None]) -> Result:
    """Only the first target rolls against an area. Unless the GM has `named` who else is inside, the rule says."""
    attack = blow.attack
    if not blow.targets:
        raise InputError("Choose a target.")
    if blow.tail in blow.targets:
        raise InputError("The tail needs a different target.")
    blow.count_cost(fight.game)
    if fight.counts_shots(attack):
        blow.fighter.require_shots(attack, blow.cost)
    if attack.area or blow.width:
        others = blow.targets[1:]
        if named:
            blow.caught = others + [each for each in named if each and each not in blow.targets]
        else:
            blow.caught = (others or _foes_inside(fight, blow)) + _friends_inside(fight, blow)
        blow.targets = blow.targets[:1]
    elif any(named):
        raise InputError(f"{attack.name} has no area here, so it catches nobody else.")
    fight.declare(blow)
    verdict = f"{blow.fighter.name} aims {attack.name} at " + ", ".join([each.name for each in blow.targets])
    return Result(fight.note(verdict), steps=_warnings(fight, blow))


def _foes_inside(fight: Battlefield, blow: Blow) -> list[Fighter]:
    """Those that an area holds besides its target. A narrow one holds only a second foe that is on the same victim."""
    target = blow.targets[0]
    width = blow.attack.area or blow.width
    near = [each for each in fight.standing(target.side) if each.place == target.place and each is not target]
    if width >= fight.game.rules["spacing"]:
        return near[: max(0, width // fight.spacing - 1)]
    victims = [id for id in target.targets() if fight.combatant(id).place == target.place]
    return [each for each in near if victims and each.targets() == victims][:1]


def _friends_inside(fight: Battlefield, blow: Blow) -> list[Fighter]:
    """Those who are too close to the target of a blast: whoever fires, and whoever is fighting it at arm's length."""
    target = blow.targets[0]
    width = blow.attack.area or blow.width
    if width < fight.game.rules["spacing"]:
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
