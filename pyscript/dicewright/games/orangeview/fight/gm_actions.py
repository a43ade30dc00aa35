"""What the GM does in a fight besides taking someone's turn: start it, move it on, set conditions and award XP."""

from __future__ import annotations

from dicewright.games.orangeview.fight.fighter import FARTHEST, Fighter
from dicewright.games.orangeview.fight.on_foot import initiative, tactics
from dicewright.games.orangeview.fight.state import SIDE_NAMES, FightState
from dicewright.games.orangeview.rolls.attacks import COVER, SITUATION
from dicewright.rules import Input, Procedure, Result, RuleDice, action, asks, plural
from dicewright.rules.combat import adjustment

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.games.orangeview.game_types import Modifier

_FLAGS = ("prone", "Prone"), ("stunned", "Stunned"), ("surprised", "Surprised"), ("entangled", "Entangled")
_TARGETS = [("everyone", "Everyone")] + [(name, "The " + name) for name in SIDE_NAMES]
_INITIATIVE = action("Roll initiative", "For everyone who has none.", rolls=True, id="initiative")(initiative.roll)
_PLAY_TURN = action("Play this turn", "By the forecast's tactics.", rolls=True, id="turn")(tactics.play_turn)


def fight_actions(fight: FightState) -> list[Procedure]:
    current = fight.current()
    actions = []
    if fight.needs_initiative():
        actions.append(_INITIATIVE.on(fight))
    elif current:
        actions.append(_next.on(fight))
        actions.insert(0 if current.side else 1, _PLAY_TURN.on(fight))
    return actions + [_phase.on(fight), _situation.on(fight)]


@action("Next turn", "End the present turn.")
def _next(fight: FightState) -> str:
    fighter = fight.current()
    if fighter:
        fighter.lose_turn()
        fight.end_phase_if_done()
    return "The fight is over." if fight.outcome() else fight.status()[0]


@action("Next phase", "Count down every timer.")
@asks(Input("phases", "Phases", default=1, low=1, high=200))
def _phase(fight: FightState, phases: int) -> str:
    for _ in range(phases):
        for fighter in fight.fighters():
            if not fighter.acted:
                fighter.lose_turn()
        fight.end_phase()
    return f"After {plural(phases, 'phase')}, phase {fight.round} begins."


@action("Set the situation", "Smoke or the like, for every attack.")
@asks(SITUATION, Input("against", "For attacks on", "choice", choices=_TARGETS, default="everyone"))
def _situation(fight: FightState, situation: list[Modifier], against: str) -> str:
    for side, name in enumerate(SIDE_NAMES):
        if against in (name, "everyone"):
            fight.set_situation(side, [row["id"] for row in situation])
    return ", ".join([row["name"] for row in situation]) or "Nothing hinders attacks."


@action("Award XP", "Each agent's goes to their sheet with their wounds.")
def award(fight: FightState, xp: int, reason: str) -> str:
    for fighter in fight.fighters(0):
        if fighter.character and not fighter.dead:
            fight.note_result(fighter, fighter.earn(xp, reason))
    return f"Each living agent earns {xp} XP."


def fighter_actions(fight: FightState, fighter: Fighter) -> list[Procedure]:
    def after_setting() -> Result:
        fighter.cover = None if fighter.cover == "none" else fighter.cover
        result = Result(", ".join(fighter.conditions()) or "No conditions")
        fight.after_effect(fighter, result)
        return result

    @action("Set initiative", "Enter a player's own roll. A die breaks a tie.", rolls=True, id="initiative")
    @asks(Input("total", "Initiative", low=-99, high=99))
    def set_initiative(fighter: Fighter, dice: RuleDice, total: int) -> Result:
        fighter.initiative = total
        initiative.put_in_order(fight, [fighter], dice)
        return Result(f"Initiative {total}", total=total)

    covers = [("none", "None")] + [(row["id"], row["name"]) for row in COVER.entries(fight.game)]
    cover = fighter.cover if fighter.cover in dict(covers) else "none"
    where = "Meters from where the agents started."
    inputs = [Input(name, label, "bool", default=getattr(fighter, name)) for name, label in _FLAGS]
    inputs.append(Input("cover", "Cover", "choice", choices=covers, default=cover))
    inputs.append(Input("place", "Position", default=fighter.place, low=-FARTHEST, high=FARTHEST, help=where))
    footing = "Change footing, cover or position."
    conditions = adjustment(fighter, "conditions", "Set conditions", inputs, after_setting, footing)
    return [conditions, set_initiative.on(fighter)]
