"""Markdown tables that roll where they stand."""

import json
from contextlib import suppress

import pytest

from rulewright.cli.app import run
from tests.scratch import words

ROWS = "| 1–4 | **Fair** |\n| 5–6 | Fog, and a [[gun]] [adrift](index.md) |\n"


def tables(tiny, **choices):
    return {entry["id"]: entry for entry in tiny.publish(**choices).data["tiny"]["entries"] if entry["kind"] == "table"}


@pytest.mark.parametrize(
    ("top", "header"),
    [
        ("| d6 | Sky |\n|---|---|\n", "d6 Sky"),
        ("| **1d6** | Sky |\n|---|---|\n", "1d6 Sky"),
        ("| Roll | Sky |\n|---|---|\n", "Roll Roll Sky"),
        ("| | |\n|---|---|\n", "d6"),
        ("| | |\n|---|---|\n| **d6** | **Sky** |\n", "d6 Sky"),
    ],
)
def test_a_table_that_numbers_a_die_has_a_button_and_is_in_the_roller(tiny, top, header):
    tiny.chapter(f"# At sea\n\n## Weather (d6)\n\n{top}{ROWS}")
    page = tiny.html()
    [button] = page.xpath(".//thead//button")
    table = tables(tiny)[json.loads(button.get("data-roll"))["table"]]
    assert (words(page.find(".//thead")), len(page.xpath(".//tbody/tr"))) == (header, 2)
    assert (table["name"], table["gm"]) == ("Weather (At sea)", False)
    assert [(row["low"], row["high"], row["text"]) for row in table["rows"]] == [
        (1, 4, "Fair"),
        (5, 6, "Fog, and a Warrior Gun adrift"),
    ]
    assert not tiny.html(paper=True).xpath(".//button")


def test_other_numbered_tables_do_not_roll_and_an_empty_header_is_not_shown(tiny):
    tiny.chapter(
        "| Level | Title |\n|---|---|\n| 1 | Page |\n| 2 | Squire |\n| 3 | Knight |\n\n| | |\n|-|-|\n| a | b |\n"
    )
    assert tables(tiny) == {}
    assert [len(table.xpath("thead")) for table in tiny.html()] == [1, 0]


def test_rows_that_do_not_fit_the_named_die_get_a_warning(tiny):
    tiny.chapter(f"# Rules\n\n| d20 | Sky |\n|---|---|\n{ROWS}")
    [problem] = tiny.problems()
    assert problem.startswith("docs/tiny/rules.md:3: warning: This table cannot be rolled. No row covers 7 to 20")


def test_the_gms_table_and_heading_reach_no_player(tiny):
    table = f"| d6 | Sky |\n|---|---|\n{ROWS}"
    tiny.chapter(f"## Open\n\n[[gm]]\n## Spoiler\n\n{table}[[end]]\n\n{table}")
    assert [(each["name"], each["gm"]) for each in tables(tiny).values()] == [
        ("Spoiler (Rules)", True),
        ("Open (Rules)", False),
    ]
    assert list(tables(tiny, edition="player")) == ["rules-open"]


def test_the_terminal_rolls_it_and_suggests_its_name(tiny, capsys):
    tiny.chapter(f"# At sea\n\n## Weather\n\n| d6 | Sky |\n|---|---|\n{ROWS}")
    for name in ("rules-weather", "rules-wether"):
        with suppress(SystemExit):
            run(["roll", f"tiny.{name}", "--faces", "2", "--project", str(tiny.root)])
    printed = capsys.readouterr()
    assert printed.out.splitlines()[-1] == "Fair"
    assert 'Did you mean "tiny.rules-weather"?' in printed.err
