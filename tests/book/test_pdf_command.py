"""`rulewright pdf`."""

import json
import resource
import signal
import subprocess
import sys
import time

import pytest

from dicewright import GameData, games
from rulewright.book.weasyprint import loading
from rulewright.cli import progress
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
    assert all(part in text for part in ("Zoë <b>Łask", "Lastz", "lost-gadget", "is not in this edition"))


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
        ("tiny --paper b5", "is not a paper"),
        ("tiny --spine 8mm", "it needs --printer"),
        ("tiny --printer lulu --spine 8", "with its unit"),
        ("tiny --printer lulu --booklet", "binds a whole book"),
        ("tiny --backs", "they need --aid cards"),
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


def test_on_macos_the_advice_covers_a_python_that_is_not_homebrews(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(loading, "redirect_stdout", lambda _: open("/no/library"))  # noqa: PTH123, SIM115
    with pytest.raises(loading.PangoMissing, match="DYLD_FALLBACK_LIBRARY_PATH"):
        loading.lay_out(None)


def test_a_bound_copy_is_two_files_and_what_falls_short_is_said(tiny, monkeypatch, capsys):
    monkeypatch.chdir(tiny.root)
    assert pdf("tiny", "--printer", "lulu", "-o", "book.pdf") == 0
    assert sorted(path.name for path in tiny.root.glob("*.pdf")) == ["book-cover.pdf", "book.pdf"]
    assert "warning: It has 4 pages, and Lulu binds from 32 to 800." in capsys.readouterr().err


def test_a_full_disk_leaves_the_old_file_whole(tiny, tmp_path):
    out = tmp_path / "out/book.pdf"
    assert pdf("tiny", "-o", out, "--chapter", "index", "--project", tiny.root) == 0
    out.write_bytes(b"the old book")

    def fill_disk():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    command = [sys.executable, "-B", "-m", "rulewright", "pdf", "tiny", "-o", out, "--chapter", "index"]
    done = subprocess.run(command, cwd=tiny.root, capture_output=True, text=True, preexec_fn=fill_disk, check=False)
    assert (done.returncode, "book.pdf cannot be written" in done.stderr) == (1, True)
    assert [path.read_bytes() for path in out.parent.iterdir()] == [b"the old book"]


def test_long_work_shows_its_progress_without_a_terminal(monkeypatch, capsys):
    monkeypatch.setattr(progress, "SECONDS_BETWEEN_LINES", 0.01)
    said = ""
    with progress.reported("Laying out") as report:
        report(3, 7, "cover")
        for _ in range(500):
            said += capsys.readouterr().err
            if "3 of 7" in said:
                break
            time.sleep(0.01)
    assert "Laying out: 3 of 7 steps done" in said
