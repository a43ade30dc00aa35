"""Maneuvers, and the dogfight's roll for position."""

from __future__ import annotations

from dicewright.dice.results import plural
from dicewright.games.orangeview.mechanics.action_roll import Attempt, beats, if_any, signed
from dicewright.games.orangeview.mechanics.stat_blocks import bonus_input, bonus_terms, level
from dicewright.games.orangeview.procedures.attacks import HIT_OR_MISS
from dicewright.games.orangeview.procedures.checks import HINDRANCES, MODIFIER, task_terms
from dicewright.procedures.procedure import Group, Input, Offer, Procedure

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.data.gamedata import Entry, GameData
    from dicewright.dice.sources import Source
    from dicewright.games.orangeview.mechanics.action_roll import Terms
    from dicewright.procedures.procedure import Result, Values

GRADES = [("success", "Success"), ("mistake", "Mistake"), ("lost_control", "Lost control")]
SYSTEM = Input("system", "Aim at", "entry", kinds=("system",), field="value", default="hull")

_WON = [("tailing", "Tailing"), ("side_on", "Side on"), ("head_on", "Head on")]
_LOST = [("rival_" + name, "Rival " + label.lower()) for name, label in reversed(_WON)]


def helm_skill(vehicle: Entry | None) -> str:
    return str((vehicle or {}).get("skill") or "pilot-starship")


def grade(game: GameData, margin: int, maneuver: Entry | None) -> str:
    """How a maneuver went. Any failure to regain control is another spin."""
    if beats(game, margin):
        return "success"
    if maneuver and maneuver["id"] == "regain-control":
        return "lost_control"
    return "mistake" if -margin <= game.rules["mistake_margin"] else "lost_control"


def position(game: GameData, margin: int) -> Entry:
    """Where the winner of a dogfight roll ends up."""
    found = game.entry("perpendicular")
    for name in ("head-on", "side-on", "tailing"):
        row = game.entry(name)
        found = row if abs(margin) >= row["margin"] else found
    return found


def _standing(game: GameData, margin: int) -> str:
    name: str = position(game, margin)["id"].replace("-", "_")
    return "rival_" + name if margin < 0 and name != "perpendicular" else name


def _maneuver(game: GameData, values: Values) -> Attempt:
    skill = game.entry("driving" if values["driving"] else "pilot-starship")
    terms = bonus_terms(game, values, "bonus", skill) + task_terms(values)
    return Attempt(game, terms, values["dv"], [values["dv_entry"]["name"] if values["dv_entry"] else "Maneuver"])


def _roll_maneuver(game: GameData, values: Values, source: Source) -> Result:
    attempt = _maneuver(game, values)
    result = attempt.roll(source)
    result.outcome = grade(game, result.details["margin"], values["dv_entry"])
    short = f"{-result.details['margin']} short of DV {values['dv']}"
    if result.outcome == "mistake":
        faces = source.roll(game.rules["skid_dice"], 6)
        result.groups.append(Group("Skid", faces))
        result.verdict = f"Mistake: {short}, you skid or stall {plural(sum(faces), 'vehicle length')} forward"
    elif result.outcome == "lost_control":
        faces = source.roll(1, 6)
        result.groups.append(Group("Spin", faces))
        result.verdict = f"Lost control: {short}, you spin {str(game.look_up('spin', faces[0])).lower()}"
        inputs = {"bonus": attempt.edge + values["dv"], "dv": "regain-control"}
        result.next.append(Offer("Regain control next phase", "orangeview.maneuver", inputs))
    return result


def _flying(game: GameData, values: Values, pilot: str, ship: str) -> Terms:
    terms = bonus_terms(game, values, pilot, game.entry(helm_skill(values[ship + "_entry"])))
    return terms + if_any("MV", values[ship])


def _dogfight(game: GameData, values: Values) -> Attempt:
    ours, theirs = _flying(game, values, "pilot", "mv"), _flying(game, values, "rival", "rival_mv")
    return Attempt(game, ours, theirs, ["You", "Rival"])


