"""An author's own Python, on a phone and in the lab."""

import builtins
import json
import re

import pytest
from playwright.sync_api import expect

from rulewright.source.rules.phone_check import micropython_names
from tests.browser.test_offline import installed
from tests.manual_pages import files_on
from tests.scratch import Scratch
from tests.site.tiny import build

INIT = "data/pearl/rules/__init__.py"
NAMES = """async (code) => {
  const address = document.querySelector("link[rel=modulepreload]").href;
  const python = await (await import(address)).loadMicroPython();
  python.runPython(code);
  return python.globals.get("answer");
}"""


@pytest.fixture(scope="module")
def pearl_site(tmp_path_factory):
    project = Scratch(tmp_path_factory.mktemp("pearl"))
    for name, text in files_on("packages.md").items():
        project.write(name, text)
    project.replace(INIT, "    reached = 0\n", "    reached = 0 // (breath - 13)\n")
    assert build(project.root, "--no-pdf") == 0
    return project.root / "site"


def test_it_rolls_with_no_signal_and_an_exception_names_its_line(browser, pearl_site):
    with installed(browser, pearl_site, "pearl/") as player:
        player.unplug()
        player.visit("pearl/")
        expect(player.chance.first).to_contain_text("72.0%")
        player.roller("pearl/dive?depth=shallows").roll(4, 5)
        expect(player.verdict).to_have_text("Hauled up")
        player.field("Breath").fill("13")
        expect(player.notice.last).to_contain_text(f"The rules failed at {INIT}:10 (ZeroDivisionError")
        player.errors.clear()


def test_its_character_and_fight_work_with_no_signal(browser, pearl_site):
    with installed(browser, pearl_site, "pearl/") as player:
        player.unplug()
        player.visit("roll/#pearl/characters").tap("Build one")
        player.field("Name").fill("Two Names")
        player.field("Name").blur()
        expect(player.page.locator("main")).to_contain_text("A diver has only one name.")
        player.visit("roll/#pearl/tracker").tap("Add Players")
        expect(player.page.get_by_role("dialog")).to_contain_text("Two Names")


def test_the_lab_forecasts_its_fight(browser, pearl_site):
    with installed(browser, pearl_site, "lab/#forecast/pearl?first=mina&second=mina") as player:
        player.page.locator("button.primary").first.tap()
        expect(player.page.locator("main")).to_contain_text(re.compile(r"Stalemate\D*(100|99)"), timeout=60_000)


def test_the_lab_compares_it(browser, pearl_site):
    with installed(browser, pearl_site, "lab/#compare=pearl.dive%20depth%3Dshallows") as player:
        player.page.locator("button.primary").first.tap()
        expect(player.page.locator("main")).to_contain_text("72.0%", timeout=60_000)


def test_what_check_knows_of_micropython_is_true_of_the_runtime(browser, pearl_site):
    known = micropython_names()
    types = (str, int, float, list, dict, set, tuple)
    code = f"""
import builtins, json
modules = {{name: dir(__import__(name)) for name in {list(known["modules"])}}}
methods = [name for each in ({", ".join(each.__name__ for each in types)}) for name in dir(each)]
answer = json.dumps([modules, dir(builtins), methods])
"""
    with installed(browser, pearl_site, "roll/") as player:
        modules, names, methods = json.loads(player.page.evaluate(NAMES, code))
    assert {name: set(text.split()) - set(modules[name]) for name, text in known["modules"].items()} == {
        name: set() for name in modules
    }
    assert set(known["builtins"].split()) <= set(names) & set(dir(builtins))
    lacking = {name for each in types for name in dir(each) if not name.startswith("_")} - set(methods)
    never_in_rules = {"conjugate", "denominator", "numerator", "imag", "real", "hex", "fromhex", "from_number"}
    assert set(known["missing_methods"].split()) == lacking - never_in_rules
