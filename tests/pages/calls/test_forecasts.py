"""The odds of fights in chapters, and their cache."""

import json

import lxml.html
import pytest

from dicewright import GameData
from dicewright.forecast import Forecast
from dicewright.lineup import line_up, party
from rulewright import cache, workers
from rulewright.pages import parallel_forecasts
from rulewright.pages.calls import simulation
from rulewright.pages.calls.functions import functions, run_call
from rulewright.pages.calls.rules import Rules
from rulewright.pages.draft import draft
from rulewright.pages.writer import Writer
from rulewright.recording import remembered
from rulewright.source import load
from rulewright.source.text.errors import TextError
from tests.dicewright.games.force9.table import edited
from tests.scratch import Scratch
from tests.support import ROOT

PACK = """game: force9
bug:
  brute: {name: <b>Brute</b>, stage: 2, cs: 30, body: 90, ar: 40, speed: 9 m, attacks: [{name: Maul, damage: 40}]}
change:
  dock-fight: {opponents: {spinner: 60}}
remove: [yard-fight, mbeki]
"""


@pytest.fixture(autouse=True)
def played(tmp_path, monkeypatch):
    """An empty cache, and the batches of fights that have been played."""
    batches, run = [], Forecast.run
    monkeypatch.setattr(cache, "user_cache_path", lambda _: tmp_path / "cache")
    monkeypatch.setattr(simulation, "FIGHTS", 30)
    monkeypatch.setattr(Forecast, "run", lambda forecast, fights: batches.append(fights) or run(forecast, fights))
    return batches


@pytest.fixture(scope="module")
def force9(plain_games):
    return GameData(plain_games["force9"])


def written(game, call, *, secret=True, paper=False):
    slot = run_call(call, functions(Rules(game), secret))
    html = slot.write(Writer(game, f"{game.id}/running.md", {}, paper, True))
    return lxml.html.fragment_fromstring(str(html), create_parent=True)


def rows(html):
    return [[" ".join(cell.text_content().split()) for cell in row] for row in html.iter("tr")]


def test_check_plays_nothing(library, played):
    assert not [problem for problem in draft(library).problems if not problem.warning]
    assert played == []


def test_an_encounters_odds_are_its_forecast_for_each_party(library, force9):
    call = 'encounter_odds("breech-fight", parties=[["capone", "reyes"], 5])'
    html = written(library.games["force9"], call)
    head, pair, five = rows(html)
    plain = Forecast(line_up(force9, party(force9, 5), encounter="breech-fight")).run(30).plain()
    losses = plain["sides"][0]["text"].removesuffix(" of 5")
    assert (head, pair[:2]) == (["Marines", "Bugs", "Chance to win", "Marines down", "Rounds"], ["2", "2"])
    assert five == ["5", "5", plain["outcomes"]["won"]["text"], losses, plain["length"]["text"]]
    assert html.xpath("//a/@href")[1] == "../../roll/#force9/tracker?encounter=breech-fight"
    assert written(library.games["force9"], call, paper=True).xpath("//a") == []


def test_the_guide_finds_the_counts_between_which_the_odds_turn(force9):
    most = simulation.most_foes(force9, party(force9), "warrior")
    wins = [Forecast(line_up(force9, party(force9), [("warrior", n)]), 1).run(250).chance().chance for n in (3, 4, 5)]
    assert (most.safe, most.even) == (3, 4)
    assert wins[0] > 0.9 > wins[1] > 0.5 > wins[2]


@pytest.mark.parametrize(
    ("entry", "change", "replayed"),
    [
        ("warrior", {"summary": "Other words.", "aliases": []}, False),
        ("vx-80", {"damage": 1}, False),
        ("m250", {"summary": "A gun."}, False),
        ("spinner", {"body": 7}, False),
        ("warrior", {"body": 16}, True),
        ("capone", {"weapons": ["p110"]}, True),
        ("warrior", {"swarm": "6 to 10"}, True),
        ("m250", {"damage": 7}, True),
        ("rules", {"success_face": 4}, True),
        ("damage-die", {"rows": [{"low": 1, "high": 6, "text": "2"}]}, True),
        ("breech-fight", {"distance": 0}, True),
    ],
)
def test_only_what_a_fight_read_has_it_played_again(force9, played, entry, change, replayed):
    for game in (force9, edited(force9, entry, **change)):
        simulation.encounter_odds(game, ["capone"], "breech-fight")
    assert len(played) == 1 + replayed


def test_a_fight_is_played_again_for_an_option_that_bears_on_it_or_for_new_code(force9, played, monkeypatch):
    def batches_after(game):
        simulation.encounter_odds(game, ["capone"], "dock-fight")
        return len(played)

    assert [batches_after(force9.with_options(each)) for each in ({}, {"cap": "capped"}, {"burst": "shared"})] == [
        1,
        1,
        2,
    ]
    monkeypatch.setattr(cache, "code_revision", lambda: "changed")
    assert batches_after(force9) == 3


