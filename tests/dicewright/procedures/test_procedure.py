from fractions import Fraction

import pytest

from dicewright import FacesSource, GameData, InputError, games
from dicewright.probability.pools import successes
from dicewright.procedures.values import read_inputs
from dicewright.rules import Group, Input, Procedure, Result
from tests.dicewright.dice_cases import entry, plain_game

GAME = GameData(plain_game())
INPUTS = [
    Input("dice", "Dice", low=0, high=50, kinds=["weapon"], field="damage"),
    Input("targets", "Targets", low=1, high=9, many=True),
    Input("mods", "Modifiers", "entry", kinds=["modifier"], many=True, exclusive="group"),
    Input("range", "Range", "choice", default="near", choices=[("near", "Close by"), ("far", "Far off")]),
    Input("prone", "Prone", "bool"),
    Input("running", "Running", "bool"),
]


def judge(hits):
    return "hit" if hits else "miss"


def roll_shot(game, values, source):
    group = Group.counting("Shot", source.roll(values["dice"], 6), game.rules["success_face"])
    return Result(game.option("burst"), outcome=judge(group.states.count("counted")), groups=[group])


SHOT = Procedure(
    "demo.shot",
    "Shot",
    "Fire once.",
    INPUTS,
    roll=roll_shot,
    odds=lambda _, values: successes(values["dice"], 2).map(judge),
    outcomes=[("miss", "Miss"), ("hit", "Hit")],
)


def test_typed_text_and_names_become_values():
    typed = {"dice": "lr-9", "targets": "3, 4", "mods": "aiming,Half Cover", "range": "FAR OFF", "prone": "yes"}
    read = read_inputs(INPUTS, GAME, typed)
    assert [read[name] for name in ("dice", "targets", "range", "prone", "running")] == [6, [3, 4], "far", True, False]
    assert [each["id"] for each in [read["dice_entry"], *read["mods"]]] == ["long-rifle", "aiming", "half-cover"]


def test_the_first_word_of_a_name_will_do_if_it_is_the_only_one():
    assert INPUTS[0].read(GAME, "long") == 6
    with pytest.raises(InputError, match="dice cannot be"):
        INPUTS[0].read(GameData(plain_game(entry("weapon", "Long Bow", damage=2))), "long")


def test_nothing_typed_gives_the_default():
    read = read_inputs(INPUTS, GAME, {"dice": 0, "range": "", "targets": None})
    assert (read["dice"], read["dice_entry"], read["range"], read["targets"]) == (0, None, "near", [])


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({"dice": None}, r"dice is missing \(Dice\). Give a whole number from 0 to 50, or any weapon by name \(Long"),
        ({"dice": "-1"}, 'dice cannot be "-1". Give a whole number from 0 to 50'),
        ({"dice": True}, "dice cannot be"),
        ({"dice": "2.5"}, "dice cannot be"),
        ({"dice": "Net"}, "dice cannot be"),
        ({"dice": "long rifel"}, 'Did you mean "Long Rifle"'),
        ({"dise": 1}, 'demo.shot has no input "dise". It takes dice, targets, mods, range, prone and running'),
        ({"range": "mid"}, "Give near or far"),
        ({"prone": "maybe"}, "Give yes or no"),
        ({"mods": ["half-cover", "full-cover"]}, "Half Cover and Full Cover cannot both apply"),
        ({"targets": "1," * 101}, "at most 100"),
        ({"burst": "all"}, "each or shared"),
    ],
)
def test_a_bad_input_is_told_what_is_allowed(values, message):
    with pytest.raises(InputError, match=message):
        SHOT.roll(GAME, {"dice": 1} | values)


def test_a_roll_takes_table_options_and_keeps_its_dice():
    result = SHOT.roll(GAME, {"dice": 2, "burst": "shared"}, FacesSource([5, 4]))
    assert (result.outcome, str(result)) == ("hit", "Shot\nShot: 5* 4\nshared")
    assert result.plain()["groups"][0]["dice"] == [{"face": 5, "state": "counted"}, {"face": 4, "state": "missed"}]


def test_odds_list_every_outcome_in_the_declared_order():
    assert SHOT.odds(GAME, {"dice": 0}).items() == [("miss", 1), ("hit", 0)]
    assert SHOT.odds(GAME, {"dice": 2}).chance("hit") == Fraction(5, 9)


def test_a_procedure_says_what_it_cannot_do():
    bare = Procedure("demo.bare", "Bare", "", [])
    with pytest.raises(InputError, match="cannot be rolled"):
        bare.roll(GAME, {})
    with pytest.raises(InputError, match="has no odds"):
        bare.odds(GAME, {})


def test_procedures_are_found_by_id():
    assert games.procedure("orangeview.check").id == "orangeview.check"
    with pytest.raises(InputError, match=r'Did you mean "orangeview\.check"'):
        games.procedure("orangeview.checks")
    with pytest.raises(InputError, match='no rules called "os"'):
        games.load("os")


def test_a_roll_is_found_with_or_without_its_game_even_in_anothers_rules():
    game = GameData(plain_game() | {"id": "mine", "offers": {"rolls": ["dicewright.games.force9"]}})
    assert {games.find_procedure(game, name).id for name in ("test", "mine.test", "force9.test")} == {"force9.test"}
    assert [games.find_procedure(game, name) for name in ("other.test", "tests", "mine.")] == [None] * 3
