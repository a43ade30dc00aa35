import pytest

from dicewright import DiceError, GameData, InputError, NotationError
from dicewright.data.formula import Formula, derive
from tests.dicewright.dice_cases import entry, plain_game

GAME = GameData(plain_game())


@pytest.mark.parametrize("name", ["long-rifle", "LONG  rifle", "lr 9"])
def test_an_entry_is_found_by_id_name_or_alias(name):
    assert GAME.entry(name, "weapon")["damage"] == 6


@pytest.mark.parametrize("typed", ["épée groß", "ÉPÉE GROSS", "e\u0301pe\u0301e\xa0groß"])
def test_case_and_composition_do_not_matter_beyond_ascii(typed):
    game = GameData(plain_game(entry("weapon", "Sword", ["Épée Groß"])))
    assert game.entry(typed)["id"] == "sword"


def test_a_missing_entry_gets_a_suggestion():
    with pytest.raises(InputError, match=r'no weapon called "Long Rifel"\. Did you mean "Long Rifle"'):
        GAME.entry("Long Rifel", "weapon")
    assert GAME.find("Net", "modifier") is None


def test_options_are_checked_and_leave_the_original_alone():
    assert (GAME.with_options({"burst": "shared"}).option("burst"), GAME.option("burst")) == ("shared", "each")
    with pytest.raises(InputError, match="each or shared"):
        GAME.with_options({"burst": "all"})
    with pytest.raises(InputError, match="It has burst"):
        GAME.option("bust")


def test_derived_values_may_use_each_other_and_tables():
    assert GAME.derive("creature", {"BODY": 5}) == {"BODY": 5, "STUN": 25, "HITS": 50, "dice": 2}
    assert GAME.derive("creature", {"BODY": None})["HITS"] is None
    with pytest.raises(InputError, match="Die Rating has no row for 13"):
        GAME.derive("creature", {"BODY": 13})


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
