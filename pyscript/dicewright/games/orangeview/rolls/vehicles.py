"""Maneuvers, and a dogfight's rolls for position and to hit."""

from __future__ import annotations

from dicewright.games.orangeview.kinds import DUTIES, MODIFIERS, POSITIONS, SKILLS, SYSTEMS, VEHICLES, numbers
from dicewright.games.orangeview.mechanics.action_roll import HIT_OR_MISS, Attempt, RolledAttempt
from dicewright.games.orangeview.mechanics.terms import signed, unless_zero
from dicewright.games.orangeview.rolls.inputs import HINDRANCES, MODIFIER, BonusInput, task_terms
from dicewright.rules import Input, Offer, Procedure, Result, plural

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypedDict

    from dicewright.games.orangeview.entries import Difficulty, Position, Valued, Vehicle
    from dicewright.games.orangeview.mechanics.terms import Terms
    from dicewright.games.orangeview.rolls.inputs import TaskValues
    from dicewright.rules import GameData, RuleDice

    class ManeuverValues(TaskValues):
        dv: int
        dv_entry: Difficulty | None

    class DogfightValues(TypedDict):
        mv: int
        rival_mv: int

    class AimValues(TypedDict):
        system: Valued
        modifier: int

    class ShotValues(AimValues):
        rival_mv: int
        tailing: bool
        locked: bool
        fixed: bool


_WON = [("tailing", "Tailing"), ("side_on", "Side on"), ("head_on", "Head on")]
_LOST = [("rival_" + name, "Rival " + label.lower()) for name, label in reversed(_WON)]


def helm_skill(vehicle: Vehicle | None) -> str:
    return (vehicle.get("skill") if vehicle else None) or "pilot-starship"


def winning_positions(game: GameData) -> list[Position]:
    """The best comes first."""
    return [POSITIONS.entry(game, name) for name in ("tailing", "side-on", "head-on")]


def position_won(positions: list[Position], reaches: Callable[[int], bool]) -> tuple[int, Position] | None:
    """The side that wins a roll for position, and where it ends up. `reaches` tests the first side's margin."""
    for position in positions:
        if reaches(position["margin"]):
            return 0, position
    for position in positions:
        if not reaches(1 - position["margin"]):
            return 1, position
    return None


def no_position(game: GameData) -> str:
    return f"{POSITIONS.entry(game, 'perpendicular')['name']}: neither ship may shoot or flee"


def shot_modifiers(game: GameData, aim: AimValues, tailing: int, engineer: int, fixed: bool) -> Terms:
    """What changes a gunner's total: the aim, last phase's tail, a target lock, and a gun without a turret."""
    terms = [(aim["system"]["name"], aim["system"]["value"]), ("Tailing", tailing), ("engineer", engineer)]
    terms.append(("modifier", aim["modifier"]))
    if fixed:
        mount = MODIFIERS.entry(game, "fixed-mount")
        terms.append((mount["name"], mount["value"]))
    return [(label, value) for label, value in terms if value]


def system_input(default: str) -> Input:
    return Input("system", "Aim at", "entry", kinds=SYSTEMS.ids, field="value", default=default)


def _pilot_input(name: str, label: str, ship: str) -> BonusInput:
    return BonusInput(
        name, label, "REF plus Pilot.", lambda game, values: SKILLS.entry(game, helm_skill(values[ship + "_entry"]))
    )


def _ship_input(name: str, label: str) -> Input:
    return Input(name, label, default=0, low=-10, high=10, kinds=VEHICLES.ids, field="mv", advanced=True)


_DRIVER = BonusInput(
    "bonus",
    "Bonus",
    "REF plus Pilot, or Driving.",
    lambda game, values: SKILLS.entry(game, "driving" if values["driving"] else "pilot-starship"),
)
_PILOT = _pilot_input("pilot", "Your bonus", "mv")
_RIVAL = _pilot_input("rival", "Rival pilot's bonus", "rival_mv")
_GUNNER = BonusInput("gunner", "Gunner's bonus", "REF plus Gunnery.", "gunnery")


