import json

import pytest

from dicewright import DiceError, GameData, NotationError
from dicewright.formulas.evaluation import compile_formula
from dicewright.formulas.formula import Formula, Vocabulary, derive
from tests.dicewright.dice_cases import plain_game


@pytest.mark.parametrize(
    ("text", "value"),
    [("(DEX + d6) / 2", 5), ("max(1, DEX - 9, -d6) * 3", 3), ("min(DEX, d6)", 4), ("kg * 2", 3), ("-DEX / 2", -4)],
)
def test_formulas_and_that_a_declared_name_is_never_a_die(text, value):
    values = {"DEX": 7, "d6": 4, "kg": 1.5}
    result = Formula(text, values).evaluate(values)
    assert (result, type(result)) == (value, int)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("BODI * 5", 'Did you mean "BODY"'),
        ("BODY + 1d6", "cannot roll dice"),
        ("BODY / 0", "divides by zero"),
        ("BODY 5", "expected"),
        ("BODY +", "expected a number"),
        ("min(BODY)", "two or more"),
        ("__import__('os')", "expected a number"),
        ("1 < BODY < 3", "cannot be chained"),
        ("BODY => 3", "compare with"),
        ("if(BODY, 1)", "a test and two values"),
        ("max(BODY", "never closed"),
        ("BODY * 1.5", "whole numbers"),
        ("rules.walk", 'no field called "rules.walk"'),
    ],
)
def test_bad_formulas(text, message):
    with pytest.raises(NotationError, match=message):
        Formula(text, ["BODY"])


@pytest.mark.parametrize(
    ("value", "message"), [(0, "divides by zero"), ("six", "needs a number"), (10**60, "too large")]
)
def test_values_that_a_formula_cannot_take(value, message):
    with pytest.raises(DiceError, match=message):
        Formula("A * A + 1 / A", ["A"]).evaluate({"A": value})


def test_a_loop_of_formulas_is_an_error():
    with pytest.raises(DiceError, match="loop: A, B"):
        derive([("A", Formula("B", "AB")), ("B", Formula("A + 1", "AB"))], {})


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("A > 2", 1),
        ("A ≤ 2 or B != 0", 0),
        ("not A = 3 and B", 0),
        ("A = 3 or B and 0", 1),
        ("not not A", 1),
        ("(A >= 3) + (B < 1) * 2", 3),
        ("if(B, A / B, -1)", -1),
        ("B != 0 and A / B > 1", 0),
        ("B = 0 OR A / B > 1", 1),
    ],
)
def test_tests_give_one_or_zero_and_stop_early(text, value):
    result = Formula(text, "AB").evaluate({"A": 3, "B": 0})
    assert (result, type(result)) == (value, int)


def test_a_field_may_have_a_keywords_name():
    assert Formula("not + min", ["not", "min"]).evaluate({"not": 1, "min": 2}) == 3


class Scope(dict):
    game = GameData(plain_game())


VOCABULARY = Vocabulary(
    ["HP.max"], choices={"range": ["near", "far-off"]}, options={"burst": ["each", "shared"]}, constants=True
)


def test_a_stored_tree_reads_dotted_names_choices_constants_tables_and_options():
    text = "HP.max + (range = far-off) * 10 + long_rifle.damage * 100 + (option.burst != shared) * die_rating(5) * 1000"
    formula = Formula(text, VOCABULARY)
    assert (formula.names, formula.constants) == (["HP.max", "range"], [("long-rifle", "damage")])
    assert compile_formula(json.loads(json.dumps(formula.tree)))(Scope({"HP.max": 7, "range": "far-off"})) == 2617


@pytest.mark.parametrize(
    ("text", "message"),
    [("range = far", "can be near or far-off"), ("1 + range", "Test it as in"), ("HP.mx", 'Did you mean "HP.max"')],
)
def test_a_wrong_choice_or_dotted_name_is_told_the_right_ones(text, message):
    with pytest.raises(NotationError, match=message):
        Formula(text, VOCABULARY)
