"""Barrow, a small game with a declared character and fight, for tests and benchmarks."""

from dicewright import FacesSource, GameData, games
from rulewright.source import load
from rulewright.source.plain import plain_game
from tests.scratch import Scratch
from tests.support import ROOT

GAME_FILE = "data/barrow/game.yaml"
ENTRIES_FILE = "data/barrow/entries.yaml"


def barrow_project(folder, *replacements):
    """Each replacement is a pair of old and new text in its game.yaml or, failing that, its entries."""
    project = Scratch(folder)
    project.write("mkdocs.yml", "site_name: Barrow\nplugins: [rulewright]\n")
    project.write("docs/barrow/index.md", '# Barrow\n\n{{ entries("digger") }}\n\n{{ entries("beast") }}\n')
    for name in (GAME_FILE, ENTRIES_FILE):
        project.write(name, (ROOT / "tests/cases/barrow" / name.rpartition("/")[2]).read_text())
    for old, new in replacements:
        project.replace(GAME_FILE if old in (folder / GAME_FILE).read_text() else ENTRIES_FILE, old, new)
    return project


def game_of(project):
    return GameData(plain_game(load(project.root).games["barrow"]))


def barrow(folder, *replacements):
    return game_of(barrow_project(folder, *replacements))


def ready_made(game, name="odo"):
    return games.character_class(game).from_entry(game, game.entry(name))


def faces(*rolled):
    return FacesSource(rolled)


def rows_of(sections):
    return {row.label: row for section in sections for row in section.rows}
