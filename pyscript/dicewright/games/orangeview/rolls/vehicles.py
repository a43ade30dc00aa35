"""Maneuvers, and a dogfight's rolls for position and to hit."""

from __future__ import annotations

from dicewright.games.orangeview.mechanics.action_roll import HIT_OR_MISS, Attempt, RolledAttempt
from dicewright.games.orangeview.mechanics.terms import unless_zero
from dicewright.games.orangeview.rolls.inputs import DV, HINDRANCES, MODIFIER, Bonus, BonusInput, task_terms
from dicewright.rules import Input, NamedNumber, Offer, Result, RuleDice, Values, asks, plural, procedure, signed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from dicewright.games.orangeview.game_types import (
        Difficulty,
        Game,
        Maneuver,
        Position,
        System,
        TaskModifier,
        Vehicle,
    )
    from dicewright.games.orangeview.mechanics.terms import Terms

    Won = tuple[int, Position] | None


_WON = [("tailing", "Tailing"), ("side_on", "Side on"), ("head_on", "Head on")]
_LOST = [("rival_" + name, "Rival " + label.lower()) for name, label in reversed(_WON)]


def helm_skill(vehicle: Vehicle | None) -> str:
    return (vehicle.get("skill") if vehicle else None) or "pilot-starship"


def winning_positions(game: Game) -> list[Position]:
    """The best comes first."""
    return [game.entry(name, "position") for name in ("tailing", "side-on", "head-on")]


def position_won(positions: list[Position], reaches: Callable[[int], bool]) -> Won:
    """The side that wins a roll for position, and where it ends up. `reaches` tests the first side's margin."""
    for position in positions:
        if reaches(position["margin"]):
            return 0, position
    for position in positions:
        if not reaches(1 - position["margin"]):
            return 1, position
    return None


def roll_position(game: Game, attempt: Attempt, winners: Sequence[str], dice: RuleDice) -> tuple[Result, Won]:
    """`winners` has the words for each side's winning."""
    rolled = RolledAttempt(attempt, dice)
    won = position_won(dice.once(winning_positions, game), rolled.reaches)
    if dice.for_odds:
        return Result(""), won
    result = rolled.sums()
    result.verdict = f"{game.entry('perpendicular', 'position')['name']}: neither ship may shoot or flee"
    if won:
        result.verdict = f"{won[1]['name']}: {winners[won[0]]} by {abs(rolled.margin())}"
    return result, won


def shot_modifiers(game: Game, system: System, modifier: int, tailing: int, engineer: int, fixed: bool) -> Terms:
    """What changes a gunner's total: the aim, last phase's tail, a target lock, and a gun without a turret."""
    terms = [(system["name"], system["value"]), ("Tailing", tailing), ("engineer", engineer), ("modifier", modifier)]
    if fixed:
        mount = game.entry("fixed-mount", "modifier")
        terms.append((mount["name"], mount["value"]))
    return [(label, value) for label, value in terms if value]


def system_input(default: str) -> Input:
    return Input("system", "Aim at", "entry", kinds=["system"], field="value", default=default)


def _pilot_input(name: str, label: str, ship: str) -> BonusInput:
    return BonusInput(name, label, "REF plus Pilot.", lambda game, values: helm_skill(values[ship + "_entry"]))


def _driver_skill(game: Game, values: Values) -> str:
    return "driving" if values["driving"] else "pilot-starship"


_RIVAL = _pilot_input("rival", "Rival pilot's bonus", "rival_mv")
_RIVAL_MV = Input("rival_mv", "Rival's MV", default=0, low=-10, high=10, kinds=["vehicle"], field="mv", advanced=True)


