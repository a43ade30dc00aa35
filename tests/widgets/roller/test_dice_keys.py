import pytest

from widgets.roller.dice_keys import add_die, add_number


@pytest.mark.parametrize(
    ("text", "die", "written"),
    [
        ("", "d6", "1d6"),
        ("d6", "d6", "2d6"),
        ("2d6 + 1", "d6", "3d6+1"),
        ("2d6-1", "d8", "2d6+1d8-1"),
        ("1d20-1d4", "d4", "1d20-1d4+1d4"),
        ("1d100", "d10", "1d100+1d10"),
        ("4d6kh3", "d6", "4d6kh3+1d6"),
        ("-2", "d20", "1d20-2"),
        ("6x 2d6+7 vs 14 # d6+1", "d6", "6x 3d6+7 vs 14 # d6+1"),
    ],
)
def test_a_die_joins_its_kind_or_goes_before_the_number(text, die, written):
    assert add_die(text, die) == written


@pytest.mark.parametrize(
    ("text", "step", "written"),
    [
        ("3d6", -1, "3d6-1"),
        ("3d6−1", 1, "3d6"),
        ("", 1, "1"),
        ("3d6+7 vs 14", 1, "3d6+8 vs 14"),
        ("1d6*2", 1, "1d6*2+1"),
    ],
)
def test_a_number_key_changes_the_last_number_added(text, step, written):
    assert add_number(text, step) == written
