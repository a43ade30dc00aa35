"""What the GM does in a fight besides taking someone's turn: start it, move it on, set conditions and award XP."""

from __future__ import annotations

from dicewright.games.orangeview.character.upkeep import award_inputs
from dicewright.games.orangeview.fight.fighter import FARTHEST
from dicewright.games.orangeview.fight.on_foot import autoplay, initiative
from dicewright.games.orangeview.fight.state import SIDE_NAMES
from dicewright.games.orangeview.rolls.attacks import COVER, SITUATION
from dicewright.rules import Input, Result, RuleDice, plural
from dicewright.rules.characters import action_on

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.games.orangeview.fight.fighter import Fighter
    from dicewright.games.orangeview.fight.state import FightState
    from dicewright.rules import Procedure, Source, Values

_FLAGS = ("prone", "Prone"), ("stunned", "Stunned"), ("surprised", "Surprised"), ("entangled", "Entangled")
_TARGETS = [("everyone", "Everyone")] + [(name, "The " + name) for name in SIDE_NAMES]
_SITUATION = [SITUATION, Input("against", "For attacks on", "choice", choices=_TARGETS, default="everyone")]
_PHASES = [Input("phases", "Phases", default=1, low=1, high=200)]
_INITIATIVE = [Input("total", "Initiative", low=-99, high=99)]


def fight_actions(fight: FightState) -> list[Procedure]:
    current = fight.current()
    actions = []
    if fight.needs_initiative():
        summary = "For everyone who has none."
        actions.append(action_on(fight, "initiative", "Roll initiative", _initiative, summary=summary, rolls=True))
    elif current:
        actions.append(action_on(fight, "next", "Next turn", _next_turn, summary="End the present turn."))
        played = action_on(fight, "turn", "Play this turn", _play, summary="By the forecast's tactics.", rolls=True)
        actions.insert(0 if current.side else 1, played)
    smoke = "Smoke or the like, for every attack."
    return actions + [
        action_on(fight, "phase", "Next phase", _next_phase, _PHASES, summary="Count down every timer."),
        action_on(fight, "situation", "Set the situation", _set_situation, _SITUATION, summary=smoke),
    ]


def _initiative(fight: FightState, values: Values, source: Source) -> Result:
    return initiative.roll(fight, RuleDice(source))


def _play(fight: FightState, values: Values, source: Source) -> Result:
    return autoplay.play_turn(fight, RuleDice(source))


def _next_turn(fight: FightState, values: Values, source: Source) -> Result:
    fighter = fight.current()
    if fighter:
        fighter.lose_turn()
        fight.end_phase_if_done()
    return Result("The fight is over." if fight.outcome() else fight.status()[0])


def _next_phase(fight: FightState, values: Values, source: Source) -> Result:
    for _ in range(values["phases"]):
        for fighter in fight.fighters():
            if not fighter.acted:
                fighter.lose_turn()
        fight.end_phase()
    return Result(f"After {plural(values['phases'], 'phase')}, phase {fight.round} begins.")


def _set_situation(fight: FightState, values: Values, source: Source) -> Result:
    for side, name in enumerate(SIDE_NAMES):
        if values["against"] in (name, "everyone"):
            fight.set_situation(side, [row["id"] for row in values["situation"]])
    return Result(", ".join([row["name"] for row in values["situation"]]) or "Nothing hinders attacks.")


def award_action(fight: FightState) -> Procedure:
    summary = "Each agent's goes to their sheet with their wounds."
    return action_on(fight, "award", "Award XP", _award, award_inputs(fight.rules), summary=summary)


def _award(fight: FightState, values: Values, source: Source) -> Result:
    for fighter in fight.fighters(0):
        if fighter.character and not fighter.dead:
            fight.log_result(fighter, fighter.earn(values["xp"], values["reason"]))
    return Result(f"Each living agent earns {values['xp']} XP.")


def fighter_actions(fight: FightState, fighter: Fighter) -> list[Procedure]:
    def set_conditions(fighter: Fighter, values: Values, source: Source) -> Result:
        for name, _ in _FLAGS:
            setattr(fighter, name, values[name])
        fighter.cover = None if values["cover"] == "none" else values["cover"]
        fighter.place = values["place"]
        result = Result(", ".join(fighter.conditions()) or "No conditions")
        fight.after_effect(fighter, result)
        return result

    def set_initiative(fighter: Fighter, values: Values, source: Source) -> Result:
        dice = RuleDice(source)
        fighter.initiative = values["total"]
        initiative.put_in_order(fight, [fighter], dice)
        return Result(f"Initiative {values['total']}", total=values["total"], groups=dice.groups)

    covers = [("none", "None")] + [(row["id"], row["name"]) for row in COVER.entries(fight.game)]
    where = "Meters from where the agents started."
    inputs = [Input(name, label, "bool", default=getattr(fighter, name)) for name, label in _FLAGS]
    cover = fighter.cover if fighter.cover in dict(covers) else "none"
    inputs += [
        Input("cover", "Cover", "choice", choices=covers, default=cover),
        Input("place", "Position", default=fighter.place, low=-FARTHEST, high=FARTHEST, help=where),
    ]
    footing = "Change footing, cover or position."
    own_roll = "Enter a player's own roll. A die breaks a tie."
    return [
        action_on(fighter, "conditions", "Set conditions", set_conditions, inputs, summary=footing),
        action_on(fighter, "initiative", "Set initiative", set_initiative, _INITIATIVE, summary=own_roll, rolls=True),
    ]
