"""An encounter's own rules. The totals of the chase and the ambush were first worked out from the printed book."""

import pytest

from dicewright.dice.sources import FacesSource, SeededSource
from dicewright.games.orangeview.character import Character
from dicewright.games.orangeview.fight import Fight
from dicewright.lineup import line_up
from tests.dicewright.games.orangeview.dice import HIGH, HIT, LOW, MISS, TEN, act, odds

TEAM = ["aster", "torano", "manuel"]
ASTER, TORANO, MANUEL, ASHBURY = 1, 2, 3, 4


@pytest.fixture
def chase(game):
    return line_up(game, TEAM, encounter="the-chase")


@pytest.fixture
def boarding(game):
    return line_up(game, TEAM, encounter="the-boarding")


def offered(fight, who=None):
    return [action.id for action in fight.actions(who)]


def test_the_chase_goes_as_it_does_on_paper(chase):
    assert (chase.up_next(), offered(chase)[:2]) == (None, ["approach", "skip"])
    assert act(chase, None, "approach", [2, 5, 3]).verdict.startswith("Success: 23 against DV 20")
    phases = [
        ([2, 6, 4], [2, 3, 3, 6, 6, 6, 3, 1], "flee", []),
        ([4, 6, 3], [5, 4, 1, 6, 2, 1], "fire", [3, 6, 4, 3, 4, 2]),
        ([3, 2, 3], [3, 1, 5, 5, 6, 5], "flee", []),
        ([6, 4, 6], [1, 2, 4, 2, 1, 1], "fire", [2, 6, 2, 4, 1, 2]),
    ]
    verdicts = []
    for duty, position, deed, faces in phases:
        act(chase, ASTER, "duty", duty, duty="boost-drive")
        act(chase, None, "covering-fire", MISS)
        act(chase, None, "position", position)
        verdicts.append(act(chase, None, deed, faces).verdict.split(".")[0])
    assert verdicts == ["Pulls ahead, 1 of 3", "Hit: 29 against 21", "Pulls ahead, 2 of 3", "Hit: 21 against 19"]
    assert (chase.outcome(), chase.ships()[1].conditions()) == ("won", ["Drifting"])
    assert chase.status() == [chase.game.entry("chase-won")["summary"]]


def test_a_failed_approach_gives_a_head_start_in_a_forecast_too(chase):
    chase.step(FacesSource(LOW + LOW + MISS + MISS))
    assert chase.log[-1] == (1, "Courier Shuttle: Flee. Pulls ahead, 2 of 3.")
    chase.step(FacesSource(LOW + MISS + MISS))
    assert chase.status()[0].startswith("Go to the boarding with 3 rounds already crossed off.")


def test_the_couriers_guns_fire_once_a_phase_with_a_bonus_for_each_turret(chase):
    act(chase, None, "skip")
    act(chase, ASTER, "duty", HIGH, duty="angle-shields")
    assert "position" not in offered(chase)
    shot = act(chase, None, "covering-fire", HIT)
    assert (shot.total, chase.ships()[0].sdp) == (17 + 6 + 2 * 2, 5 - 1)
    assert offered(Fight.load(chase.game, chase.save()))[0] == "position"
    act(chase, None, "position", HIT)
    act(chase, None, "fire", HIT, system="turret")
    assert act(chase, None, "covering-fire", MISS).total == 4 + 6 + 2
    act(chase, None, "position", HIT)
    act(chase, None, "fire", HIT, system="turret")
    assert offered(chase)[0] == "position"


def test_the_boarding_goes_as_it_does_on_paper(boarding):
    assert offered(boarding)[:2] == ["ambush", "clock"]
    assert act(boarding, None, "clock").verdict == "19 rounds left (76 phases)"
    swing = act(boarding, None, "ambush", [5, 6, 5, 1, 3, 4, 4, 4, 2, 1, 5])
    assert swing.title == "Stun Baton at Sanchez Manuel"
    assert swing.verdict == "Hit: 27 against 18, for 4 STUN. HITS 25/25, STUN 21/25. That costs 1 round"
    assert (boarding.rounds_left(), offered(boarding)[0], boarding.status()[0]) == (
        18,
        "initiative",
        "Roll initiative.",
    )
    act(boarding, None, "initiative", [6, 5, 1, 3, 3, 6, 1, 2, 3, 4, 1, 3, 6, 1])
    assert act(boarding, TORANO, "attack", HIT + [6] * 6).total == 17 + 11 - 4
    assert (boarding.outcome(), boarding.clock(), offered(boarding)[0]) == (
        "won",
        "17 rounds left (72 phases)",
        "clock",
    )


