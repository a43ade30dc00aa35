import pytest

from rulewright.source.loops import find_loop
from rulewright.source.tables.coverage import row_problems


def test_a_loop_is_found_with_its_path():
    assert find_loop({"a": ["b", "c"], "b": [], "c": ["d"], "d": ["b", "c"]}) == ["c", "d", "c"]
    assert find_loop({"a": ["b", "c"], "b": ["c"], "c": ["elsewhere"]}) is None


@pytest.mark.parametrize(
    ("die", "spans", "problems"),
    [
        ("2d6", [(2, 6), (7, 7), (8, 12)], []),
        ("2d6", [(2, 6), (8, 12)], ["No row covers 7, which 2d6 can roll."]),
        ("2d6", [(2, 7), (7, 12)], ["More than one row covers 7."]),
        ("2d6", [(4, 9)], ["No row covers 2 to 3 or 10 to 12, which 2d6 can roll."]),
        ("2d6", [(1, 1), (2, None)], ["The row for 1 can never be rolled on 2d6."]),
        ("1d2*10", [(10, 10), (20, 20)], []),
        ("1d6!", [(None, 5), (7, None)], []),
        ("2x 1d6", [(1, 6)], ["A table's die must give one total, which 2x 1d6 does not."]),
        (None, [(None, 3), (6, None)], ["No row covers 4 to 5."]),
        (None, [(5, 2)], ["The row 5-2 runs backward."]),
    ],
)
def test_rows_must_cover_the_die_once(die, spans, problems):
    assert row_problems(die, [{"low": low, "high": high} for low, high in spans]) == problems
