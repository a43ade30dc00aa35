"""What a player does between rolls. In a tracker, turns and phases do the same through the same methods of Person."""

from __future__ import annotations

from dicewright.games.orangeview.character.rolls import weapon_input
from dicewright.games.orangeview.kinds import WEAPONS
from dicewright.rules import Input, Result
from dicewright.rules.characters import action_on

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.games.orangeview.character.person import Person
    from dicewright.games.orangeview.entries import Numbers
    from dicewright.rules import Procedure, Source, Values

_PHASES = [Input("phases", "Phases", default=1, low=1, high=1200)]


def award_inputs(rules: Numbers) -> list[Input]:
    usual = f"A session earns {rules['xp_least']} to {rules['xp_most']}."
    return [
        Input("xp", "XP", default=rules["xp_least"], low=1, high=999, help=usual),
        Input("reason", "For", "text", default="A session"),
    ]


def upkeep_actions(person: Person) -> list[Procedure]:
    actions = [
        action_on(person, "wait", "Time passes", _wait, _PHASES, summary="Count down each condition."),
        action_on(person, "award", "Earn XP", _award, award_inputs(person.rules)),
    ]
    if person.guns:
        actions.append(action_on(person, "reload", "Reload", _reload, [weapon_input(person.guns)]))
    if not person.down:
        actions.append(action_on(person, "recover", "Recover", _recover, summary="Regain your REC in STUN."))
    return actions


def _wait(person: Person, values: Values, source: Source) -> Result:
    for _ in range(values["phases"]):
        person.pass_phase()
    person.stunned = False
    return Result(person.report())


def _award(person: Person, values: Values, source: Source) -> Result:
    return person.earn(values["xp"], values["reason"])


def _reload(person: Person, values: Values, source: Source) -> Result:
    return person.reload(WEAPONS.entry(person.game, values["weapon"]))


def _recover(person: Person, values: Values, source: Source) -> Result:
    return person.recover()
