"""One marine against one Bug to the death, in reach from the start and with ammunition to spare."""

from __future__ import annotations

from dicewright.games.force9 import rules
from dicewright.games.force9.attacks import Attack, main_attack
from dicewright.games.force9.entries import constants
from dicewright.games.force9.rolls.damage import IGNORES_ARMOR, roll_damage
from dicewright.games.force9.rolls.duel_odds import Duelist, duel_odds, duel_work, is_stalemate
from dicewright.games.force9.rolls.exchange import marine_input
from dicewright.games.force9.rolls.pools import opposed, pool_input, successes
from dicewright.rules import Input, InputError, LimitError, Procedure, Result, odds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypedDict

    from dicewright.games.force9.entries import Bug, Weapon
    from dicewright.rules import GameData, RuleDice

    class DuelValues(TypedDict):
        attack: int
        body: int
        armor: int
        weapon: int
        weapon_entry: Weapon | None
        bug: Bug
        grab: bool
        ignores_armor: bool


LONGEST_DUEL = 200


def _usual_body(game: GameData, values: dict[str, Any]) -> int:
    """A named marine's own Body, or else the average."""
    if values["attack_entry"]:
        return int(values["attack_entry"]["body"])
    scores = odds(constants(game)["characteristic_roll"])
    return int(max(1, (scores.min() + scores.max()) // 2))


def _plain_gun_damage(weapon: Weapon) -> int | None:
    return None if weapon["burns"] or weapon["melee"] else weapon["damage"]


def _duelists(game: GameData, values: DuelValues) -> tuple[Duelist, Duelist]:
    if values["attack"] < 1:
        raise InputError("A duel needs an attack of at least 1 die.")
    bug = values["bug"]
    weapon = values["weapon_entry"]
    ignored = bool(values["ignores_armor"] or (weapon and weapon["ignores_armor"]))
    marine = Duelist(Attack("", "", values["attack"], values["weapon"], 0), values["body"], values["armor"], False)
    return marine, Duelist(main_attack(bug), bug["body"], 0 if ignored else bug["ar"], values["grab"])


def _duel(game: GameData, values: DuelValues, dice: RuleDice) -> Result | str:
    marine, bug = _duelists(game, values)
    if is_stalemate(game, marine, bug):
        return "stalemate"
    grabbed = False
    steps: list[str] = []
    while marine.body and bug.body:
        number = len(steps) + 1
        if number > LONGEST_DUEL:
            raise LimitError(f"Both still stand after {LONGEST_DUEL} rounds, which is the limit. Ask for the odds.")
        ours = dice.pool(f"Round {number}: marine", marine.pool)
        theirs = dice.pool(f"Round {number}: Bug", bug.pool)
        verdict = opposed(game, ours, theirs)
        if verdict in rules.WE_HIT:
            bug.take(roll_damage(game, dice, "Marine's damage", marine.damage))
        if verdict in rules.THEY_HIT:
            marine.take(roll_damage(game, dice, "Bug's damage", bug.rend if grabbed else bug.damage))
            grabbed = grabbed or 0 < bug.sixes_to_grab <= theirs.count(rules.SIDES)
        grabbed = grabbed and verdict != rules.WIN
        held = ", grabbed" if grabbed and marine.body and bug.body else ""
        rolled = f"{successes(game, ours)} against {successes(game, theirs)}"
        steps.append(f"Round {number}: {rolled}. Body left: marine {marine.body}{held}, Bug {bug.body}")
    outcome = "marine_wins" if marine.body else "both_die"
    return Result("", outcome="bug_wins" if bug.body else outcome, steps=steps, details={"rounds": len(steps)})


def _odds(game: GameData, values: Any) -> Any:
    return duel_odds(game, *_duelists(game, values))


def _work(game: GameData, values: Any) -> int:
    return duel_work(*_duelists(game, values))


DUEL = Procedure(
    "force9.duel",
    "Duel to the death",
    "One marine against one Bug, in reach from the first round, with no webs, fire or reloading.",
    [
        marine_input("attack", "Marine's pool", "weapon_entry", start=8),
        Input("body", "Marine's Body", low=1, high=200, usual=_usual_body, follows=["attack"]),
        pool_input("armor", "Marine's AR", kinds=["armor"], field="ar", default="composite"),
        pool_input("weapon", "Damage dice", kinds=["weapon"], field=_plain_gun_damage, default="m250"),
        Input("bug", "Bug", "entry", kinds=["bug"], default="warrior"),
        Input("grab", "Grabs count", "bool", default=True, advanced=True),
        IGNORES_ARMOR,
    ],
    rule=_duel,
    odds=_odds,
    work=_work,
    outcomes=[
        ("marine_wins", "The marine wins"),
        ("both_die", "Both die"),
        ("bug_wins", "The Bug wins"),
        ("stalemate", "Neither can hurt the other"),
    ],
)
PROCEDURES = [DUEL]
