import operator
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicewright.probability import small_fraction
from dicewright.probability.fraction import decimal, percent


@pytest.mark.parametrize(
    ("chance", "places", "shown"),
    [
        (Fraction(0), 1, "0%"),
        (Fraction(1), 1, "100%"),
        (Fraction(1, 3), 1, "33.3%"),
        (Fraction(1, 8), 0, "13%"),
        (Fraction(1, 6**900), 1, "<0.1%"),
        (1 - Fraction(1, 6**900), 2, ">99.99%"),
        (Fraction(999, 1000), 0, ">99%"),
        (Fraction(1, 1000), 0, "<1%"),
    ],
)
def test_a_chance_reads_0_or_100_only_if_it_is_so(chance, places, shown):
    assert percent(chance, places) == shown


def test_decimals():
    values = [Fraction(21, 2), Fraction(100), Fraction(-1, 8), Fraction(-1, 1000)]
    assert [decimal(value) for value in values] == ["10.5", "100", "-0.13", "0"]


ratios = st.tuples(st.integers(-(10**30), 10**30), st.integers(-99, 10**30)).filter(all)


@given(ratios, ratios)
def test_micropythons_fraction_agrees_with_the_standard_one(first, second):
    for name in ("add", "sub", "mul", "truediv", "eq", "lt", "le", "gt", "ge"):
        ours = getattr(operator, name)(small_fraction.Fraction(*first), small_fraction.Fraction(*second))
        assert str(ours) == str(getattr(operator, name)(Fraction(*first), Fraction(*second)))
    assert str(1 - small_fraction.Fraction(*first)) == str(1 - Fraction(*first))
