"""Working with no signal, and moving from one build to the next."""

import json
import shutil
from contextlib import ExitStack, contextmanager
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from rulewright.site import play
from tests.browser.playing import SCREEN, Player
from tests.browser.table import confirm, downloaded
from tests.site.tiny import build, edit, write_project
from tests.support import StaticHost, serving

WORKER_STATES = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker.state === "installing") await new Promise((done) => worker.addEventListener("statechange", done));
  return worker.state;
}"""
STORED = """async () => {
  const cache = await caches.open("rulewright:/games/rules/");
  return (await cache.keys()).map(({ url }) => new URL(url).pathname);
}"""
# A notice may have passed before a busy machine looks for it.
NOTE_NOTICES = """window.notices = new Set();
new MutationObserver(() => notices.add(document.querySelector(".rw .notice")?.textContent))
  .observe(document, { childList: true, subtree: true });"""
UNTIL_STORED = f"""async (count) => {{
  for (let tries = 0; tries < 400 && (await ({STORED})()).length < count; tries++) {{
    await new Promise((on) => setTimeout(on, 50));
  }}
}}"""


@contextmanager
def installed(browser, folder, address, host_kind=StaticHost):
    """A player who has opened one page and waited for the site to be stored. `unplug` takes the host away."""
    expect.set_options(timeout=30_000)
    with browser.new_context(**SCREEN) as context, ExitStack() as host:
        context.add_init_script(NOTE_NOTICES)
        player = Player(context, host.enter_context(serving(folder, host_kind))).visit(address)
        player.unplug = lambda: (host.close(), context.set_offline(True))
        player.page.wait_for_function("navigator.serviceWorker.controller", timeout=60_000)
        yield player
        assert player.errors == []


@pytest.fixture(scope="module")
def moth_builds(tmp_path_factory):
    """Two builds of a game with no rules package, between which a weapon's damage and a table differ."""
    folder = tmp_path_factory.mktemp("moths")
    project = write_project(folder / "project")
    table = project / "data/moths/weather.yaml"
    table.write_text("table:\n  weather: {name: Weather, die: 1d4, rows: {1-3: Calm, 4: '[[1d4]] gusts'}}\n")
    damage = "      damage: {type: int, optional: true, roll: {dice: 1d6+$value}}\n"
    edit(project / "data/moths/game.yaml", "      weight:", damage + "      weight:")
    edit(project / "data/moths/gear.yaml", "weight: 10", "damage: 3, weight: 10")
    assert build(project, "--no-pdf", "--out", folder / "old") == 0
    edit(project / "data/moths/gear.yaml", "damage: 3", "damage: 5")
    edit(table, "Calm", "Fog")
    assert build(project, "--no-pdf", "--out", folder / "new") == 0
    return folder / "old", folder / "new"


@pytest.fixture
def moths(moth_builds, tmp_path):
    return shutil.copytree(moth_builds[0], tmp_path / "site")


def seen(player):
    """The lance's damage as search gives it and as the rules roll it, and the roller's weather."""
    player.visit("moths/gear/").load_dice(1)
    player.page.locator("#tool-lance button.roll").tap()
    rolled = player.verdict.inner_text().strip()
    player.page.get_by_role("searchbox").fill("pricker")
    found = player.page.locator(".hit-answer").inner_text().partition(" · ")[0]
    player.roller("moths/table/weather").roll(1)
    return found, rolled, player.verdict.inner_text().strip()


def test_after_one_visit_rules_search_widgets_sheets_tracker_and_backups_work_offline(browser, site):
    with installed(browser, site, "force9/setting/") as player:
        player.unplug()
        player.visit("orangeview/rules?from=bookmark")
        expect(player.chance.first).to_contain_text("% Success")
        player.page.get_by_placeholder("Search").first.fill("ceramic")
        expect(player.page.get_by_text("Ceramic").first).to_be_visible()
        player.roller("force9/test?dice=2&need=1").roll(6, 1)
        expect(player.verdict).to_have_text("Success")
        player.follow("Table")
        player.tap("Share with the players")
        expect(player.page.get_by_role("img", name="QR code")).to_be_visible()
        session = player.context.new_cdp_session(player.page)
        errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {error["errorId"] for error in errors} <= {"in-incognito"}
        assert session.send("Page.getAppManifest")["manifest"]["startUrl"] == player.root + "roll/"

        player.visit("roll/#orangeview/characters/ready/aster").page.reload()
        player.tap("Keep this character")
        player.visit("roll/#orangeview/tracker?encounter=the-boarding")
        confirm(player)
        player.tap("Options")
        player.page.get_by_role("dialog").get_by_role("button", name="Roll initiative").tap()
        player.visit("roll/#orangeview/saves")
        saved = json.loads(downloaded(player, "Export everything")[1])
        assert (len(saved["characters"]), len(saved["fights"][0]["fight"]["order"])) == (1, 2)


