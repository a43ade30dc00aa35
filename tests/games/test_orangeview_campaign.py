"""Orangeview's House additions: spy work, the campaign, the sites and the generators."""

from statistics import mean

import pytest

from dicewright import GameData, SeededSource, games
from dicewright.forecast import Forecast
from dicewright.games.orangeview.character import Character
from dicewright.lineup import line_up
from dicewright.tables import roll_table
from tests.games.orangeview_spy_work import infiltrate

TEAM = ["aster", "torano", "manuel"]
SITES = ("hotel", "plant", "hulk")
JOB = [
    ("cover_story", "torano", "acting"),
    ("sneak", "manuel", "stealth"),
    ("sneak", "aster", "security-systems"),
    ("hack", "aster", "computers"),
    ("sneak", "manuel", "stealth"),
]


@pytest.fixture(scope="module")
def game(plain_games):
    return GameData(plain_games["orangeview"])


def odds(game, name, **values):
    return games.procedure("orangeview." + name, game).odds(game, values)


def won(game, first, second=(), encounter=None):
    return float(Forecast(line_up(game, first, second, encounter=encounter)).run(300).chance().chance)


@pytest.mark.parametrize("ties", ["exceed", "meet"])
@pytest.mark.parametrize(
    ("name", "values", "bonus", "dv"),
    [
        ("sneak", {"security": "competent", "alarm": 2, "clumsy": 1}, 9, 20),
        ("hack", {"security": 20, "goal": "hack-reset"}, 6, 20),
        ("cover_story", {"security": 22, "alarm": 1, "story": "deep-cover"}, 14, 23),
        ("tail", {"perception": "guard"}, 10, 17),
        ("debrief", {"suspicion": 3}, 10, 21),
    ],
)
def test_a_spy_roll_is_an_action_roll_graded_as_a_maneuver_is(game, ties, name, values, bonus, dv):
    declared = odds(game, name, bonus=10, ties=ties, **values).items()
    by_the_engine = odds(game, "maneuver", bonus=bonus, dv=dv, ties=ties).items()
    assert [chance for _, chance in declared] == [chance for _, chance in by_the_engine]


def test_a_mechas_claw_is_an_attack_that_counts_its_mv(game):
    attack = odds(game, "attack", attack=12, defense="guard").chance("hit")
    assert odds(game, "mecha_claw", bonus=13, defense="guard").chance("hit") == attack


@pytest.mark.parametrize(("site", "least", "most"), [("hotel", 0.7, 0.95), ("plant", 0.35, 0.7), ("hulk", 0.35, 0.7)])
def test_an_unprepared_team_can_do_a_sites_job_but_may_be_locked_in(game, site, least, most):
    source = SeededSource(site)
    assert least <= mean(infiltrate(game, JOB, game.entry("story")[site + "_dv"], source) for _ in range(300)) <= most


def test_the_sites_fights_get_harder_and_none_is_hopeless(game):
    hotel, plant, hulk = (won(game, TEAM, encounter=site + "-lockdown") for site in SITES)
    assert 0.9 >= hotel > plant > hulk >= 0.25


def veteran(game, name):
    """With the 24 XP of six good sessions spent on fighting."""
    agent = Character.from_entry(game, game.entry(name))
    agent.act("award", {"xp": 24})
    for skill in ("evasion", "rifles" if name == "manuel" else "handguns") * 2:
        if agent.state["xp"] > agent.levels("skills")[skill]:
            agent.act("advance", {"raise": f"skills.{skill}"})
    return agent


def test_veterans_have_a_fair_fight_with_the_traitor(game):
    assert 0.5 <= won(game, [veteran(game, name) for name in TEAM], encounter="hulk-lockdown") <= 0.85


def test_catching_the_traitor_alone_is_the_teams_best_chance(game):
    assert won(game, TEAM, ["sayle"]) >= won(game, TEAM, encounter="hulk-lockdown") + 0.25


@pytest.mark.parametrize("rival", ["duarte", "marchetti", "kessler", "sayle"])
def test_a_named_rival_usually_beats_one_new_agent_and_can_trouble_two(game, rival):
    assert won(game, ["manuel"], [rival]) <= 0.35
    assert won(game, ["torano", "manuel"], [rival]) <= 0.9


def test_a_short_stat_block_adds_up_as_the_engine_does(game):
    for entry in game.of_kind("npc"):
        if {"opponent", "rival"} & set(entry["tags"]) or entry["id"] == "collector":
            fighter = line_up(game, [], [entry["id"]]).combatant(1)
            skills = ("hand-to-hand", "evasion", "perception", "concentration")
            summed = [fighter.weapon_bonus(fighter.weapons[0]), *map(fighter.bonus, skills)]
            assert [entry[name] for name in ("attack", "fists", "defense", "notice", "nerve")] == summed, entry["id"]


def clocks_filled(game, source, resists):
    """After eight missions, each of which sets back the fullest open clock if the team `resists`."""
    move = games.procedure("orangeview.faction_move", game)
    steps = len(game.entry("sol-clock")["rows"])
    clocks = [1, 0, 0, 0]
    for _ in range(8):
        running = [place for place, marked in enumerate(clocks) if marked < steps]
        if resists and running:
            hurt = max(running, key=clocks.__getitem__)
            clocks[hurt] = max(0, clocks[hurt] - 1)
            running.remove(hurt)
        for place in running:
            clocks[place] += move.roll(game, {}, source).outcome != "waits"
    return clocks.count(steps)


def test_the_factions_get_their_way_unless_the_team_stops_them(game):
    source = SeededSource(1)
    assert mean(clocks_filled(game, source, resists=False) for _ in range(200)) >= 2.5
    assert 0 < mean(clocks_filled(game, source, resists=True) for _ in range(200)) <= 1


@pytest.mark.parametrize(("name", "lines"), [("job", 7), ("contact", 4), ("rumor", 3), ("contraband-cargo", 3)])
def test_a_generator_gives_finished_lines(game, name, lines):
    results = [roll_table(game, name, SeededSource(seed)).details["lines"] for seed in range(30)]
    assert {len(result) for result in results} == {lines}
    assert not [line for result in results for line in result if not line["text"] or "[[" in line["text"]]
    assert len({str(result) for result in results}) >= 25
