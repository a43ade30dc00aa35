"""Orangeview's adventure, played by the engine with the ready-made agents."""

import re
from itertools import pairwise, permutations
from statistics import mean, median

import pytest

from dicewright.data.gamedata import GameData
from dicewright.dice.sources import SeededSource
from dicewright.games.orangeview.character import Character
from dicewright.games.orangeview.fight import Fight
from rulewright.pages import publish
from rulewright.source import for_players
from tests.games.orangeview_clock import Rescue
from tests.games.orangeview_spy_work import infiltrate
from tests.support import ROOT

# With two players, Aster is an NPC who crews the shuttle but stays out of fights on foot.
READY_MADE = {2: ["torano", "manuel"], 3: ["aster", "torano", "manuel"], 4: ["aster", "torano", "manuel"]}
TEAMS = 20
SECRETS = re.compile(
    r"ashbury|\bsven\b|defect|kidnap|damacles|quill|varga|tarrant|sayle|canary|bellwether", re.IGNORECASE
)


@pytest.fixture(scope="module")
def game(plain_games):
    return GameData(plain_games["orangeview"])


@pytest.fixture(scope="module")
def chapter():
    return (ROOT / "docs/orangeview/adventure.md").read_text(encoding="utf-8")


def team(game, size, source):
    """The adventure's team of this size, in which the fourth agent is a random recruit."""
    agents = [Character.from_entry(game, game.entry(name)) for name in READY_MADE[size]]
    return agents + [Character.generate(game, source) for _ in range(size - len(agents))]


