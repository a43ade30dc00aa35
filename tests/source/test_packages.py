"""An author's own rules package, and what any package needs from the data."""

import shutil

import pytest

from dicewright import games
from rulewright.cli.app import run
from rulewright.source.lookup import game_data
from tests.scratch import Scratch

INIT = "data/pearl/rules/__init__.py"


def chance_of_pearl(project):
    game = game_data(project.root, [], "pearl")
    return games.procedure("pearl.dive", game).odds(game, {"depth": 1, "breath": 3}).chance("pearl")


@pytest.mark.parametrize("folder", ["data/pearl/rules", "rules"])
def test_a_change_to_any_file_of_a_package_is_noticed_at_once(pearl, folder):
    pearl.replace(INIT, "from dicewright", "from .dice.stroke import STROKE\nfrom dicewright")
    pearl.replace(INIT, '"1d6"', "STROKE")
    shutil.move(pearl.root / "data/pearl/rules", pearl.root / folder)
    pearl.write(f"{folder}/dice/stroke.py", 'STROKE = "1d6"')
    assert (chance_of_pearl(pearl), chance_of_pearl(pearl)) == (0.5, 0.5)
    pearl.write(f"{folder}/dice/stroke.py", 'STROKE = "1d4"')
    assert chance_of_pearl(pearl) == 0.75
    assert list(pearl.root.rglob("__pycache__")) == []


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("def broken(:", "This is not valid Python"),
        ("both = {**{}}", "A phone cannot compile this"),
        ("from dataclasses import dataclass", 'A phone has no "dataclasses" for rules to use. Write a plain class'),
        ("from typing import Any", 'import it under "if TYPE_CHECKING:"'),
        ("import random", "Ask the rule's source for dice"),
        ("from collections import Counter", 'On a phone, collections has no "Counter"'),
        ("import math; size = math.comb(4, 2)", 'On a phone, math has no "comb"'),
        ('name = "x".title()', 'no method "title"'),
        ("pairs = zip([], [], strict=True)", '"zip" takes no keyword'),
        ("text = format(3)", 'A phone has no "format"'),
        ("Faces = list[int]", 'A phone cannot evaluate "list[…]"'),
        ("from dicewright.dice.notation import parse", "imports the engine only from: dicewright.rules"),
        ("from rules.more import X", "Import the package's own files with a dot"),
        ("from .absent import X", 'The package has no module "absent"'),
        ("share = 1 / 0", "The rules raised ZeroDivisionError: division by zero"),
    ],
)
def test_check_names_the_line_that_a_phone_cannot_run(pearl, code, message):
    pearl.replace(INIT, "OUTCOMES = ", f"{code}\nOUTCOMES = ")
    [problem] = pearl.problems()
    assert problem.startswith(f"{INIT}:3: ")
    assert message in problem


def test_types_cost_a_phone_nothing(pearl):
    types = "from __future__ import annotations\nTYPE_CHECKING = False\nif TYPE_CHECKING:\n    from typing import Any\n"
    pearl.replace(INIT, "from dicewright", types + "from dicewright")
    pearl.replace(INIT, "depth, breath):", "depth: int, breath: dict[str, Any]) -> str:")
    assert pearl.problems() == []


def test_an_exception_is_reported_at_the_authors_line(pearl, capsys):
    pearl.replace(INIT, "    reached = 0\n", "    reached = 1 // (breath - 13)\n")
    assert pearl.problems() == []
    with pytest.raises(SystemExit, match=f"{INIT}:10: The rules raised ZeroDivisionError"):
        run(["roll", "pearl.dive", "depth=wreck", "breath=13", "--project", str(pearl.root)])
    pearl.replace(INIT, '"rescue_margin"', '"rescue"')
    assert pearl.problems() == [f"{INIT}:15: The rules raised KeyError: 'rescue'"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("depth, breath):", "depth, air):", "dive should take (game, dice, depth, breath), but missing a required"),
        ("game, dice, depth", "game, depth", "dive should take (game, dice, depth, breath), but multiple values"),
        ("@procedure", "@asks()\n@procedure", ":6: The rules raised TypeError: @asks should stand under @procedure"),
        ("@procedure", "# @procedure", "Put @procedure above each function."),
    ],
)
def test_a_function_that_does_not_fit_its_decorators_is_refused(pearl, old, new, message):
    pearl.replace(INIT, old, new)
    [problem] = pearl.problems()
    assert problem.startswith(INIT)
    assert message in problem


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        (INIT, "PROCEDURES = [1]", f"{INIT}:1: PROCEDURES should be a list of Procedure objects."),
        ("data/pearl/rules/fight.py", "", "fight.py:1: This should define a class Fight that extends the engine's."),
        ("data/pearl/rules/my dice.py", "", "my dice.py:1: Python cannot import a file of this name."),
        ("data/pearl/rules/rules.yaml", "need: {}", 'rules.yaml:1: A rules package has no "need". Did you mean'),
    ],
)
def test_a_package_of_the_wrong_shape_is_refused(pearl, name, text, message):
    pearl.write(name, text)
    assert message in pearl.problems()[0]


