from fractions import Fraction

import pytest

from dicewright import DiceError, FacesSource, GameData, InputError, LimitError, SeededSource
from dicewright.tables import roll_table, table_odds
from tests.dicewright.dice_cases import plain_game, table


def game_with(*tables):
    return GameData(plain_game(*tables))


HALLS = game_with(
    table("Hall", "2d6", (2, 6, "[[1d6+1]] drones with [[loot]]"), (7, None, "Nothing")),
    table("Loot", "1d6-3", (None, -1, "scrap"), (0, 0, "[[2d4]] coins"), (1, 3, "a map")),
)


def test_dice_and_tables_inside_a_row_are_rolled_in_order():
    result = roll_table(HALLS, "Hall", FacesSource([1, 2, 4, 3, 1, 4]))
    assert (result.total, result.verdict) == (3, "5 drones with 5 coins")
    assert [str(group) for group in result.groups] == ["Hall (2d6): 1 2", "1d6: 4", "Loot (1d6): 3", "2d4: 1 4"]


def test_row_zero_is_found():
    assert roll_table(HALLS, "loot", FacesSource([3, 1, 1])).verdict == "2 coins"


def test_odds_of_each_row():
    assert table_odds(HALLS, "hall").items() == [
        ("1d6+1 drones with Loot", Fraction(5, 12)),
        ("Nothing", Fraction(7, 12)),
    ]


def test_rows_that_read_alike_share_their_odds_and_keep_their_first_place():
    game = game_with(table("Sky", "1d4", (4, 4, "rain"), (2, 3, "sun"), (1, 1, "rain")))
    assert table_odds(game, "sky").items() == [("rain", Fraction(1, 2)), ("sun", Fraction(1, 2))]


def test_odds_name_a_total_without_a_row():
    with pytest.raises(InputError, match="Sky has no row for 2"):
        table_odds(game_with(table("Sky", "1d4", (1, 1, "rain"), (4, 4, "sun"))), "sky")


def test_a_loop_is_an_error():
    game = game_with(table("A", "1d1", (1, 1, "[[b]]")), table("B", "1d1", (1, 1, "[[a]]")))
    with pytest.raises(DiceError, match="a → b → a"):
        roll_table(game, "a")


@pytest.mark.parametrize(
    ("levels", "copies", "last", "limit"),
    [(30, 1, "end", "20 levels"), (15, 9, "end", "1,000 rolls"), (2, 2, "[[9000d6]]", "10,000 dice")],
)
def test_tables_that_multiply_are_refused(levels, copies, last, limit):
    tables = [table(f"t{level}", "1d1", (1, 1, f"[[t{level + 1}]]" * copies)) for level in range(levels)]
    with pytest.raises(LimitError, match=limit):
        roll_table(game_with(*tables, table(f"t{levels}", "1d1", (1, 1, last))), "t0", SeededSource(1))


def test_a_look_up_table_cannot_be_rolled():
    with pytest.raises(InputError, match="no die to roll"):
        roll_table(HALLS, "die-rating")
