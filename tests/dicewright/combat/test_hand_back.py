"""What a fight cost goes back to a sheet, as a difference and only once."""

import json

import pytest

from dicewright import DiceError, GameData, SeededSource, games
from dicewright.characters import changes
from dicewright.lineup import party


@pytest.fixture(params=["force9", "orangeview"])
def hurt(request, plain_games):
    """A sheet, and a fight that has been lost by a copy of it."""
    game = GameData(plain_games[request.param])
    kind = games.load(request.param, "fight").Fight
    sheet = kind.CHARACTER.from_entry(game, game.entry(party(game)[0]))
    fight = kind(game)
    fight.add_character(sheet, sheet="stored-as-7")
    fight.add(next(each for each in game.of_kind(kind.KINDS[1]) if each["id"] in ("warrior", "guard")), 8)
    fight.play(SeededSource(1))
    return sheet, fight


def test_the_changes_fit_a_link_and_give_the_sheet_that_the_fight_left(hurt):
    sheet, fight = hurt
    link = json.dumps(fight.combatant(1).changes())
    lines = sheet.apply_changes(json.loads(link))
    assert len(link) < 400
    assert sheet.state == fight.combatant(1).as_character().state
    assert "→" in lines[0]


def test_going_down_and_getting_up_again_list_no_skills(hurt):
    sheet, fight = hurt
    assert fight.combatant(1).down
    whole = sheet.sheet()
    down = fight.combatant(1).as_character().sheet()
    lines = changes.in_words(whole, down) + changes.in_words(down, whole)
    assert lines
    assert [line for line in lines if "Hand-to-" in line] == []


def test_a_receipt_is_taken_once_even_after_saving(hurt):
    sheet, fight = hurt
    sheet.apply_changes(fight.combatant(1).changes(), "fight-1")
    again = type(sheet).load(sheet.game, json.dumps(sheet.save()))
    with pytest.raises(DiceError, match="already has these changes"):
        again.apply_changes(fight.combatant(1).changes(), "fight-1")
    assert again.state == sheet.state


def test_what_was_handed_back_is_not_offered_again(hurt):
    _, fight = hurt
    fight.combatant(1).mark_handed_back()
    reopened = type(fight).load(fight.game, json.dumps(fight.save()))
    assert reopened.combatant(1).changes() == []
    assert reopened.combatant(1).sheet == "stored-as-7"


@pytest.mark.parametrize(
    "handed",
    ["x", [[[], 1, 2]], [[["nothing"], 1, 2]], [[["name"], 1, 2]], [[["name", "x"], 1, 2]], [[["weapons"], [], [7]]]],
)
def test_damaged_changes_change_nothing(hurt, handed):
    sheet, _ = hurt
    before = sheet.save()
    with pytest.raises(DiceError):
        sheet.apply_changes(handed)
    assert sheet.save() == before


def test_a_sheet_keeps_what_was_edited_meanwhile():
    joined = {"exp": 10, "fired": {"rifle": 2}, "gear": ["rope", "torch"], "notes": ""}
    left = {"exp": 15, "fired": {"pistol": 1}, "gear": ["rope"], "notes": ""}
    sheet = {"exp": 0, "fired": {"rifle": 1}, "gear": ["torch", "map"], "notes": "Spent it all"}
    changes.apply(sheet, changes.between(joined, left))
    assert sheet == {"exp": 5, "fired": {"pistol": 1}, "gear": ["map"], "notes": "Spent it all"}


def test_a_sheet_that_kept_track_too_takes_the_totals_and_keeps_its_other_edits():
    joined = {"exp": 10, "wounds": 0, "fired": {}, "conditions": [], "gold": 5}
    left = {"exp": 15, "wounds": 3, "fired": {"pistol": 2}, "conditions": ["prone"], "gold": 5}
    sheet = {"exp": 14, "wounds": 3, "fired": {"pistol": 1}, "conditions": ["prone", "tired"], "gold": 2}
    changes.apply(sheet, changes.between(joined, left), as_totals=True)
    assert sheet == {"exp": 15, "wounds": 3, "fired": {"pistol": 2}, "conditions": ["prone", "tired"], "gold": 2}
