import json
import shlex
import subprocess
import sys
from functools import partial

import pytest

from dicewright import GameData, games
from rulewright import source
from rulewright.cli.app import run
from tests.support import BUNDLED_GAMES, ROOT


def call(capsys, line):
    """The exit code, the output and the errors of a command line."""
    try:
        run(shlex.split(line))
        code = 0
    except SystemExit as exit:
        code = exit.code
    return code, *capsys.readouterr()


@pytest.fixture
def rulewright(capsys, monkeypatch, library):
    """Runs commands on the two games, read once for all these tests."""
    monkeypatch.setattr(source, "load", lambda *_: library)
    return partial(call, capsys)


@pytest.fixture
def answer(rulewright):
    def read(line):
        code, output, errors = rulewright(line)
        assert (code, errors) == (0, "")
        return json.loads(output)

    return read


@pytest.mark.parametrize(
    ("line", "total"),
    [
        ("roll 3d6+7 --faces 6,5,1 --json", 19),
        ("roll --json --faces=6,5,1 3d6 + 7", 19),
        ("roll --json --faces 4 -- -1d6", -4),
        ("roll -d6+1 --json --faces=4", -3),
        ("roll 2dF --json --faces -1,-1", -2),
        ("roll force9.damage dice=3 ar=1 --faces 6,6,6 --json", 8),
    ],
)
def test_totals(answer, line, total):
    assert answer(line)["total"] == total


def test_a_seed_gives_the_same_dice_however_it_is_written(answer):
    assert answer("roll 20d6 --seed 3 --json") == answer("roll --seed=3 --json 20d6") != answer("roll 20d6 --json")


def test_a_roll_is_shown_in_words(rulewright):
    shown = "2 six-sided dice, plus 1\n2d6: 6 5\n11 + 1 = 12\nTotal 12\n"
    assert rulewright("roll 2d6+1 --faces 6,5") == (0, shown, "")


def test_odds_as_json(answer):
    odds = answer("odds 3d6 --json")
    assert (odds["outcomes"]["9"], odds["min"], odds["max"], odds["mean"]) == ("25/216", 3, 18, "21/2")
    assert answer("odds force9.test dice=2 need=Moderate --json")["outcomes"] == {"success": "1/9", "failure": "8/9"}


def test_a_chart(rulewright):
    assert rulewright("odds 2d2")[1].splitlines()[1:] == [
        "Total   Chance  At least  At most",
        "    2   25.00%      100%   25.00%  " + "█" * 18,
        "    3   50.00%    75.00%   75.00%  " + "█" * 36,
        "    4   25.00%    25.00%     100%  " + "█" * 18,
        "Mean 3, from 2 to 4",
    ]


@pytest.mark.parametrize(("text", "first", "last"), [("200d6", "200", "1200"), ("1d10000", "1", "10000")])
def test_a_long_chart_fits_a_screen_and_leaves_nothing_out(rulewright, text, first, last):
    rows = [line.partition("%")[0].split()[:-1] for line in rulewright(f"odds {text}")[1].splitlines()[2:-1]]
    assert len(rows) <= 52
    assert (rows[0][0], rows[-1][-1]) == (first, last)
    assert [int(row[0]) - 1 for row in rows[1:]] == [int(row[-1]) for row in rows[:-1]]


def test_a_chart_of_exploding_dice_says_what_it_leaves_out(rulewright):
    assert "Exact to 12 explosions of each die" in rulewright("odds d6!")[1]


def test_a_table_is_rolled_and_charted(answer, plain_games):
    table = next(each for each in GameData(plain_games["force9"]).of_kind("table") if each["die"])
    rolled = answer(f"roll force9.{table['id']} --seed 1 --json")
    assert (rolled["title"], "[[" in rolled["verdict"]) == (table["name"], False)
    assert len(answer(f"odds force9.{table['id']} --json")["outcomes"]) == len({row["text"] for row in table["rows"]})


def test_the_next_roll_is_offered_as_a_command_that_works(rulewright, answer):
    output = rulewright("roll force9.exchange attack=1 defense=1 weapon=M250 --faces 6,1")[1]
    offered = output.splitlines()[-1].partition("rulewright ")[2]
    assert len(answer(offered + " --json")["groups"][0]["dice"]) == 6


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("roll '6d6>4'", 'Write "6d6>=4" or "6d6>=5".\n    6d6>4\n       ^'),
        ("roll", "Say what to roll"),
        ("roll 3d6 --sed 1", "no option --sed"),
        ("roll 3d6 --faces 1,2", "needs 3, not 2"),
        ("roll force9.exchange attack=8 defense=6 --faces 1,2", "needs 14, not 2"),
        ("odds 10000d6", "Too large for exact odds"),
        ("roll force9", "force9.test"),
        ("roll force8.test", 'no game called "force8". Did you mean "force9"?'),
        ("roll force9.exchang", 'Did you mean "force9.exchange"?'),
        ("roll force9.test dice=-1 need=1", "a whole number from 0"),
        ("odds force9.test dice=3", "need is missing"),
        ("odds force9.test dice=3 need=1 luck=2", "It takes dice and need"),
        ("roll force9.test 5 2", "name=value"),
        ("roll force9.test dice=1 dice=2", "given twice"),
    ],
)
def test_a_refusal_goes_to_standard_error(rulewright, line, message):
    code, output, errors = rulewright(line)
    assert (code, output) == (1, "")
    assert message in errors


def test_help_lists_every_procedure_with_its_inputs(rulewright):
    listed = rulewright("roll --help")[1] + rulewright("odds --help")[1]
    for procedure in (each for name in BUNDLED_GAMES for each in games.load(name).PROCEDURES):
        assert f"\n{procedure.id}" in listed
        in_full = rulewright(f"roll {procedure.id} --help")[1]
        assert all(f"{each.name}=" in listed and each.label.split()[0] in in_full for each in procedure.inputs)


def test_project_and_homebrew_change_the_numbers(capsys, tmp_path):
    pack = tmp_path / "pack.yaml"
    pack.write_text("pack: Test\ngame: force9\nchange:\n  m250:\n    damage: 11\n")
    line = f"odds force9.damage dice=M250 --json --project {ROOT} --homebrew {pack}"
    code, output, errors = call(capsys, line)
    assert (code, errors, json.loads(output)["max"]) == (0, "", 33)


def test_a_plain_roll_imports_no_large_library():
    script = "import sys; from rulewright.cli import main; main(); print(*sys.modules)"
    finished = subprocess.run([sys.executable, "-c", script, "roll", "3d1"], capture_output=True, text=True, check=True)
    assert "Total 3" in finished.stdout
    assert not {"rich", "pydantic", "yaml"} & set(finished.stdout.split())
