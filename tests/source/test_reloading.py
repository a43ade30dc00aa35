"""What `serve` keeps from one rebuild to the next is never stale."""

import pytest

from rulewright.pages import publish
from rulewright.problems import SourceError
from rulewright.source.reloading import Reloader
from tests.scratch import Scratch, words


@pytest.fixture
def tiny(tmp_path):
    project = Scratch.tiny(tmp_path)
    project.data("weapon:\n  axe: {name: Axe, damage: 2, text: 'Less than [[gun.damage]].'}\n")
    project.chapter('{{ entry("axe") }}\n\n{{ odds_table("${n}d6", rows={"n": [1]}) }}\n')
    project.write("pack.yaml", "skill: {running: {name: Running}}")
    return project


def test_the_library_is_kept_while_only_a_chapter_changes(tiny):
    reloader = Reloader(tiny.root, [], "gm")
    library = reloader.load()
    tiny.chapter("Other words.")
    assert reloader.load() is library
    assert "Other words." in publish(library).by_path["tiny/rules.md"].markdown


@pytest.mark.parametrize(
    ("file", "text", "shown"),
    [
        ("pack.yaml", "change: {gun: {damage: 9}}", "Less than 9."),
        ("data/tiny/more.yaml", "weapon: {axe: {name: Adze, damage: 2}}", "Adze"),
        ("data/tiny/templates/stats/weapon.html", "Hits for {{ damage }}", "Hits for"),
        ("mkdocs.yml", "site_name: T\nplugins: [rulewright]\ntheme: {language: fr}", "Moyenne"),
    ],
)
def test_any_other_change_is_shown(tiny, file, text, shown):
    reloader = Reloader(tiny.root, [tiny.root / "pack.yaml"], "gm")
    assert shown not in publish(reloader.load()).by_path["tiny/rules.md"].markdown
    tiny.write(file, text)
    assert shown in publish(reloader.load()).by_path["tiny/rules.md"].markdown


def test_a_kind_that_changes_is_checked_anew(tiny):
    reloader = Reloader(tiny.root, [], "gm")
    reloader.load()
    tiny.replace("data/tiny/game.yaml", "min: 1", "min: 3")
    with pytest.raises(SourceError, match="at least 3"):
        reloader.load()


def test_a_table_of_odds_follows_the_data_that_its_roll_reads(tiny):
    roll = "rolls:\n  hit:\n    inputs: {n: {min: 0, max: 1}}\n    dice: {d: 1d1}\n    total: d + n + gun.damage\n"
    tiny.replace("data/tiny/game.yaml", "kinds:", f"{roll}kinds:")
    tiny.chapter('{{ odds_table("hit", rows={"n": [0]}) }}')
    assert words(tiny.html().find(".//td")) == "5"
    tiny.replace("data/tiny/entries.yaml", "damage: 4", "damage: 6")
    assert words(tiny.html().find(".//td")) == "7"


def test_a_roll_is_tried_again_when_the_data_that_it_reads_changes(tiny):
    roll = "rolls:\n  hit:\n    dice: {d: 1d6}\n    total: d / (gun.damage - 6)\n"
    tiny.replace("data/tiny/game.yaml", "kinds:", f"{roll}kinds:")
    assert tiny.problems() == []
    tiny.replace("data/tiny/entries.yaml", "damage: 4", "damage: 6")
    assert "zero" in tiny.problems()[0]
