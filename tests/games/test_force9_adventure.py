"""Plays FORCE 9's adventure, and the advice in "Running the Game", with the ready-made marines."""

from statistics import median

import pytest

from dicewright.data.gamedata import GameData
from dicewright.dice.sources import FacesSource, SeededSource
from dicewright.games.force9.character import Character
from dicewright.games.force9.fight import Fight
from tests.games.force9_clock import chance_to_stop_the_launch

SQUAD_SIZES = [3, 4, 5, 6]


@pytest.fixture(scope="module")
def game(plain_games):
    return GameData(plain_games["force9"])


@pytest.fixture(scope="module")
def squad(game):
    return [Character.from_entry(game, entry) for entry in Character.ready_made(game)]


def play(game, encounter, marines, times):
    """The share of fights that the marines win, and the median number of rounds."""
    start = Fight.from_encounter(game, encounter, marines)
    start.logging = False
    source = SeededSource(9)
    fights = [start.copy() for _ in range(times)]
    wins = sum(fight.play(source) == "won" for fight in fights)
    return wins / times, median(fight.round - 1 for fight in fights)


@pytest.mark.parametrize("size", SQUAD_SIZES)
def test_the_climax_is_hard_but_usually_won_and_soon_over(game, squad, size):
    won, rounds = play(game, game.entry("breech-fight"), squad[:size], 600)
    assert 0.6 <= won <= 0.9
    assert rounds <= 6


@pytest.mark.parametrize("size", SQUAD_SIZES)
@pytest.mark.parametrize("fight", ["dock-fight", "yard-fight"])
def test_the_fights_on_the_way_in_seldom_stop_the_squad(game, squad, fight, size):
    won, rounds = play(game, game.entry(fight), squad[:size], 80)
    assert won >= 0.85
    assert rounds <= 6


@pytest.mark.parametrize(
    ("fight", "counts"),
    [("dock-fight", [6, 8, 10, 12]), ("yard-fight", [5, 6, 8, 9]), ("breech-fight", [3, 4, 5, 6])],
)
def test_the_engine_scales_each_fight_as_its_summary_says(game, squad, fight, counts):
    fights = [Fight.from_encounter(game, game.entry(fight), squad[:size]) for size in SQUAD_SIZES]
    assert [len(each.side(1)) for each in fights] == counts


def test_the_dock_fight_ends_as_it_does_when_worked_out_from_the_book(game, squad):
    fight = Fight.from_encounter(game, game.entry("dock-fight"), squad[:4])
    ids = {each.name.split()[-1]: each.id for each in fight.combatants}

    def play_round(attacks, faces):
        for who, targets, values in attacks:
            fight.act("attack", {"targets": [ids[each] for each in targets]} | values, who=ids[who])
        fight.act("finish", source=FacesSource([int(face) for face in faces.replace(" ", "")]))

    webs = [(spinner, [marine], {}) for spinner, marine in zip("1357", list(ids)[:4], strict=True)]
    shots = [("Okafor", "1", {}), ("Capone", "34", {}), ("Reyes", "6", {}), ("Lindqvist", "78", {"width": 4})]
    for walker in "2468":
        fight.act("move", who=ids[walker])
    play_round(webs + shots, "5623524 332 316162  55444133 344426 354665  42644226 453213 2154  5516141 343 66433 1")
    left = [(each.name, each.body, each.place) for each in fight.standing(1)]
    assert left == [("Spinner 2", 6, 3), ("Spinner 5", 6, 6), ("Spinner 6", 1, 3)]

    shots = [("Okafor", "2", {}), ("Capone", "5", {}), ("Reyes", "6", {})]
    play_round([("5", ["Reyes"], {}), *shots], "4423512 234 366333  1325261525352623 331663 621344 1416")
    assert fight.outcome() == "won"
    assert [each.exp for each in fight.side(0)] == [8 + 6 + 8 + 6, 10 + 12 + 10 + 6, 8 + 8 + 6, 10 + 12]
    assert [each.shots["m250"] for each in fight.side(0)[:2]] == [28, 23]


def test_a_warrior_for_each_marine_is_a_massacre_without_the_free_volley(game, squad):
    in_reach = dict(game.entry("breech-fight"), distance=0)
    assert play(game, in_reach, squad, 80)[0] <= 0.2


@pytest.mark.slow
@pytest.mark.parametrize("size", SQUAD_SIZES)
def test_a_squad_with_many_delays_loses_the_launch_far_more_often_than_one_with_few(game, squad, size):
    few, many = (chance_to_stop_the_launch(game, squad[:size], delays, SeededSource(9), 150) for delays in (1, 8))
    assert few > 0.5
    assert many < 0.35
    assert few - many > 0.3


def test_the_first_three_marines_can_fly_hack_and_heal(squad):
    assert {"space-craft", "technical", "medical"} <= {
        skill for marine in squad[:3] for skill in marine.training().levels
    }


def test_every_ready_made_marine_is_trained_in_each_weapon_carried(game, squad):
    carried = [(marine, game.entry(id)) for marine in squad for id in marine.state["weapons"]]
    assert [
        (marine.name, weapon["id"]) for marine, weapon in carried if weapon["skill"] not in marine.training().levels
    ] == []
