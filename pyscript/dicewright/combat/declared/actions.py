"""What the GM of a declared fight can do to move it on."""

from __future__ import annotations

from dicewright.characters.actions import action_on
from dicewright.characters.declared.play.actor import LARGEST
from dicewright.combat.declared.attack import AttackAction
from dicewright.dice.results import Result
from dicewright.language import _
from dicewright.procedures.inputs import Input

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.combat.declared.fight import Fight
    from dicewright.combat.declared.fighter import Fighter
    from dicewright.dice.sources import Source
    from dicewright.procedures.procedure import Procedure, Values

    Turn = tuple[Fight, Fighter]


def fight_actions(fight: Fight) -> list[Procedure]:
    actions = []
    up_next = fight.up_next()
    if fight.newcomers():
        title = _("Roll initiative") if fight.rules.initiative else _("Begin")
        actions.append(action_on(fight, "begin", title, _begin, rolls=True))
    elif up_next and not fight.outcome():
        actions.append(action_on((fight, up_next), "end_turn", _("End turn"), _end_turn))
    actions.append(action_on(fight, "next_round", _("Next {round}").format(round=fight.ROUND.lower()), _next_round))
    if fight.rules.attack and not fight.outcome():
        summary = _("Everyone who has not acted attacks, as in a forecast.")
        actions.append(
            action_on(
                fight,
                "play",
                _("Play the {round}").format(round=fight.ROUND.lower()),
                _play,
                rolls=True,
                summary=summary,
            )
        )
    return actions


def fighter_actions(fight: Fight, fighter: Fighter) -> list[Procedure]:
    attack = fight.rules.attack
    actions: list[Procedure] = []
    if attack and not fighter.down and attack.ready_weapons(fighter) and fight.standing(1 - fighter.side):
        actions.append(AttackAction(fight, attack, fighter))
    actions += fight.effects(fighter)
    if fight.rules.has_turns and not (fighter.acted or fighter.down or fighter.initiative is None):
        actions.append(action_on((fight, fighter), "end_turn", _("End turn"), _end_turn, common=True))
    if fight.rules.initiative:
        typed = Input("initiative", _("Initiative"), low=-LARGEST, high=LARGEST, start=fighter.initiative or 10)
        actions.append(action_on((fight, fighter), "initiative", _("Set initiative"), _set_initiative, [typed]))
    return actions


def _begin(fight: Fight, values: Values, source: Source) -> Result:
    lines = fight.begin(source)
    lines += fight.pass_idle_turns()
    return Result(_whose_turn(fight), steps=lines)


def _end_turn(turn: Turn, values: Values, source: Source) -> Result:
    fight, fighter = turn
    lines = fight.end_turn(fighter)
    return Result(_whose_turn(fight), steps=lines)


def _next_round(fight: Fight, values: Values, source: Source) -> Result:
    start = len(fight.log)
    fight.next_round()
    fight.pass_idle_turns()
    return Result(f"{fight.ROUND} {fight.round}", steps=fight.logged_since(start))


def _play(fight: Fight, values: Values, source: Source) -> Result:
    result = fight.step(source)
    assert result
    result.steps += fight.pass_idle_turns()
    return result


def _set_initiative(turn: Turn, values: Values, source: Source) -> Result:
    fight, fighter = turn
    fighter.initiative = values["initiative"]
    fight.mend()
    return Result(_("Initiative {initiative}").format(initiative=fighter.initiative))


def _whose_turn(fight: Fight) -> str:
    up_next = fight.up_next()
    return _("{name}'s turn").format(name=up_next.name) if up_next else f"{fight.ROUND} {fight.round}"
