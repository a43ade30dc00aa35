"""Making a declared character, by hand and by chance."""

import json

import pytest

from dicewright import DiceError, SeededSource, games
from tests.declared_actors import barrow, faces, ready_made, rows_of


@pytest.fixture
def blank(game):
    return games.character_class(game).blank(game)


def test_a_blank_sheet_lists_what_is_missing_and_can_still_be_played(blank):
    assert blank.problems() == [
        "Calling is not chosen yet.",
        "Knacks: pick 1 more.",
        "Scores: Assign 2, 1. Still to place: 2, 1.",
        "Skills: 3 of 3 points left.",
    ]
    assert blank.act("roll.might", {}, faces(6, 4)).outcome == "full"


def test_the_builder_leads_to_a_legal_character(blank):
    edits = {"calling": "Poacher", "might": 1, "wits": 2, "skills.climb": 2, "skills.old-script": 1, "knacks": "Listen"}
    for name, typed in edits.items():
        blank.edit(name, typed)
    assert blank.problems() == []


@pytest.mark.parametrize(
    ("name", "typed", "problem"),
    [
        ("grit", 7, "Grit starts at 7, and a new character's is from 1 to 6."),
        ("skills.old-script", 2, "Skills: 1 over the 3 points."),
        ("wits", 2, "Scores: Assign 2, 1. Still to place: 1."),
        ("knacks", "", "Knacks: pick 1 more."),
    ],
)
def test_what_is_illegal_is_listed(odo, name, typed, problem):
    odo.edit(name, typed)
    assert odo.problems() == [problem]


def test_a_level_past_its_range_is_listed_and_costs_its_full_price(odo):
    odo.edit("skills.climb", 3)
    assert odo.problems() == [
        "Climb starts at 3, and a new character's is from 0 to 2.",
        "Skills: 1 over the 3 points.",
    ]


def test_another_calling_swaps_what_it_grants_and_leaves_the_rest(odo):
    odo.act("add.gear", {"entry": "candle"})
    odo.edit("calling", "poacher")
    assert {key: held["count"] for key, held in odo.state["gear"].items()} == {"candle": 2, "sling": 1}
    rows = rows_of(odo.sheet())
    assert ("Vanish" in rows, "Heave" in rows, rows["Flesh"].cells) == (True, False, ["8 of 8"])


def test_only_the_callings_knacks_can_be_picked(odo):
    with pytest.raises(DiceError, match="cannot be"):
        odo.edit("knacks", "vanish")


def test_characters_by_chance_are_legal_varied_and_saved_whole(game):
    kind = games.character_class(game)
    made = [kind.generate(game, SeededSource(seed)) for seed in range(40)]
    assert [each.problems() for each in made] == [[]] * 40
    assert {each.name for each in made} == {"Odo", "Wren", "Tam"}
    assert {each.state["looks"] for each in made} == {"Stooped", "Sooty"}
    assert {each.state["might"] for each in made} == {1, 2}
    assert all(kind.load(game, json.dumps(each.save())).state == each.state for each in made)


def test_points_with_uneven_prices_are_all_spent(tmp_path):
    priced = "{fields: [might, wits], points: 7, cost: 'value + max(0, value - 3)'}"
    game = barrow(
        tmp_path,
        ("{fields: [might, wits], array: [2, 1]}", priced),
        ("might: 2, wits: 1", "might: 4, wits: 2"),
        ("might: 1, wits: 2", "might: 5, wits: 0"),
    )
    made = [games.character_class(game).generate(game, SeededSource(seed)).state for seed in range(30)]
    assert {(each["might"], each["wits"]) for each in made} <= {(4, 2), (2, 4), (5, 0), (0, 5)}


def test_a_blank_sheet_starts_on_a_total_that_its_dice_can_give(tmp_path):
    game = barrow(tmp_path, ("start: 1d6}", "start: 3d6*5}"), ("grit: 4,", "grit: 40,"), ("grit: 3,", "grit: 30,"))
    assert games.character_class(game).blank(game).current()["grit"] == 50


def test_one_step_can_be_rolled_with_real_dice(blank):
    blank.act("roll_start", {"section": "purse"}, faces(3, 4))
    assert blank.state["coin"] == 7


def test_a_step_that_is_left_to_chance_says_what_it_assigned(blank):
    [section] = [each.id for each in blank.builder() if "Might" in [row.label for row in each.rows]]
    result = blank.act("roll_start", {"section": section}, SeededSource(1))
    assert f"Might {blank.state['might']}, Wits {blank.state['wits']}" in result.steps


def test_a_ready_made_characters_stat_block_has_its_derived_values_and_gear(game):
    entry = game.entry("odo")
    assert (entry["armor"], entry["flesh"], entry["gear"]) == (1, 9, ["pick", "jerkin", "candle"])


def test_a_ready_made_characters_stat_block_adds_what_its_sheet_adds_and_only_once(tmp_path):
    game = barrow(
        tmp_path,
        ("kit: [pick, jerkin, candle]", "kit: [pick, girdle]"),
        ("      to: skill\n", "      to: skill\n      adds: 10\n"),
    )
    entry = game.entry("odo")
    assert (entry["might"], entry["skills"]) == (3, {"climb": 12, "old-script": 11})
    assert entry["knacks"] == ["listen", "heave"]
    odo = ready_made(game)
    assert (odo.current()["might"], odo.current()["skills.climb"], odo.problems()) == (3, 12, [])


def test_a_blank_paper_sheet_has_every_label_and_nothing_of_the_characters(odo):
    blank = odo.paper(blank=True)
    assert {"Name", "Might", "Grit", "Dread", "Climb", "Shaken"} <= rows_of(blank).keys()
    assert "Pick" not in rows_of(blank)
    assert "Pick" in rows_of(odo.paper())
    assert not any(cell for section in blank for row in section.rows for cell in row.cells)
    assert not any("3 of 6" in section.note for section in blank)


def test_a_calling_grants_levels_and_tables_and_a_condition_changes_a_level(tmp_path):
    fields = """      training: {type: map, to: skill, of: {type: int}, optional: true}
      past: {type: ref, to: table, optional: true}
      hardiness: {"""
    game = barrow(
        tmp_path,
        ("      hardiness: {", fields),
        ("flesh: hardiness}", "flesh: hardiness, skills: training, notes: past}"),
        ("{modifies: {wits: -1}}", "{modifies: {skills.old_script: -1}}"),
        ("hardiness: 1}", "hardiness: 1, training: {old-script: 2}, past: looks}"),
    )
    odo = ready_made(game)
    odo.act("gain_condition", {"condition": "shaken"})
    odo.act("roll_start", {"section": "notes"}, faces(2))
    assert rows_of(odo.sheet())["Old Script"].cells == ["2"]
    assert odo.state["notes"] == "Looks: Sooty"
