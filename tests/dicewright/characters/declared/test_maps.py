"""A map's columns, taps and starting dice, and budgets that follow the game's numbers."""

import pytest

from dicewright import GameData, InputError, SeededSource, games
from rulewright.source import load
from rulewright.source.plain import plain_game
from tests.declared_actors import barrow, barrow_project, faces, game_of, ready_made, rows_of

SKILLS = "      of: {type: int, min: 0, max: 3}\n"
BUDGET = "skills: {fields: [skills], points: 3, max: 2}"
NUMBERS = [
    (
        "  skill: {}\n",
        "  skill: {fields: {free: {type: int, default: 0}}}\n"
        "  numbers: {hidden: true, fields: {points: {type: int}, cap: {type: int}, dice: {type: dice}}}\n",
    ),
    ("\nbeast:\n", "\nnumbers:\n  rules: {points: 2, cap: 2, dice: 1d2}\nbeast:\n"),
    ("{name: Climb}", "{name: Climb, free: 1}"),
]
BY_NUMBERS = (
    "skills: {fields: skills, points: rules.points, unit: lessons, cost: value - item.free,"
    " min: item.free, max: rules.cap}"
)


def section(sections, id):
    return next(each for each in sections if each.id == id)


def blank(game):
    return games.character_class(game).blank(game)


def test_columns_are_worked_out_for_each_row_on_the_sheet_and_in_the_builder(tmp_path):
    more = (
        "      columns: {Level: value, Total: value + wits}\n      adds: if(item = climb, might, 0)\n      lines: 3\n"
    )
    odo = ready_made(barrow(tmp_path, (SKILLS, SKILLS + more)))
    skills = section(odo.sheet(), "skills")
    assert (skills.columns, [row.cells for row in skills.rows]) == (["Level", "Total"], [["4", "5"], ["1", "2"]])
    assert len(section(odo.paper(blank=True), "skills").rows) == 2 + 3
    climb = rows_of(odo.builder())["Climb"]
    assert (climb.cells, climb.note) == (["2", "Total 5"], "Starting value; now 4")


def test_a_row_offers_an_action_with_its_own_entry_filled_in(tmp_path):
    teach = "    teach: {when: not shaken, inputs: {lesson: {kind: skill}}, add: {xp: 1 + lesson.free}}\n"
    edits = [*NUMBERS, (SKILLS, SKILLS + "      taps: {teach: lesson}\n"), ("    steel:\n", teach + "    steel:\n")]
    odo = ready_made(barrow(tmp_path, *edits))
    button = rows_of(odo.sheet())["Climb"].buttons[-1]
    assert odo.act(button.action, button.values).verdict == "XP 0 → 2"
    assert [each.label for each in section(odo.sheet(), "actions").buttons] == ["Rest", "Steel yourself"]
    odo.act("gain_condition", {"condition": "shaken"})
    assert [each.label for each in rows_of(odo.sheet())["Climb"].buttons] == ["Roll"]


def test_a_budget_follows_the_games_numbers_through_homebrew(tmp_path):
    project = barrow_project(tmp_path, *NUMBERS, (BUDGET, BY_NUMBERS))
    game = game_of(project)
    assert blank(game).state["skills"] == {"climb": 1}
    assert section(blank(game).builder(), "skills").note == "2 of 2 lessons left. None starts above 2."
    assert games.character_class(game).generate(game, SeededSource(1)).problems() == []
    pack = project.write("pack.yaml", "game: barrow\nchange:\n  rules: {points: 1, cap: 1}\n")
    changed = GameData(plain_game(load(project.root, [pack]).games["barrow"]))
    assert ready_made(changed).problems() == [
        "Climb starts at 2, and a new character's is from 1 to 1.",
        "Skills: 1 over the 1 lessons.",
    ]


def test_a_budget_holds_only_while_its_when_does(tmp_path):
    odo = ready_made(barrow(tmp_path, (BUDGET, BUDGET.replace("points", "when: calling = sexton, points"))))
    odo.edit("skills.old-script", 2)
    assert odo.problems() == ["Skills: 1 over the 3 points."]
    odo.edit("calling", "poacher")
    assert odo.problems() == []


@pytest.mark.parametrize(("key", "low", "high"), [("", 0, 3), ("strict: true", 1, 2), ("lowest: item.free", 1, 3)])
def test_where_a_stepper_stops(tmp_path, key, low, high):
    odo = ready_made(barrow(tmp_path, *NUMBERS, (BUDGET, BY_NUMBERS), (SKILLS, f"{SKILLS}      {key}\n")))
    assert rows_of(odo.builder())["Climb"].edit.bounds() == (low, high)
    for refused in (low - 1, high + 1):
        with pytest.raises(InputError):
            odo.edit("skills.climb", refused)


def test_starting_dice_can_stand_in_an_entry_which_homebrew_may_change(tmp_path):
    project = barrow_project(
        tmp_path, *NUMBERS, (f"    {BUDGET}\n", ""), (SKILLS, SKILLS + "      start: rules.dice\n")
    )
    pack = project.write("pack.yaml", "game: barrow\nchange:\n  rules: {dice: 1d2+1}\n")
    changed = GameData(plain_game(load(project.root, [pack]).games["barrow"]))
    assert [blank(game).state["skills"]["climb"] for game in (game_of(project), changed)] == [1, 2]
    odo = ready_made(changed)
    assert odo.problems() == ["Old Script starts at 1, and a new character's is from 2 to 3."]
    odo.act("roll_start", {"section": "skills"}, faces(2, 1))
    assert odo.state["skills"] == {"climb": 3, "old-script": 2}


def test_a_field_and_a_button_can_be_placed(tmp_path):
    edits = [
        ("counter: true, label: XP,", "counter: true, builder: false, label: XP,"),
        ("notes: {type: prose}", "notes: {type: prose, builder: Last words}"),
        ("rest: {when: not haunted,", "rest: {group: Tracks, button: grit < grit.max,"),
    ]
    odo = ready_made(barrow(tmp_path, *edits))
    assert ("XP" in rows_of(odo.sheet()), "XP" in rows_of(odo.builder())) == (True, False)
    assert odo.builder()[-1].title == "Last words"
    assert "Rest" not in [button.label for each in odo.sheet() for button in each.buttons]
    odo.act("adjust", {"what": "grit", "by": -1})
    assert section(odo.sheet(), "tracks").buttons[-1].label == "Rest"


def test_a_chosen_entry_outside_the_heading_shows_its_numbers(tmp_path):
    edits = [
        (
            "    looks: {type: text",
            "    worn: {type: ref, to: item, optional: true, group: Kit}\n    looks: {type: text",
        ),
        ("armor: {type: int, default: 0}\n      damage", "armor: {type: int, default: 0, unit: layers}\n      damage"),
    ]
    odo = ready_made(barrow(tmp_path, *edits))
    assert rows_of(odo.sheet())["Worn"].cells == ["None"]
    odo.edit("worn", "jerkin")
    assert rows_of(odo.sheet())["Worn"].cells == ["Jerkin, Armor 1 layers"]


def test_a_copy_shows_its_own_values_after_the_original_changes(odo):
    odo.sheet()
    twin = odo.copy()
    odo.edit("skills.climb", 1)
    assert (odo.levels("skills")["climb"], twin.levels("skills")["climb"]) == (1, 2)
