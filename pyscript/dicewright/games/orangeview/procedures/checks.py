"""Skill rolls, contests, initiative and first aid."""

from __future__ import annotations

from dicewright.errors import InputError
from dicewright.games.orangeview.mechanics.action_roll import Attempt, arithmetic, dice_odds, if_any, number, roll_dice
from dicewright.games.orangeview.mechanics.stat_blocks import PEOPLE, bonus_input, bonus_terms, level
from dicewright.games.orangeview.mechanics.wounds import first_aid_dv
from dicewright.procedures.procedure import Input, Procedure, Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.data.gamedata import GameData
    from dicewright.dice.sources import Source
    from dicewright.games.orangeview.mechanics.action_roll import Terms
    from dicewright.procedures.procedure import Values

PASS_OR_FAIL = [("success", "Success"), ("failure", "Failure")]
TESTED = ("skill", "characteristic")
SKILLED = "Characteristic plus skill."

DV = Input("dv", "DV", low=0, high=99, kinds=("difficulty", "maneuver"), field="dv", start="competent")
MODIFIER = Input("modifier", "Other modifier", default=0, low=-30, high=30, advanced=True)


def hindrances(usual: list[str]) -> Input:
    """Task modifiers, with those that are known to apply already picked and in view."""
    return Input(
        "task",
        "Hindrances",
        "entry",
        kinds=("task-modifier",),
        field="value",
        many=True,
        exclusive="id",
        default=usual,
        advanced=not usual,
    )


HINDRANCES = hindrances([])


def task_terms(values: Values) -> Terms:
    """The hindrances that were picked, and any modifier of the GM's own."""
    terms = [(entry["name"], entry["value"]) for entry in values.get("task", ())]
    return terms + if_any("modifier", values["modifier"])


def _tested(game: GameData, values: Values, who: str, what: str) -> Terms:
    if values[who + "_entry"] and not values[what]:
        name = values[who + "_entry"]["name"]
        raise InputError(f"{what} is missing. Name the skill or characteristic that {name} rolls.")
    return bonus_terms(game, values, who, values[what])


def _check(game: GameData, values: Values) -> Attempt:
    label = values["skill"]["name"] if values["skill"] else "Roll"
    return Attempt(game, _tested(game, values, "bonus", "skill") + task_terms(values), values["dv"], [label])


def _contest(game: GameData, values: Values) -> Attempt:
    values["their_skill"] = values["their_skill"] or values["skill"]
    ours = _tested(game, values, "bonus", "skill") + task_terms(values)
    return Attempt(game, ours, _tested(game, values, "against", "their_skill"), ["You", "Opponent"])


def _first_aid(game: GameData, values: Values) -> Attempt:
    terms = bonus_terms(game, values, "bonus", game.entry("first-aid")) + task_terms(values)
    tools = game.find("wrong-tools", "task-modifier")
    if values["no_kit"] and tools and tools not in values["task"]:
        terms.append((tools["name"], tools["value"]))
    return Attempt(game, terms, first_aid_dv(game.rules, values["hits"]), ["First Aid"])


def _roll_first_aid(game: GameData, values: Values, source: Source) -> Result:
    result = _first_aid(game, values).roll(source)
    result.verdict += ". The patient is " + ("stable." if result.outcome == "success" else "still dying.")
    return result


def roll_initiative(game: GameData, reflexes: int, source: Source) -> Result:
    result = Result("")
    dice = roll_dice(game.rules, source, result.groups, "Initiative")
    result.total, result.verdict = reflexes + dice, f"Initiative {number(reflexes + dice)}"
    result.steps.append(arithmetic("Initiative", dice, [("REF", reflexes)]))
    return result


_BONUS = bonus_input("bonus", "Bonus", lambda block: 0, SKILLED)
SKILL = Input("skill", "Skill", "entry", kinds=TESTED, optional=True, advanced=True, help="For a named person.")

PROCEDURES = [
    Procedure(
        "orangeview.check",
        "Skill roll",
        "Roll, add your characteristic and skill, and compare the total with the DV.",
        [_BONUS, DV, SKILL, HINDRANCES, MODIFIER],
        roll=lambda game, values, source: _check(game, values).roll(source),
        odds=lambda game, values: _check(game, values).odds(),
        outcomes=PASS_OR_FAIL,
        common=True,
    ),
    Procedure(
        "orangeview.contest",
        "Contest",
        "Both sides make a skill roll. The other side's total is the DV of the one who started it.",
        [
            _BONUS,
            bonus_input("against", "Opponent's bonus", lambda block: 0, SKILLED),
            SKILL,
            Input("their_skill", "Opponent's skill", "entry", kinds=TESTED, optional=True, advanced=True),
            HINDRANCES,
            MODIFIER,
        ],
        roll=lambda game, values, source: _contest(game, values).roll(source, "win", "lose"),
        odds=lambda game, values: _contest(game, values).odds("win", "lose"),
        outcomes=[("win", "Win"), ("lose", "Lose")],
    ),
    Procedure(
        "orangeview.initiative",
        "Initiative",
        "Roll once as a fight starts, and add REF. The highest total acts first in every phase.",
        [Input("ref", "REF", low=0, high=30, kinds=PEOPLE, field="REF", start=5)],
        roll=lambda game, values, source: roll_initiative(game, values["ref"], source),
        odds=lambda game, values: dice_odds(game.rules) + values["ref"],
        unit="initiative",
    ),
    Procedure(
        "orangeview.first_aid",
        "First aid",
        "Stop someone from dying. The further their HITS are below zero, the higher the DV.",
        [
            bonus_input(
                "bonus", "Bonus", lambda block: block["INT"] + level(block, "first-aid"), "INT plus First Aid."
            ),
            Input("hits", "Patient's HITS", low=-99, high=0, start=-3),
            Input("no_kit", "No medical kit", "bool"),
            HINDRANCES,
            MODIFIER,
        ],
        roll=_roll_first_aid,
        odds=lambda game, values: _first_aid(game, values).odds(),
        outcomes=PASS_OR_FAIL,
    ),
]
