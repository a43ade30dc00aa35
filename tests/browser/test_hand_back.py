"""What a fight cost goes back to the sheets, and the players see the fight without its secrets."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.playing import SCREEN, Player
from tests.browser.table import characters, confirm, faults_in_both_schemes, panel, pick, ready_made, row, seed
from tests.browser.test_tracker import fight_of, open_fight


@pytest.fixture
def capone(plain_games):
    return ready_made(plain_games, "force9", "capone")


def start_fight(gm, capone):
    seed(gm, {"character:force9:1": capone.save()})
    gm.visit("roll/#force9/tracker").tap("Add Marines")
    pick(gm, "Sgt. Capone")
    confirm(gm)
    gm.tap("Add Bugs", "Spinner: more")
    confirm(gm)


def hurt(gm, who, damage):
    row(gm, who).tap()
    pick(gm, "More actions", "Take damage")
    gm.field("Damage rolled").fill(str(damage))
    confirm(gm)


def link_for_capone(gm):
    gm.tap("Options")
    pick(gm, "Hand back", "Send to Sgt. Capone")
    link = gm.field("Link").input_value()
    expect(gm.page.get_by_role("img", name="QR code of the link")).to_be_visible()
    gm.tap("Close")
    return link


def wounds(player):
    return [each["wounds"] for each in characters(player)]


def test_one_tap_updates_the_sheets_on_this_device_once_and_can_be_undone(player, capone):
    start_fight(player, capone)
    hurt(player, "Sgt. Capone", 12)
    hurt(player, "Spinner", 30)
    assert wounds(player) == [0]
    player.tap("Update the sheets")
    assert wounds(player) == [4]
    expect(player.button("Update the sheets")).to_have_count(0)
    player.notice.get_by_role("button", name="Undo").tap()
    assert wounds(player) == [0]
    player.tap("Update the sheets", "Dismiss", "Undo", "Hand back")
    expect(panel(player)).to_contain_text("Nothing new")
    assert faults_in_both_schemes(player) == []
    assert wounds(player) == [4]


@pytest.mark.parametrize(("answer", "total"), [("Yes: take the GM's totals", 4), ("No: add the changes", 7)])
def test_a_sheet_on_this_device_that_has_changed_too_is_asked_about(player, capone, answer, total):
    start_fight(player, capone)
    hurt(player, "Sgt. Capone", 12)
    hurt(player, "Spinner", 30)
    capone.act("wound", {"damage": 3, "ignores_armor": True})
    seed(player, {"character:force9:1": capone.save()})
    player.visit("roll/#force9/tracker").tap("Update the sheets")
    expect(panel(player)).to_contain_text("Is the fight recorded on it too?")
    assert wounds(player) == [3]
    pick(player, answer)
    confirm(player)
    assert wounds(player) == [total]


def test_a_link_shows_its_changes_applies_them_once_and_makes_up_for_a_missed_one(player, browser, site_url, capone):
    start_fight(player, capone)
    links = []
    for damage in (9, 10, 11):
        hurt(player, "Sgt. Capone", damage)
        links.append(link_for_capone(player))
    capone.edit("notes", "Written meanwhile")
    with browser.new_context(**SCREEN, service_workers="block") as context:
        friend = Player(context, site_url, player.errors)
        friend.page.goto(links[0])
        expect(friend.page.get_by_role("alert")).to_contain_text("no sheet to change")
        seed(friend, {"character:force9:7": capone.save()})
        friend.page.goto(links[0][:-5])
        expect(friend.page.get_by_role("alert")).to_contain_text("damaged or cut short")
        friend.page.goto(links[0])
        expect(friend.page.locator(".changes")).to_contain_text("9 → 8")
        assert friend.faults() == []
        assert wounds(friend) == [0]
        friend.tap("Apply the changes")
        assert wounds(friend) == [1]
        friend.page.goto(links[2])
        friend.tap("Apply the changes")
        assert [(each["wounds"], each["notes"]) for each in characters(friend)] == [(6, "Written meanwhile")]
        friend.page.goto(links[1])
        expect(friend.page.locator(".alert")).to_contain_text("already has these changes")
        friend.follow("Open the sheet")
        friend.tap("Undo")
        assert wounds(friend) == [1]


def test_wounds_that_a_party_carries_into_the_next_fight_still_reach_the_sheet(player, capone):
    start_fight(player, capone)
    hurt(player, "Sgt. Capone", 12)
    player.tap("Options")
    panel(player).get_by_role("switch", name="I am the GM").tap()
    panel(player).get_by_role("button", name="The Nest in the Dock").tap()
    confirm(player)
    hurt(player, "Sgt. Capone", 9)
    player.tap("Options")
    pick(player, "Hand back", "Update the sheets")
    assert wounds(player) == [5]


def test_the_players_view_follows_the_tracker_and_shows_no_secret(player, plain_games):
    fight = fight_of(plain_games, "orangeview", ("aster", 1), ("guard", 1), ("collector", 1))
    fight.set_countdown(77)
    open_fight(player, fight)
    player.tap("Options")
    with player.context.expect_page() as opened:
        player.follow("Players' view")
    view = opened.value
    expect(view.locator(".fighter strong")).to_have_text(["John Aster", "Security Guard", "Unknown 1"])
    player.tap("Close")
    for name, secret in (("Dazzled", False), ("Poisoned", True)):
        row(player, "Security Guard").tap()
        pick(player, "More actions", "Add a condition")
        panel(player).locator("label.stacked input").fill(name)
        player.field("Rounds, if it wears off").fill("2")
        if secret:
            pick(player, "More options")
            panel(player).get_by_role("switch").tap()
        confirm(player)
    expect(row(player, "Security Guard")).to_contain_text("Poisoned (2 rounds)")
    player.load_dice(*[1] * 2, 2, *[6] * 2, 5, *[3] * 3)
    player.tap("Roll initiative")
    expect(view.locator(".fighter[aria-current]")).to_contain_text("Security Guard Dazzled (2 rounds) Their turn")
    shown = view.locator("#app").inner_html()
    assert [secret for secret in ("Collector", "Poisoned", "77", "<a ") if secret in shown] == []
    assert view.locator(".of-side-1 .gauge").count() == 0
    assert json.loads(player.stored("fight:orangeview"))["fight"]["countdown"] == 77