@procedure(
    "Maneuver",
    "Roll against the maneuver's DV. A near miss is a skid, and a bad one is a spin.",
    [("success", "Success"), ("mistake", "Mistake"), ("lost_control", "Lost control")],
)
@asks(BonusInput("bonus", "Bonus", "REF plus Pilot, or Driving.", _driver_skill))
@asks(DV.but(kinds=("maneuver", "difficulty"), named=True, start="swerve"))
@asks(Input("driving", "On the ground, with Driving", "bool", applies=lambda game, values: values["bonus_entry"]))
@asks(HINDRANCES, MODIFIER)
def maneuver(
    game: Game,
    dice: RuleDice,
    bonus: Bonus,
    dv: NamedNumber[Maneuver | Difficulty],
    task: list[TaskModifier],
    modifier: int,
    **_: bool,
) -> Result:
    rules = game.rules
    label = dv.entry["name"] if dv.entry else "Maneuver"
    attempt = Attempt(game, bonus.terms + task_terms(task, modifier), dv.value, [label])
    rolled = RolledAttempt(attempt, dice)
    spinning = dv.entry and dv.entry["id"] == "regain-control"
    if rolled.succeeds():
        outcome = "success"
    elif not spinning and rolled.reaches(-rules["mistake_margin"]):
        outcome = "mistake"
    else:
        outcome = "lost_control"
    result = rolled.result(dice.conclude(outcome))
    short = f"{-rolled.margin()} short of DV {dv.value}"
    if outcome == "mistake":
        lengths = plural(dice.pool("Skid", rules["skid_dice"]).total(), "vehicle length")
        result.verdict = f"Mistake: {short}, you skid or stall {lengths} forward"
    elif outcome == "lost_control":
        direction = str(game.look_up("spin", dice.pool("Spin", 1).total())).lower()
        result.verdict = f"Lost control: {short}, you spin {direction}"
        inputs = {"bonus": attempt.edge + dv.value, "dv": "regain-control"}
        result.next.append(Offer("Regain control next phase", "orangeview.maneuver", inputs))
    return result


@procedure(
    "Dogfight",
    "Both pilots roll for position, and only the winner may shoot or flee.",
    _WON + [("perpendicular", "Perpendicular")] + _LOST,
)
@asks(_pilot_input("pilot", "Your bonus", "mv"), _RIVAL, _RIVAL_MV.but(name="mv", label="Your MV"), _RIVAL_MV)
def dogfight(game: Game, dice: RuleDice, pilot: Bonus, rival: Bonus, mv: int, rival_mv: int) -> Result:
    theirs = rival.terms + unless_zero("MV", rival_mv)
    attempt = dice.once(Attempt, game, pilot.terms + unless_zero("MV", mv), theirs, ["You", "Rival"])
    result, won = roll_position(game, attempt, ("you win", "the rival wins"), dice)
    result.outcome = ("rival_" if won[0] else "") + won[1]["id"].replace("-", "_") if won else "perpendicular"
    if won:
        result.verdict += ", and may shoot or flee"
        if won[1]["bonus"]:
            result.steps.append(f"The winner has {signed(won[1]['bonus'])} on an attack in the next phase.")
    return result


@procedure(
    "Shot in a dogfight",
    "The gunner rolls REF and Gunnery against the other pilot's roll of REF, Pilot and MV.",
    HIT_OR_MISS,
)
@asks(BonusInput("gunner", "Gunner's bonus", "REF plus Gunnery.", lambda game, values: "gunnery"), _RIVAL)
@asks(system_input("hull"), Input("tailing", "You won the tail last phase", "bool"))
@asks(Input("locked", "The engineer locked the target", "bool"))
@asks(Input("fixed", "The gun has no turret", "bool", advanced=True), _RIVAL_MV, MODIFIER)
def ship_attack(
    game: Game,
    dice: RuleDice,
    gunner: Bonus,
    rival: Bonus,
    system: System,
    tailing: bool,
    locked: bool,
    fixed: bool,
    rival_mv: int,
    modifier: int,
) -> Result:
    tail = game.entry("tailing", "position")["bonus"] if tailing else 0
    lock = game.entry("lock-target", "duty")["bonus"] if locked else 0
    terms = gunner.terms + shot_modifiers(game, system, modifier, tail, lock, fixed)
    attempt = Attempt(game, terms, rival.terms + unless_zero("MV", rival_mv), ["Gunner", "Rival pilot"])
    return attempt.result(dice, HIT_OR_MISS)
