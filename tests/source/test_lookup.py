"""The cached answers behind `show`, `roll` and `odds` are never stale."""

import subprocess
import sys

import pytest

from rulewright.problems import SourceError
from rulewright.source import project
from rulewright.source.lookup import game_data, game_in_words

SETTINGS = """
site_name: Tiny
plugins:
  - rulewright:
      homebrew: packs
      options: {tiny: {luck: !ENV [TINY_LUCK, none]}}
"""


def test_an_answer_follows_every_change_to_its_source(tiny, monkeypatch):
    def answer(*homebrew):
        game = game_data(tiny.root, homebrew, "tiny")
        return game.options["luck"], [entry["damage"] for entry in game.of_kind("weapon")]

    assert answer() == ("none", [4])
    tiny.replace("data/tiny/entries.yaml", "damage: 4", "damage: 5")
    assert answer() == ("none", [5])
    extra = tiny.data("weapon:\n  axe: {name: Axe, damage: 1}\n")
    assert answer() == ("none", [5, 1])
    extra.unlink()
    assert answer(tiny.write("mine.yaml", "change: {gun: {damage: 6}}")) == ("none", [6])
    assert answer(tiny.write("mine.yaml", "change: {gun: {damage: 7}}")) == ("none", [7])
    tiny.write("mkdocs.yml", SETTINGS)
    tiny.write("packs/a.yaml", "change: {gun: {damage: 8}}")
    assert answer() == ("none", [8])
    tiny.write("packs/b.yaml", "weapon:\n  axe: {name: Axe, damage: 2}\n")
    assert answer() == ("none", [8, 2])
    monkeypatch.setenv("TINY_LUCK", "some")
    assert answer() == ("some", [8, 2])
    tiny.write("packs/b.yaml", b"\xff")
    with pytest.raises(SourceError, match="not UTF-8"):
        answer()


def test_a_file_saved_while_it_is_read_leaves_no_wrong_answer_behind(tiny, monkeypatch):
    def load_after_a_save(*arguments, **named):
        monkeypatch.undo()
        tiny.replace("data/tiny/entries.yaml", "damage: 4", "damage: 5")
        return project.load(*arguments, **named)

    monkeypatch.setattr(project, "load", load_after_a_save)
    assert game_data(tiny.root, (), "tiny").entry("gun")["damage"] == 5
    tiny.replace("data/tiny/entries.yaml", "damage: 5", "damage: 4")
    assert game_data(tiny.root, (), "tiny").entry("gun")["damage"] == 4


def test_only_the_game_that_was_asked_for_is_read_and_only_once(tiny):
    tiny.write("data/other/game.yaml", "format: broken\n")
    assert game_in_words(tiny.root, (), "tiny")["title"] == "Tiny"
    command = [sys.executable, "-X", "importtime", "-m", "rulewright", "show", "tiny", "gun"]
    done = subprocess.run(command, cwd=tiny.root / "data/tiny", capture_output=True, text=True)
    assert done.stdout.startswith("Warrior Gun (Weapon)")
    assert "source.lookup" in done.stderr
    assert "pydantic" not in done.stderr
