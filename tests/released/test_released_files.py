"""Projects, packs and saves of a release open whole."""

import pytest

from dicewright import GameData, SeededSource, games
from rulewright.source import load
from rulewright.source.plain import plain_game
from tests.released.stored import GAMES, RELEASE, losses, stored_json, stored_text
from tests.support import ROOT


def test_a_project_gives_the_same_entries():
    entries = plain_game(load(RELEASE / "project").games["harbor"])["entries"]
    assert losses(stored_json("project-entries.json"), entries) == []


def test_a_pack_adds_changes_and_removes():
    game = GameData(plain_game(load(ROOT, homebrew=[RELEASE / "pack"]).games["force9"]))
    assert game.entry("riveter")["capacity"] == 12
    assert game.entry("p110")["capacity"] == 9
    assert game.rules["cover_ar"] == 3
    assert game.find("vx-80") is None


@pytest.mark.parametrize("name", GAMES)
def test_a_character_keeps_every_value(plain_games, name):
    file = f"saves/{name}-character.json"
    character = games.load(name, "character").Character.load(GameData(plain_games[name]), stored_text(file))
    assert losses(stored_json(file)["character"], character.save()["character"]) == []
    assert character.problems() == []


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("which", [0, 1], ids=["current", "earlier"])
def test_a_fight_keeps_every_value_and_plays_on(plain_games, name, which):
    saved = stored_json(f"saves/{name}-backup.json")["fights"][which]
    fight = games.load(name, "fight").Fight.load(GameData(plain_games[name]), saved)
    assert losses(saved["fight"], fight.save()["fight"]) == []
    assert fight.outcome() is None
    assert fight.play(SeededSource(1)) in ("won", "lost", "draw")
