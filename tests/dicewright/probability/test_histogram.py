from fractions import Fraction

import pytest

from dicewright import odds
from dicewright.probability.histogram import Ranges, usual_span


def test_few_totals_have_a_range_each():
    assert Ranges(-1, 2, 4).spans() == [(-1, -1), (0, 0), (1, 1), (2, 2)]


def test_many_totals_share_ranges_that_start_at_round_numbers():
    assert Ranges(-3, 11, 4).spans() == [(-3, -1), (0, 4), (5, 9), (10, 11)]


@pytest.mark.parametrize("text", ["30d6", "d100*d100-5000", "d6*1000000000000"])
def test_the_ranges_hold_every_chance_once(text):
    found = odds(text)
    ranges = Ranges(found.min(), found.max(), 20)
    assert len(ranges.starts) <= 20
    for (low, high), weight in zip(ranges.spans(), ranges.weights(found), strict=True):
        assert Fraction(weight, found.total) == found.at_most(high) - found.at_most(low - 1)


def test_the_usual_span_leaves_out_only_rare_ends():
    found = odds("30d6")
    low, high = usual_span(found)
    assert found.at_most(low - 1) <= Fraction(1, 10_000) < found.at_most(low)
    assert low + high == 210
