"""Playing from a declared sheet."""

import random
from fractions import Fraction

import pytest

from dicewright import DiceError, SeededSource
from dicewright.characters.declared.play.bound_rolls import notation
from tests.declared_actors import barrow, faces, ready_made, rows_of


def value(character, name):
    return character.declared_actor()[name]


@pytest.mark.parametrize(
    ("action", "values", "full"),
    [
        ("roll.might", {}, 15),
        ("roll.might", {"edge": -2}, 6),
        ("roll.skills", {"item": "climb"}, 21),
        ("roll.knacks", {"item": "listen"}, 10),
    ],
)
def test_a_tap_shows_the_chance_of_its_roll(odo, action, values, full):
    before = odo.save()
    assert odo.odds(action, values).chance("full") == Fraction(full, 36)
    assert odo.save() == before


def test_an_outcome_changes_a_counter_and_says_so(odo):
    assert odo.act("roll.wits", {}, faces(1, 2)).verdict == "Miss. XP 0 → 1"
    assert odo.act("roll.wits", {}, faces(5, 2)).verdict == "Partial"
    assert odo.state["xp"] == 1


def test_an_action_asks_rolls_and_leaves_a_condition_that_changes_a_value(odo):
    assert odo.act("steel", {"horror": 3}, faces(1, 1)).verdict == "Miss. Dread 0 → 3. Shaken (2 rounds)"
    assert (value(odo, "wits"), value(odo, "guard")) == (0, 8)
    assert rows_of(odo.builder())["Wits"].note == "Starting value; now 0"
    odo.act("rest")
    assert value(odo, "guard") == 9


def test_a_condition_comes_by_itself_and_bars_an_action(odo):
    odo.edit("dread.now", 6)
    assert "Haunted" in rows_of(odo.sheet())
    with pytest.raises(DiceError, match='cannot "rest" now'):
        odo.act("rest")


def test_damage_passes_armor_and_drains_each_track_in_turn(odo):
    assert odo.act("damage", {"amount": 1}).verdict == "No damage"
    assert odo.act("damage", {"amount": 7}, faces(1)).verdict == "Grit 4 → 0, Flesh 9 → 7"
    assert odo.act("damage", {"amount": 9, "ignores_armor": True}, faces()).verdict == "Flesh 7 → 0. Out of the fight"
    assert odo.act("heal", {"amount": 50, "track": "flesh"}).verdict == "Flesh 0 → 9"


def test_gear_counts_only_while_it_is_equipped_but_always_takes_room(odo):
    odo.act("add.gear", {"entry": "girdle"})
    assert [value(odo, name) for name in ("might", "flesh.max", "gear.slots")] == [3, 10, 4]
    for item in ("girdle", "jerkin"):
        odo.act("stow.gear", {"item": item})
    assert [value(odo, name) for name in ("might", "armor", "gear.slots")] == [2, 0, 4]


def test_something_written_in_has_slots_uses_and_dice(odo):
    odo.act("add.gear", {"name": "Bone  maul", "own_slots": 4, "own_damage": "2d4", "own_uses": 1})
    assert odo.problems() == ["Slots: 7 of 6 is too many."]
    assert odo.act("roll.gear", {"item": "Bone maul"}, faces(3, 4)).total == 7
    odo.act("use", {"item": "gear:Bone maul"})
    with pytest.raises(DiceError, match="used up"):
        odo.act("use", {"item": "gear:Bone maul"})
    odo.act("drop.gear", {"item": "Bone maul"})
    assert odo.problems() == []


def test_dropping_one_of_several_drops_the_used_one(odo):
    odo.act("use", {"item": "gear:candle"})
    odo.act("more.gear", {"item": "candle"})
    assert rows_of(odo.sheet())["Candle"].cells == ["5 of 6"]
    odo.act("drop.gear", {"item": "candle"})
    assert rows_of(odo.sheet())["Candle"].cells == ["3 of 3"]


def test_experience_buys_advances_and_the_start_stays_legal(odo):
    odo.edit("xp.now", 10)
    odo.act("advance", {"raise": "might"})
    odo.act("advance", {"raise": "skills.climb"})
    assert [value(odo, name) for name in ("might", "skills.climb", "xp")] == [3, 3, 1]
    assert odo.problems() == []
    assert "skills.climb" not in dict(odo.action("advance").inputs[0].choices)
    with pytest.raises(DiceError, match="Might \\+4 costs 8 XP, and Odo has 1"):
        odo.act("advance", {"raise": "might"})


def test_a_refused_action_changes_nothing(odo):
    before = odo.save()
    with pytest.raises(DiceError, match="Too many faces"):
        odo.act("steel", {}, faces(1, 1, 1))
    assert odo.save() == before


def test_every_button_works_whatever_was_tapped_before(odo):
    chance = random.Random(1)
    done = set()
    for turn in range(400):
        sections = odo.sheet() + odo.builder()
        buttons = [each for section in sections for part in (section, *section.rows) for each in part.buttons]
        button = chance.choice(buttons)
        values = {}
        for each in odo.action(button.action).inputs:
            choices = [choice for choice, _ in each.choices] or [entry["id"] for entry in each.entries(odo.game)]
            if choices or each.required:
                values[each.name] = chance.choice(choices or [1, 2, 5])
        try:
            odo.act(button.action, values | button.values, SeededSource(turn))
        except DiceError as error:
            assert "costs" in str(error)
        done.add(button.action)
        assert type(odo).load(odo.game, odo.save()).state == odo.state
    assert len(done) >= 18


@pytest.mark.parametrize(
    ("pieces", "values", "text"),
    [
        (["1d20+", ""], [-2], "1d20-2"),
        (["1d20-", ""], [-2], "1d20-(-2)"),
        (["", "*2"], ["1d6+1"], "(1d6+1)*2"),
        (["", " + ", ""], ["1d6+1", 3], "1d6+1 + 3"),
        (["", "d6"], [3], "3d6"),
        (["1d20 vs ", ""], [-1], "1d20 vs (-1)"),
    ],
)
def test_a_value_keeps_its_meaning_inside_dice(pieces, values, text):
    assert notation(pieces, values) == text


def test_a_generator_keeps_its_lines_in_notes_and_after_another_roll(tmp_path):
    game = barrow(
        tmp_path,
        ("notes: {type: prose}", "notes: {type: prose, start: stranger}"),
        ("    steel:\n", "    watch: {roll: 1d4, then: {roll: {table: stranger}}}\n    steel:\n"),
        ("  looks: {name:", "  stranger: {name: Stranger, lines: {Face: looks, Age: '[[1d6]]'}}\n  looks: {name:"),
    )
    odo = ready_made(game)
    assert odo.act("watch", {}, faces(1, 2, 5)).steps[-2:] == ["Face: Sooty", "Age: 5"]
    odo.act("roll_start", {"section": "notes"}, faces(1, 3))
    assert odo.state["notes"] == "Face: Stooped\nAge: 3"


def test_an_action_can_roll_a_generator(tmp_path):
    game = barrow(
        tmp_path,
        ("    steel:\n", "    watch: {roll: {table: stranger}}\n    steel:\n"),
        ("  looks: {name:", "  stranger: {name: Stranger, lines: {Face: looks, Age: '[[1d6]]'}}\n  looks: {name:"),
    )
    result = ready_made(game).act("watch", {}, faces(2, 5))
    assert (result.verdict, result.steps) == ("Stranger", ["Face: Sooty", "Age: 5"])
