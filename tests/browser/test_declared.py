"""The screens of games that are only declared: a whole one, one with only a fight, and one with only a character."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.playing import SCREEN, Player
from tests.browser.table import characters, confirm, downloaded, faults_in_both_schemes, import_file, panel, pick, row
from tests.declared_games import three_games
from tests.site.tiny import build
from tests.support import serving


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    project = three_games(tmp_path_factory.mktemp("declared"))
    assert build(project.root, "--no-pdf") == 0
    with serving(project.root / "site") as address:
        yield address


@pytest.fixture
def player(browser, url):
    expect.set_options(timeout=20_000)
    with browser.new_context(**SCREEN, service_workers="block") as context:
        player = Player(context, url)
        yield player
        assert player.errors == []


def keep_odo(player):
    player.visit("roll/#barrow/characters/ready/odo").tap("Keep this character")
    player.button("Go to").wait_for()


def names(player):
    return player.page.locator(".fighter strong")


def test_boxes_fill_up_to_a_tap_and_a_clock_follows_its_stepper(player):
    keep_odo(player)
    full = player.page.locator(".box-buttons [aria-pressed=true]")
    player.tap("Dread: box 4")
    expect(full).to_have_count(4)
    player.tap("Dread: box 4")
    expect(full).to_have_count(3)
    player.tap("Doom: more", "Doom: more")
    expect(player.page.locator(".sheet .dial")).to_have_attribute("style", "--filled:2;--segments:8")
    assert faults_in_both_schemes(player) == []
    player.page.reload()
    expect(full).to_have_count(3)
    player.tap("Undo")
    expect(player.field("Doom")).to_have_value("0")


def test_a_value_rolls_with_its_chance_and_gear_is_dropped_and_brought_back(player):
    keep_odo(player)
    row(player, "Might").tap()
    expect(panel(player).locator(".headline")).to_have_text("41.7% Full")
    confirm(player, 1, 1)
    expect(player.field("XP")).to_have_value("1")
    row(player, "Jerkin").tap()
    pick(player, "Drop")
    confirm(player)
    expect(row(player, "Jerkin")).to_have_count(0)
    player.tap("Undo")
    expect(row(player, "Jerkin")).to_be_visible()


def test_someone_typed_in_fights_rolls_from_a_stat_block_and_the_wounds_go_back(player):
    keep_odo(player)
    player.follow("Fight")
    player.tap("Add Diggers")
    pick(player, "Odo")
    confirm(player)
    player.tap("Add Beasts", "Grave Rat: more")
    confirm(player)
    player.tap("Add to Beasts", "Type one in")
    player.field("Name").fill("Bog <b>Thing</b>")
    pick(player, "How many: more", "Add")
    expect(panel(player).get_by_role("alert")).to_contain_text("Grit is missing")
    player.field("Grit").fill("3")
    player.field("Flesh").fill("5")
    assert faults_in_both_schemes(player) == []
    confirm(player)
    player.page.reload()
    expect(names(player)).to_have_text(["Odo", "Grave Rat", "Bog <b>Thing</b> 1", "Bog <b>Thing</b> 2"])

    row(player, "Grave Rat").tap()
    pick(player, "Stat block")
    assert faults_in_both_schemes(player) == []
    panel(player).locator(".rolls").filter(has_text="Might").tap()
    confirm(player, 17)
    expect(player.verdict).to_contain_text("17")

    (before,) = characters(player)
    row(player, "Odo").tap()
    pick(player, "More actions", "Take damage")
    panel(player).locator(".stepper input").first.fill("3")
    confirm(player)
    player.tap("Options")
    pick(player, "Hand back")
    expect(panel(player).locator(".changes")).to_contain_text("Grit: 4 → 2")
    pick(player, "Update the sheets")
    assert characters(player) != [before]
    player.follow("Characters")
    expect(row(player, "Grit")).to_contain_text("2")


def test_a_game_with_only_a_fight_finds_one_among_400_monsters_and_is_backed_up(player):
    player.visit("roll/#horde/tracker")
    expect(player.page.locator(".sections a")).to_have_text(["Rolls", "Fight", "History", "Table"])
    player.page.locator(".side .line button").last.tap()
    expect(panel(player).locator(".stepper")).to_have_count(12)
    player.field("Find an opponent").fill("elan 399")
    player.tap("Élan Stalker 399: more")
    player.field("Find an opponent").fill("no such")
    expect(panel(player)).to_contain_text("No opponent has that name.")
    confirm(player)
    expect(names(player)).to_have_text(["Élan Stalker 399"])

    _, text = downloaded(player.visit("roll/#horde/saves"), "Export everything")
    player.page.evaluate("localStorage.clear()")
    player.page.reload()
    import_file(player, text)
    expect(player.page.locator(".alert")).to_have_text("Restored 1 fight.")


def test_a_game_with_only_a_character_has_no_fight_and_the_lab_forecasts_only_what_plays_itself(player):
    player.visit("roll/#diary/characters").tap("Roll one")
    expect(player.page.locator(".sections a")).to_have_text(["Rolls", "Characters", "History", "Table"])
    _, text = downloaded(player.visit("roll/#diary/saves"), "Export everything")
    assert [each["game"] for each in json.loads(text)["characters"]] == ["diary"]
    player.visit("lab/#forecast")
    expect(player.page.get_by_role("navigation", name="Games").get_by_role("link")).to_have_text(["Barrow"])


def test_a_stat_blocks_roll_owes_its_next_roll_through_a_reload(player):
    player.visit("roll/#horde/tracker").page.locator(".side .line button").last.tap()
    player.tap("Élan Stalker 0: more")
    confirm(player)
    row(player, "Élan Stalker 0").tap()
    player.tap("Stat block")
    panel(player).locator(".rolls").tap()
    confirm(player, 6)
    player.page.reload()
    expect(player.verdict).to_have_text("Deep")
    player.tap("Roll the venom")
    confirm(player, 2)
    expect(player.verdict).to_contain_text("11")
    player.page.reload()
    expect(player.verdict).to_contain_text("11")
    expect(player.button("Roll the venom")).to_have_count(0)