def played(game, encounter, size, fights):
    """The share of fights won, and their median length in phases."""
    source, outcomes, lengths = SeededSource(size), [], []
    teams = TEAMS if size > len(READY_MADE[size]) else 1
    for _ in range(teams):
        start = Fight.from_encounter(game, game.entry(encounter), team(game, size, source))
        start.logging = False
        for _ in range(fights // teams):
            fight = start.copy()
            outcomes.append(fight.play(source))
            lengths.append(fight.round - 1)
    return outcomes.count("won") / len(outcomes), median(lengths)


@pytest.mark.parametrize("size", [2, 3, 4])
def test_the_climax_is_usually_won_and_soon_over(game, size):
    won, phases = played(game, "the-reception", size, 600)
    assert 0.6 <= won <= 0.9
    assert phases <= 6


@pytest.mark.parametrize(("encounter", "size"), [("the-handover", 2), ("the-handover", 3), ("the-way-home", 3)])
def test_the_other_endings_fights_are_usually_won_too(game, encounter, size):
    assert 0.6 <= played(game, encounter, size, 400)[0] <= 0.9


def test_the_central_choice_leads_to_three_scenes_each_with_its_own_fight(chapter):
    endings = re.findall(r"^\| .* \| Scene (\d) \|$", chapter, re.MULTILINE)
    scenes = dict(re.findall(r"^## (\d)\. (.*?)(?=^## )", chapter, re.MULTILINE | re.DOTALL))
    fights = {number: re.findall(r'encounter_odds\("([\w-]+)"', scenes[number]) for number in endings}
    assert len(endings) == 6
    assert fights == {"7": ["the-reception"], "8": ["the-handover"], "9": ["the-way-home"]}


def test_docking_station_a_is_as_often_crossed_without_a_fight_as_not(game):
    story, source = game.entry("story"), SeededSource(1)
    steps = [("cover_story", "torano", "acting"), ("hack", "aster", "computers"), ("sneak", "manuel", "stealth")]
    crossed = [infiltrate(game, steps, story["port_dv"], source, story["port_alarm"]) for _ in range(400)]
    assert 0.5 <= mean(crossed) <= 0.85


@pytest.mark.parametrize(("file", "scenes"), [("adventure.md", 9), ("sites.md", 3)])
def test_every_scene_answers_talking_fleeing_burning_and_taking_a_prisoner(file, scenes):
    text = (ROOT / "docs/orangeview" / file).read_text(encoding="utf-8")
    sections = [each for each in text.split("\n## ") if re.match(r"\d\.|The \w+ (on|in) ", each)]
    answers = ("**Talk.**", "**Flee.**", "**Burn it down.**", "**Take a prisoner.**")
    assert [all(answer in each for answer in answers) for each in sections] == [True] * scenes


@pytest.mark.parametrize("size", [3, 4])
def test_the_chase_is_usually_won_and_soon_over(game, size):
    won, phases = played(game, "the-chase", size, 400)
    assert 0.6 <= won <= 0.9
    assert phases <= 6


@pytest.mark.parametrize("size", [2, 3, 4])
def test_the_boarding_costs_about_one_round_of_the_clock(game, size):
    won, phases = played(game, "the-boarding", size, 200)
    assert won >= 0.98
    assert phases <= game.rules["round_phases"]


def rescue(game, size):
    source = SeededSource(size)
    return Rescue(game, team(game, 3, source), team(game, size, source), source)


@pytest.mark.parametrize("size", [2, 3, 4])
def test_the_smoke_usually_takes_as_many_rounds_as_the_chapter_says(game, chapter, size):
    scene = rescue(game, size)
    lost = [scene.lost_in_the_smoke() for _ in range(200)]
    assert "one to three rounds" in chapter
    assert min(lost) == 1
    assert sum(rounds <= 3 for rounds in lost) / len(lost) >= 0.8


def test_ashbury_usually_lands_a_blow_but_seldom_three(game):
    source = SeededSource(3)
    start, blows = Fight.from_encounter(game, game.entry("the-boarding"), team(game, 3, source)), []
    for _ in range(200):
        fight = start.copy()
        fight.play(source)
        blows.append(sum(line.startswith("Private Ashbury") and ". Hit" in line for _, line in fight.log))
    assert 0.5 <= sum(count >= 1 for count in blows) / len(blows) <= 0.85
    assert sum(count >= 3 for count in blows) / len(blows) <= 0.2


@pytest.mark.parametrize("size", [2, 3, 4])
def test_the_clock_is_usually_beaten_with_little_to_spare(game, size):
    scene = rescue(game, size)
    spare = [scene.rounds_to_spare() for _ in range(300)]
    assert 0.65 <= sum(rounds >= 0 for rounds in spare) / len(spare) <= 0.9
    assert median(spare) <= 4


def test_ashburys_guns_usually_hit_and_often_decide_the_rescue(game):
    scene = rescue(game, 3)
    assert mean(scene.hull_lost(scene.fly()) > 0 for _ in range(400)) >= 0.5
    under_fire = mean(scene.rounds_to_spare() >= 0 for _ in range(500))
    scene.chase.script = scene.chase.script | {"covering_fire": None}
    assert mean(scene.rounds_to_spare() >= 0 for _ in range(500)) >= under_fire + 0.1


def test_the_shields_save_the_hull_and_the_drive_catches_the_courier(game):
    scene = rescue(game, 3)
    boosted, shielded = ([scene.fly(duty) for _ in range(500)] for duty in ("boost-drive", "angle-shields"))
    assert mean(map(scene.hull_lost, shielded)) <= 0.8 * mean(map(scene.hull_lost, boosted))
    assert mean(each.outcome() == "won" for each in shielded) < mean(each.outcome() == "won" for each in boosted)


@pytest.mark.parametrize("way", ["trace_the_lock", "kill_the_lock", "shoot_the_door", "move_the_punch"])
def test_running_out_of_time_is_far_worse_than_any_way_into_the_cell(game, way):
    scene = rescue(game, 3)
    harms = [getattr(scene, way)().harm for _ in range(500)]
    crashes = [scene.crash() for _ in range(500)]
    assert mean(map(scene.kills_jenkins, harms)) <= 0.02
    assert mean(scene.kills_jenkins(harm) for harm, _ in crashes) >= 0.6
    assert mean(harm for harm, _ in crashes) >= 1.5 * mean(harms)
    assert mean(agent for _, agent in crashes) >= game.entry("manuel")["HITS"] / 2


def test_the_clock_runs_four_minutes_and_its_handout_has_a_box_for_each_round(game, chapter):
    seconds = game.entry("the-boarding")["countdown"] * game.rules["phase_seconds"]
    boxes = [int(minutes) * 60 + int(rest) for minutes, rest in re.findall(r"\| (\d):(\d\d) ", chapter)]
    assert seconds == game.entry("story")["clock"] * game.rules["round_seconds"] == 240
    assert boxes == list(range(seconds, 0, -game.rules["round_seconds"]))


def test_the_lock_has_one_solution_and_the_gm_is_given_it(chapter):
    grid = [re.findall("[O×]", row) for row in re.findall(r"^\| \d \|((?: [O×] \|)+)$", chapter, re.MULTILINE)]
    solutions = [
        ", ".join(f"{'ABCDE'[column]}{row}" for row, column in enumerate(columns, 1))
        for columns in permutations(range(len(grid)))
        if all(row[column] == "O" for row, column in zip(grid, columns, strict=True))
        and all(abs(above - below) > 1 for above, below in pairwise(columns))
    ]
    assert solutions == re.findall(r"The answer\s+is ([^.]+)\.", chapter) == ["B1, D2, A3, C4, E5"]


def test_nothing_that_players_see_gives_the_story_away(library):
    publication = publish(for_players(library))
    seen = {page.path: page.markdown for page in publication.chapters("orangeview")}
    seen["data"] = str(publication.data["orangeview"])
    assert "Professor Jenkins" in seen["orangeview/opponents.md"]
    assert {path: SECRETS.findall(text) for path, text in seen.items() if SECRETS.search(text)} == {}
