import pytest

from rulewright.source import load
from tests.declared_rolls import with_rolls
from tests.scratch import GAME

DOOM = "doom: {gm: true, dice: {die: 1d6}, total: die + axe.damage}"


@pytest.fixture
def project(tiny):
    tiny.data("weapon: {axe: {name: Axe, damage: 2, gm: true}}")
    return with_rolls(tiny, DOOM)


def test_a_gms_roll_reads_the_gms_entries_and_is_not_in_the_player_edition(project):
    project.chapter('# Rules\n\n[[gm]]\nOn average {{ chance("tiny.doom", "mean") }}.\n[[end]]')
    assert project.problems() == []
    assert "On average 5.5" in project.html().text_content()
    assert "average" not in project.html(edition="player").text_content()
    assert load(project.root, (), "player").games["tiny"].rolls == ()


@pytest.mark.parametrize("call", ['widget("tiny.doom")', 'roll("tiny.doom")', 'chance("tiny.doom", "mean")'])
def test_players_text_cannot_name_it(project, call):
    project.chapter(f"# Rules\n\n{{{{ {call} }}}}")
    assert "is for the GM only, but players read this" in project.problems()[0]


def test_a_players_roll_cannot_offer_it(project):
    with_rolls(project, DOOM + "\ntry: {dice: {die: 1d6}, total: die, next: doom}")
    assert "players would be offered it" in project.problems()[0]


def test_a_character_cannot_make_it(project):
    character = "character: {fields: {grit: {type: int, default: 1, roll: {procedure: doom}}}}"
    project.write("data/tiny/game.yaml", f"{GAME}rolls:\n  {DOOM}\n{character}\n")
    assert "The roll doom is for the GM only" in project.problems()[0]
