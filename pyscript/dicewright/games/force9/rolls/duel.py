"""One marine against one Bug to the death, in reach from the start and with ammunition to spare."""

from __future__ import annotations

from collections import namedtuple

import dicewright
from dicewright.errors import InputError, LimitError
from dicewright.games.force9 import rules, skills
from dicewright.games.force9.rolls.damage import IGNORES_ARMOR
from dicewright.games.force9.rolls.exchange import marine_input
from dicewright.games.force9.rolls.pools import pool_input, roll_damage, roll_pool
from dicewright.procedures.procedure import Input, Procedure, Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.data.gamedata import GameData
    from dicewright.dice.results import Group
    from dicewright.dice.sources import Source
    from dicewright.probability.distribution import Distribution
    from dicewright.procedures.procedure import Values

# `ar` is what counts against the other side's attack. Only the Bug's side has `sixes` to grab with and a `rend`.
Duelist = namedtuple("Duelist", ("pool", "body", "ar", "damage", "sixes", "rend"))

LONGEST_DUEL = 200
_OUTCOMES = [
    ("marine_wins", "The marine wins"),
    ("both_die", "Both die"),
    ("bug_wins", "The Bug wins"),
    ("stalemate", "Neither can hurt the other"),
]


def _average_score(game: GameData) -> int:
    scores = dicewright.odds(game.rules["characteristic_roll"])
    return int(max(1, (scores.min() + scores.max()) // 2))


def _duelists(game: GameData, values: Values) -> tuple[Duelist, Duelist]:
    bug, weapon, named = values["bug"], values["weapon_entry"] or {}, values["attack_entry"]
    if values["attack"] < 1:
        raise InputError("A duel needs an attack of at least 1 die.")
    claw = rules.main_attack(bug) or {"damage": 0, "sixes": None}
    rend = rules.special_attack(bug, rules.AFTER_A_GRAB) or claw
    ar = rules.protection(game, bug["ar"], ignored=bool(values["ignores_armor"] or weapon.get("ignores_armor")))
    body = values["body"] or (named["body"] if named else _average_score(game))
    skilled = named and weapon and skills.ready_made_pool(game, named, game.entry(weapon["skill"], "skill"))
    marine = Duelist(skilled or values["attack"], body, values["armor"], values["weapon"], None, 0)
    sixes = claw["sixes"] if values["grab"] else None
    return marine, Duelist(bug["cs"], bug["body"], ar, claw["damage"], sixes, rend["damage"])


def is_stalemate(game: GameData, marine: Duelist, bug: Duelist) -> bool:
    most = max(rules.damage_scores(game))
    worst = max(bug.damage, bug.rend) if bug.sixes and bug.sixes <= bug.pool else bug.damage
    return not rules.body_lost(most * marine.damage, bug.ar) and not rules.body_lost(most * worst, marine.ar)


def _roll_duel(game: GameData, values: Values, source: Source) -> Result:
    marine, bug = _duelists(game, values)
    if is_stalemate(game, marine, bug):
        return Result(dict(_OUTCOMES)["stalemate"], outcome="stalemate")
    body, bug_body, grabbed = marine.body, bug.body, False
    groups: list[Group] = []
    steps: list[str] = []
    while body and bug_body:
        number = len(steps) + 1
        if number > LONGEST_DUEL:
            raise LimitError(f"Both still stand after {LONGEST_DUEL} rounds, which is the limit. Ask for the odds.")
        ours, our_dice = roll_pool(game, f"Round {number}: marine", marine.pool, source)
        theirs, their_dice = roll_pool(game, f"Round {number}: Bug", bug.pool, source)
        groups += [our_dice, their_dice]
        if rules.hits(ours, theirs):
            damage, group, _ = roll_damage(game, "Marine's damage", marine.damage, source)
            bug_body = max(0, bug_body - rules.body_lost(damage, bug.ar))
            groups.append(group)
        claws = rules.grab_verdict(theirs, their_dice.faces.count(rules.SIDES), ours, bug.sixes)
        if claws != "miss":
            damage, group, _ = roll_damage(game, "Bug's damage", bug.rend if grabbed else bug.damage, source)
            body = max(0, body - rules.body_lost(damage, marine.ar))
            groups.append(group)
        grabbed = claws == "grabbed" or (grabbed and rules.verdict(ours, theirs) != rules.WIN)
        held = ", grabbed" if grabbed and body and bug_body else ""
        steps.append(f"Round {number}: {ours} against {theirs}. Body left: marine {body}{held}, Bug {bug_body}")
    outcome = "marine_wins" if body else "bug_wins" if bug_body else "both_die"
    return Result(dict(_OUTCOMES)[outcome], outcome=outcome, groups=groups, steps=steps, details={"rounds": len(steps)})


def _odds(game: GameData, values: Values) -> Distribution:
    from dicewright.games.force9.rolls.duel_odds import duel_odds

    return duel_odds(game, *_duelists(game, values))


def duel_work(marine: Duelist, bug: Duelist) -> int:
    """Each pair of wounds takes a few sums over weights whose length grows with the Body and the dice in play."""
    dice = 2 * bug.pool + marine.pool + marine.damage + max(bug.damage, bug.rend)
    words = (marine.body + bug.body) * dice // 10
    terms = min(marine.body, 2 * bug.rend) + min(bug.body, 2 * marine.damage) + dice
    return int(marine.body * bug.body * (8 + words * terms // 250) + words * words // 50 + 5 * marine.pool * bug.pool)


DUEL = Procedure(
    "force9.duel",
    "Duel to the death",
    "One marine against one Bug, in reach from the first round, with no webs, fire or reloading.",
    [
        marine_input("attack", "Marine's pool"),
        Input(
            "body", "Marine's Body", optional=True, low=1, high=200, help="A named marine's own, or else the average"
        ),
        pool_input("armor", "Marine's AR", kinds=["armor"], field="ar", default="composite"),
        pool_input(
            "weapon",
            "Damage dice",
            kinds=["weapon"],
            field=lambda each: None if each["burns"] or each["melee"] else each["damage"],
            default="m250",
        ),
        Input("bug", "Bug", "entry", kinds=["bug"], default="warrior"),
        Input("grab", "Grabs count", "bool", default=True, advanced=True),
        IGNORES_ARMOR,
    ],
    roll=_roll_duel,
    odds=_odds,
    outcomes=_OUTCOMES,
    work=lambda game, values: duel_work(*_duelists(game, values)),
)
PROCEDURES = [DUEL]
