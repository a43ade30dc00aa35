"""`rulewright pdf`."""

import json
import subprocess
import sys

import pytest

from dicewright import GameData, games
from rulewright.cli.app import run
from tests.book.reading import MM, Printed
from tests.support import ROOT

NO_PANGO = """
import cffi, sys
def missing(*_): raise OSError("cannot load library")
cffi.FFI.dlopen = missing
from rulewright.cli import main
main()
"""


def pdf(*arguments):
    with pytest.raises(SystemExit) as stop:
        run(["pdf", *map(str, arguments)])
    return stop.value.code


@pytest.fixture
def saved(plain_games):
    data = GameData(plain_games["force9"])
    marine = games.load("force9", "character").Character.from_entry(data, data.entry("capone"))
    marine.edit("name", "Zoë <b>Łask")
    marine.edit("notes", "Owes money. " * 60 + "Lastz")
    marine.state["gear"].append("lost-gadget")
    return json.dumps(marine.save(), indent=2, ensure_ascii=False)


def test_it_writes_the_paper_that_was_asked_for(tiny, tmp_path):
    out = tmp_path / "new/book.pdf"
    assert pdf("Tiny", "-o", out, "--paper", "letter", "--chapter", "1", "--project", tiny.root) == 0
    made = Printed(out.read_bytes())
    assert (round(made.width / MM), "Warrior Gun" in made.text()) == (216, True)


def test_a_booklet_is_named_for_what_it_is_and_says_how_to_fold_it(tiny, monkeypatch, capsys):
    monkeypatch.chdir(tiny.root)
    assert pdf("Tiny", "--booklet", "--chapter", "index", "--sheets", "3") == 0
    assert capsys.readouterr().out.splitlines() == [
        "Wrote tiny-index-booklet-a4.pdf",
        "Print on both sides, flip on the short edge, and fold.",
    ]
    assert Printed((tiny.root / "tiny-index-booklet-a4.pdf").read_bytes()).count == 2


def test_an_exported_character_prints_the_same_however_its_file_was_saved(saved, tmp_path):
    sheets = []
    for text, more in ((saved, []), ("\ufeff" + saved.replace("\n", "\r\n"), ["--aid", "sheet"])):
        (tmp_path / "zoe.json").write_bytes(text.encode())
        files = ["-o", tmp_path / "zoe.pdf", "--character", tmp_path / "zoe.json"]
        assert pdf("force9", *files, *more, "--project", ROOT) == 0
        sheets.append((tmp_path / "zoe.pdf").read_bytes())
    text = Printed(sheets[0]).text()
    assert sheets[0] == sheets[1]
    assert all(part in text for part in ("Zoë <b>Łask", "Lastz", "lost-gadget", "does not have it"))


@pytest.mark.parametrize(
    ("game", "cut", "message"),
    [("orangeview", None, 'belongs to the game "force9"'), ("force9", 90, "zoe.json: ")],
)
def test_a_file_that_is_not_this_games_character_is_refused(saved, tmp_path, capsys, game, cut, message):
    (tmp_path / "zoe.json").write_text(saved[:cut])
    assert pdf(game, "-o", tmp_path / "zoe.pdf", "--character", tmp_path / "zoe.json", "--project", ROOT) == 1
    assert message in capsys.readouterr().err
    assert not (tmp_path / "zoe.pdf").exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("tny -o x.pdf", 'Did you mean "tiny"?'),
        ("tiny -o x.pdf --chapter indx", 'Did you mean "index"?'),
        ("tiny -o x.pdf --chapter index --aid screen", "Give only one of"),
        ("tiny -o x.pdf --aid screen --booklet", "--booklet is for a book or a chapter"),
        ("tiny -o x.pdf --aid screen --edition player", 'no "screen" in this edition'),
        ("tiny -o x.pdf --character none.json", "none.json:1: The file cannot be read"),
        ("tiny --sheets 4", "it needs --booklet"),
        ("tiny -o mkdocs.yml", "-o takes the name of a PDF file"),
        ("tiny -o mkdocs.yml/x.pdf --chapter index", "cannot be written"),
    ],
)
def test_a_mistake_gets_one_message(tiny, monkeypatch, capsys, arguments, message):
    monkeypatch.chdir(tiny.root)
    assert pdf(*arguments.split()) == 1
    assert message in capsys.readouterr().err
    assert list(tiny.root.glob("*.pdf")) == []


def test_without_pango_one_line_says_how_to_install_it(tiny, layouts):
    command = [sys.executable, "-c", NO_PANGO, "pdf", "tiny", "-o", "x.pdf"]
    done = subprocess.run(command, cwd=tiny.root, capture_output=True, text=True, check=False)
    (line,) = done.stderr.splitlines()
    assert (done.returncode, done.stdout) == (1, "")
    assert line.startswith("PDFs need Pango, which is not installed or cannot be found. Run: ")
