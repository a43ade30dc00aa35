"""Exact odds, against answers worked out with icepool and against every way that the dice can fall."""

import json
from collections import Counter
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest

from dicewright import FacesError, FacesSource, LimitError
from dicewright import odds as dice_odds
from dicewright.games import procedure
from dicewright.limits import PHONE_WORK_LIMIT
from tests.dicewright.games.force9.table import edited, odds

CASES = json.loads((Path(__file__).parents[4] / "cases/force9-odds.json").read_text())["cases"]


def chances(distribution):
    return {str(outcome): chance for outcome, chance in distribution.items()}


def pool_case(game, dice):
    needs = ("easy", "moderate", "hard", "impossible")
    return {need: odds(game, "test", dice=dice, need=need).chance("success") for need in needs}


def opposed_case(game, a, b):
    found = chances(odds(game, "exchange", attack=a, defense=b))
    return dict(zip(("win", "tie_with_hits", "nobody_hits", "lose"), found.values(), strict=True))


def lost_case(name):
    def case(game, dice, ar, body):
        lost = odds(game, name, dice=dice, ar=ar)
        found = {"mean": lost.mean(), "kill": lost.at_least(body)}
        return found | {"distribution": chances(lost)} if name == "damage" else found

    return case


def multikill_case(game, a, b, **burst):
    return {
        "given_hit_each": odds(game, "burst", **burst).chance(2),
        "given_hit_split": odds(game, "burst", **burst, burst="shared").chance(2),
        "given_hit_split_no_armor": odds(game, "burst", **burst | {"ar": 0}, burst="shared").chance(2),
        "one_round_default": odds(game, "burst", **burst, attack=a, defense=b).chance(2),
    }


def grab_case(game, cs, marine):
    unopposed, opposed = (odds(game, "grab", cs=cs, marine=dice).chance("grabbed") for dice in (0, marine))
    return {"four_or_more_sixes": unopposed, "grab_lands": opposed}


def spot_case(game, need):
    assert game.entry(game.entry("monofilament")["spot"])["successes"] == need
    spots = {dice: odds(game, "strands", dice=dice).chance(0) for dice in range(1, 6)}
    anyone = sum(chance * spots[dice] for dice, chance in odds(game, "characteristic").items())
    return {f"dice_{dice}": chance for dice, chance in spots.items()} | {"random_marine": anyone}


def strands_case(game, per_strand):
    lost = odds(game, "strands", careful=False)
    assert lost.min() == per_strand
    bodies = dice_odds(game.rules["characteristic_roll"])
    return {"random_marine_dies": sum(chance * lost.at_least(body) for body, chance in bodies.items())}


def heal_case(game, dice):
    healed = odds(game, "heal", dice=dice - 1, autodoc=True)
    return {"mean": healed.mean(), "distribution": chances(healed)}


def duel_case(game, pool_dice, body, ar, weapon, ignores_armor, grab, **warrior):
    bug = game.entry("warrior")
    assert list(warrior.values()) == [
        bug["cs"],
        bug["body"],
        bug["ar"],
        *[each["damage"] for each in bug["attacks"][:2]],
    ]
    duel = odds(
        game, "duel", attack=pool_dice, body=body, armor=ar, weapon=weapon, ignores_armor=ignores_armor, grab=grab
    )
    return {outcome: chance for outcome, chance in duel.items() if chance}


ANSWERS = {
    "pool": pool_case,
    "opposed": opposed_case,
    "damage": lost_case("damage"),
    "burn": lost_case("burn"),
    "multikill": multikill_case,
    "grab": grab_case,
    "rating": lambda game: {"distribution": chances(odds(game, "characteristic"))},
    "spot": spot_case,
    "strands": strands_case,
    "heal": heal_case,
    "duel": duel_case,
}


def fractions(exact):
    return {key: fractions(value) for key, value in exact.items()} if isinstance(exact, dict) else Fraction(exact)


@pytest.mark.parametrize("case", CASES, ids=[f"{case['kind']}-{number}" for number, case in enumerate(CASES)])
def test_odds_match_icepool(game, case):
    assert ANSWERS[case["kind"]](game, **case["params"]) == fractions(case["exact"])


