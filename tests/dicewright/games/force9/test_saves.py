"""A save opens as it was, or is refused with a reason."""

import copy
import json

import pytest

from dicewright import DiceError, SeededSource
from dicewright.characters.saves import SaveError
from dicewright.games.force9.character import Character
from dicewright.games.force9.fight import Fight
from tests.dicewright.games.force9.table import edited, without

JUNK = [None, True, -1, 0, 3, 10**30, 1.5, "", "m250", "\ud800", [], [2], {}, {"a": [[]]}]


@pytest.fixture
def saved(game):
    return Character.from_entry(game, game.entry("okafor")).save()


@pytest.fixture
def fight(game):
    """In its second round, with attacks declared."""
    fight = Fight(game, {"distance": 12})
    for name, count in (("lindqvist", 1), ("warrior", 2)):
        fight.add(name, count)
    fight.step(SeededSource(3))
    fight.act("suggest")
    return fight


def places(data, path=()):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ():
        yield (*path, key)
        yield from places(value, (*path, key))


def replaced(data, path, value):
    parent = data = copy.deepcopy(data)
    for key in path[:-1]:
        parent = parent[key]
    parent[path[-1]] = value
    return data


def test_a_file_opens_with_a_byte_order_mark_and_windows_line_ends(game, saved):
    text = "\ufeff" + json.dumps(saved, indent=2).replace("\n", "\r\n")
    assert Character.load(game, text).save() == saved


def test_a_loaded_character_shares_nothing_with_its_save(game, saved):
    Character.load(game, saved).edit("skills.stealth", 2)
    assert "stealth" not in saved["character"]["skills"]


@pytest.mark.parametrize(
    ("path", "value", "reason"),
    [
        (["version"], 2, "of version 2, and this Rulewright reads up to 1"),
        (["version"], "1", "version should be a whole number"),
        (["format"], "rulewright-fight", "not a saved character"),
        (["game"], "orangeview", 'belongs to the game "orangeview"'),
        (["character", "exp"], -5, r"character\.exp should be a whole number from 0"),
        (["character", "exp"], True, r"character\.exp should be a whole number"),
        (["character", "scores", "body"], 10**9, r"character\.scores\.body should be"),
        (["character", "name"], "x" * 81, "text of up to 80"),
        (["character", "weapons"], ["m250"] * 101, "a list of up to 100"),
        (["character", "__class__"], 1, 'unknown field "__class__"'),
        (["character"], {}, r"character\.name should be text"),
    ],
)
def test_a_bad_field_is_named(game, saved, path, value, reason):
    with pytest.raises(SaveError, match=reason):
        Character.load(game, json.dumps(replaced(saved, path, value)))


@pytest.mark.parametrize(
    ("text", "reason"),
    [("", "JSON is malformed or cut short"), ('{"format": "rulew', "JSON is malformed or cut short"),
     ("[" * 200_000, "JSON is malformed or cut short"),
     ("9" * 5000, "JSON is malformed or cut short"), ("[1]", "not a saved character"), (" " * 1_000_001, "too large")],
    ids=["empty", "cut short", "deep", "huge number", "other JSON", "too large"],
)  # fmt: skip
def test_other_files_are_refused(game, text, reason):
    with pytest.raises(SaveError, match=reason):
        Character.load(game, text)


def opened_or_refused(load, data, use):
    """How many one-field changes of a save opened. Each that did must be usable, and must save again."""
    opened = 0
    for path in places(data):
        for junk in JUNK:
            try:
                thing = load(replaced(data, path, junk))
            except SaveError:
                continue
            use(thing)
            assert load(json.dumps(thing.save())).save() == thing.save()
            opened += 1
    return opened


def test_no_change_to_a_character_makes_a_sheet_that_breaks(game, saved):
    def use(marine):
        assert marine.sheet() and marine.builder() and marine.actions() and marine.summary()
        assert isinstance(marine.problems(), list)

    assert opened_or_refused(lambda data: Character.load(game, data), saved, use) > 40


def test_no_change_to_a_fight_makes_a_tracker_that_breaks(game, fight):
    def use(fight):
        assert all(each.tracks() and each.summary() and fight.actions(each.id) for each in fight.combatants)
        assert fight.actions()
        fight.status()
        fight.step(SeededSource(1))

    data = fight.save()
    data["fight"]["log"] = data["fight"]["log"][:1]
    del data["fight"]["combatants"][2]
    assert opened_or_refused(lambda data: Fight.load(game, data), data, use) > 100


def test_a_reopened_fight_goes_on_exactly_as_the_original(game, fight):
    again = Fight.load(game, json.dumps(fight.save()))
    assert again.status() == fight.status() != []
    assert again.play(SeededSource(5)) == fight.play(SeededSource(5))
    assert again.save() == fight.save()


def test_a_fight_follows_changed_numbers_but_not_a_deleted_bug(game, fight):
    weaker = Fight.load(without(edited(game, "warrior", body=2), "m250"), fight.save())
    assert [each.body for each in weaker.side(1)] == [2, 2]
    assert "m250" not in weaker.combatant(1).shots
    with pytest.raises(DiceError, match=r'cannot be opened.*"warrior"'):
        Fight.load(without(game, "warrior"), fight.save())
