"""The lab, as a GM uses it."""

import json
import re
import shutil
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from dicewright import GameData, SeededSource
from dicewright.forecast import Forecast
from dicewright.games import fight_class
from dicewright.lineup import line_up, party
from rulewright import cache
from rulewright.pages.model import Publication
from rulewright.site import lab as lab_files
from rulewright.site.lab import archives
from tests.browser.playing import SCREEN, Player
from tests.browser.test_offline import STORED, installed
from tests.support import serving

PATIENCE = 60_000
UNTIL_KEPT = "async () => { while (!(await caches.match('./?asked'))) await new Promise((on) => setTimeout(on, 100)); }"
FORECASTS = """import json
fights = line_up(force9, party(force9), [("warrior", 4)]), line_up(orangeview, party(orangeview), ["assassin"])
print(json.dumps([Forecast(fight, 9).run(60).plain() for fight in fights]))"""


class Lab(Player):
    def open(self, route=""):
        self.page.set_default_timeout(PATIENCE)
        expect.set_options(timeout=PATIENCE)
        self.visit(f"lab/#{route}").page.wait_for_selector(".lab")
        return self

    def choose(self, label, option):
        self.field(label).select_option(label=option)

    def run(self, code):
        self.field("Python code").fill(code)
        self.tap("Run")
        expect(self.chance).to_have_text(re.compile("Done|error"))
        return self.field("Output").inner_text()

    def stopped_forecast(self):
        """How many fights the forecast on the page has played, once it has been stopped."""
        self.page.wait_for_selector("#results > :not(.stale) .big")
        self.tap("Stop")
        expect(self.button("Refine")).to_be_visible()
        return int(re.search(r"([\d,]+) simulated", self.text(".basis"))[1].replace(",", ""))

    def text(self, selector):
        return self.page.locator(selector).inner_text()

    def texts(self, selector):
        return self.page.locator(selector).all_inner_texts()


@pytest.fixture(scope="module")
def games(plain_games):
    return {name: GameData(plain) for name, plain in plain_games.items()}


@pytest.fixture(scope="module")
def loaded(browser, site_url):
    with browser.new_context(**SCREEN, service_workers="block") as context:
        lab = Lab(context, site_url).open("python")
        lab.tap("Load")
        lab.button("Run").wait_for()
        yield lab


@pytest.fixture
def lab(loaded):
    """One tab for many tests, since Pyodide is slow to start."""
    yield loaded
    loaded.page.evaluate("localStorage.clear(), dispatchEvent(new StorageEvent('storage'))")
    assert loaded.errors == []


@pytest.fixture
def newcomer(player):
    lab = Lab(player.context, player.root, player.errors)
    lab.asked = []
    lab.context.on("request", lambda request: lab.asked.append(request.url))
    return lab


def test_nothing_is_downloaded_until_its_size_has_been_stated_and_a_failure_is_explained(newcomer, site):
    lab = newcomer.open("python?code=print(1)")
    size = sum(file.stat().st_size for file in site.glob("lab/*.bin"))
    expect(lab.chance).to_contain_text(f"{size / 1e6:.1f} MB")
    assert "print(1)" not in lab.field("Python code").input_value()
    assert [address for address in lab.asked if re.search("lab/[^#]", address)] == []
    held = []
    lab.context.route("**/wasm-*.bin", lambda route: held.append(route))
    lab.tap("Load")
    lab.page.wait_for_function("document.querySelector('progress')?.value > 20")
    assert lab.page.locator("progress").evaluate("bar => bar.value") < 100
    held[0].abort()
    expect(lab.page.get_by_role("alert")).to_contain_text("The lab could not load: its files could not be fetched")
    expect(lab.button("Load")).to_be_visible()


def test_a_forecast_follows_each_change_and_matches_cpython(lab, games):
    lab.open("forecast/force9?second=warrior*4")
    lab.tap("Sgt. Capone: less", "Warrior Drone: less")
    lab.choose("Add to the Bugs", "Spinner")
    fights = lab.stopped_forecast()
    marines = [name for name in party(games["force9"]) if name != "capone"]
    forecast = Forecast(line_up(games["force9"], marines, [("warrior", 3), "spinner"])).run(fights)
    assert (lab.text(".big"), lab.text(".basis")) == (forecast.chance().text(), forecast.basis())
    assert lab.texts(".falls-0 .share") == [each.text() for _, each in forecast.falls(0)]
    assert lab.texts(".story details[open] li") == forecast.sample()["rounds"][0]["lines"]
    lab.tap("Another sample fight")
    expect(lab.page.locator(".story details[open] li")).to_have_text(forecast.sample(2)["rounds"][0]["lines"])
    assert lab.page.url.endswith("second=warrior*3,spinner")
    assert lab.faults_in_both_schemes() == []
    lab.tap("Refine")
    expect(lab.page.locator(".basis")).not_to_have_text(forecast.basis())
    lab.field("Warrior Drone").fill("61")
    expect(lab.page.get_by_role("alert")).to_have_text("A side holds 1 to 60, not 61.")