def test_a_game_without_rules_has_the_dice_box_its_tables_and_odds(browser, moths):
    with installed(browser, moths, "roll/") as player:
        player.follow("Moth Riders")
        player.tap("Weather")
        expect(player.page.locator(".odds-row")).to_have_text(["Calm75.0%", "1d4 gusts25.0%"])
        player.roll(4, 3)
        expect(player.verdict).to_have_text("3 gusts")
        player.tap("Any dice", "d8")
        expect(player.chance).to_contain_text("4.5 on average")
        expect(player.page.locator(".sections a")).to_have_text(["Rolls", "History", "Table"])


def test_a_new_build_is_offered_whole_and_a_broken_one_never(browser, moths, moth_builds):
    new = moth_builds[1]
    with installed(browser, moths, "roll/") as player:
        # An upload that has got as far as everything but one page.
        stale = (moths / "roll/index.html").read_bytes()
        shutil.rmtree(moths / "play")
        shutil.copytree(new, moths, dirs_exist_ok=True, copy_function=shutil.copyfile)
        (moths / "roll/index.html").write_bytes(stale)
        assert player.page.evaluate(WORKER_STATES) == "redundant"
        assert seen(player) == ("Damage 3", "Total 4", "Calm")

        shutil.copyfile(new / "roll/index.html", moths / "roll/index.html")
        player.page.reload()
        expect(player.notice).to_contain_text("A new version")
        assert seen(player) == ("Damage 3", "Total 4", "Calm")
        with player.page.expect_navigation():
            player.tap("Update")
        player.unplug()
        assert seen(player) == ("Damage 5", "Total 6", "Fog")
        assert len([path for path in player.page.evaluate(STORED) if "data.moths" in path]) == 1


def test_the_site_says_when_it_is_stored_and_stores_itself_again_if_that_is_deleted(browser, moths):
    with installed(browser, moths, "moths/") as player:
        player.page.wait_for_function("notices.has('This site now works offline.')")
        whole = sorted(player.page.evaluate(STORED))
        player.page.evaluate("caches.delete('rulewright:/games/rules/')")
        player.page.reload()
        player.page.evaluate(UNTIL_STORED, len(whole))
        assert sorted(player.page.evaluate(STORED)) == whole
        player.unplug()
        assert seen(player) == ("Damage 3", "Total 4", "Calm")


def test_live_reload_takes_over_from_a_stored_build(browser, moths):
    with installed(browser, moths, "moths/") as player:
        edit(moths / "moths/index.html", "whittle", "whistle")
        play.finish(moths, live=True)
        player.page.reload()
        expect(player.page.get_by_text("Anyone may whistle")).to_be_visible()
        assert player.page.evaluate(STORED) == []


def test_books_are_never_stored_and_the_lab_only_when_asked_for(browser, moths):
    shutil.rmtree(moths / "lab", ignore_errors=True)
    for name in ("pdf/moths-a4.pdf", "lab/index.html", "lab/runtime.wasm"):
        (moths / name).parent.mkdir(exist_ok=True)
        (moths / name).write_text(name)
    play.finish(moths)
    with installed(browser, moths, "roll/") as player:
        assert [path for path in player.page.evaluate(STORED) if "/lab/" in path or "/pdf/" in path] == [
            "/games/rules/lab/"
        ]
        player.page.evaluate("rulewright.keep('lab/')")
        player.page.evaluate("async () => { while (!await caches.match('../lab/?asked')); }")
        player.unplug()
        assert player.page.evaluate("fetch('../lab/runtime.wasm').then((file) => file.text())") == "lab/runtime.wasm"