@pytest.mark.parametrize(
    ("typed", "message"),
    [("./absent", "There is no folder data/pearl/absent"), ("../../..", "inside the project"), (".", "of its own")],
)
def test_a_package_is_a_folder_of_its_own_in_the_project(pearl, typed, message):
    pearl.replace("data/pearl/game.yaml", "./rules", typed)
    assert [each for each in pearl.problems() if each.startswith("data/pearl/game.yaml:3: ") and message in each]


def test_a_packages_character_must_be_declared(pearl):
    for name in ("rules/fight.py", "rules/rules.yaml", "divers.yaml"):
        (pearl.root / "data/pearl" / name).unlink()
    [problem] = pearl.problems()
    assert problem.startswith("data/pearl/game.yaml:3: rules: The package extends a character, so declare that")


def test_every_part_may_be_left_out(pearl):
    shutil.rmtree(pearl.root / "docs")
    pearl.replace("data/pearl/game.yaml", ", roll: {procedure: pearl.dive, depth: $id}", "")
    (pearl.root / INIT).unlink()
    assert (pearl.problems(), list(pearl.game().offers)) == ([], ["character", "fight"])
    for name in ("rules/character.py", "rules/fight.py", "rules/rules.yaml", "divers.yaml"):
        (pearl.root / "data/pearl" / name).unlink()
    assert (pearl.problems(), pearl.game().offers) == ([], {})


@pytest.mark.parametrize("entry", ["dodge", "evasion"])
def test_a_pack_cannot_remove_or_hide_what_the_rules_need(project, entry):
    games = Scratch(project)
    pack = games.write("pack.yaml", f"game: orangeview\nremove: [{entry}]")
    assert f'pack.yaml:2: The rules need "{entry}". Change its fields instead.' in games.problems(pack)
    games.write("pack.yaml", f"game: orangeview\nchange:\n  {entry}: {{gm: true}}")
    assert [each for each in games.problems(pack) if each.startswith(f'pack.yaml:3: The rules need "{entry}" in every')]


def test_a_renamed_field_is_an_error_in_game_yaml(project):
    for path in (project / "data/force9").glob("*.yaml"):
        path.write_text(path.read_text().replace("breaches_hulls", "breaches_hull"))
    [problem] = [each for each in Scratch(project).problems() if each.startswith("data/force9/game.yaml")]
    assert problem.endswith('The rules need its field "breaches_hulls". Was it renamed "breaches_hull"?')


def test_a_missing_entry_or_a_field_of_another_type_is_an_error(pearl):
    pearl.replace("data/pearl/entries.yaml", "  rules:", "  constants:")
    assert 'game.yaml:3: rules: These rules need an entry of kind numbers with the id "rules".' in pearl.problems()[0]
    pearl.replace("data/pearl/game.yaml", "rescue_margin: {type: int}", "rescue_margin: {type: text}")
    assert "game.yaml:11: kinds.numbers.rescue_margin: The rules need a field of type int." in pearl.problems()[0]


def test_another_games_rules_in_a_blank_project_say_what_they_lack(tiny):
    tiny.replace("data/tiny/game.yaml", "title: Tiny", "title: Tiny\nrules: force9")
    assert "data/tiny/game.yaml:3: rules: These rules need kinds that the game does not" in tiny.problems()[0]
