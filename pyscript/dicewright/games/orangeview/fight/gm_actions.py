"""What the GM does in a fight besides taking someone's turn: start it, move it on, and rule on conditions."""

from __future__ import annotations

from dicewright.dice.results import plural
from dicewright.games.orangeview.character.health_actions import Care
from dicewright.games.orangeview.fight import autoplay, initiative
from dicewright.games.orangeview.fight.encounters import SIDE_NAMES
from dicewright.games.orangeview.fight.fighter import FARTHEST
from dicewright.games.orangeview.procedures.attacks import COVER, SITUATION
from dicewright.procedures.procedure import Input, Procedure, Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.data.gamedata import GameData
    from dicewright.dice.sources import Source
    from dicewright.games.orangeview.fight import Fight
    from dicewright.games.orangeview.fight.fighter import Fighter
    from dicewright.games.orangeview.fight.ship import Ship
    from dicewright.procedures.procedure import Values

_FLAGS = ("prone", "Prone"), ("stunned", "Stunned"), ("surprised", "Surprised"), ("entangled", "Entangled")
_TARGETS = [("everyone", "Everyone")] + [(name, "The " + name) for name in SIDE_NAMES]
_AGAINST = Input("against", "For attacks on", "choice", choices=_TARGETS, default="everyone")


def fight_actions(fight: Fight) -> list[Procedure]:
    def start(game: GameData, values: Values, source: Source) -> Result:
        return initiative.roll(fight, source)

    def next_turn(game: GameData, values: Values, source: Source) -> Result:
        fighter = fight.current()
        if fighter:
            fighter.lose_turn()
            fight.move_on()
        return Result("The fight is over." if fight.outcome() else fight.status()[0])

    def next_phase(game: GameData, values: Values, source: Source) -> Result:
        for _ in range(values["phases"]):
            for fighter in fight.fighters():
                if not fighter.acted:
                    fighter.lose_turn()
            fight.end_phase()
        return Result(f"After {plural(values['phases'], 'phase')}, phase {fight.round} begins.")

    def play_turn(game: GameData, values: Values, source: Source) -> Result:
        return autoplay.play_turn(fight, source)

    current = fight.current()
    actions = []
    if fight.needs_initiative():
        actions.append(Procedure("initiative", "Roll initiative", "For everyone who has none.", [], roll=start))
    elif current:
        actions.append(Procedure("next", "Next turn", "End the present turn.", [], roll=next_turn, calculates=True))
        tactical = Procedure("turn", "Play this turn", "By the forecast's tactics.", [], roll=play_turn)
        actions.insert(0 if current.side else 1, tactical)
    phases = [Input("phases", "Phases", default=1, low=1, high=200)]
    return actions + [
        Procedure("phase", "Next phase", "Count down every timer.", phases, roll=next_phase, calculates=True),
        _situation(fight),
    ]


def _situation(fight: Fight) -> Procedure:
    def surround(game: GameData, values: Values, source: Source) -> Result:
        for side, name in enumerate(SIDE_NAMES):
            if values["against"] in (name, "everyone"):
                fight.set_situation(side, [row["id"] for row in values["situation"]])
        return Result(", ".join([row["name"] for row in values["situation"]]) or "Nothing hinders attacks.")

    summary = "Smoke or the like, for every attack."
    return Procedure("situation", "Set the situation", summary, [SITUATION, _AGAINST], roll=surround, calculates=True)


def playing(fight: Fight) -> Procedure:
    def play(game: GameData, values: Values, source: Source) -> Result:
        return fight.step(source) or Result("The phase is over.")

    return Procedure("play", "Play the phase", "Everyone left to act follows the forecast's tactics.", [], roll=play)


def fighter_actions(fight: Fight, fighter: Fighter) -> list[Procedure]:
    def after(result: Result) -> None:
        fight.tell(fighter, result)
        fight.settle()

    def rule(game: GameData, values: Values, source: Source) -> Result:
        for name, _ in _FLAGS:
            setattr(fighter, name, values[name])
        fighter.cover = None if values["cover"] == "none" else values["cover"]
        fighter.place = values["place"]
        return Result(", ".join(fighter.conditions()) or "No conditions")

    def rank(game: GameData, values: Values, source: Source) -> Result:
        fighter.initiative = values["total"]
        result = Result(f"Initiative {values['total']}", total=values["total"])
        initiative.rank(fight, [fighter], source, result.groups)
        return result

    covers = [("none", "None")] + [(row["id"], row["name"]) for row in COVER.entries(fight.game)]
    cover = fighter.cover if fighter.cover in [name for name, _ in covers] else "none"
    state = [Input(name, label, "bool", default=getattr(fighter, name)) for name, label in _FLAGS]
    state.append(Input("cover", "Cover", "choice", choices=covers, default=cover))
    where = "Meters from where the agents started."
    state.append(Input("place", "Position", default=fighter.place, low=-FARTHEST, high=FARTHEST, help=where))
    total = [Input("total", "Initiative", low=-99, high=99)]
    care = Care(fighter, after)
    return care.actions() + [
        care.action("conditions", "Set conditions", "Change footing, cover or position.", state, rule),
        Procedure("initiative", "Set initiative", "Enter a player's own roll. A die breaks a tie.", total, roll=rank),
    ]


def ship_actions(fight: Fight, ship: Ship) -> list[Procedure]:
    def adjust(game: GameData, values: Values, source: Source) -> Result:
        ship.sdp, ship.engine, ship.turrets = values["sdp"], values["engine"], values["turrets"]
        ship.lead = values["lead"]
        result = Result(ship.report())
        fight.tell(ship, result)
        return result

    full = ship.hull["sdp"]
    inputs = [
        Input("sdp", "Hull", default=ship.sdp, low=min(ship.sdp, -999), high=full),
        Input("engine", "Engine", default=ship.engine, low=0, high=ship.vehicle["engine"]),
        Input("turrets", "Turrets", default=ship.turrets, low=0, high=ship.vehicle["turrets"]),
        Input(
            "lead", "Times it has fled", default=ship.lead, low=0, high=max(ship.lead, ship.game.rules["escape_lead"])
        ),
    ]
    return [
        Procedure("adjust", "Damage or repair", "Set what is left of the ship.", inputs, roll=adjust, calculates=True)
    ]
