import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicewright import parse, roll
from tests.dicewright.dice_cases import expressions, terms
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
        ("4d6kh3", "d6", "5d6kh3"),
        ("8d6>=5", "d6", "9d6>=5"),
        ("8d6>=5", "d4", "(8d6>=5)+1d4"),
        ("(8d6>=5)+1", "d6", "(9d6>=5)+1"),
        ("2d6[fire]", "d4", "2d6[fire]+1d4"),
        ("2d6[a+b # c]", "d6", "3d6[a+b # c]"),
        ("2D6 VS 14", "d6", "3D6 VS 14"),
        ("d66", "d6", "d66+1d6"),
        ("2d6*10", "d6", "2d6*10+1d6"),
        ("6#4d6kh3", "d6", "6#5d6kh3"),
        ("6x3d6", "d4", "6x3d6+1d4"),
        ("max(1d8, 1d6+1)", "d6", "max(1d8, 1d6+1)+1d6"),
        ("1d20+5 adv", "d4", "1d20+1d4+5 adv"),
        ("1d20+5 adv", "d20", "3d20kh1+5"),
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
        ("3d6 VS 14", 1, "3d6+1 VS 14"),
        ("8d6>=5", 1, "(8d6>=5)+1"),
        ("2d6[fire]", 1, "2d6[fire]+1"),
        ("1d20+5 dis", -1, "1d20+4 dis"),
        ("1d6*-2", 1, "1d6*-2+1"),
        ("4dF>=-1", 1, "(4dF>=-1)+1"),
        ("3d6 – 2", -1, "3d6-3"),
        ("1d6*2", 1, "1d6*2+1"),
    ],
)
def test_a_number_key_changes_the_last_number_added(text, step, written):
    assert add_number(text, step) == written


lines = st.builds(
    "{}{}{}".format,
    st.sampled_from(["", "2x ", "3X", "[hit] "]),
    st.one_of(terms(), terms().map("{}[cold]".format), expressions(terms()).map("d4+{}".format), st.just("d20-1 adv")),
    st.sampled_from(["", " vs 9", " VS d6+1", " # d6+1"]),
)


@given(lines, st.sampled_from([-1, 1]))
def test_a_number_key_changes_the_total_by_one_and_nothing_else(text, step):
    before, after = roll(text, seed=1), roll(add_number(text, step), seed=1)
    assert after.totals == [total + step for total in before.totals]
    assert after.margins == [margin + step for margin in before.margins]
    assert after.label == before.label


@given(lines, st.sampled_from(["d4", "d6", "d20"]))
def test_a_die_key_adds_one_die_and_nothing_else(text, die):
    before, after = parse(text), parse(add_die(text, die))
    assert after.count == before.count + before.repeats
    assert (after.repeats, after.label, after.target is None) == (before.repeats, before.label, before.target is None)
