import pytest

from dicewright import FacesSource, GameData
from dicewright.tables import roll_table
from rulewright.source.tables.from_markdown import MisnumberedTableError, read_roll_table
from tests.dicewright.dice_cases import plain_game


def grid(text):
    return [row.split("|") for row in text.split("/")]


@pytest.mark.parametrize(
    ("text", "lead_in", "die", "faces", "result"),
    [
        ("d4|Find/1|Rope/2-3|Salt/4|Oil", "", "d4", [3], "Salt"),
        ("|/D4|Find/1–3|Rope/4|Oil/|", "", "d4", [4], "Oil"),
        ("||/1|Rope|Long/2|Salt|Dry", "What is it? Roll 1d2:", "1d2", [2], "Salt: Dry"),
        ("1|Rope/2|Salt/3|Oil/4|Tar", "", "1d4", [1], "Rope"),
        ("Roll|Mood/2-6|Cold/7-12|Warm", "", "2d6", [3, 4], "Warm"),
        ("#|Omen/11-36|Crow/41-66|Dove", "", "1d66", [4, 1], "Dove"),
        ("d%|Luck/01-95|None/96-00|A wish", "", "d%", [100], "A wish"),
        ("2d6 + Charm|Mood/6-|Cold/7-12|Warm/13+|Devoted", "", "2d6", [1, 2], "Cold"),
        ("|||/1|Rope|3|Oil/2|Salt|4|Tar", "", "1d4", [3], "Oil"),
        ("d3|Find|d3|Find/1|Rope|3|Oil/2|Salt||", "", "d3", [3], "Oil"),
        ("d2|Name|Coins/1|Ada|3/2|Bo|4", "", "d2", [2], "Name: Bo · Coins: 4"),
        ("2-6|7-12/Cold|Warm", "Roll 2d6 for the mood.", "2d6", [6, 6], "Warm"),
        ("d3|Find/1.|Rope/2.|Salt/3.|Roll twice", "", "d3", [3, 1, 2], "Roll twice: Rope; Salt"),
    ],
)
def test_a_numbered_table_is_rolled(text, lead_in, die, faces, result):
    table = read_roll_table(grid(text), lead_in)
    game = GameData(plain_game(table.plain("finds", "Finds")))
    assert (table.die, roll_table(game, "finds", FacesSource(faces)).verdict) == (die, result)


@pytest.mark.parametrize(
    "text",
    [
        "Level|Bonus/1|a/2|b/3|c/4|d",
        "Item|Price/Rope|1/Salt|2",
        "|/1|a/2|b/3|c/4|d/5|e",
        "|/1|a/2|b/4|c",
        "Nerve|4|8/Will|6|12",
        "d6",
    ],
)
def test_other_tables_are_left_alone(text):
    assert read_roll_table(grid(text), "It does d4 damage." if "Level" in text else "") is None


def test_a_table_that_does_not_fit_its_die_says_why():
    with pytest.raises(MisnumberedTableError, match="No row covers 3 to 20, which d20 can roll"):
        read_roll_table(grid("d20|Find/1|Rope/2|Salt"))
