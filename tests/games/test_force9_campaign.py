"""Plays FORCE 9's campaign track, its sites' fights and its House rolls."""

import json
from fractions import Fraction
from statistics import median

import pytest

from dicewright import FacesSource, GameData, SeededSource
from dicewright.forecast import Forecast
from dicewright.games import procedure
from dicewright.lineup import line_up, party
from rulewright.source.editions import for_players
from rulewright.source.plain import plain_game
from tests.dicewright.games.force9.table import pool

# Elah, the Drift, Tithe, New Corinth and Journey's End.
SHORTEST_ROAD = 5


@pytest.fixture(scope="module")
def game(plain_games):
    return GameData(plain_games["force9"])


def roll(game, name, faces, **values):
    return procedure("force9." + name, game).roll(game, values, FacesSource(faces))


def missions_to_win(game, source, wins_in_six):
    """How many missions a campaign takes, the lair included, or None if the track falls to 0."""
    war = game.entry("belt-war")
    track, to_free, missions = war["start"], SHORTEST_ROAD, 0
    while track > 0:
        missions += 1
        if source.roll(1, 6)[0] > wins_in_six:
            track -= war["setback"]
        elif to_free <= 0 and track >= war["lair_opens"]:
            return missions
        else:
            to_free -= 1
            track = min(war["highest"], track + war["victory"])
        if track > 0 and procedure("force9.hive-move", game).roll(game, {"track": track}, source).outcome == "strikes":
            track -= war["setback"]
            # One of the six strikes retakes a world.
            to_free += source.roll(1, 6) == [1]
    return None


def test_a_squad_that_usually_wins_ends_the_war_in_about_eight_missions_and_one_that_seldom_does_loses_it(game):
    source = SeededSource(9)
    good, poor = ([missions_to_win(game, source, wins) for _ in range(200)] for wins in (5, 2))
    assert good.count(None) < 20
    assert 7 <= median(each for each in good if each) <= 9
    assert poor.count(None) > 120


@pytest.mark.parametrize("size", [3, 4, 5, 6])
@pytest.mark.parametrize(
    ("encounter", "veteran", "low", "high"),
    [
        ("hold-fight", 0, 0.75, 1),
        ("square-fight", 0, 0.75, 1),
        ("bridge-fight", 3, 0.55, 0.97),
        ("lair-fight", 6, 0.5, 0.9),
    ],
)
def test_each_fight_is_usually_won_and_costs_clones(game, encounter, veteran, low, high, size):
    fight = line_up(game, party(game, size), switches={"veteran": veteran}, encounter=encounter)
    forecast = Forecast(fight, 9).run(200)
    assert low <= forecast.chance().chance <= high
    assert forecast.expected_losses(0) > 0.2


@pytest.mark.parametrize(
    ("ours", "theirs", "outcome"), [(2, 1, "away"), (1, 1, "costly"), (0, 0, "costly"), (1, 2, "caught")]
)
def test_breaking_off_adds_two_dice_for_each_edge(game, ours, theirs, outcome):
    assert roll(game, "break-off", pool(6, ours) + pool(6, theirs), dice=2, edges=2, cs="warrior").outcome == outcome


def test_a_landing_is_hard_at_one_success_short_and_a_crash_at_two(game):
    odds = procedure("force9.landing", game).odds(game, {"dice": 2, "need": "moderate"})
    assert odds.items() == [("safe", Fraction(1, 9)), ("hard", Fraction(4, 9)), ("crash", Fraction(4, 9))]


@pytest.mark.parametrize(
    ("gunner", "theirs", "outcome", "offered"),
    [
        (3, 1, "hit", [{"dice": 10}]),
        (3, 2, "both", [{"dice": 10}, {"ar": 12}]),
        (0, 2, "struck", [{"ar": 12}]),
        (0, 1, "clear", []),
    ],
)
def test_a_vehicle_hits_only_with_someone_on_its_gun(game, gunner, theirs, outcome, offered):
    result = roll(game, "gun-run", pool(4 + gunner, 2) + pool(6, theirs), vehicle="crawler", pilot=4, gunner=gunner)
    assert (result.outcome, [offer.inputs for offer in result.next]) == (outcome, offered)


@pytest.mark.parametrize(("successes", "outcome"), [(3, "holds"), (2, "falters"), (1, "taken")])
def test_the_shield_adds_two_dice_against_the_hives_pressure(game, successes, outcome):
    assert roll(game, "pressure", pool(5, successes), dice=3, need="hard").outcome == outcome


def test_the_player_edition_has_none_of_the_campaigns_rolls(library):
    assert "The hive's pressure" in json.dumps(plain_game(library.games["force9"]))
    for_them = json.dumps(plain_game(for_players(library).games["force9"]))
    assert "The hive's pressure" not in for_them
    assert "hive-move" not in for_them
