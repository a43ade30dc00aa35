"""Sees when a fight is a plain duel, whose odds need no simulation."""

from __future__ import annotations

from dicewright.games.force9 import rules
from dicewright.games.force9.fight.tactics import rated_attacks
from dicewright.games.force9.rolls.duel_odds import Duelist, duel_odds, duel_work, pool_odds
from dicewright.rules.combat import DRAW, LOST, OUTCOMES, STALEMATE, WON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.games.force9.attacks import Attack
    from dicewright.games.force9.fight.battlefield import Battlefield
    from dicewright.games.force9.fight.fighter import Fighter
    from dicewright.games.force9.game_types import Game
    from dicewright.rules import Distribution

NEGLIGIBLE = 1e-6
"""Counted ammunition is left out of a duel that has less than this chance of outlasting it."""
LONGEST_CHECKED = 50


def exact_odds(fight: Battlefield, work_limit: int) -> Distribution | None:
    """The odds of one against one in reach, unless webs, fire or an empty weapon can come into it."""
    if len(fight.standing(0)) != 1 or len(fight.standing(1)) != 1:
        return None
    first = fight.standing(0)[0]
    second = fight.standing(1)[0]
    ours = _only_attack(fight, first, second)
    theirs = _only_attack(fight, second, first)
    if ours is None or theirs is None or first.place != second.place:
        return None
    marine = Duelist(ours, first.body, first.ar_against(theirs), fight.has_grabs)
    bug = Duelist(theirs, second.body, second.ar_against(ours), fight.has_grabs)
    names = {"marine_wins": WON, "bug_wins": LOST, "both_die": DRAW, "stalemate": STALEMATE}
    if marine.sixes_to_grab:
        marine, bug = bug, marine
        names.update({"marine_wins": LOST, "bug_wins": WON})
    if marine.sixes_to_grab or duel_work(marine, bug) > work_limit:
        return None
    loaded = [each.shots[attack.id] for each, attack in ((first, ours), (second, theirs)) if attack.capacity]
    if loaded and fight.switches["ammunition"]:
        spared = [_chance_to_spare(fight.game, *pair, min(loaded)) for pair in ((marine, bug), (bug, marine))]
        if min(spared) >= NEGLIGIBLE:
            return None
    odds = duel_odds(fight.game, marine, bug).map(lambda outcome: names[outcome])
    odds.order = OUTCOMES
    return odds


def _only_attack(fight: Battlefield, fighter: Fighter, foe: Fighter) -> Attack | None:
    """The attack that a fighter would use in every round, if there is one."""
    choices = rated_attacks(fight, fighter, foe, 1, 1)
    busy = fighter.burning or fighter.web or fighter.held_by or fighter.surprised or fighter.acted or fighter.order
    if not choices or busy or (fighter.profile.webs and fight.switches["webs"]):
        return None
    attack = choices[0][1]
    return None if attack.burns or not attack.pool else attack


def _chance_to_spare(game: Game, attacker: Duelist, target: Duelist, rounds: int) -> float:
    """At most how likely the target is to live through this many rounds, if the attacker does."""
    count = min(attacker.damage, attacker.rend) if attacker.sixes_to_grab else attacker.damage
    damage = rules.damage_odds(game, count, target.ar)
    verdicts = pool_odds(game, attacker.pool).combine(pool_odds(game, target.pool), rules.verdict)
    one_round = verdicts.combine(damage, lambda verdict, lost: lost if verdict in rules.WE_HIT else 0)
    # MicroPython cannot divide huge integers, so they are scaled first.
    losses = [(lost, weight * 10**9 // one_round.total / 1e9) for lost, weight in one_round.weights.items()]
    wounded = [1.0] + [0.0] * (target.body - 1)
    for _ in range(min(rounds, LONGEST_CHECKED)):
        wounded = [
            sum([wounded[wounds - lost] * chance for lost, chance in losses if lost <= wounds])
            for wounds in range(target.body)
        ]
    return sum(wounded)
