"""The types that `rulewright types` gives a rules package."""

import re

import pytest
from mypy import api

from rulewright.cli.app import run
from tests.scratch import Scratch

AWKWARD_KINDS = """\
kinds:
  state:
    fields:
      class: {type: choice, choices: [calm, "it's rough"]}
      tide: {type: int, optional: true}
      swell: {formula: tide + 1}
      waves: {type: list, of: {type: record, fields: {height: {type: distance}, tale: {type: prose}}}}
  3d-chart: {}
"""
CODE = """\
from .game_types import Entry3dChart, Game, State


def read(game: Game, diver: State, chart: Entry3dChart) -> None:
    sea = game.of_kind("state")[0]
    reveal_type(game.entry("wreck", "bed")["depth"])
    reveal_type(game.rules["rescue_margin"])
    reveal_type(sea["class"])
    reveal_type(sea["swell"])
    reveal_type(sea["waves"][0]["height"])
    reveal_type(diver["knife"])
    sea["waves"][0]["tale"]
    sea["tide"] = 3
    game.find("wreck", "bed")["depth"]
"""


def types(project):
    with pytest.raises(SystemExit) as stop:
        run(["types", "--project", str(project.root)])
    return stop.value.code


@pytest.mark.slow
def test_mypy_holds_a_package_to_what_its_game_declares(pearl, tmp_path):
    pearl.replace("data/pearl/game.yaml", "kinds:\n", AWKWARD_KINDS)
    reading = pearl.write("data/pearl/rules/reading.py", CODE)
    assert types(pearl) == 0
    settings = ["--follow-imports=silent", "--config-file=", f"--cache-dir={tmp_path}/cache"]
    report = api.run([str(reading.parent), *settings])[0]
    revealed = re.findall('Revealed type is "(.*)"', report.replace("builtins.", ""))
    assert revealed == ["int", "int", "Literal['calm'] | Literal[\"it's rough\"]", "int | None", "float", "str"]
    errors = re.findall(r"reading.py:(\d+): error: .*\[(.*)\]", report)
    assert errors == [("12", "typeddict-item"), ("13", "typeddict-readonly-mutated"), ("14", "index")]


def test_a_package_that_does_not_run_yet_gets_its_types_and_they_trouble_nothing(pearl):
    broken = pearl.write("data/pearl/rules/draft.py", "def broken(:")
    assert types(pearl) == 0
    assert "Bed = " in (pearl.root / "data/pearl/rules/game_types.pyi").read_text()
    broken.unlink()
    assert pearl.problems() == []


def test_a_project_with_only_bundled_rules_is_told_that_it_needs_none(project, capsys):
    assert types(Scratch(project)) == 1
    assert "No game here has a rules package of its own" in capsys.readouterr().err
