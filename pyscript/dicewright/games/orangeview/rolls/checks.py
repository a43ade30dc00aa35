"""Skill rolls, contests, initiative and first aid."""

from __future__ import annotations

from dicewright.games.orangeview.kinds import PEOPLE, TASK_MODIFIERS, numbers
from dicewright.games.orangeview.mechanics.action_roll import PASS_OR_FAIL, WIN_OR_LOSE, Attempt, open_roll
from dicewright.games.orangeview.mechanics.health import first_aid_dv
from dicewright.games.orangeview.mechanics.stat_blocks import has_medical_kit
from dicewright.games.orangeview.mechanics.terms import number
from dicewright.games.orangeview.rolls.inputs import DV, HINDRANCES, MODIFIER, BonusInput, task_terms
from dicewright.rules import Input, Procedure, about_inputs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.games.orangeview.entries import StatBlock
    from dicewright.games.orangeview.mechanics.stat_blocks import Tested
    from dicewright.games.orangeview.mechanics.terms import Terms
    from dicewright.games.orangeview.rolls.inputs import TaskValues
    from dicewright.rules import GameData, Result, RuleDice

    class CheckValues(TaskValues):
        skill: Tested | None
        dv: int

    class ContestValues(TaskValues):
        against_entry: StatBlock | None
        their_skill: Tested | None

    class FirstAidValues(TaskValues):
        no_kit: bool

    class PatientValues(FirstAidValues):
        hits: int


TESTED = ("skill", "characteristic")
_SKILLED = "Characteristic plus skill."
_BONUS = BonusInput("bonus", "Bonus", _SKILLED, lambda game, values: values["skill"])
_AGAINST = BonusInput("against", "Opponent's bonus", _SKILLED, lambda game, values: values["their_skill"])
_MEDIC = BonusInput("bonus", "Bonus", "INT plus First Aid.", "first-aid")
_SKILL = Input(
    "skill", "Skill", "entry", kinds=TESTED, start="perception", applies=lambda game, values: values["bonus_entry"]
)


def _check_attempt(game: GameData, values: CheckValues) -> Attempt:
    label = values["skill"]["name"] if values["skill"] else "Roll"
    return Attempt(game, _BONUS.terms(game, values) + task_terms(values), values["dv"], [label])


def _contest_attempt(game: GameData, values: ContestValues) -> Attempt:
    opponent = values["against_entry"]
    if opponent and not values["their_skill"]:
        raise about_inputs(f"`their_skill` is missing. Name what {opponent['name']} rolls.")
    ours = _BONUS.terms(game, values) + task_terms(values)
    return Attempt(game, ours, _AGAINST.terms(game, values), ["You", "Opponent"])


def roll_initiative(game: GameData, reflexes: int, dice: RuleDice) -> Result:
    result = open_roll(game, "Initiative", [("REF", reflexes)], dice)
    result.verdict = f"Initiative {number(result.total or 0)}"
    return result


def first_aid_attempt(game: GameData, skilled: Terms, hits: int, values: FirstAidValues) -> Attempt:
    terms = skilled + task_terms(values)
    tools = TASK_MODIFIERS.find(game, "wrong-tools")
    if values["no_kit"] and tools and tools not in values["task"]:
        terms.append((tools["name"], tools["value"]))
    return Attempt(game, terms, first_aid_dv(numbers(game), hits), ["First Aid"])


def _first_aid(game: GameData, values: PatientValues, dice: RuleDice) -> Result:
    result = first_aid_attempt(game, _MEDIC.terms(game, values), values["hits"], values).result(dice)
    result.verdict += ". The patient is stable." if result.outcome == "success" else ". The patient is still dying."
    return result


CHECK = Procedure(
    "orangeview.check",
    "Skill roll",
    "Roll, add your characteristic and skill, and compare the total with the DV.",
    [_BONUS, DV, _SKILL, HINDRANCES, MODIFIER],
    rule=lambda game, values, dice: _check_attempt(game, values).result(dice),
    outcomes=PASS_OR_FAIL,
    common=True,
)
CONTEST = Procedure(
    "orangeview.contest",
    "Contest",
    "Both sides make a skill roll. The other side's total is the DV of the one who started it.",
    [
        _BONUS,
        _AGAINST,
        _SKILL,
        Input(
            "their_skill",
            "Opponent's skill",
            "entry",
            kinds=TESTED,
            usual=lambda game, values: values["skill"],
            applies=lambda game, values: values["against_entry"],
        ),
        HINDRANCES,
        MODIFIER,
    ],
    rule=lambda game, values, dice: dice.once(_contest_attempt, game, values).result(dice, WIN_OR_LOSE),
    outcomes=WIN_OR_LOSE,
)
INITIATIVE = Procedure(
    "orangeview.initiative",
    "Initiative",
    "Roll once as a fight starts, and add REF. The highest total acts first in every phase.",
    [Input("ref", "REF", low=0, high=30, kinds=PEOPLE.ids, field="REF", start=5)],
    rule=lambda game, values, dice: roll_initiative(game, values["ref"], dice),
    unit="initiative",
)
FIRST_AID = Procedure(
    "orangeview.first_aid",
    "First aid",
    "Stop someone from dying. The further their HITS are below zero, the higher the DV.",
    [
        _MEDIC,
        Input("hits", "Patient's HITS", low=-99, high=0, start=-3),
        Input(
            "no_kit",
            "No medical kit",
            "bool",
            follows=["bonus"],
            usual=lambda game, values: bool(values["bonus_entry"]) and not has_medical_kit(game, values["bonus_entry"]),
        ),
        HINDRANCES,
        MODIFIER,
    ],
    rule=_first_aid,
    outcomes=PASS_OR_FAIL,
)
