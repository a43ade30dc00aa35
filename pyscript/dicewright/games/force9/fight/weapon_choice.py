"""Rates a fighter's attacks against a target, for the tactics."""

from __future__ import annotations

from dicewright.games.force9.entries import constants
from dicewright.games.force9.rolls.hand_odds import damage_odds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.games.force9.attacks import Attack
    from dicewright.games.force9.fight.battlefield import Battlefield
    from dicewright.games.force9.fight.fighter import Fighter

    Rated = tuple[int, Attack, int]
    """An attack's worth, the attack, and how many foes it would be aimed at."""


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


def without_blasts(fight: Battlefield, choices: list[Rated]) -> list[Rated]:
    return [
        (worth, attack, count)
        for worth, attack, count in choices
        if attack.area < fight.spacing and not (attack.widest_area and count > 1)
    ]


def _foes_covered(fight: Battlefield, attack: Attack, distance: int, facing: int, foes: int) -> int:
    """How many foes one attack is aimed at, or 0 if it is out of range or unsafe."""
    if distance > attack.reach or fight.is_unsafe(attack):
        return 0
    if attack.area > 1 and 2 * distance <= attack.area:
        return 0
    if not distance and 0 < attack.area < constants(fight.game)["spacing"]:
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
