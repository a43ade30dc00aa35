"""One marine against one Bug to the death, in reach from the start and with ammunition to spare."""

from __future__ import annotations

from dicewright.games.force9 import rules
from dicewright.games.force9.attacks import Attack, main_attack
from dicewright.games.force9.rolls.damage import IGNORES_ARMOR, roll_damage
from dicewright.games.force9.rolls.duel_odds import Duelist, duel_odds, duel_work, is_stalemate
from dicewright.games.force9.rolls.inputs import body_input, marine_input, pool_input
from dicewright.rules import Input, InputError, LimitError, Result, asks, odds, procedure

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.games.force9.game_types import Bug, Game, Weapon
    from dicewright.rules import Distribution, NamedNumber, RuleDice, Values

LONGEST_DUEL = 200
_OUTCOMES = [
    ("marine_wins", "The marine wins"),
    ("both_die", "Both die"),
    ("bug_wins", "The Bug wins"),
    ("stalemate", "Neither can hurt the other"),
]


def _usual_body(game: Game, values: Values) -> int:
    """A named marine's own Body, or else the average."""
    if values["attack_entry"]:
        return int(values["attack_entry"]["body"])
    scores = odds(game.rules["characteristic_roll"])
    return int(max(1, (scores.min() + scores.max()) // 2))


def _plain_gun_damage(weapon: Weapon) -> int | None:
    return None if weapon["burns"] or weapon["melee"] else weapon["damage"]


@procedure(
    "Duel to the death",
    "One marine against one Bug, in reach from the first round, with no webs, fire or reloading.",
    _OUTCOMES,
)
@asks(marine_input("attack", "Marine's pool", "weapon_entry", start=8))
@asks(body_input("body", "Marine's Body", usual=_usual_body, follows=["attack"]))
@asks(pool_input("armor", "Marine's AR", kinds=["armor"], field="ar", default="composite"))
@asks(pool_input("weapon", "Damage dice", kinds=["weapon"], field=_plain_gun_damage, named=True, default="m250"))
@asks(Input("bug", "Bug", "entry", kinds=["bug"], default="warrior"))
@asks(Input("grab", "Grabs count", "bool", default=True, advanced=True), IGNORES_ARMOR)
def duel(
    game: Game,
    roller: RuleDice,
    attack: int,
    body: int,
    armor: int,
    weapon: NamedNumber[Weapon],
    bug: Bug,
    grab: bool,
    ignores_armor: bool,
) -> Result | Distribution | str:
    if attack < 1:
        raise InputError("A duel needs an attack of at least 1 die.")
    ignored = ignores_armor or (weapon.entry and weapon.entry["ignores_armor"])
    marine = Duelist(Attack("", "", attack, weapon.value, 0), body, armor, False)
    foe = Duelist(main_attack(bug), bug["body"], 0 if ignored else bug["ar"], grab)
    if roller.for_odds:
        roller.spend(duel_work(marine, foe))
        return duel_odds(game, marine, foe)
    return "stalemate" if is_stalemate(game, marine, foe) else _fight_it_out(game, roller, marine, foe)


def _fight_it_out(game: Game, roller: RuleDice, marine: Duelist, bug: Duelist) -> Result:
    grabbed = False
    steps: list[str] = []
    while marine.body and bug.body:
        number = len(steps) + 1
        if number > LONGEST_DUEL:
            raise LimitError(f"Both still stand after {LONGEST_DUEL} rounds, which is the limit. Ask for the odds.")
        ours = roller.pool(f"Round {number}: marine", marine.pool)
        theirs = roller.pool(f"Round {number}: Bug", bug.pool)
        verdict = rules.opposed(game, ours, theirs)
        if verdict in rules.WE_HIT:
            bug.take(roll_damage(game, roller, "Marine's damage", marine.damage))
        if verdict in rules.THEY_HIT:
            marine.take(roll_damage(game, roller, "Bug's damage", bug.rend if grabbed else bug.damage))
            grabbed = grabbed or 0 < bug.sixes_to_grab <= theirs.count(rules.SIDES)
        grabbed = grabbed and verdict != rules.WIN
        held = ", grabbed" if grabbed and marine.body and bug.body else ""
        rolled = f"{rules.successes(game, ours)} against {rules.successes(game, theirs)}"
        steps.append(f"Round {number}: {rolled}. Body left: marine {marine.body}{held}, Bug {bug.body}")
    outcome = "marine_wins" if marine.body else "both_die"
    return Result("", outcome="bug_wins" if bug.body else outcome, steps=steps, details={"rounds": len(steps)})