def test_a_duel_is_exact(lab):
    lab.open("forecast/force9?first=capone&second=warrior")
    expect(lab.chance).to_contain_text("20.7% Marines winexact")


def test_a_saved_character_fights_under_the_tables_options_and_opens_in_the_tracker(lab, games):
    marine = fight_class(games["force9"]).CHARACTER.generate(games["force9"], SeededSource(2))
    marine.edit("name", "<i>Zoë</i>")
    stored = {"character:force9:a1": marine.save(), "options:force9": {"format": 1, "rows": [["burst", "shared"]]}}
    lab.open("forecast/force9?first=reyes&second=winged*3")
    other = lab.another_tab().roller()
    for name, value in stored.items():
        other.page.evaluate("([name, text]) => rulewright.write(name, text)", [name, json.dumps(value)])
    lab.choose("Add to the Marines", "<i>Zoë</i>")
    expect(lab.page.locator(".falls-0")).to_contain_text("<i>Zoë</i>")
    expect(lab.page.locator(".tactics")).to_contain_text("The targets share the roll")
    lab.tap("Stop")

    other.page.goto(lab.page.get_by_role("link", name="Open in the tracker").get_attribute("href"))
    expect(other.page.get_by_text("Winged Drone 3").first).to_be_visible()
    fight = line_up(games["force9"], ["reyes", marine], [("winged", 3)])
    assert json.loads(other.stored("fight:force9")) == fight.save()
    other.page.close()
    lab.open("forecast/force9?from=tracker")
    expect(lab.page.locator(".side-0")).to_contain_text("Cpl. Inés ReyesBody 7 of 7")
    expect(lab.page.locator("#results > :not(.stale) .falls-1 .share")).to_have_count(3)


def test_the_gms_fights_and_foes_stay_hidden_until_asked_for(lab, games):
    secrets = re.compile("collector|ashbury|reception", re.IGNORECASE)
    for query in ("", "second=collector", "second=colector", "encounter=thug", "encounter=the-reception"):
        lab.open(f"forecast/orangeview?{query}")
        expect(lab.page.locator("[role=alert]" if query else ".big")).to_be_visible()
        assert not secrets.search(lab.page.locator("main").text_content())
    lab.page.get_by_role("switch", name="I am the GM").tap()
    expect(lab.page.locator(".side.side-1")).to_contain_text("Collector× 3")
    lab.tap("John Aster: less")
    expect(lab.page.locator(".side.side-1")).to_contain_text("Collector× 2")
    fights = lab.stopped_forecast()
    fight = line_up(games["orangeview"], ["torano", "manuel"], encounter="the-reception")
    assert lab.text(".big") == Forecast(fight).run(fights).chance().text()
    lab.tap("Change the Opponents")
    expect(lab.field("Collector")).to_have_value("2")


def test_a_comparison_is_restored_by_its_link_and_takes_the_rollers_heavy_questions(lab):
    lab.open("compare=2d6&compare=3d")
    expect(lab.page.locator(".remark.error")).to_contain_text("At character")
    lab.field("Roll B").fill("1d12 # a&b=c")
    lab.field("Add a game's roll").select_option("force9.test")
    lab.tap("At least", "Total: more")
    looked_up = lab.page.locator(".look-up tbody td")
    expect(looked_up).to_have_text(["13.9%", "41.7%", "72.2%", "8.3%", "41.7%", "66.7%"])
    link = lab.page.url
    assert lab.faults_in_both_schemes() == []

    roller = lab.another_tab().roller("dice?roll=100d100")
    heavy = roller.page.get_by_role("link", name="Work them out in the lab").get_attribute("href")
    roller.page.close()
    lab.page.goto(heavy)
    expect(lab.page.locator(".remark")).to_contain_text("Average 5050, from 100 to 10000.")
    lab.page.goto(link)
    expect(lab.field("Roll B")).to_have_value("1d12 # a&b=c")
    expect(lab.page.locator(".every-total tbody tr").nth(9).locator("th, td")).to_have_text(["10", "16.7%", "25.0%"])
    expect(lab.page.locator(".outcomes")).to_contain_text("SuccessC")


def test_stop_gives_up_a_heavy_question_and_the_next_is_answered(lab):
    lab.open("&".join(f"compare={count}d1000" for count in range(200, 206)))
    with lab.page.expect_worker():
        lab.tap("Stop")
    expect(lab.chance).to_have_text("Stopped.")
    lab.open("compare=2d4")
    expect(lab.page.locator(".remark")).to_contain_text("Average 5, from 2 to 8.")


def same_forecasts_as_cpython(lab, games):
    fights = [line_up(games["force9"], party(games["force9"]), [("warrior", 4)])]
    fights.append(line_up(games["orangeview"], party(games["orangeview"]), ["assassin"]))
    return json.loads(lab.run(FORECASTS)) == [Forecast(fight, 9).run(60).plain() for fight in fights]


