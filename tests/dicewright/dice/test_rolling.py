import json
import subprocess
import sys
from itertools import permutations

import pytest

from dicewright import FacesError, InputError, roll


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("3d6 + 4 + 2", [1, 2, 3], 12),
        ("7+4+3d6", [1, 2, 3], 17),
        ("-2+3d6", [1, 2, 3], 4),
        ("1d20+-5", [3], -2),
        ("1d4-1d8", [1, 8], -7),
        ("2+3*4", [], 14),
        ("-1d6/2", [3], -2),
        ("-(1d6/2)", [3], -1),
        ("20/3*3", [], 18),
        ("0d6", [], 0),
        ("d%", [100], 100),
        ("4dF", [-1, -1, 0, 1], -1),
        ("4d6kl2", [4, 1, 6, 2], 3),
        ("4d6dh", [4, 1, 6, 2], 7),
        ("3d6!dl1", [6, 1, 3, 2], 11),
        ("4d6<=2", [1, 2, 3, 4], 2),
        ("2d6rr1rr2", [1, 5, 2, 3], 8),
        ("-" * 400 + "1d6", [5], 5),
    ],
    ids=lambda value: str(value)[:20],
)
def test_totals(text, faces, total):
    assert roll(text, faces=faces).total == total


def dice_of(result):
    return [tuple(die) for group in result.groups for die in group.dice]


def test_faces_go_to_first_dice_then_rerolls_die_by_die_then_waves_of_explosions():
    result = roll("3d6rr1!", faces=[1, 6, 1, 1, 6, 2, 1, 6, 3])
    assert dice_of(result) == [
        (1, "rerolled"),
        (1, "rerolled"),
        (6, "kept exploded"),
        (6, "kept exploded"),
        (1, "rerolled"),
        (2, "kept"),
        (1, "kept"),
        (6, "kept exploded"),
        (3, "kept"),
    ]
    assert result.total == 24


def test_a_die_rerolled_once_keeps_its_second_face():
    assert dice_of(roll("1d6ro1", faces=[1, 1])) == [(1, "rerolled"), (1, "kept")]


def test_of_equal_dice_the_earlier_is_kept():
    assert dice_of(roll("3d6kh2", faces=[4, 4, 4])) == [(4, "kept"), (4, "kept"), (4, "dropped")]


@pytest.mark.parametrize("modifiers", list(permutations(["ro1", "!", "kh3", "cs>=5"])), ids="".join)
def test_modifiers_apply_in_one_order_however_typed(modifiers):
    result = roll("4d6" + "".join(modifiers), faces=[1, 5, 2, 3, 6, 1])
    assert result.total == 2
    assert str(result.groups[0]).endswith(": 1r 6!* 5* (2) 3 (1)")


@pytest.mark.parametrize(
    ("text", "faces", "lines"),
    [
        (
            "4d6kh3+2 # Strength",
            [6, 1, 5, 3],
            [
                "Strength: 4 six-sided dice, keeping the highest 3, plus 2",
                "4d6kh3: 6 (1) 5 3",
                "14 + 2 = 16",
                "Total 16",
            ],
        ),
        ("3d6>=5", [5, 2, 1], ["3 six-sided dice, counting each 5 or more", "3d6>=5: 5* 2 1", "1 success (5 or more)"]),
        (
            "1d7+7 vs 14",
            [5],
            ["1 die of 7 sides, plus 7, against 14", "1d7: 5", "5 + 7 = 12", "Failure by 2 (12 against 14)"],
        ),
        ("2x d4", [1, 3], ["2 separate rolls of 1 four-sided die", "d4: 1", "d4: 3", "Totals 1, 3"]),
        (
            "(1+dF)*3/2",
            [-1],
            [
                "(1, plus 1 Fate die), times 3, divided by 2 and rounded down",
                "1dF: -1",
                "(1 + (-1)) × 3 ÷ 2 = 0",
                "Total 0",
            ],
        ),
    ],
)
def test_a_roll_reads_back_in_words(text, faces, lines):
    assert str(roll(text, faces=faces)).splitlines() == lines


@pytest.mark.parametrize(("face", "outcome", "margin"), [(3, "failure", -1), (4, "success", 0), (6, "success", 2)])
def test_meeting_the_target_succeeds(face, outcome, margin):
    plain = json.loads(json.dumps(roll("d6+1 vs 5", faces=[face]).plain()))
    assert (plain["total"], plain["outcome"], plain["margin"]) == (face + 1, outcome, margin)


def test_a_target_can_be_rolled():
    assert roll("d6 vs d6+1", faces=[4, 4]).margin == -1


def test_repeats_have_totals_and_no_total():
    result = roll("3x 2d6 vs 7", faces=[1, 1, 3, 4, 6, 6])
    assert (result.totals, result.margins, result.total, result.outcome) == ([2, 7, 12], [-5, 0, 5], None, None)


def test_labels_are_kept_as_typed_and_never_rolled():
    assert roll("2d6 # Then +1D4 <b>×", faces=[1, 2]).label == "Then +1D4 <b>×"
    result = roll("1d6[Fire] + 1d4 [cold #2]", faces=[1, 2])
    assert [group.label for group in result.groups] == ["1d6 Fire", "1d4 cold #2"]


@pytest.mark.parametrize(
    ("text", "faces", "message"),
    [
        ("3d6+2d4", [1], "needs 5, not 1"),
        ("3d6!+1d4", [6, 1], "needs at least 5, not 2"),
        ("2d6", [1, 2, 3], "needs 2, not 3"),
        ("1d4+1d6", [4, 7], "Face number 2 is 7, but a d6 shows 1 to 6"),
        ("1dF", [2], "a dF shows -1 to 1"),
    ],
)
def test_faces_that_do_not_fit_are_refused(text, faces, message):
    with pytest.raises(FacesError, match=message):
        roll(text, faces=faces)


def test_a_seed_and_faces_together_are_refused():
    with pytest.raises(InputError, match="not both"):
        roll("d6", seed=1, faces=[1])


def test_a_first_roll_loads_no_odds_and_no_rules():
    script = "import sys, dicewright; str(dicewright.roll('3d6+7')); print(*sorted(sys.modules))"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    ours = [name.removeprefix("dicewright.") for name in loaded if name.startswith("dicewright.")]
    of_dice = [
        f"dice.{name}" for name in ("notation", "parser", "results", "rolling", "scanner", "sources", "syntax", "words")
    ]
    assert ours == ["dice", *of_dice, "errors", "language", "limits"]
