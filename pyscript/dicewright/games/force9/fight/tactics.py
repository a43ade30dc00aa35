"""What everyone does when no player is deciding. TACTICS says the same in words."""

from __future__ import annotations

from dicewright.games.force9.fight.battlefield import BUGS, MARINES, Battlefield
from dicewright.games.force9.fight.exchanges import Blow
from dicewright.games.force9.rules import damage_odds
from dicewright.rules.combat import some_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.games.force9.attacks import Attack
    from dicewright.games.force9.fight.fighter import Fighter
    from dicewright.games.force9.fight.resolver import Resolver

    Rated = tuple[int, Attack, int]
    """An attack's worth, the attack, and how many foes it would be aimed at."""

BUGS_FIRST = (BUGS, MARINES)
TACTICS = [
    "Each side spreads evenly over the other, and goes for the most wounded foe in front of it. Swarms gang up.",
    "Marines use the weapon that promises the most damage, and switch or reload when it runs dry.",
    "They fire bursts at several foes unless targets share the roll, and fire blasts only when no friend is inside.",
    "Bugs declare first, and a Spinner webs a free marine before it bites.",
    "A squadmate sprays a web away, or else the victim struggles.",
    "Anyone out of reach closes in. Nobody flees, takes cover or stops to heal.",
]
_PLENTY = 999


def all_blows(resolver: Resolver) -> list[Blow]:
    """Those that are declared, and those of everyone else."""
    return sorted(resolver.fight.declared() + plan(resolver, BUGS_FIRST), key=lambda blow: blow.fighter.id)


def plan(resolver: Resolver, declaring: tuple[int, ...]) -> list[Blow]:
    """The blows of everyone on these sides who is still to declare. Those with something else to do, do it now."""
    fight = resolver.fight
    sides = fight.standing(MARINES), fight.standing(BUGS)
    melees = _count_melees(fight, sides)
    blows: list[Blow] = []
    for number in declaring:
        ours = sides[number]
        enemy = sides[1 - number]
        for fighter in ours:
            if fighter.web:
                _get_free(fighter, ours, resolver)
        for melee in range(melees):
            foes = enemy[melee::melees]
            if len(foes) > 1:
                foes.sort(key=lambda foe: (foe.body, foe.id))
            _engage(resolver, ours[melee::melees], foes, enemy, blows)
    return blows


