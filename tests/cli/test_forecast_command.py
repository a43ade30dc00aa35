import json
import signal

import pytest

from dicewright import GameData, SeededSource
from dicewright.forecast import Forecast
from dicewright.games import fight_class
from dicewright.lineup import line_up, party
from rulewright import source
from tests.cli.test_dice_commands import call


@pytest.fixture
def rulewright(capsys, monkeypatch, library):
    monkeypatch.setattr(source, "load", lambda *_: library)
    return lambda line: call(capsys, f"forecast --fights 20 {line}")


@pytest.fixture
def force9(plain_games):
    return GameData(plain_games["force9"])


def answer(rulewright, line):
    code, out, errors = rulewright(f"{line} --json")
    assert (code, errors) == (0, "")
    return json.loads(out)


def names(forecast):
    return [[each["name"] for each in side["members"]] for side in forecast["sides"]]


def test_it_prints_the_engines_forecast_under_the_options_given(rulewright, force9):
    fight = line_up(force9.with_options({"burst": "shared"}), party(force9), [("spinner", 14)], {"distance": 3})
    expected = Forecast(fight, seed=7).run(20)
    printed = answer(rulewright, "force9 14 spinners burst=shared distance=3 --seed 7")
    assert printed == expected.plain() | {"sample": expected.sample()}
    assert printed["assumptions"] == ["Starting distance in meters: 3", "Automatic fire: The targets share the roll"]


@pytest.mark.parametrize(
    ("line", "sides"),
    [
        ("force9 warrior capone", [["Sgt. Capone"], ["Warrior Drone"]]),
        ("force9 'Warrior Drone' VS 2 capone", [["Warrior Drone"], ["Sgt. Capone", "Sgt. Capone 2"]]),
        ("force9 reyes dock-fight", [["Cpl. Inés Reyes"], ["Spinner 1", "Spinner 2"]]),
        ("force9 reyes winged --players 1", [["Cpl. Inés Reyes", "Lt. Adaeze Okafor"], ["Winged Drone"]]),
        (
            "orangeview the-chase --players 1",
            [["John Aster"], ["Private Ashbury"]],
        ),
    ],
)
def test_who_is_on_each_side(rulewright, line, sides):
    assert names(answer(rulewright, line)) == sides


def test_an_exported_character_can_fight(rulewright, force9, tmp_path):
    marine = fight_class(force9).CHARACTER.generate(force9, SeededSource(1))
    marine.edit("name", "Zoë <b>")
    file = tmp_path / "a=b.force9.json"
    file.write_text(json.dumps(marine.save()))
    printed = answer(rulewright, f"force9 {file} vs 2 winged")
    assert names(printed)[0] == ["Zoë <b>"]
    assert printed["outcomes"] == Forecast(line_up(force9, [marine], [("winged", 2)])).run(20).plain()["outcomes"]
    assert rulewright(f"orangeview {file} vs thug")[2].startswith(
        f'{file}: This character belongs to the game "force9"'
    )


def test_homebrew_can_make_a_stalemate(capsys, tmp_path):
    pack = tmp_path / "shells.yaml"
    pack.write_text("game: force9\nchange:\n  spinner: {ar: 50}\n  composite: {ar: 50}\n")
    code, out, _ = call(capsys, f"forecast force9 capone vs spinner --homebrew {pack}")
    assert (code, out.splitlines()[-1]) == (0, "Neither side can hurt the other, so this is a stalemate.")


def test_a_large_fight_is_played_only_until_its_margin_is_fair(rulewright, capsys, monkeypatch):
    monkeypatch.setattr("dicewright.forecast.USUAL_TURNS", 1000)
    forecast = answer(lambda line: call(capsys, f"forecast {line}"), "force9 capone vs 6 warrior")
    assert (forecast["fights"], forecast["margin"]) == (150, 0.025)


def test_an_interrupt_reports_the_fights_played_so_far(rulewright, monkeypatch):
    run = Forecast.run
    monkeypatch.setattr(Forecast, "run", lambda *given: (signal.raise_signal(signal.SIGINT), run(*given)))
    assert answer(rulewright, "force9 4 warrior")["fights"] == 10


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("force9", "Say whom to fight. FORCE 9 has spinner, warrior"),
        ("force9 61 warrior", "A side holds 1 to 60, not 61."),
        ("force9 warrior --rounds 201", "A fight lasts 1 to 200 rounds, not 201."),
        ("force9 warior", 'Did you mean "Warrior Drone"?'),
        ("force9 warrior 4", "4 of what?"),
        ("force9 warrior distnce=4", 'Did you mean "distance"?'),
        ("force9 warrior burst=all", "can be each or shared"),
        ("force9 capone vs warrior vs spinner", 'write "vs" once'),
        ("force9 dock-fight yard-fight", "one encounter at a time"),
        ("force9 nobody.json vs warrior", "nobody.json: No such file"),
    ],
)
def test_refusals(rulewright, line, message):
    code, out, errors = rulewright(line)
    assert (code, out) == (1, "")
    assert message in errors
