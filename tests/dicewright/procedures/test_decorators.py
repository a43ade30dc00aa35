from fractions import Fraction

import pytest

from dicewright import FacesSource, GameData, InputError, LimitError, odds
from dicewright.rules import Input, Result, action, asks, calculator, procedure, read_inputs
from tests.dicewright.dice_cases import plain_game

GAME = GameData(plain_game())
POOL = Input("pool", "Dice", low=0, high=50, kinds=["weapon"], field="damage")
NEED = Input("need", "Need", default=1)


@procedure("Shot", "Fire once.", [("hit", "Hit"), ("miss", "Miss")])
@asks(POOL)
@asks(NEED, Input("prone", "Prone", "bool"))
def shot(game, dice, pool, need, prone):
    return "hit" if dice.pool("Shot", pool + prone).has(need, game.rules["success_face"]) else "miss"


@calculator("Price", unit="coins")
@asks(POOL.but(named=True))
def price(game, pool):
    return Result("", total=pool.value, details={"pool": pool})


def test_a_function_gives_the_id_the_roll_and_the_odds():
    assert (shot.id, shot.title, shot.summary) == ("shot", "Shot", "Fire once.")
    assert [each.name for each in shot.inputs] == ["pool", "need", "prone"]
    assert str(shot.roll(GAME, {"pool": "1", "prone": "yes"}, FacesSource([2, 5]))) == "Shot\nShot: 2 5*\nHit"
    assert shot.odds(GAME, {"pool": 2}).chance("hit") == Fraction(5, 9)


def test_a_calculator_is_handed_no_dice_and_has_no_odds():
    assert price.roll(GAME, {"pool": 4}).verdict == "4 coins"
    with pytest.raises(InputError, match="no odds, as it uses no dice"):
        price.odds(GAME, {"pool": 4})


@pytest.mark.parametrize(
    ("typed", "meant"), [("4", (4, None, 0)), ("lr-9", (6, "long-rifle", 0)), ("lr-9-1", (5, "long-rifle", -1))]
)
def test_a_named_number_keeps_its_entry_even_when_it_is_passed_on(typed, meant):
    for _ in range(2):
        typed = price.roll(GAME, {"pool": typed}).details["pool"]
        assert (typed.value, typed.entry and typed.entry["id"], typed.change) == meant


def test_a_changed_copy_of_an_input_leaves_the_original_alone():
    copy = POOL.but(name="size", default=2)
    assert (copy.name, copy.required, copy.read(GAME, "lr-9")) == ("size", False, 6)
    assert (POOL.name, POOL.required) == ("pool", True)


def test_a_copy_of_a_yes_or_no_can_be_given_a_usual_value():
    prone = Input("prone", "Prone", "bool").but(usual=lambda game, values: True)
    assert read_inputs([prone], GAME, {}) == {"prone": True}


def test_an_action_is_done_to_its_subject():
    @action("Note")
    @asks(NEED)
    def _note(notes, pool, need):
        notes.append(pool * need)
        return Result("Noted")

    notes = []
    noting = _note.on(notes, POOL)
    assert (noting.id, [each.name for each in noting.inputs]) == ("note", ["pool", "need"])
    assert (noting.calculates, noting.has_odds) == (True, False)
    noting.roll(GAME, {"pool": 3, "need": 2})
    assert notes == [6]


def test_an_action_with_a_unit_has_dice_and_odds():
    @action("Strike", unit="harm", id="hit")
    def strike(bonus, dice):
        return dice.pool("Harm", 1).total() + bonus

    assert strike.on(2).id == "hit"
    assert str(strike.on(2).roll(GAME, {}, FacesSource([3]))) == "Strike\nHarm: 3\n5 harm"
    assert strike.on(0).odds(GAME, {}).mean() == Fraction(7, 2)


def test_a_rule_may_work_out_its_own_odds_within_the_limit():
    @procedure("Heap")
    @asks(POOL)
    def heap(game, dice, pool):
        dice.spend(100 * pool)
        return odds(f"{pool}d6!", depth=1)

    found = heap.odds(GAME, {"pool": 1}, work_limit=500)
    assert (found.chance(7), found.beyond, found.depth) == (Fraction(1, 36), Fraction(1, 36), 1)
    with pytest.raises(LimitError):
        heap.odds(GAME, {"pool": 6}, work_limit=500)
