"""Sees when a fight is a plain duel, whose odds need no simulation."""

from __future__ import annotations

from dicewright.combat.fight import DRAW, LOST, OUTCOMES, STALEMATE, WON
from dicewright.games.force9 import rules
from dicewright.games.force9.fight import tactics
from dicewright.games.force9.rolls.duel import Duelist, duel_work
from dicewright.games.force9.rolls.duel_odds import duel_odds
from dicewright.games.force9.rolls.pools import damage_odds, pool_odds
from dicewright.probability.estimate import as_float

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.data.gamedata import GameData
    from dicewright.games.force9.attacks import Attack
    from dicewright.games.force9.fight import Fight
    from dicewright.games.force9.fight.fighter import Fighter
    from dicewright.probability.distribution import Distribution

NEGLIGIBLE = 1e-6
"""Counted ammunition is left out of a duel that has less than this chance of outlasting it."""
LONGEST_CHECKED = 50


def exact_odds(fight: Fight, work_limit: int) -> Distribution | None:
    """The odds of one against one in reach, unless webs, fire or an empty weapon can come into it."""
    if len(fight.standing(0)) != 1 or len(fight.standing(1)) != 1:
        return None
    first, second = fight.standing(0)[0], fight.standing(1)[0]
    ours, theirs = _only_attack(fight, first, second), _only_attack(fight, second, first)
    if ours is None or theirs is None or first.place != second.place:
        return None
    marine, bug = _duelist(fight, first, ours, theirs), _duelist(fight, second, theirs, ours)
    names = {"marine_wins": WON, "bug_wins": LOST, "both_die": DRAW, "stalemate": STALEMATE}
    if marine.sixes:
        marine, bug = bug, marine
        names.update({"marine_wins": LOST, "bug_wins": WON})
    if marine.sixes or duel_work(marine, bug) > work_limit:
        return None
    loaded = [each.shots[attack.id] for each, attack in ((first, ours), (second, theirs)) if attack.capacity]
    if loaded and fight.counts_shots:
        spared = [_chance_to_spare(fight.game, *pair, min(loaded)) for pair in ((marine, bug), (bug, marine))]
        if min(spared) >= NEGLIGIBLE:
            return None
    odds = duel_odds(fight.game, marine, bug).map(lambda outcome: names[outcome])
    odds.order = OUTCOMES
    return odds


def _only_attack(fight: Fight, fighter: Fighter, foe: Fighter) -> Attack | None:
    """The attack that a fighter would use in every round, if there is one."""
    choices = tactics.preferences(fight, fighter, foe, 1, 1)
    busy = fighter.burning or fighter.web or fighter.held_by or fighter.surprised or fighter.acted or fighter.order
    if not choices or busy or (fighter.profile.webs and fight.switches["webs"]):
        return None
    attack = choices[0][1]
    return None if attack.burns or not attack.pool else attack


def _chance_to_spare(game: GameData, attacker: Duelist, target: Duelist, rounds: int) -> float:
    """At most how likely the target is to live through this many rounds, if the attacker does."""
    hits = pool_odds(game, attacker.pool).combine(pool_odds(game, target.pool), rules.hits).chance(True)
    damage = damage_odds(game, min(attacker.damage, attacker.rend) if attacker.sixes else attacker.damage, target.ar)
    hit = as_float(hits)
    losses = [(0, 1 - hit)] + [(lost, hit * as_float(chance)) for lost, chance in damage.items()]
    wounded = [1.0] + [0.0] * (target.body - 1)
    for _ in range(min(rounds, LONGEST_CHECKED)):
        wounded = [
            sum([wounded[wounds - lost] * chance for lost, chance in losses if lost <= wounds])
            for wounds in range(target.body)
        ]
    return sum(wounded)


def _duelist(fight: Fight, fighter: Fighter, attack: Attack, against: Attack) -> Duelist:
    sixes = attack.sixes if fight.has_grabs else None
    return Duelist(attack.pool, fighter.body, fighter.ar(fight.game, against), attack.damage, sixes, attack.rend)