def test_an_agent_who_sees_the_ambush_coming_is_not_surprised(boarding):
    chance = boarding.action("ambush").odds(boarding.game, {"target": ASTER, "noticed": True}).chance("hit")
    assert act(boarding, None, "ambush", MISS, target=ASTER, noticed=True).total == 4 + 4 + 2
    assert chance == odds(boarding.game, "attack", attack=4 + 2, defense=8).chance("hit")
    assert boarding.rounds_left() == 20


def test_a_hit_that_armor_stops_still_costs_a_round(boarding):
    assert act(boarding, ASHBURY, "attack", HIT + [1] * 5).verdict.endswith("STUN 20/20. That costs 1 round")
    assert "ambush" not in offered(boarding)
    act(boarding, MANUEL, "attack", HIT + [1] * 6)
    assert boarding.countdown == 76


@pytest.mark.parametrize(("phases", "left"), [(1, 19), (4, 19), (5, 18)])
def test_part_of_a_round_counts_as_all_of_it(boarding, phases, left):
    act(boarding, None, "phase", phases=phases)
    assert boarding.rounds_left() == left


def test_an_agent_can_talk_the_fight_to_an_end(boarding):
    assert "persuasion" not in offered(boarding, ASHBURY)
    assert act(boarding, ASTER, "persuasion", TEN).verdict == "Failure: 16 against DV 18"
    act(boarding, TORANO, "persuasion", HIGH)
    assert Fight.load(boarding.game, boarding.save()).outcome() == "won"
    boarding.add("thug")
    assert boarding.outcome() is None


@pytest.mark.parametrize("encounter", ["the-chase", "the-boarding"])
def test_a_forecast_plays_the_encounters_rules_as_the_tracker_does(game, encounter):
    start = line_up(game, ["aster", "torano"], encounter=encounter)
    for seed in range(30):
        told, quiet, source = Fight.load(game, start.save()), start.copy(), SeededSource(seed)
        quiet.logging = False
        quiet.play(SeededSource(seed))
        while not told.outcome():
            told.act("play", source=source)
        assert told.log[0][1].split(".")[0] in ("Jan Torano: Swerve", "Private Ashbury: Stun Baton at John Aster")
        told.log = []
        assert quiet.save() == told.save()


def test_the_agents_come_to_the_reception_with_their_stun_and_shots_but_not_their_hits(game):
    agent = Character.from_entry(game, game.entry("aster"))
    agent.act("fire")
    agent.act("damage", {"points": 14, "direct": True})
    aster = line_up(game, [agent], encounter="the-reception").combatant(1)
    assert ([track.current for track in aster.tracks()], aster.conditions()) == ([11, 25, 6], [])


def test_a_save_that_names_no_encounter_still_opens(boarding):
    save = boarding.save()
    del save["fight"]["encounter"], save["fight"]["stage"]
    fight = Fight.load(boarding.game, save)
    assert (fight.countdown, offered(fight)[0]) == (80, "initiative")


def test_a_fight_outlives_its_encounter(boarding, changed):
    assert offered(Fight.load(changed(the_boarding=None), boarding.save()))[0] == "initiative"


def test_only_an_encounters_clock_is_told_in_rounds(boarding, chase):
    chase.set_countdown(3)
    assert (boarding.clock(), chase.clock()) == ("20 rounds left (80 phases)", "3 phases left")
    assert act(boarding, None, "clock", rounds=25).verdict == "Time is up"
    assert act(boarding, None, "clock", rounds=-1).verdict == "1 round left (4 phases)"
