"""The sheet and the tracker on a wide screen, with a keyboard."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.playing import Player
from tests.browser.table import characters, open_sheet, panel, ready_made, row
from tests.browser.test_tracker import fight_of, open_fight


@pytest.fixture
def laptop(browser, site_url):
    with browser.new_context(viewport={"width": 1366, "height": 768}, service_workers="block") as context:
        laptop = Player(context, site_url)
        yield laptop
        assert laptop.errors == []


def test_the_gm_sees_the_fight_a_stat_block_the_log_and_a_rule_side_by_side(laptop, plain_games):
    open_fight(laptop, fight_of(plain_games, "orangeview", ("aster", 1), ("guard", 2)))
    keyboard = laptop.page.keyboard
    keyboard.press("n")
    expect(laptop.page.locator(".order .now")).to_be_visible()
    row(laptop, "Security Guard 2").click()
    keyboard.press("Escape")
    block = laptop.page.get_by_role("region", name="Stat block")
    expect(block.get_by_role("heading").first).to_have_text("Security Guard 2")
    block.get_by_role("button", name="Read the rule").click()
    expect(laptop.page.frame_locator("iframe").locator(":target")).to_contain_text("Security Guard")
    columns = [laptop.page.locator(part).first for part in (".fight-log li", ".stat-block", "iframe")]
    boxes = [column.bounding_box() for column in columns]
    assert all(left["x"] + left["width"] <= right["x"] for left, right in pairwise(boxes))
    for part in (*columns, row(laptop, "John Aster")):
        expect(part).to_be_in_viewport()


@pytest.mark.parametrize(("game", "name"), [("force9", "capone"), ("orangeview", "aster")])
def test_a_player_sees_the_whole_sheet_at_once(laptop, plain_games, game, name):
    open_sheet(laptop, ready_made(plain_games, game, name))
    expect(laptop.field("Notes")).to_be_in_viewport(ratio=0.99)
    overflow = "sheet => [sheet.scrollHeight - sheet.clientHeight, sheet.scrollWidth - sheet.clientWidth]"
    assert laptop.page.locator(".sheet").evaluate(overflow) == [0, 0]


def test_keys_roll_again_undo_and_redo_but_not_while_typing(laptop, plain_games):
    open_sheet(laptop, ready_made(plain_games, "force9", "capone"))
    keyboard = laptop.page.keyboard

    def shots():
        return characters(laptop)[0]["fired"].get("m250", 0)

    row(laptop, "M250 Assault Rifle").click()
    for key, fired in (("r", 1), ("r", 1), ("r", 2), ("Control+z", 1), ("z", 0), ("y", 1)):
        keyboard.press(key)
        assert shots() == fired
    laptop.field("Notes").press_sequentially("rz/")
    expect(panel(laptop)).to_have_count(0)
    assert (characters(laptop)[0]["notes"], shots()) == ("rz/", 1)


def test_a_question_typed_before_the_rules_have_loaded_is_searched_for_and_presses_no_key(laptop, plain_games):
    open_fight(laptop, fight_of(plain_games, "orangeview", ("aster", 1), ("guard", 2)))
    before = laptop.stored("fight:orangeview")
    held = []
    laptop.page.route("**/orangeview/", lambda route: held.append(route))
    with laptop.page.expect_request("**/orangeview/"):
        laptop.page.keyboard.press("/")
    laptop.page.keyboard.type("stunned")
    held[0].continue_()
    rules = laptop.page.frame_locator("#rw-rules iframe")
    expect(rules.get_by_role("searchbox")).to_have_value("stunned")
    expect(rules.locator(".hit").first).to_contain_text("Stunned")
    assert laptop.stored("fight:orangeview") == before
