"""A player's save opens whole after the author changes the character's fields."""

import json

import pytest

from dicewright import DiceError, games
from tests.declared_actors import ENTRIES_FILE, GAME_FILE, barrow, barrow_project, game_of, ready_made, rows_of

NOTES = "    notes: {type: prose}\n"


@pytest.fixture
def saved(odo):
    odo.edit("notes", "Owes Tam a spade.")
    odo.edit("coin.now", 12)
    odo.edit("dread.now", 2)
    odo.edit("xp.now", 6)
    odo.act("advance", {"raise": "might"})
    return json.dumps(odo.save())


def opened(game, saved):
    return games.character_class(game).load(game, saved if isinstance(saved, str) else json.dumps(saved.save()))


def test_a_new_field_starts_at_its_default(tmp_path, saved):
    odo = opened(barrow(tmp_path, (NOTES, NOTES + "    luck: {type: track, default: 3}\n")), saved)
    assert (rows_of(odo.sheet())["Luck"].cells, odo.state["coin"], odo.problems()) == (["3 of 3"], 12, [])


def test_a_renamed_field_keeps_its_value(tmp_path, saved):
    odo = opened(barrow(tmp_path, ("coin: {type", "silver: {was: coin, type")), saved)
    assert (odo.state["silver"], odo.problems()) == (12, [])


def test_a_renamed_field_keeps_its_advances(tmp_path, saved):
    project = barrow_project(tmp_path)
    for name in (GAME_FILE, ENTRIES_FILE):
        project.replace(name, "might", "brawn")
    project.replace(GAME_FILE, "brawn: {type: int, min: 0", "brawn: {was: might, type: int, min: 0")
    assert opened(game_of(project), saved).declared_actor()["brawn"] == 3


def test_a_removed_field_is_shown_and_comes_back_with_the_field(tmp_path, game, saved):
    odo = opened(barrow(tmp_path, (NOTES, "")), saved)
    assert rows_of(odo.sheet())["notes"].note == "Owes Tam a spade."
    assert odo.problems() == ['"notes" is not in this edition of Barrow. The sheet keeps it.']
    assert opened(game, odo).state == opened(game, saved).state
    odo.act("discard", {"what": "0"})
    assert odo.problems() == []


def test_a_rename_that_is_declared_late_is_still_followed(tmp_path, saved):
    odo = opened(barrow(tmp_path / "a", ("coin: {type", "silver: {type")), saved)
    assert odo.state["silver"] == 0
    odo = opened(barrow(tmp_path / "b", ("coin: {type", "silver: {was: coin, type")), odo)
    assert (odo.state["silver"], odo.problems()) == (12, [])


def test_a_number_becomes_a_track(tmp_path, saved):
    odo = opened(
        barrow(tmp_path, ("coin: {type: int, start: 2d6, counter: true,", "coin: {type: track, default: 1,")), saved
    )
    assert rows_of(odo.sheet())["Coin"].cells == ["12 of 12"]


def test_a_value_past_a_new_limit_is_cut_and_the_old_one_is_kept(tmp_path, saved):
    odo = opened(barrow(tmp_path, ("start: 2d6, counter: true", "max: 10, counter: true")), saved)
    assert (odo.state["coin"], rows_of(odo.sheet())["coin"].note) == (10, "12")


def test_an_entry_that_is_gone_stays_on_the_sheet(tmp_path, odo):
    odo.act("add.gear", {"entry": "girdle"})
    later = opened(barrow(tmp_path, ("  girdle: {name: Girdle, might_bonus: 1}\n", "")), odo)
    assert later.state == odo.state
    assert later.problems() == ['"girdle" is not in this edition of Barrow. The sheet keeps it.']


def test_a_damaged_save_of_this_edition_is_refused(game, saved):
    with pytest.raises(DiceError, match=r"character\.coin should be a whole number"):
        opened(game, saved.replace('"coin": 12', '"coin": "x"'))


def test_a_list_becomes_an_inventory(tmp_path):
    listed = barrow(tmp_path / "a", (NOTES, "    hoard: {type: list, of: {type: ref, to: item}}\n"))
    odo = ready_made(listed)
    odo.edit("hoard", "pick, pick, candle")
    later = opened(barrow(tmp_path / "b", (NOTES, "    hoard: {type: inventory, to: item}\n")), odo)
    assert {key: held["count"] for key, held in later.state["hoard"].items()} == {"pick": 2, "candle": 1}