def test_the_console_runs_the_labs_own_runtime_as_cpython_does(lab, games):
    lab.open("python")
    assert same_forecasts_as_cpython(lab, games)
    modules = "csv, dataclasses, datetime, decimal, hashlib, pprint, random, statistics, string, textwrap, timeit"
    assert "Roll a dice expression" in lab.run(f"import {modules}\nhelp(roll)")
    assert lab.run("print('<b>hi</b>')\n1 / 0").startswith("<b>hi</b>\nTraceback")
    assert lab.faults_in_both_schemes() == []
    lab.tap("Chart a pool")
    expect(lab.field("Output")).to_contain_text("2  27.3% #")
    lab.tap("Undo")
    expect(lab.field("Python code")).to_have_value("print('<b>hi</b>')\n1 / 0")


def test_offline_the_lab_starts_by_itself_and_stop_ends_an_endless_loop(browser, site):
    with installed(browser, site, "lab/#python") as player:
        lab = Lab(player.context, player.root, player.errors).open("python")
        assert [path for path in lab.page.evaluate(STORED) if re.search("lab/.", path)] == []
        lab.tap("Load")
        lab.button("Run").wait_for()
        lab.page.evaluate(UNTIL_KEPT)
        player.unplug()
        lab.page.reload()
        lab.field("Python code").fill("while True: print('on and on')")
        lab.tap("Run")
        expect(lab.field("Output")).to_contain_text("is not shown")
        lab.tap("Stop")
        assert lab.run("6 * 7") == "42\n"


def test_built_on_another_python_it_works_from_source(
    browser, site, library, plain_games, games, tmp_path, monkeypatch
):
    monkeypatch.setattr(cache, "user_cache_path", lambda _: tmp_path / "cache")
    monkeypatch.setattr(archives, "compiles", lambda: False)
    shutil.copytree(site / "play", tmp_path / "play")
    lab_files.write(Publication(library, (), (), {}, plain_games, (), {}), tmp_path)
    with serving(tmp_path) as address, browser.new_context(**SCREEN, service_workers="block") as context:
        lab = Lab(context, address).open("python")
        lab.tap("Load")
        assert lab.run("dicewright.__file__") == "'/engine.zip/dicewright/__init__.py'\n"
        assert same_forecasts_as_cpython(lab, games)


def test_looking_up_a_total_asks_for_a_whole_number(lab):
    lab.open("compare=2d6")
    for typed in ("", "2.5", "many"):
        lab.field("Total").fill(typed)
        expect(lab.page.locator(".look-up")).to_contain_text("Give a whole number to look up.")
        expect(lab.page.locator(".look-up td")).to_have_count(0)
    lab.field("Total").fill("12")
    expect(lab.page.locator(".look-up tbody td")).to_have_text(["2.8%", "2.8%", "100%"])


def fight_in_the_tracker_link(lab):
    link = lab.page.get_by_role("link", name="Open in the tracker").get_attribute("href")
    return json.loads(unquote(link.partition("fight=")[2]))["fight"]


def test_changing_an_encounters_opponents_keeps_its_rules(lab, games):
    lab.open("forecast/orangeview").page.get_by_role("switch", name="I am the GM").tap()
    for game in games.values():
        for encounter in game.of_kind("encounter"):
            lab.open(f"forecast/{game.id}?encounter={encounter['id']}")
            expect(lab.page.locator(".setup .choice").first).to_have_text(encounter["name"])
            as_written = fight_in_the_tracker_link(lab)
            lab.page.locator(".side.side-1").get_by_role("button", name="Change").tap()
            assert fight_in_the_tracker_link(lab) == as_written
            lab.page.locator(".side.side-1 .stepper > :last-child").first.tap()
            changed = fight_in_the_tracker_link(lab)
            assert len(changed["combatants"]) == len(as_written["combatants"]) + 1
            assert (changed["countdown"], changed.get("encounter")) == (
                as_written["countdown"],
                as_written.get("encounter"),
            )


def test_a_link_carries_its_options_and_leaves_the_devices_own_alone(lab):
    lab.open("compare=orangeview.check%20bonus%3D0%20dv%3D11")
    success = lab.page.locator(".outcomes .share").first
    expect(success).to_have_text("37.5%")
    assert "orangeview.ties:exceed" in unquote(lab.page.url)
    lab.page.goto(lab.page.url.replace("exceed", "meet"))
    expect(success).to_have_text("50.0%")
    assert lab.stored("options:orangeview") is None
    lab.tap("Use this table's options")
    expect(success).to_have_text("37.5%")

    lab.open("forecast/force9?options=force9.burst:shared&first=reyes&second=winged*3")
    expect(lab.page.locator(".tactics")).to_contain_text("The targets share the roll")
    expect(lab.page.locator(".linked")).to_contain_text("The targets share the roll")
    assert "force9.burst:shared" in lab.page.url


def test_the_console_says_when_another_screen_has_cost_it_its_names(lab):
    lab.open("python").run("y = 5")
    lab.open("&".join(f"compare={count}d1000" for count in range(200, 206)))
    with lab.page.expect_worker():
        lab.tap("Stop")
    lab.open("python")
    expect(lab.chance).to_have_text("Python has started afresh, without your variables.")
    assert lab.run("y").startswith("[Python has started afresh, without your variables.]")
