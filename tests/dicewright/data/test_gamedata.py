import pytest

from dicewright import GameData, InputError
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