def every_roll(game, rule, values, faces=()):
    """The outcomes of a procedure over every way that its dice can fall."""
    try:
        result = rule.roll(game, values, FacesSource(faces))
    except FacesError as short:
        found = Counter()
        for more in product(range(1, 7), repeat=short.needed - len(faces)):
            found.update(every_roll(game, rule, values, faces + more))
        return found
    return {result.outcome or result.total: Fraction(1, 6 ** len(faces))}


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("test", {"dice": 3, "need": 2}),
        ("test", {"dice": 0, "need": 1}),
        ("skill", {"marine": "capone", "skill": "brains", "need": 1}),
        ("scan", {"dice": 3, "complications": 1}),
        ("ambush", {"stealth": 2, "watch": 1}),
        ("heal", {"dice": 2, "autodoc": True}),
        ("sprint", {"dice": 3}),
        ("exchange", {"attack": 4, "defense": 1, "long_range": True}),
        ("grab", {"cs": 3, "marine": 1}),
        ("damage", {"dice": 3, "ar": 3, "cover": True}),
        ("damage", {"dice": "unarmed", "brawn": 0}),
        ("burst", {"dice": 3, "ar": 1, "body": 2, "burst": "shared"}),
        ("burst", {"dice": 1, "ar": 0, "body": 2, "attack": 2, "defense": 1}),
        ("burn", {"dice": 1, "ar": 1}),
        ("burn", {"dice": 1, "ar": 0, "cover": True}),
        ("escape", {"dice": 2, "strength": 5}),
        ("strands", {"dice": 2}),
        ("strands", {"careful": False}),
        ("shock", {"dice": 2}),
        ("characteristic", {}),
    ],
)
def test_rolling_and_odds_agree(game, name, values):
    attacks = [each | {"sixes": each["sixes"] and 2} for each in game.entry("warrior")["attacks"]]
    small = edited(
        edited(edited(game, "mkii", burns="(1d6>=4) + 1"), "warrior", attacks=attacks), "rules", success_face=4
    )
    rule = procedure("force9." + name)
    assert dict(every_roll(small, rule, values)) == {
        key: chance for key, chance in rule.odds(small, values).items() if chance
    }


def test_a_changed_damage_table_changes_the_odds(game):
    rows = [{"low": 1, "high": 5, "text": "0"}, {"low": 6, "high": 6, "text": "4"}]
    lost = odds(edited(game, "damage-die", rows=rows), "damage", dice=2, ar=1)
    assert chances(lost) == {"0": Fraction(25, 36), "3": Fraction(10, 36), "7": Fraction(1, 36)}


def test_a_duel_that_nobody_can_win_is_a_stalemate(game):
    assert odds(game, "duel", attack=8, weapon=2, armor=36).chance("stalemate") == 1


def test_a_bug_that_only_its_rend_can_hurt_with_still_wins_in_the_end(game):
    assert odds(game, "duel", attack=8, weapon=2, armor=30).chance("bug_wins") == 1
    assert odds(game, "duel", attack=8, weapon=2, armor=30, grab=False).chance("stalemate") == 1


def test_a_named_marine_brings_their_own_pool_and_body_to_a_duel(game):
    named = odds(game, "duel", attack="Lindqvist", weapon="grenade")
    assert chances(named) == chances(odds(game, "duel", attack=7, body=12, weapon=9))


def test_a_swarm_fits_the_phone_but_a_giant_duel_is_refused(game):
    assert procedure("force9.burn").odds(game, {"dice": 12}, PHONE_WORK_LIMIT).max() == 6 * 12 * 3
    with pytest.raises(LimitError):
        procedure("force9.burn").odds(game, {"dice": 60}, PHONE_WORK_LIMIT)
    swarm = procedure("force9.exchange").odds(game, {"attack": 40, "defense": "winged", "bugs": 18}, PHONE_WORK_LIMIT)
    assert 0 < swarm.chance("win") < swarm.chance("lose")
    with pytest.raises(LimitError, match="Too large"):
        odds(edited(game, "warrior", body=200), "duel", attack=200, body=200, weapon=200)
