"""What the tracker asks of each game's fight: who is next, what comes first, and what a character takes away."""

import pytest

from dicewright import GameData, games
from dicewright.dice.faces import roll_by_hand
from dicewright.dice.sources import FacesSource, SeededSource
from dicewright.errors import FacesError, InputError


@pytest.fixture
def encounter(plain_games):
    def start(game, name, *party):
        data, kind = GameData(plain_games[game]), games.load(game, "fight").Fight
        characters = [kind.CHARACTER.from_entry(data, data.entry(each)) for each in party]
        return kind.from_encounter(data, data.entry(name), characters)

    return start


def first_action(fight):
    return fight.actions()[0].id


def test_the_bugs_declare_before_the_marines(encounter):
    fight = encounter("force9", "dock-fight", "capone", "reyes")
    assert (fight.up_next(), first_action(fight)) == (None, "bugs")
    assert fight.act("bugs").steps == [
        "Spinner 1: Thrown web → Sgt. Capone",
        "Spinner 2: Thrown web → Cpl. Inés Reyes",
        "Spinner 3 closes on Sgt. Capone, to 3 m",
        "Spinner 4 closes on Cpl. Inés Reyes, to 3 m",
    ]
    assert [each.name for each in fight.undeclared()] == ["Sgt. Capone", "Cpl. Inés Reyes"]
    assert fight.up_next().name == "Sgt. Capone"


def test_marines_declare_and_then_the_rest_before_any_exchange_is_offered(encounter):
    fight = encounter("force9", "dock-fight", "capone", "reyes")
    with pytest.raises(InputError, match="Choose a target"):
        fight.act("attack", who=1)
    fight.act("attack", {"targets": "4"}, who=1)
    assert fight.remark(fight.combatant(1)) == "M250 Assault Rifle → Spinner 2"
    assert (fight.up_next().name, first_action(fight)) == ("Cpl. Inés Reyes", "suggest")
    fight.act("suggest")
    assert (fight.up_next(), first_action(fight)) == (None, "exchange")


def test_real_dice_are_asked_for_only_when_a_step_rolls_some(encounter):
    fight = encounter("force9", "dock-fight", "capone")
    assert (fight.action("bugs").calculates, fight.action("finish").calculates) == (True, True)
    fight.act("bugs")
    assert not fight.action("finish").calculates


def test_a_marine_leaves_with_wounds_shots_and_exp(encounter):
    fight = encounter("force9", "dock-fight", "capone")
    fight.act("damage", {"damage": 11}, who=1)
    fight.act("attack", {"targets": "2"}, who=1)
    fight.act("exchange", source=FacesSource([6] * 8 + [1] * 3 + [6] * 6))
    capone = fight.combatant(1)
    after = capone.as_character().state
    assert (after["wounds"], after["fired"], after["exp"]) == (3, {"m250": 1}, 10 + 6)
    assert capone.character.state["wounds"] == 0


def test_an_agent_leaves_with_wounds_and_shots(encounter):
    fight = encounter("orangeview", "the-boarding", "aster")
    fight.act("damage", {"points": 7, "direct": True}, who=1)
    fight.act("attack", source=SeededSource(1), who=1)
    after = fight.combatant(1).as_character().state
    assert (after["health"]["hits_lost"], after["spent"]) == (7, {"stun-gun": 1})


def test_tactics_can_play_one_turn(encounter):
    fight = encounter("orangeview", "the-boarding", "aster")
    assert fight.up_next() is None
    fight.act("initiative", source=FacesSource([1, 1, 2, 6, 6, 5]))
    assert (fight.up_next().name, first_action(fight)) == ("Private Ashbury", "turn")
    fight.act("turn", source=SeededSource(1))
    assert (fight.up_next().name, first_action(fight), fight.round) == ("John Aster", "next", 1)
    fight.act("turn", source=SeededSource(1))
    assert fight.round == 2


def test_real_dice_that_tie_for_initiative_ask_for_more(encounter):
    fight = encounter("orangeview", "the-boarding", "aster", "aster")
    with pytest.raises(FacesError, match="Too few faces"):
        roll_by_hand(lambda source: fight.copy().act("initiative", source=source), [3] * 6)


def test_the_engineer_goes_before_the_pilots_whose_odds_are_the_dogfights(encounter):
    fight = encounter("orangeview", "the-chase", "aster", "torano", "manuel")
    fight.act("skip")
    assert fight.up_next().name == "John Aster"
    fight.act("duty", {"duty": "boost-drive"}, FacesSource([1, 1, 2]), who=1)
    assert fight.up_next() is None
    fight.act("covering-fire", {}, FacesSource([1, 1, 2, 6, 6, 5]))
    pilots = {"pilot": "torano", "rival": "ashbury", "mv": "training-shuttle", "rival_mv": "courier-shuttle"}
    rule = games.procedure("orangeview.dogfight").odds(fight.game, pilots)
    odds = fight.action("position").odds(fight.game, {})
    assert odds.chance("ours") == rule.chance("tailing", "side_on", "head_on")
    assert odds.chance("neither") == rule.chance("perpendicular")