class HostOfFewTypes(StaticHost):
    def guess_type(self, path):
        known = path.endswith((".html", ".js", "/"))
        return super().guess_type(path) if known else "application/octet-stream"


class HostWithoutIndexes(StaticHost):
    def send_head(self):
        return self.send_error(404) if urlsplit(self.path).path.endswith("/") else super().send_head()


def test_a_host_that_knows_few_types_gives_a_site_that_rolls_and_is_styled_once_stored(browser, moths):
    with installed(browser, moths, "roll/", HostOfFewTypes) as player:
        player.unplug()
        assert seen(player) == ("Damage 3", "Total 4", "Calm")
        assert player.page.evaluate("fetch('../assets/site.css').then((got) => got.headers.get('Content-Type'))") == (
            "text/css"
        )


def test_a_host_may_drop_or_recompress_pictures_and_change_line_ends(browser, moths):
    (moths / "moths/belfry.svg").unlink()
    (moths / "play/icon-192.png").write_bytes(b"recompressed")
    for path in moths.rglob("*"):
        if path.suffix in (".html", ".js", ".json", ".css"):
            path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    with installed(browser, moths, "roll/") as player:
        player.unplug()
        assert seen(player) == ("Damage 3", "Total 4", "Calm")
        assert player.page.evaluate("fetch('../play/icon-192.png').then((got) => got.text())") == "recompressed"


def test_a_failed_install_is_told_and_tried_again(browser, moths):
    names = moths / "search/moths.names.json"
    content = names.read_bytes()
    names.unlink()
    with browser.new_context(**SCREEN) as context, serving(moths) as address:
        player = Player(context, address).roller()
        told = "This site does not work offline yet: the host does not have search/moths.names.json."
        expect(player.notice).to_contain_text(told, timeout=30_000)
        names.write_bytes(content)
        player.tap("Try again")
        player.page.wait_for_function("navigator.serviceWorker.controller", timeout=60_000)


def test_a_failed_update_is_told(browser, moths, moth_builds):
    with installed(browser, moths, "roll/") as player:
        shutil.copytree(moth_builds[1], moths, dirs_exist_ok=True, copy_function=shutil.copyfile)
        (moths / "search/moths.names.json").write_text("{}")
        player.page.reload()
        expect(player.notice).to_contain_text("could not be downloaded: search/moths.names.json on the host is altered")


def test_without_directory_urls_a_host_needs_no_folder_indexes(browser, tmp_path):
    project = write_project(tmp_path / "project")
    edit(project / "mkdocs.yml", "site_name:", "use_directory_urls: false\nsite_name:")
    assert build(project, "--no-pdf") == 0
    with installed(browser, project / "site", "index.html", HostWithoutIndexes) as stored:
        stored.unplug()
        expect(stored.visit("moths/gear/index.html").page.locator("#tool-lance")).to_be_visible()
    without_worker = browser.new_context(**SCREEN, service_workers="block")
    with without_worker as context, serving(project / "site", HostWithoutIndexes) as address:
        player = Player(context, address).visit("moths/index.html")
        assert player.page.locator("a[href$='/'], a[href*='/#']").count() == 0
        player.page.get_by_role("searchbox").fill("pricker")
        player.page.locator(".hit").first.tap()
        player.page.wait_for_url("**/moths/gear/index.html#tool-lance")
        player.page.locator(".dice-link").tap()
        player.tap("Any dice", "d8", "Link")
        assert "/roll/index.html#" in player.field("Link").input_value()
        player.follow("Rules")
        player.page.wait_for_url("**/moths/index.html")


def test_storing_the_site_waits_while_someone_is_tapping(browser, site):
    with browser.new_context(**SCREEN) as context, serving(site) as address:
        player = Player(context, address)
        player.page.add_init_script("window.tapping = setInterval(() => document.body?.click(), 50)")
        player.roller().page.evaluate(UNTIL_STORED, 1)
        # Those that were already on their way still arrive.
        player.page.wait_for_timeout(1000)
        so_far = player.page.evaluate(STORED)
        player.page.wait_for_timeout(1500)
        assert player.page.evaluate(STORED) == so_far
        player.page.evaluate("clearInterval(tapping)")
        player.page.wait_for_function("navigator.serviceWorker.controller", timeout=60_000)
        assert len(player.page.evaluate(STORED)) > len(so_far)