def _roll_dogfight(game: GameData, values: Values, source: Source) -> Result:
    result = _dogfight(game, values).roll_margin(source)
    margin = result.details["margin"]
    row = position(game, margin)
    result.outcome = _standing(game, margin)
    if result.outcome == "perpendicular":
        result.verdict = f"{row['name']}: neither ship may shoot or flee"
        return result
    winner = "you win" if margin > 0 else "the rival wins"
    result.verdict = f"{row['name']}: {winner} by {abs(margin)}, and may shoot or flee"
    if row["bonus"]:
        result.steps.append(f"The winner has {signed(row['bonus'])} on an attack in the next phase.")
    return result


def shot_modifiers(values: Values, tailing: int, engineer: int) -> Terms:
    """What changes a gunner's total: the SYSTEM and the MODIFIER in `values`, last phase's tail, and a target lock."""
    terms = if_any(values["system"]["name"], values["system"]["value"]) + if_any("Tailing", tailing)
    return terms + if_any("engineer", engineer) + task_terms(values)


def fixed_mount(game: GameData) -> Terms:
    row = game.entry("fixed-mount")
    return [(row["name"], row["value"])]


def _shot(game: GameData, values: Values) -> Attempt:
    tailing = game.entry("tailing")["bonus"] if values["tailing"] else 0
    locked = game.entry("lock-target")["bonus"] if values["locked"] else 0
    terms = bonus_terms(game, values, "gunner", game.entry("gunnery")) + shot_modifiers(values, tailing, locked)
    terms += fixed_mount(game) if values["fixed"] else []
    return Attempt(game, terms, _flying(game, values, "rival", "rival_mv"), ["Gunner", "Rival pilot"])


def _pilot(name: str, label: str) -> Input:
    return bonus_input(name, label, lambda block: block["REF"] + level(block, "pilot-starship"), "REF plus Pilot.")


def _ship(name: str, label: str) -> Input:
    return Input(name, label, default=0, low=-10, high=10, kinds=("vehicle",), field="mv", advanced=True)


PROCEDURES = [
    Procedure(
        "orangeview.maneuver",
        "Maneuver",
        "Roll against the maneuver's DV. A near miss is a skid, and a bad one is a spin.",
        [
            _pilot("bonus", "Bonus"),
            Input("dv", "DV", low=0, high=99, kinds=("maneuver", "difficulty"), field="dv", start="swerve"),
            Input("driving", "On the ground, with Driving", "bool", advanced=True),
            HINDRANCES,
            MODIFIER,
        ],
        roll=_roll_maneuver,
        odds=lambda game, values: (
            _maneuver(game, values).margins().map(lambda margin: grade(game, margin, values["dv_entry"]))
        ),
        outcomes=GRADES,
    ),
    Procedure(
        "orangeview.dogfight",
        "Dogfight",
        "Both pilots roll for position, and only the winner may shoot or flee.",
        [
            _pilot("pilot", "Your bonus"),
            _pilot("rival", "Rival's bonus"),
            _ship("mv", "Your MV"),
            _ship("rival_mv", "Rival's MV"),
        ],
        roll=_roll_dogfight,
        odds=lambda game, values: _dogfight(game, values).margins().map(lambda margin: _standing(game, margin)),
        outcomes=_WON + [("perpendicular", "Perpendicular")] + _LOST,
    ),
    Procedure(
        "orangeview.ship_attack",
        "Shot in a dogfight",
        "The gunner rolls REF and Gunnery against the other pilot's roll of REF, Pilot and MV.",
        [
            bonus_input(
                "gunner", "Gunner's bonus", lambda block: block["REF"] + level(block, "gunnery"), "REF plus Gunnery."
            ),
            _pilot("rival", "Rival pilot's bonus"),
            SYSTEM,
            Input("tailing", "You won the tail last phase", "bool"),
            Input("locked", "The engineer locked the target", "bool"),
            Input("fixed", "The gun has no turret", "bool", advanced=True),
            _ship("rival_mv", "Rival's MV"),
            MODIFIER,
        ],
        roll=lambda game, values, source: _shot(game, values).roll(source, "hit", "miss"),
        odds=lambda game, values: _shot(game, values).odds("hit", "miss"),
        outcomes=HIT_OR_MISS,
    ),
]