def test_a_warm_cache_gives_what_a_cold_one_does_after_a_text_field_changes(force9):
    flier = next(each["id"] for each in force9.of_kind("bug") if each["swarm"])
    squad = party(force9, 3)
    before = simulation.most_foes(force9, squad, flier)
    changed = edited(force9, flier, swarm=None)
    assert simulation.most_foes(changed, squad, flier) == simulation._search(changed, squad, flier) != before


@pytest.mark.parametrize(
    "read",
    [
        lambda game: game.entry("m250")["damage"],
        lambda game: game.entry("M250").get("damage"),
        lambda game: dict(game.entry("m250"))["damage"],
        lambda game: {**game.entry("m250")}["damage"],
        lambda game: game.entry("m250").copy()["damage"],
        lambda game: json.dumps(game.entry("m250")),
        lambda game: [each["damage"] for each in game.of_kind("weapon")],
        lambda game: [each.get("damage") for each in game.plain["entries"]],
        lambda game: game.with_options({}).entry("m250")["damage"],
    ],
)
def test_every_way_of_reading_an_entry_is_noticed(force9, read):
    for game in (force9, edited(force9, "m250", damage=77), force9):
        assert remembered("test", "question", game, read) == read(game)


def test_homebrew_is_followed_and_breaks_nothing(tmp_path):
    (tmp_path / "brutes.yaml").write_text(PACK)
    game = load(ROOT, [tmp_path / "brutes.yaml"]).games["force9"]
    guide = rows(written(game, 'encounter_guide(parties=[1, ["mbeki"]])'))
    assert guide[-1] == ["<b>Brute</b> brutes", "0 / 0", "–"]
    assert rows(written(game, 'encounter_odds("dock-fight", parties=[7])'))[1] == ["7", "–", "–", "–", "–"]
    assert rows(written(game, 'encounter_odds("yard-fight")')) == []


def test_switches_change_the_fights_and_are_named_in_the_caption(library):
    game = library.games["force9"]
    calls = ['encounter_guide(parties=[3], tag="common"', 'encounter_odds("breech-fight", parties=[3]']
    for call in calls:
        plain, veterans = (written(game, call + more) for more in (")", ', switches={"veteran": 12})'))
        assert rows(plain) != rows(veterans)
        assert "(Extra attack dice for veterans: 12)" in veterans.text_content()


def test_players_get_no_opponent_of_the_gms_in_the_guide(library, monkeypatch):
    monkeypatch.setattr(simulation, "most_foes", lambda *_: simulation.MostFoes(4, 4, 4))
    theirs, gms = (
        rows(written(library.games["orangeview"], "encounter_guide()", secret=each)) for each in (False, True)
    )
    rivals = ["Inspector Duarte", "Chief Marchetti", "Admiral Kessler", "Major Sayle"]
    assert [row for row in gms if row not in theirs] == [
        [name, "4+"] for name in ["Collector", "Private Ashbury", *rivals]
    ]


@pytest.mark.parametrize(
    ("call", "secret", "message"),
    [
        ('encounter_odds("dock-fight")', False, "for the GM only"),
        ('encounter_odds("dok-fight")', True, "Did you mean"),
        ('encounter_odds("warrior")', True, "no encounter called"),
        ('encounter_odds("dock-fight", parties=[40])', True, "at most 60"),
        ('encounter_guide(parties=[["capoen"]])', True, 'no marine, bug or human called "capoen"'),
        ("encounter_guide(parties=[[]])", True, "at least one"),
        ('encounter_guide(parties="6")', True, "each a number or a list"),
        ('encounter_guide(tag="nasty")', True, "No opponent has the tag"),
    ],
)
def test_a_mistaken_call_is_refused_before_anything_is_played(library, played, call, secret, message):
    with pytest.raises(TextError, match=message):
        run_call(call, functions(Rules(library.games["force9"]), secret))
    assert played == []


@pytest.mark.slow
def test_forecasts_that_other_processes_play_are_the_same_and_are_not_played_again(tmp_path, played, monkeypatch):
    monkeypatch.undo()
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "shared"))
    monkeypatch.setattr(parallel_forecasts, "WORTH_WORKERS", 1)
    project = Scratch.blank(tmp_path / "project")
    project.write("mkdocs.yml", "site_name: Jeu\nplugins: [rulewright]\ntheme: {language: fr}\n")
    game = project.game().id
    project.write(f"docs/{game}/odds.md", "{{ encounter_guide(parties=[1]) }}")
    publication = project.publish()
    page = publication.by_path[f"{game}/odds.md"]
    assert page.unplayed_forecasts()
    with workers.available(2) as pool:
        forecasts = parallel_forecasts.ParallelForecasts(publication.library, pool)
        forecasts.start([page])
        forecasts.wait_for(page)
    assert page.unplayed_forecasts() == []
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "empty"))
    assert project.publish().by_path[page.path].markdown == page.markdown