def _maneuver(game: GameData, values: ManeuverValues, dice: RuleDice) -> Result | str:
    rules = numbers(game)
    maneuver = values["dv_entry"]
    terms = _DRIVER.terms(game, values) + task_terms(values)
    attempt = Attempt(game, terms, values["dv"], [maneuver["name"] if maneuver else "Maneuver"])
    rolled = RolledAttempt(attempt, dice)
    spinning = maneuver and maneuver["id"] == "regain-control"
    if rolled.succeeds():
        outcome = "success"
    elif not spinning and rolled.reaches(-rules["mistake_margin"]):
        outcome = "mistake"
    else:
        outcome = "lost_control"
    if dice.for_odds:
        return outcome
    result = Result("", outcome=outcome)
    rolled.write_sums(result)
    rolled.write_verdict(result)
    short = f"{-rolled.margin()} short of DV {values['dv']}"
    if outcome == "mistake":
        lengths = plural(dice.pool("Skid", rules["skid_dice"]).total(), "vehicle length")
        result.verdict = f"Mistake: {short}, you skid or stall {lengths} forward"
    elif outcome == "lost_control":
        direction = str(game.look_up("spin", dice.pool("Spin", 1).total())).lower()
        result.verdict = f"Lost control: {short}, you spin {direction}"
        inputs = {"bonus": attempt.edge + values["dv"], "dv": "regain-control"}
        result.next.append(Offer("Regain control next phase", "orangeview.maneuver", inputs))
    return result


def _rival_terms(game: GameData, values: DogfightValues | ShotValues) -> Terms:
    return _RIVAL.terms(game, values) + unless_zero("MV", values["rival_mv"])


def _position_attempt(game: GameData, values: DogfightValues) -> tuple[Attempt, list[Position]]:
    ours = _PILOT.terms(game, values) + unless_zero("MV", values["mv"])
    return Attempt(game, ours, _rival_terms(game, values), ["You", "Rival"]), winning_positions(game)


def _dogfight(game: GameData, values: DogfightValues, dice: RuleDice) -> Result | str:
    attempt, positions = dice.once(_position_attempt, game, values)
    rolled = RolledAttempt(attempt, dice)
    won = position_won(positions, rolled.reaches)
    outcome = ("rival_" if won[0] else "") + won[1]["id"].replace("-", "_") if won else "perpendicular"
    if dice.for_odds:
        return outcome
    result = Result(no_position(game), outcome=outcome)
    rolled.write_sums(result)
    if won:
        side, position = won
        winner = "the rival wins" if side else "you win"
        result.verdict = f"{position['name']}: {winner} by {abs(rolled.margin())}, and may shoot or flee"
        if position["bonus"]:
            result.steps.append(f"The winner has {signed(position['bonus'])} on an attack in the next phase.")
    return result


def _shot_attempt(game: GameData, values: ShotValues) -> Attempt:
    tailing = POSITIONS.entry(game, "tailing")["bonus"] if values["tailing"] else 0
    locked = DUTIES.entry(game, "lock-target")["bonus"] if values["locked"] else 0
    terms = _GUNNER.terms(game, values) + shot_modifiers(game, values, tailing, locked, values["fixed"])
    return Attempt(game, terms, _rival_terms(game, values), ["Gunner", "Rival pilot"])


MANEUVER = Procedure(
    "orangeview.maneuver",
    "Maneuver",
    "Roll against the maneuver's DV. A near miss is a skid, and a bad one is a spin.",
    [
        _DRIVER,
        Input("dv", "DV", low=0, high=99, kinds=("maneuver", "difficulty"), field="dv", start="swerve"),
        Input("driving", "On the ground, with Driving", "bool", applies=lambda game, values: values["bonus_entry"]),
        HINDRANCES,
        MODIFIER,
    ],
    rule=_maneuver,
    outcomes=[("success", "Success"), ("mistake", "Mistake"), ("lost_control", "Lost control")],
)
DOGFIGHT = Procedure(
    "orangeview.dogfight",
    "Dogfight",
    "Both pilots roll for position, and only the winner may shoot or flee.",
    [_PILOT, _RIVAL, _ship_input("mv", "Your MV"), _ship_input("rival_mv", "Rival's MV")],
    rule=_dogfight,
    outcomes=_WON + [("perpendicular", "Perpendicular")] + _LOST,
)
SHIP_ATTACK = Procedure(
    "orangeview.ship_attack",
    "Shot in a dogfight",
    "The gunner rolls REF and Gunnery against the other pilot's roll of REF, Pilot and MV.",
    [
        _GUNNER,
        _RIVAL,
        system_input("hull"),
        Input("tailing", "You won the tail last phase", "bool"),
        Input("locked", "The engineer locked the target", "bool"),
        Input("fixed", "The gun has no turret", "bool", advanced=True),
        _ship_input("rival_mv", "Rival's MV"),
        MODIFIER,
    ],
    rule=lambda game, values, dice: dice.once(_shot_attempt, game, values).result(dice, HIT_OR_MISS),
    outcomes=HIT_OR_MISS,
)
