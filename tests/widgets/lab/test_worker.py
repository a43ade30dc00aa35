"""The lab's sums, asked for as its page does."""

import json

import pytest

from widgets.lab.examples import EXAMPLES, GAME_EXAMPLES
from widgets.lab.worker.console import LONGEST_OUTPUT
from widgets.lab.worker.jobs import JobRunner


@pytest.fixture
def printed():
    return []


@pytest.fixture
def ask(plain_games, printed):
    runner = JobRunner(json.dumps(list(plain_games.values())), printed.append)

    def ask(what, gm=False, options=(), **request):
        request |= {"ask": what, "gm": gm, "options": {name: {} for name in plain_games} | dict(options)}
        return json.loads(runner.answer(json.dumps(request)).encode())["value"]

    return ask


def compare(ask, *questions, total=None, **table):
    return ask("compare", questions=questions, total=total, **table)


def test_totals_share_their_rows_with_exactly_at_least_and_at_most(ask):
    answer = compare(ask, "1d4", "", "2d2+1", total=4)
    die, blank, pair = answer["columns"]
    assert (answer["rows"], blank) == (["1", "2", "3", "4", "5"], {"refusal": None})
    assert die["cells"][1] == [[0.25, "25.0%"], [0.75, "75.0%"], [0.5, "50.0%"]]
    assert [row[0][0] for row in pair["cells"]] == [0, 0, 0.25, 0.5, 0.25]
    assert (pair["looked_up"], pair["summary"]) == (["50.0%", "75.0%", "75.0%"], "Average 4, from 3 to 5.")


def test_many_totals_are_grouped_and_any_one_can_be_looked_up(ask):
    answer = compare(ask, "1d1000-500", total=491)
    assert (answer["rows"][0], answer["rows"][-1], len(answer["rows"])) == ("-500 to -481", "500 to 519", 51)
    assert [text for _, text in answer["columns"][0]["cells"][1]] == ["2.0%", "98.1%", "3.9%"]
    assert answer["columns"][0]["looked_up"] == ["0.1%", "1.0%", "99.1%"]


def test_procedures_follow_the_table_and_a_refusal_spoils_only_its_own_column(ask):
    questions = "orangeview.check bonus=0 dv=11", "force9.damage dice=M250 Assault Rifle ar=8", "3d", "force9.test 5"
    check, damage, dice, test = compare(ask, *questions)["columns"]
    met = compare(ask, *questions, options={"orangeview": {"ties": "meet"}})["columns"][0]
    assert [column["outcomes"][0][2] for column in (check, met)] == ["37.5%", "50.0%"]
    assert damage["summary"].startswith("Average 4.01")
    assert ("character" in dice["refusal"], "name=value" in test["refusal"]) == (True, True)


def test_work_past_the_labs_limit_is_refused(ask):
    assert "the limit is 30,000,000" in compare(ask, "9000d9000")["columns"][0]["refusal"]


def test_the_console_keeps_names_and_shows_its_last_value(ask, printed):
    assert ask("run", code="x = force9.entry('M250')['damage']\nprint('a')") == ask("run", code="x * 7") == ""
    assert "".join(printed) == "a\n42\n"


@pytest.mark.parametrize(
    ("code", "ending"),
    [
        ("x = 1\nroll('3d6', faces=[1])", "needs 3, not 1.\n"),
        ("def (", "SyntaxError: invalid syntax\n"),
        ("raise SystemExit('\\ud800')", "SystemExit: ?\n"),
    ],
)
def test_an_error_names_only_the_readers_lines(ask, code, ending):
    error = ask("run", code=code)
    assert error.endswith(ending)
    assert error.count("File ") == error.count('File "<console>"') == 1


def test_a_flood_of_output_is_cut(ask, printed):
    ask("run", code="for _ in range(100_000): print('flood')")
    assert "".join(printed)[LONGEST_OUTPUT:] == "\n[Output past 20,000 characters is not shown.]\n"


def test_only_the_gm_has_the_gms_entries(ask, printed):
    for gm in (False, True):
        ask("run", gm=gm, code="bool(orangeview.find('collector'))")
    assert "".join(printed) == "False\nTrue\n"


@pytest.mark.parametrize(("title", "code"), EXAMPLES + GAME_EXAMPLES)
def test_each_example_runs(ask, printed, title, code):
    assert ask("run", code=code.replace("GAME", "force9")) == ""
    assert len("".join(printed).splitlines()) > 1


@pytest.mark.parametrize(
    ("dice", "total", "at_least", "at_most"),
    [
        ("1d6!", 1, "100%", "16.7%"),
        ("1d6!", 0, "100%", "0%"),
        ("1d6!", 1000, "<0.1%", ">99.9%"),
        ("10-1d6!", 9, "16.7%", "100%"),
        ("10-1d6!", 10, "0%", "100%"),
        ("10-1d6!", -1000, ">99.9%", "<0.1%"),
        ("3d6!kh1", 1, "100%", "0.5%"),
        ("3d6!kh1", 7, "0%", "100%"),
    ],
)
def test_exploding_dice_are_certain_only_of_what_is_certain(ask, dice, total, at_least, at_most):
    assert compare(ask, dice, total=total)["columns"][0]["looked_up"][1:] == [at_least, at_most]
