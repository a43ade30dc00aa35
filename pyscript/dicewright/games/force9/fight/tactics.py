"""What everyone does when no player is deciding. TACTICS says the same in words."""

from __future__ import annotations

from dicewright.combat.combatant import some_names
from dicewright.games.force9 import rules
from dicewright.games.force9.fight.exchanges import Blow
from dicewright.games.force9.rolls.hazards import roll_escape
from dicewright.games.force9.rolls.pools import damage_odds
from dicewright.procedures.inputs import Input

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.games.force9.attacks import Attack
    from dicewright.games.force9.fight import Fight
    from dicewright.games.force9.fight.fighter import Fighter
    from dicewright.games.force9.fight.resolver import Referee

BUGS_FIRST = (1, 0)
TACTICS = [
    "Each side spreads evenly over the other, and goes for the most wounded foe in front of it. Swarms gang up.",
    "Marines use the weapon that promises the most damage, and switch or reload when it runs dry.",
    "They fire bursts at several foes unless targets share the roll, and fire blasts only when no friend is inside.",
    "Bugs declare first, and a Spinner webs a free marine before it bites.",
    "A squadmate sprays a web away, or else the victim struggles.",
    "Anyone out of reach closes in. Nobody flees, takes cover or stops to heal.",
]
SWITCHES = [
    Input("distance", "Starting distance in meters", default=0, low=0, high=2000),
    Input("grabs", "Warriors grab", "bool", default=True, advanced=True),
    Input("webs", "Spinners throw webs", "bool", default=True, advanced=True),
    Input("tails", "Marines stand behind Warriors", "bool", advanced=True, help="So that tails can strike"),
    Input("swarms", "Swarms gang up", "bool", default=True, advanced=True),
    Input("ammunition", "Count ammunition", "bool", default=True, advanced=True),
    Input("aboard_ship", "Aboard ship", "bool", advanced=True, help="Lasers stay holstered"),
    Input("spacing", "Meters between foes", optional=True, low=1, high=20, advanced=True, help="For blasts"),
]


