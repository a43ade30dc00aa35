import random

import pytest

from dicewright import DiceError, GameData, InputError, SeededSource, games
from dicewright.procedures.form_state import FormState, as_text
from dicewright.rules import Input, about_inputs, read_inputs
from tests.dicewright.dice_cases import entry, plain_game

GAME = GameData(
    plain_game(
        entry("weapon", "VX-80", damage=4, sort="beam"),
        entry("weapon", "Club", damage=2, sort="blunt"),
    )
)
DICE = Input(
    "dice",
    "Damage dice",
    low=0,
    high=9,
    kinds=["weapon"],
    field="damage",
    worth=lambda game, values: values["dice_entry"]["damage"] + values["heavy"],
)
SORT = Input(
    "sort",
    "Sort",
    "choice",
    choices=[("beam", "Beam"), ("blunt", "Blunt")],
    advanced=True,
    follows=["dice"],
    usual=lambda game, values: (values["dice_entry"] or {}).get("sort"),
)
WIDTH = Input("width", "Width", start=2, applies=lambda game, values: values["sort"] == "beam")
HEAVY = Input("heavy", "Heavy", "bool")
INPUTS = [DICE, SORT, WIDTH, HEAVY]


def test_a_name_comes_to_its_worth_and_takes_a_change():
    values = read_inputs(INPUTS, GAME, {"dice": "VX-80 - 1", "heavy": "yes", "width": 1})
    assert (values["dice"], values["dice_entry"]["id"], values["dice_change"]) == (4, "vx-80", -1)
    with pytest.raises(InputError, match='dice cannot be "10"'):
        read_inputs(INPUTS, GAME, {"dice": "club+8"})
    with pytest.raises(InputError, match='dice cannot be "vx-1"'):
        read_inputs(INPUTS, GAME, {"dice": "vx-1"})


def test_an_input_is_required_only_while_it_applies():
    assert read_inputs(INPUTS, GAME, {"dice": "club"})["width"] is None
    with pytest.raises(InputError, match="width is missing"):
        read_inputs(INPUTS, GAME, {"dice": "vx-80"})


def test_plus_then_minus_leaves_a_name_as_it_was():
    form = FormState(INPUTS, GAME, {"dice": "VX-80", "heavy": True, "sort": "blunt"})
    form.edit(DICE, form.step(DICE, 1))
    assert (form.values["dice"], form.meant(DICE).value, form.values["sort"]) == ("vx-80+1", 6, "blunt")
    form.edit(DICE, form.step(DICE, -1))
    assert form.values["dice"] == "vx-80"


def test_another_pick_clears_what_followed_the_last_and_what_no_longer_applies():
    form = FormState(INPUTS, GAME, {"dice": "vx-80", "sort": "beam", "width": 5})
    form.edit(DICE, "club")
    assert (form.values["sort"], form.meant(SORT).value, form.values["width"]) == ("", "blunt", "")
    assert form.shown() == [DICE, SORT, HEAVY]
    form.edit(DICE, "vx-80")
    assert form.values["width"] == "2"


def test_a_form_that_may_not_guess_asks_by_label():
    form = FormState(INPUTS, GAME, guess=False)
    with pytest.raises(InputError, match=r"^Damage dice is missing\. Give"):
        form.explained(lambda: read_inputs(INPUTS, GAME, form.values))
    assert str(about_inputs("Give `dice`.")) == "Give dice."


def pick(form, chance):
    """One tap on a form, as a player might make it."""
    if not form.shown() or chance.random() < 0.15:
        form.toggle_more()
        return
    each = chance.choice(form.shown())
    texts = [as_text(entry) for entry in each.entries(form.game)] + [str(choice) for choice, _ in each.choices]
    if each.type == "bool":
        texts = ["true", "false"]
    elif each.type == "int" and not each.many and (not texts or chance.random() < 0.5):
        texts = [form.step(each, 1), form.step(each, -1), str(max(each.bounds()[0], min(4, each.bounds()[1])))]
    form.edit(each, chance.choice(texts + [""] * (not each.required or not texts)))


def rolled(procedure, form):
    try:
        return form.explained(lambda: procedure.roll(form.game, form.values, SeededSource(1))).plain()
    except DiceError as error:
        return error.message


@pytest.mark.parametrize("name", ["force9", "orangeview"])
def test_after_any_picks_a_form_rolls_as_a_fresh_one_that_shows_the_same(plain_games, name):
    game = GameData(plain_games[name])
    chance = random.Random(name)
    for procedure in games.load(name).PROCEDURES:
        if not procedure.can_roll:
            continue
        form = FormState(procedure.inputs, game)
        for _ in range(40):
            pick(form, chance)
            visible = {each.name: form.values[each.name] for each in form.shown()}
            fresh = FormState(procedure.inputs, game, visible, guess=False)
            linked = FormState(procedure.inputs, game, dict(form.given()), guess=False)
            expected = rolled(procedure, form)
            assert rolled(procedure, fresh) == expected, (procedure.id, visible)
            assert rolled(procedure, linked) == expected, (procedure.id, form.given())
            if not isinstance(expected, str):
                read = read_inputs(procedure.inputs, game, form.values)
                numbers = [each for each in form.shown() if each.type == "int" and not each.many]
                assert [form.meant(each).value for each in numbers] == [read[each.name] for each in numbers]
