"""Skill rolls, contests, initiative and first aid."""

from __future__ import annotations

from dicewright.games.orangeview.mechanics.action_roll import PASS_OR_FAIL, WIN_OR_LOSE, Attempt, open_roll
from dicewright.games.orangeview.mechanics.health import first_aid_dv
from dicewright.games.orangeview.mechanics.stat_blocks import PEOPLE, has_medical_kit
from dicewright.games.orangeview.rolls.inputs import DV, HINDRANCES, MODIFIER, Bonus, BonusInput, task_terms
from dicewright.rules import Input, Result, RuleDice, Values, about_inputs, asks, procedure, with_minus

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.games.orangeview.game_types import Game, TaskModifier
    from dicewright.games.orangeview.mechanics.stat_blocks import Tested
    from dicewright.games.orangeview.mechanics.terms import Terms

TESTED = ("skill", "characteristic")
_BONUS = BonusInput("bonus", "Bonus", "Characteristic plus skill.", lambda game, values: values["skill"])
_AGAINST = BonusInput("against", "Opponent's bonus", _BONUS.help, lambda game, values: values["their_skill"])
_SKILL = Input(
    "skill", "Skill", "entry", kinds=TESTED, start="perception", applies=lambda _, values: values["bonus_entry"]
)
_THEIR_SKILL = Input(
    "their_skill",
    "Opponent's skill",
    "entry",
    kinds=TESTED,
    usual=lambda game, values: values["skill"],
    applies=lambda game, values: values["against_entry"],
)


@procedure(
    "Skill roll",
    "Roll, add your characteristic and skill, and compare the total with the DV.",
    PASS_OR_FAIL,
    common=True,
)
@asks(_BONUS, DV, _SKILL, HINDRANCES, MODIFIER)
def check(
    game: Game, dice: RuleDice, bonus: Bonus, dv: int, skill: Tested | None, task: list[TaskModifier], modifier: int
) -> Result:
    label = skill["name"] if skill else "Roll"
    return Attempt(game, bonus.terms + task_terms(task, modifier), dv, [label]).result(dice)


@procedure(
    "Contest", "Both sides make a skill roll. The other side's total is the DV of the one who started it.", WIN_OR_LOSE
)
@asks(_BONUS, _AGAINST, _SKILL, _THEIR_SKILL, HINDRANCES, MODIFIER)
def contest(
    game: Game, dice: RuleDice, bonus: Bonus, against: Bonus, task: list[TaskModifier], modifier: int, **skills: object
) -> Result:
    if against.person and not skills["their_skill"]:
        raise about_inputs(f"`their_skill` is missing. Name what {against.person['name']} rolls.")
    attempt = Attempt(game, bonus.terms + task_terms(task, modifier), against.terms, ["You", "Opponent"])
    return attempt.result(dice, WIN_OR_LOSE)


@procedure(
    "Initiative",
    "Roll once as a fight starts, and add REF. The highest total acts first in every phase.",
    unit="initiative",
)
@asks(Input("ref", "REF", low=0, high=30, kinds=PEOPLE, field="REF", start=5))
def initiative(game: Game, dice: RuleDice, ref: int) -> Result:
    result = open_roll(game, "Initiative", [("REF", ref)], dice)
    result.verdict = f"Initiative {with_minus(result.total or 0)}"
    return result


def first_aid_attempt(game: Game, terms: Terms, hits: int, no_kit: bool, task: list[TaskModifier]) -> Attempt:
    """`terms` already has the hindrances in `task`."""
    tools = game.find("wrong-tools", "task-modifier")
    if no_kit and tools and tools not in task:
        terms = terms + [(tools["name"], tools["value"])]
    return Attempt(game, terms, first_aid_dv(game.rules, hits), ["First Aid"])


def _lacks_a_kit(game: Game, values: Values) -> bool:
    return bool(values["bonus_entry"]) and not has_medical_kit(game, values["bonus_entry"])


@procedure(
    "First aid", "Stop someone from dying. The further their HITS are below zero, the higher the DV.", PASS_OR_FAIL
)
@asks(BonusInput("bonus", "Bonus", "INT plus First Aid.", lambda game, values: "first-aid"))
@asks(Input("hits", "Patient's HITS", low=-99, high=0, start=-3))
@asks(Input("no_kit", "No medical kit", "bool", follows=["bonus"], usual=_lacks_a_kit), HINDRANCES, MODIFIER)
def first_aid(
    game: Game, dice: RuleDice, bonus: Bonus, hits: int, no_kit: bool, task: list[TaskModifier], modifier: int
) -> Result:
    result = first_aid_attempt(game, bonus.terms + task_terms(task, modifier), hits, no_kit, task).result(dice)
    result.verdict += ". The patient is stable." if result.outcome == "success" else ". The patient is still dying."
    return result
