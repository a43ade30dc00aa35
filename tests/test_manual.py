"""Runs the manual: each page's files are written, and its commands and Python examples run, in order."""

import doctest
import os
import re
import shlex
from fractions import Fraction
from pathlib import Path

import pytest

from dicewright import FacesSource, GameData, games
from rulewright.cli.app import run
from rulewright.source.plain import plain_game
from tests.manual_pages import BLOCK
from tests.scratch import Scratch
from tests.support import ROOT

FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
PAGES = [path for path in sorted((ROOT / "docs/manual").glob("*.md")) if re.search("```(console|py)", path.read_text())]


def output_of(command, capfd):
    program, *arguments = shlex.split(command)
    if program == "cd":
        os.chdir(arguments[0])
        return ""
    assert program == "rulewright"
    with pytest.raises(SystemExit):
        run(arguments)
        raise SystemExit
    printed = capfd.readouterr()
    return printed.err + printed.out


def follow(page, capfd):
    names = {}
    for language, title, text in BLOCK.findall(page.read_text()):
        if title:
            Path(title).parent.mkdir(parents=True, exist_ok=True)
            Path(title).write_text(text)
        elif language == "console":
            for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", text, re.MULTILINE):
                printed = output_of(command, capfd)
                assert doctest.OutputChecker().check_output(shown, printed, FLAGS), f"$ {command}\n{printed}"
        elif language in ("python", "pycon"):
            examples = doctest.DocTestParser().get_doctest(text, names, page.name, str(page), 0)
            report = []
            results = doctest.DocTestRunner(optionflags=FLAGS).run(examples, out=report.append, clear_globs=False)
            assert results.attempted
            assert not results.failed, "".join(report)
            names = examples.globs


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("page", [page for page in PAGES if page.stem != "tutorial"], ids=lambda page: page.stem)
def test_a_page_does_what_it_says(page, capfd):
    follow(page, capfd)


def test_the_readmes_lines_give_a_roll_and_a_sheet(tmp_path):
    [lines] = [text for language, _, text in BLOCK.findall((ROOT / "README.md").read_text()) if language == "yaml"]
    project = Scratch(tmp_path)
    project.write("mkdocs.yml", "site_name: Mine\nplugins: [rulewright]\n")
    project.write("data/mine/game.yaml", "format: 1\ntitle: Mine\n" + lines)
    game = GameData(plain_game(project.game()))
    character = games.character_class(game).generate(game, FacesSource([2]))
    assert character.current()["health"] == 8
    assert character.odds("roll.grit").chance("hit") == Fraction(15, 36)


def test_the_tutorial_makes_a_whole_game_without_python(capfd, phone):
    import pdfplumber

    from tests.support import serving

    follow(ROOT / "docs/manual/tutorial.md", capfd)
    with pdfplumber.open("site/pdf/my-game-a4.pdf") as book:
        assert any(re.search(r"Index.*boatman[^\n]*\d", page.extract_text(), re.I | re.S) for page in book.pages)
    with pdfplumber.open(next(Path("site/pdf").glob("*cards*"))) as cards:
        assert "ferryman" in cards.pages[0].extract_text().lower()
    with serving(Path("site").resolve()) as address:
        page = phone.new_page()
        page.goto(f"{address}my-game/rules/")
        assert page.locator("table.odds tbody tr").nth(1).inner_text().split() == ["2", "16%"]
        page.get_by_role("button", name="5 dice").tap()
        page.get_by_role("status").filter(has_text="7 or more").wait_for()
        page.get_by_label("Search", exact=True).first.fill("boatman", force=True)
        page.get_by_text("He wants his fare").nth(1).wait_for(state="attached")
        page.goto(f"{address}roll/#my-game/characters")
        page.get_by_role("button", name="Roll one").tap()
        page.get_by_text("Flame").first.wait_for()
        page.goto(f"{address}roll/#my-game/tracker?encounter=last-crossing")
        page.get_by_role("dialog").get_by_role("button", name="Start").wait_for()
