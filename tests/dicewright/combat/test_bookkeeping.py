"""What every game's fight has: timed conditions, a players' view, and opening without missing opponents."""

import json

import pytest

from dicewright import DiceError, GameData
from dicewright.combat.players_view import players_view
from dicewright.lineup import line_up


@pytest.fixture
def fight(plain_games):
    return line_up(GameData(plain_games["force9"]), ["capone"], [("spinner", 2), "warrior"])


def reopened(fight):
    return type(fight).load(fight.game, json.dumps(fight.save()))


def test_a_condition_is_saved_and_wears_off(fight):
    fight.act("gain_condition", {"name": "Dazzled", "rounds": 2}, who=2)
    fight.act("gain_condition", {"name": "Marked"}, who=2)
    fight = reopened(fight.copy())
    seen = []
    for _ in range(3):
        seen.append(fight.combatant(2).all_conditions())
        fight.next_round()
    assert seen == [["Dazzled (2 rounds)", "Marked"], ["Dazzled (1 round)", "Marked"], ["Marked"]]
    assert fight.log[-1][1] == "Spinner 1: Dazzled ends."
    fight.act("end_condition", {"condition": "Marked"}, who=2)
    assert fight.combatant(2).all_conditions() == []


def test_the_players_see_no_secret(fight):
    fight.combatant(4).entry = fight.combatant(4).entry | {"gm": True}
    fight.act("gain_condition", {"name": "Infected", "secret": True}, who=1)
    fight.act("gain_condition", {"name": "Dazzled"}, who=3)
    fight.act("players_see", {"seen": "hidden"}, who=2)
    rows = players_view(fight)["rows"]
    assert [(row["name"], row["conditions"], len(row["tracks"])) for row in rows] == [
        ("Sgt. Capone", [], 1),
        ("Spinner 2", ["Dazzled"], 0),
        ("Unknown 1", [], 0),
    ]


def test_the_players_see_the_round_and_then_who_has_won(fight):
    assert players_view(fight)["title"] == "Round 1"
    for bug in fight.side(1):
        fight.act("damage", {"damage": 999}, who=bug.id)
    assert players_view(fight)["title"] == "Marines win"


def test_a_fight_opens_without_the_opponents_that_are_gone(fight):
    plain = fight.game.plain
    smaller = GameData(plain | {"entries": [each for each in plain["entries"] if each["id"] != "spinner"]})
    with pytest.raises(DiceError, match="cannot be opened"):
        type(fight).load(smaller, fight.save())
    rest, names = type(fight).load_without_missing(smaller, fight.save())
    assert [each.name for each in rest.combatants] == ["Sgt. Capone", "Warrior Drone"]
    assert names == "Spinner 1 and Spinner 2"