def _count_melees(fight: Battlefield, sides: tuple[list[Fighter], list[Fighter]]) -> int:
    """How many small fights the sides spread into."""
    melees = min(len(sides[0]), len(sides[1]))
    for side in sides:
        if melees and side[0].profile.swarms and fight.switches["swarms"] and all(each.profile.swarms for each in side):
            melees = min(melees, max(1, len(side) // fight.game.rules["swarm_ratio"]))
    return melees


def _engage(
    resolver: Resolver, ours: list[Fighter], foes: list[Fighter], enemy: list[Fighter], blows: list[Blow]
) -> None:
    """Add the blows of one small fight. `foes` are those in it, and `enemy` is their whole side."""
    fight = resolver.fight
    wants_a_web = fight.switches["webs"] and not foes[0].web
    closing: list[Fighter] = []
    for fighter in ours:
        if fighter.acted or fighter.order or fighter.surprised or fighter.web:
            continue
        facing = foes
        if resolver.held and fighter.entry:
            facing = [foe for foe in enemy if foe.held_by == fighter.id] or foes
        blow = _web(fighter, facing[0]) if wants_a_web and fighter.profile.webs else None
        if blow:
            wants_a_web = False
        else:
            blow = _best_blow(fight, fighter, facing, enemy)
        if blow:
            if fighter.profile.tail and fight.switches["tails"]:
                behind = [foe for foe in foes if foe is not facing[0] and foe.place == fighter.place]
                blow.tail = behind[0] if behind else None
            blows.append(blow)
        elif not fighter.acted and not fighter.held_by and fighter.place != foes[0].place:
            closing.append(fighter)
    if closing:
        _close_in(fight, closing, foes[0])


def _close_in(fight: Battlefield, fighters: list[Fighter], target: Fighter) -> None:
    """Head for where the target will be, so that two who charge each other meet and do not pass."""
    goal = target.place if target.going is None else target.going
    by_gap: dict[int, list[str]] = {}
    for fighter in fighters:
        place = fighter.step_toward(goal, fighter.profile.speed)
        fighter.declare_move(place, False)
        if fight.logging:
            by_gap.setdefault(abs(goal - place), []).append(fighter.name)
    for gap in sorted(by_gap):
        verb = "closes" if len(by_gap[gap]) == 1 else "close"
        fight.note(f"{some_names(by_gap[gap])} {verb} on {target.name}" + (f", to {gap} m" if gap else ""))


def _get_free(victim: Fighter, side: list[Fighter], resolver: Resolver) -> None:
    if victim.acted or victim.surprised:
        return
    victim.acted = True
    for friend in side:
        busy = friend.web or friend.acted or friend.order or friend.surprised
        if not busy and resolver.fight.can_spray(friend, victim):
            friend.acted = True
            resolver.fight.spray(friend, victim)
            return
    victim.struggle(resolver.dice)
    resolver.fight.note(f"{victim.name} is still webbed" if victim.web else f"{victim.name} tears free of the web")


def _web(fighter: Fighter, target: Fighter) -> Blow | None:
    for attack in fighter.profile.webs:
        if fighter.shots.get(attack.id, _PLENTY) and fighter.distance_to(target) <= attack.reach:
            return Blow(fighter, attack, [target])
    return None


def _best_blow(fight: Battlefield, fighter: Fighter, foes: list[Fighter], enemy: list[Fighter]) -> Blow | None:
    """The best attack that is loaded. If that is less than half as good as an empty gun, reload the gun instead."""
    target = foes[0]
    choices = rated_attacks(fight, fighter, target, len(foes), len(enemy))
    if not choices:
        return None
    if fighter.profile.has_blasts and fighter.place != target.place and _reaches_a_friend(fight, target):
        choices = [
            (worth, attack, count)
            for worth, attack, count in choices
            if attack.area < fight.spacing and not (attack.widest_area and count > 1)
        ]
        if not choices:
            return None
    best_worth, best, count = choices[0]
    if count == 1 and fighter.shots.get(best.id, _PLENTY):
        return Blow(fighter, best, [target])
    can_reload = best.weapon and not best.recharge
    for worth, attack, count in choices:
        shots = fighter.shots.get(attack.id, _PLENTY) if fight.switches["ammunition"] else _PLENTY
        if not shots:
            continue
        if can_reload and 2 * worth < best_worth:
            break
        blow = Blow(fighter, attack, [target])
        if count > 1:
            _widen(fight, blow, count, shots, foes, enemy)
        return blow
    if can_reload:
        fighter.acted = True
        fight.reload(fighter, best)
    return None


def _reaches_a_friend(fight: Battlefield, foe: Fighter) -> bool:
    return foe.place in [each.place for each in fight.combatants if each.side != foe.side and each.body]


def _widen(fight: Battlefield, blow: Blow, count: int, shots: int, foes: list[Fighter], enemy: list[Fighter]) -> None:
    """Turn a blow at one foe into a burst or a blast at up to `count`."""
    attack = blow.attack
    if attack.area or attack.widest_area:
        blow.width = 0 if attack.area else count * fight.spacing
        near = [foe for foe in foes + [foe for foe in enemy if foe not in foes] if foe.place == foes[0].place]
        blow.caught = near[1:count]
    else:
        blow.targets = foes[: max(1, min(count, shots // fight.game.rules["burst_ammo"]))]
    blow.count_cost(fight.game)


def rated_attacks(fight: Battlefield, fighter: Fighter, target: Fighter, facing: int, foes: int) -> list[Rated]:
    """The attacks that can be used on a target, best first. The fighter is `facing` some of all its `foes`."""
    distance = abs(target.place - fighter.place)
    key = (fighter.profile, target.profile, target.cover, distance, facing, foes if distance else 0)
    choices = fight.rated_attacks.get(key)
    if choices is None:
        attacks = fighter.profile.attacks
        rated = []
        for place, attack in enumerate(attacks):
            count = _foes_covered(fight, attack, distance, facing, foes)
            if count and attack.damage and not attack.web_strength:
                rated.append((-_worth(fight, attack, target, distance) * count, place, count))
        choices = fight.rated_attacks[key] = [(-worth, attacks[place], count) for worth, place, count in sorted(rated)]
    return choices


def _foes_covered(fight: Battlefield, attack: Attack, distance: int, facing: int, foes: int) -> int:
    """How many foes one attack is aimed at, or 0 if it is out of range or unsafe."""
    if distance > attack.reach or fight.is_unsafe(attack):
        return 0
    if attack.area > 1 and 2 * distance <= attack.area:
        return 0
    if not distance and 0 < attack.area < fight.game.rules["spacing"]:
        return min(facing, 2)
    width = attack.area or (0 if attack.recharge else min(attack.widest_area, 2 * distance - 1))
    if width > 0:
        return max(1, min(foes if distance else facing, width // fight.spacing))
    if attack.automatic and not fight.shares_bursts:
        return min(facing, max(1, attack.pool // 2))
    return 1


def _worth(fight: Battlefield, attack: Attack, target: Fighter, distance: int) -> int:
    """The pool, times the hundredths of Body that a hit takes on average. Fire counts double."""
    key = attack.damage, target.ar_against(attack)
    if key not in fight.mean_damage:
        odds = damage_odds(fight.game, *key)
        fight.mean_damage[key] = -(-100 * sum([lost * weight for lost, weight in odds.weights.items()]) // odds.total)
    mean = fight.mean_damage[key] * (2 if attack.burns else 1)
    return attack.dice(fight.game, distance) * min(mean, 100 * target.profile.body)
