"""A second tap, the phone's Back, a small screen and real dice do what a player means."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.table import characters, confirm, open_sheet, panel, ready_made, row

TIE = "force9/exchange?attack=2&weapon=m250&defense=warrior"


@pytest.fixture
def capone(plain_games):
    return ready_made(plain_games, "force9", "capone")


def rolls(player):
    return json.loads(player.stored("history"))["rows"]


def test_a_second_tap_on_roll_lands_on_nothing(player, capone):
    open_sheet(player, capone)
    row(player, "M250 Assault Rifle").tap()
    player.load_dice(5, *[1] * 13)
    player.double_tap(player.button("Roll"))
    expect(player.verdict).to_be_visible()
    assert player.page.url.endswith("characters/1")
    player.double_tap(player.page.locator(".offers .next"))
    expect(panel(player)).to_be_visible()
    assert len(rolls(player)) == 1


def test_a_second_tap_neither_rolls_again_nor_goes_back_but_steppers_count_both(player):
    player.roller("orangeview/attack?attack=10&defense=8&weapon=rifle")
    player.double_tap(player.button("Attack bonus: more"))
    expect(player.field("Attack bonus")).to_have_value("12")
    player.load_dice(5, 5, 5, 2, 2, 2)
    player.double_tap(player.button("Roll"))
    assert len(rolls(player)) == 1
    player.double_tap(player.button("Roll damage"))
    expect(player.button("Back to Attack")).to_be_visible()


def test_in_the_lab_a_row_stays_through_zero_and_what_is_cleared_comes_back(player):
    player.visit("lab/#forecast/force9?first=capone,reyes&second=warrior*10")
    player.double_tap(player.button("Sgt. Capone: less"))
    expect(player.field("Cpl. Inés Reyes")).to_have_value("1")
    player.field("Warrior Drone").fill("0")
    player.field("Warrior Drone").fill("20")
    player.tap("Clear the Bugs", "Undo")
    expect(player.field("Warrior Drone")).to_have_value("20")
    assert player.page.url.endswith("first=reyes&second=warrior*20")


def test_back_closes_the_top_panel_and_then_leaves_in_one_step(player, capone):
    open_sheet(player, capone)
    player.follow("All characters")
    row(player, "Sgt. Capone").tap()
    title = player.page.get_by_role("heading", level=1)
    row(player, "M250 Assault Rifle").tap()
    player.tap("Read the rule")
    expect(player.page.frame_locator("#rw-rules iframe").locator(":target")).to_contain_text("M250 Assault Rifle")
    player.back()
    expect(player.page.locator("iframe")).to_have_count(0)
    expect(panel(player)).to_be_visible()
    player.back()
    expect(panel(player)).to_have_count(0)
    expect(title).to_have_text("Sgt. Capone")
    for _ in range(3):
        row(player, "Stealth").tap()
        confirm(player)
    player.back()
    expect(title).to_have_text("Characters")


def test_back_returns_from_the_damage_to_the_attack_and_closes_the_tray(player):
    player.roller("orangeview/attack?attack=10&defense=8&weapon=rifle").roll(5, 5, 5, 2, 2, 2)
    hit = player.verdict.inner_text()
    player.tap("Roll damage")
    player.back()
    expect(player.verdict).to_have_text(hit)
    assert "#orangeview/attack" in player.page.url

    player.visit("force9/equipment/").page.locator("button.roll").first.tap()
    expect(player.verdict).to_be_visible()
    player.back()
    expect(player.verdict).to_have_count(0)
    assert player.page.url == player.root + "force9/equipment/"


def test_a_removed_favorite_comes_back_in_its_place(player):
    for dice in ("1d4", "1d6"):
        player.roller(f"dice?roll={dice}")
        expect(player.field("Dice")).to_have_value(dice)
        player.tap("Favorite")
    before = player.stored("favorites")
    player.follow("History")
    player.tap("Remove 1d4", "Undo")
    assert player.stored("favorites") == before


def test_a_result_is_still_there_after_an_edit_and_a_look_at_the_history(player, capone):
    open_sheet(player, capone)
    row(player, "Stealth").tap()
    confirm(player, 6, 6, 6, 6)
    player.field("Notes").fill("Unseen")
    player.follow("History")
    player.follow("Characters")
    expect(player.verdict).to_have_text("Success")
    player.tap("Hide the result")
    expect(player.verdict).to_have_count(0)


@pytest.mark.parametrize(("width", "height"), [(320, 560), (360, 560), (560, 320), (740, 360)])
def test_the_verdict_of_a_tie_with_real_dice_is_in_view(player, capone, width, height):
    player.page.set_viewport_size({"width": width, "height": height})
    player.roller(TIE).tap("Real dice", *"51511111")
    expect(player.verdict).to_be_in_viewport(ratio=0.99)
    expect(player.page.locator(".offers .next").first).to_be_in_viewport(ratio=0.99)
    expect(player.button("6")).to_be_in_viewport(ratio=0.9)
    open_sheet(player, capone)
    row(player, "M250 Assault Rifle").tap()
    player.field("Faces").fill("51111111 511111")
    confirm(player)
    expect(player.verdict).to_be_in_viewport(ratio=0.99)
    expect(player.page.locator(".offers .next").first).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize(
    ("dice", "typed", "verdict"),
    [("5d6", "62513", "Total 17"), ("1d100", "00", "Total 100"), ("2d10", "0 10", "Total 20")],
)
def test_real_dice_are_read_as_players_type_them(player, dice, typed, verdict):
    player.roller(f"dice?roll={dice}").tap("Real dice")
    player.field("Faces").fill(typed)
    player.tap("Use faces")
    expect(player.verdict).to_have_text(verdict)


def test_real_dice_stay_on_for_a_favorite_and_their_roll_is_remembered(player):
    player.roller("force9/test?dice=2&need=1").tap("Favorite", "Real dice", "5", "1")
    expect(player.verdict).to_have_text("Success")
    player.visit("force9/").roller("force9")
    expect(player.field("Dice")).to_have_value("2")
    player.page.locator(".chip.star").tap()
    expect(player.button("Use faces")).to_be_visible()
    expect(player.result).to_be_empty()


def test_the_tray_remembers_the_pool_and_logs_a_skill_by_name(player):
    player.visit("force9/characters/").tap("Roll Brawn")
    player.field("Dice").fill("7")
    player.tap("Roll", "Close", "Roll Balance")
    expect(player.field("Dice")).to_have_value("7")
    expect(player.verdict).to_have_count(0)
    assert rolls(player)[0][1].startswith("Brawn")


def test_a_runtime_that_cannot_be_fetched_is_told_in_plain_words(player):
    player.page.route("**/*.wasm", lambda route: route.abort())
    expect(player.visit("roll/").result).to_contain_text("its files could not be fetched")
    player.errors.clear()


def test_a_start_page_does_not_link_to_itself(player):
    doors = player.visit("force9/").page.locator(".doors a")
    assert player.page.url not in doors.evaluate_all("links => links.map((link) => link.href)")
    assert doors.count() > 0


def test_a_rule_is_looked_up_without_leaving_the_sheet(player, capone):
    open_sheet(player, capone)
    player.tap("Current Body: −1", "Look up a rule")
    rules = player.page.frame_locator("#rw-rules iframe")
    rules.get_by_role("searchbox").fill("grabbed")
    rules.locator(".hit").first.tap()
    expect(rules.locator(":target")).to_be_visible()
    player.tap("Close the rules", "Undo")
    assert characters(player) == [capone.state]


def test_burning_has_a_cover_switch_and_a_missing_number_is_asked_for_by_its_label(player):
    player.roller("force9/burn?dice=mkii&ar=0")
    in_the_open = player.chance.inner_text()
    player.page.get_by_role("switch", name="cover").tap()
    expect(player.chance).not_to_have_text(in_the_open, use_inner_text=True)
    player.visit("roll/#orangeview/damage?dc=3").field("Damage dice (DC)").fill("")
    player.tap("Roll")
    expect(player.result).to_contain_text("Damage dice (DC)")