def plan(fight: Fight, referee: Referee, declaring: tuple[int, ...] = BUGS_FIRST) -> list[Blow]:
    """The blows of everyone on these sides who is still to declare. Those with something else to do, do it now."""
    sides = fight.standing(0), fight.standing(1)
    lanes = min(len(sides[0]), len(sides[1]))
    for side in sides:
        if lanes and side[0].profile.swarms and fight.switches["swarms"] and all(each.profile.swarms for each in side):
            lanes = min(lanes, max(1, len(side) // fight.game.rules["swarm_ratio"]))
    blows: list[Blow] = []
    for number in declaring:
        for fighter in sides[number]:
            if fighter.web:
                _get_free(fighter, sides[number], referee)
        for lane in range(lanes):
            foes = sides[1 - number][lane::lanes]
            if len(foes) > 1:
                foes = sorted(foes, key=lambda foe: (foe.body, foe.id))
            _engage(fight, referee, sides[number][lane::lanes], foes, sides[1 - number], blows)
    return blows


def _engage(
    fight: Fight,
    referee: Referee,
    ours: list[Fighter],
    foes: list[Fighter],
    enemy: list[Fighter],
    blows: list[Blow],
) -> None:
    webbing = not fight.switches["webs"] or foes[0].web
    closing: list[Fighter] = []
    for fighter in ours:
        if fighter.acted or fighter.order or fighter.surprised or fighter.web:
            continue
        profile, facing = fighter.profile, foes
        if fight.has_grabs and fighter.entry:
            facing = [foe for foe in enemy if foe.held_by == fighter.id] or foes
        blow = _web(fighter, facing[0]) if profile.webs and not webbing else None
        if blow:
            webbing = True
        else:
            blow = _best_blow(fight, referee, fighter, facing, enemy)
        if blow:
            if profile.tail and fight.switches["tails"]:
                behind = [foe for foe in foes if foe is not facing[0] and foe.place == fighter.place]
                blow.tail = behind[0] if behind else None
            blows.append(blow)
        elif not fighter.acted and not fighter.held_by and fighter.place != foes[0].place:
            closing.append(fighter)
    if closing:
        _close_in(closing, foes[0], referee)


def _close_in(fighters: list[Fighter], target: Fighter, referee: Referee) -> None:
    """Head for where the target will be, so that two who charge each other meet and do not pass."""
    goal = target.place if target.going is None else target.going
    by_gap: dict[int, list[str]] = {}
    for fighter in fighters:
        fighter.going, fighter.acted, fighter.taking_cover = fighter.step_toward(goal), True, False
        if referee.telling:
            by_gap.setdefault(abs(goal - fighter.going), []).append(fighter.name)
    for gap in sorted(by_gap):
        verb = "closes" if len(by_gap[gap]) == 1 else "close"
        referee.tell(f"{some_names(by_gap[gap])} {verb} on {target.name}" + (f", to {gap} m" if gap else ""))


def _get_free(victim: Fighter, side: list[Fighter], referee: Referee) -> None:
    if victim.acted or victim.surprised:
        return
    victim.acted = True
    for friend in side:
        busy = friend.web or friend.acted or friend.order or friend.surprised
        if not busy and referee.fight.can_spray(friend, victim):
            friend.acted, victim.web = True, 0
            referee.tell(f"{friend.name} sprays {victim.name} free")
            return
    struggle(victim, referee)


def struggle(victim: Fighter, referee: Referee) -> str | None:
    result = roll_escape(referee.fight.game, victim.profile.brawn, victim.web, referee.source)
    referee.groups += result.groups
    if result.outcome == "free":
        victim.web = 0
    referee.tell(f"{victim.name} {'is still webbed' if victim.web else 'tears free of the web'}")
    return result.outcome


def _web(fighter: Fighter, target: Fighter) -> Blow | None:
    for attack in fighter.profile.webs:
        if fighter.shots.get(attack.id, 1) and abs(target.place - fighter.place) <= attack.reach:
            return Blow(fighter, attack, [target])
    return None


def _best_blow(
    fight: Fight, referee: Referee, fighter: Fighter, foes: list[Fighter], enemy: list[Fighter]
) -> Blow | None:
    """The best attack that is loaded, unless it is less than half as good as one that could be."""
    choices = preferences(fight, fighter, foes[0], len(foes), len(enemy))
    if fighter.place != foes[0].place:
        choices = _sparing_friends(fight, fighter, foes[0], choices)
    for worth, attack, count in choices:
        shots = fighter.shots.get(attack.id, 999) if fight.counts_shots else 999
        if not shots:
            continue
        best = choices[0][1]
        if 2 * worth < choices[0][0] and best.weapon and not best.recharge:
            break
        if count == 1:
            return Blow(fighter, attack, foes[:1])
        return _spread(fight, Blow(fighter, attack, foes[:1]), count, shots, foes, enemy)
    if choices and choices[0][1].weapon and not choices[0][1].recharge:
        best = choices[0][1]
        fighter.shots[best.id], fighter.acted = best.capacity or 0, True
        referee.tell(f"{fighter.name} reloads the {best.name}")
    return None


def _sparing_friends(
    fight: Fight, fighter: Fighter, target: Fighter, choices: list[tuple[int, Attack, int]]
) -> list[tuple[int, Attack, int]]:
    """The choices without the blasts, if a friend is within the target's reach."""
    for friend in fight.combatants:
        if friend.place == target.place and friend.side == fighter.side and friend.body:
            return [each for each in choices if each[1].area < fight.spacing and not (each[1].widest and each[2] > 1)]
    return choices


def _spread(fight: Fight, blow: Blow, count: int, shots: int, foes: list[Fighter], enemy: list[Fighter]) -> Blow:
    """Turn a blow at one foe into a burst or a blast at up to `count`."""
    attack, target = blow.attack, foes[0]
    if attack.area or attack.widest:
        blow.width = 0 if attack.area else count * fight.spacing
        near = [foe for foe in foes + [foe for foe in enemy if foe not in foes] if foe.place == target.place]
        blow.caught = near[1:count]
    else:
        blow.targets = foes[: max(1, min(count, shots // fight.game.rules["burst_ammo"]))]
    blow.cost = rules.shots_needed(fight.game, attack.weapon or {}, len(blow.targets), blow.width)
    return blow


def preferences(
    fight: Fight, fighter: Fighter, target: Fighter, facing: int, foes: int
) -> list[tuple[int, Attack, int]]:
    """The attacks that can be used on a target, best first, each with its worth and how many foes it is aimed at."""
    gap = abs(target.place - fighter.place)
    key = (target.profile, target.cover, gap, facing, foes if gap else 0)
    choices = fighter.profile.preferences.get(key)
    if choices is None:
        rated = []
        for place, attack in enumerate(fighter.profile.attacks):
            count = _foes_covered(fight, attack, gap, facing, foes)
            if count and attack.damage and not attack.web:
                rated.append((-_worth(fight, attack, target, gap) * count, place, count))
        choices = [(-worth, fighter.profile.attacks[place], count) for worth, place, count in sorted(rated)]
        fighter.profile.preferences[key] = choices
    return choices


def _foes_covered(fight: Fight, attack: Attack, gap: int, facing: int, foes: int) -> int:
    """How many foes one attack is aimed at, or 0 if it is out of range or unsafe."""
    if gap > attack.reach or fight.is_unsafe(attack):
        return 0
    if attack.area > 1 and 2 * gap <= attack.area:
        return 0
    width = attack.area or (0 if attack.recharge else min(attack.widest, 2 * gap - 1))
    if 0 < attack.area < fight.game.rules["spacing"] and not gap:
        return min(facing, 2)
    if width > 0:
        return int(max(1, min(foes if gap else facing, width // fight.spacing)))
    return min(facing, max(1, attack.pool // 2)) if attack.automatic and not fight.shares_bursts else 1


def _worth(fight: Fight, attack: Attack, target: Fighter, gap: int) -> int:
    """The pool, times the hundredths of Body that a hit takes on average. Fire counts double."""
    game = fight.game
    ar = target.ar(game, attack)
    key = attack.damage, ar
    if key not in fight.mean_damage:
        odds = damage_odds(game, attack.damage, ar)
        fight.mean_damage[key] = -(-100 * sum([lost * weight for lost, weight in odds.weights.items()]) // odds.total)
    pool = rules.at_long_range(game, attack.pool) if gap > attack.medium else attack.pool
    return int(pool * min(fight.mean_damage[key] * (2 if attack.burns else 1), 100 * target.profile.body))
