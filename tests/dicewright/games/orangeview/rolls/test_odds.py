"""Exact answers that icepool worked out, and agreement between rolling and odds."""

import json
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from dicewright.dice.sources import FacesSource, SeededSource
from dicewright.games import procedure
from dicewright.games.orangeview import PROCEDURES
from dicewright.games.orangeview.mechanics.action_roll import action_dice, unseen_action_dice
from dicewright.rules import RuleDice
from tests.dicewright.games.orangeview.dice import odds
from tests.support import ROOT

CASES = json.loads((ROOT / "tests/cases/orangeview-odds.json").read_text())["cases"]
LOCATIONS = {(2, 1): "head", (3, 2): "vitals"}


def numbers(distribution):
    return {"distribution": distribution.plain()["outcomes"], "mean": distribution.mean()}


def check(game, **values):
    meet = odds(game, "check", ties="meet", **values).chance("success")
    return {"success": odds(game, "check", **values).chance("success"), "success_if_meet_option": meet}


def attack(game, **values):
    hit, meet = odds(game, "attack", **values).chance("hit"), odds(game, "attack", ties="meet", **values)
    return {"hit": hit, "tie_misses": meet.chance("hit") - hit, "miss_outright": meet.chance("miss")}


def dogfight(game, a, b):
    found = dict(odds(game, "dogfight", pilot=a, rival=b).items())
    ours = {"a_" + name: found[name] for name in ("tailing", "side_on", "head_on")}
    return ours | {name.replace("rival_", "b_"): chance for name, chance in found.items()}


def damage(game, body, mult=(), **values):
    values["at"] = LOCATIONS.get(tuple(mult))
    state = odds(game, "wound", body=body, **values)
    return numbers(odds(game, "damage", **values)) | {
        "stunned_or_worse": state.chance("stunned", "unconscious", "dying", "dead"),
        "unconscious_or_worse": state.chance("unconscious", "dying", "dead"),
        "dead": state.chance("dead"),
    }


def smash(game, dc, kd, sdp):
    state = odds(game, "smash", dc=dc, kd=kd, sdp=sdp)
    assert state.items() == odds(game, "smash", dc=dc, target="Concrete wall").items()
    return {
        "mean": odds(game, "damage", dc=dc, kd=kd).mean(),
        "disabled_or_worse": state.chance("disabled", "destroyed"),
        "destroyed": state.chance("destroyed"),
    }


ANSWERS = {
    "roll": lambda game: numbers(odds(game, "initiative", ref=0)),
    "maneuver": lambda game, **values: dict(odds(game, "maneuver", **values).items()),
    "check": check,
    "attack": attack,
    "dogfight": dogfight,
    "damage": damage,
    "object": smash,
}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["question"][:50])
def test_exact_answers(game, case):
    found = ANSWERS[case["kind"]](game, **case["params"])
    expected = {name: Fraction(value) if isinstance(value, str) else value for name, value in case["exact"].items()}
    assert {name: found[name] for name in expected} == expected


def test_every_fall_of_the_dice_gives_the_action_rolls_odds(game):
    falls = list(product(range(1, 7), repeat=5))
    totals = [action_dice(RuleDice(FacesSource(faces)), game.rules, "").total() for faces in falls]
    assert totals == [unseen_action_dice(FacesSource(faces), game.rules) for faces in falls]
    rolled = Counter(totals)
    initiative = procedure("orangeview.initiative").odds(game, {"ref": 6})
    assert {total + 6: Fraction(count, 6**5) for total, count in rolled.items()} == dict(initiative.items())


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("damage", {"dc": 3, "kd": 7, "at": "vitals"}),
        ("damage", {"dc": 3, "kd": 7, "at": "legs", "location": "before"}),
        ("wound", {"dc": 3, "body": 2, "kd": 4, "at": "head"}),
        ("hazard", {"hazard": "falling", "meters": 20, "kd": 4}),
        ("smash", {"dc": 3, "kd": 4, "sdp": 4}),
        ("damage", {"dc": 2, "divisor": 2, "extra": 1, "kd": 3}),
    ],
)
def test_rolling_every_fall_of_three_dice_gives_the_odds(game, name, values):
    rule = procedure("orangeview." + name)
    results = [rule.roll(game, values, FacesSource(faces)) for faces in product(range(1, 7), repeat=3)]
    rolled = Counter(result.outcome or result.total for result in results)
    exact = {outcome: chance for outcome, chance in rule.odds(game, values).items() if chance}
    assert {outcome: Fraction(count, 216) for outcome, count in rolled.items()} == exact


@pytest.mark.parametrize("rule", PROCEDURES, ids=lambda rule: rule.id)
def test_a_fresh_form_can_be_rolled_and_lands_within_its_odds(game, rule):
    values = {each.name: each.start for each in rule.inputs}
    result = rule.roll(game, values, SeededSource(1))
    assert result.verdict
    if rule.has_odds:
        assert rule.odds(game, values).chance(result.outcome or result.total) > 0
