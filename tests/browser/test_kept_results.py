"""A result stays until it is dismissed, through reloads, with each roll that it still owes."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.table import characters, confirm, open_sheet, panel, ready_made, row, seed, stored
from tests.browser.test_tracker import fight_of, open_fight

TIE = "force9/exchange?attack=2&weapon=m250&defense=warrior"
HIDE = "document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))"


def owed(player):
    return player.page.locator(".offers .next")


def reload_and_expect_the_same(player):
    result = player.result.text_content()
    offers = player.page.locator(".offers button").all_text_contents()
    before = stored(player)
    assert result
    player.page.reload()
    expect(player.result).to_have_text(result)
    expect(player.page.locator(".offers button")).to_have_text(offers)
    assert stored(player) == before


@pytest.fixture
def bitten(player, plain_games):
    """Capone's sheet after he has lost an exchange, and owes the Bug's damage."""
    open_sheet(player, ready_made(plain_games, "force9", "capone"))
    row(player, "M250 Assault Rifle").tap()
    confirm(player, *[1] * 8, 5, *[1] * 5)
    expect(owed(player)).to_have_count(1)
    return player


def test_dice_typed_before_python_has_loaded_keep_their_result(player):
    held = []
    player.page.route("**/*.wasm", lambda route: held.append(route))
    player.page.goto(player.root + "roll/", wait_until="domcontentloaded")
    player.field("Dice").fill("4d6kh3")
    player.roll(6, 1, 4, 2)
    held.pop().continue_()
    player.page.unroute("**/*.wasm")
    expect(player.result).to_contain_text("Chance of 12 or more")
    reload_and_expect_the_same(player)


def test_the_roller_keeps_a_tie_and_offers_each_of_its_rolls_until_it_is_made(player):
    player.roller(TIE).roll(5, 1, 5, 1, 1, 1, 1, 1)
    tie = player.verdict.inner_text()
    mine, theirs = owed(player).all_inner_texts()
    reload_and_expect_the_same(player)
    player.tap(mine)
    player.page.reload()
    expect(player.button("Back to Exchange")).to_be_visible()
    player.roll(*[6] * 6)
    expect(owed(player)).to_have_text([theirs])
    reload_and_expect_the_same(player)
    player.back()
    expect(player.verdict).to_have_text(tie)
    expect(owed(player)).to_have_text([theirs])
    assert len(json.loads(player.stored("history"))["rows"]) == 2


def test_the_roller_keeps_its_result_through_another_screen_but_not_for_other_inputs(player):
    player.roller("force9/test?dice=2&need=1").roll(5, 1)
    player.follow("History")
    player.follow("Rolls")
    expect(player.verdict).to_have_text("Success")
    player.tap("Dice: more")
    player.page.reload()
    expect(player.chance).to_contain_text("70.4%")
    expect(player.result).to_be_empty()


def test_a_line_of_a_generator_is_rolled_again_after_a_reload(player):
    player.roller("force9/table/whole-mission").roll(*[1] * 30)
    lines = player.page.locator(".line-text")
    before = lines.all_inner_texts()
    reload_and_expect_the_same(player)
    player.load_dice(*[4] * 30)
    player.tap("Roll again: Arrival")
    after = lines.all_inner_texts()
    assert after[0] != before[0]
    assert after[1:] == before[1:]


def test_a_sheet_takes_its_owed_damage_once_and_owes_it_again_after_undo(bitten):
    [unhurt] = characters(bitten)
    offer = owed(bitten).inner_text()
    reload_and_expect_the_same(bitten)
    bitten.tap(offer)
    confirm(bitten, *[6] * 12)
    assert characters(bitten) != [unhurt]
    reload_and_expect_the_same(bitten)
    expect(bitten.button(offer)).to_have_count(0)
    bitten.tap("Undo")
    assert characters(bitten) == [unhurt]
    expect(owed(bitten)).to_have_text([offer])


def test_a_roll_is_opened_again_after_a_reload_and_a_dismissed_result_stays_away(bitten):
    bitten.page.reload()
    bitten.tap("Again")
    expect(panel(bitten)).to_contain_text("M250 Assault Rifle")
    expect(panel(bitten).locator(".headline")).to_contain_text("53.6%")
    bitten.tap("Close", "Hide the result")
    bitten.page.reload()
    expect(bitten.button("Undo")).to_be_enabled()
    expect(bitten.result).to_be_empty()
    expect(owed(bitten)).to_have_count(0)


def test_damage_that_a_copy_of_the_tab_has_taken_is_owed_by_neither(bitten):
    bitten.page.evaluate(HIDE)
    with bitten.page.expect_popup() as opened:
        bitten.page.evaluate("void open(location.href)")
    copy = opened.value
    copy.locator(".offers .next").click()
    copy.evaluate("crypto.getRandomValues = (bytes) => bytes.fill(5), null")
    copy.get_by_role("dialog").locator("[type=submit]").click()
    expect(bitten.result).to_contain_text("Changed in another tab")
    expect(owed(bitten)).to_have_count(0)
    bitten.page.reload()
    bitten.button("Go to").wait_for()
    expect(owed(bitten)).to_have_count(0)


def test_what_was_kept_before_the_damage_is_not_offered_after_a_crash(bitten):
    bitten.page.evaluate(HIDE)
    owed(bitten).tap()
    confirm(bitten, *[6] * 12)
    bitten.page.evaluate("rulewright.writeSession = () => {}, null")
    bitten.page.reload()
    bitten.button("Go to").wait_for()
    expect(bitten.result).to_be_empty()
    expect(owed(bitten)).to_have_count(0)


def test_the_tracker_keeps_its_result_and_its_next_step(player, plain_games):
    open_fight(player, fight_of(plain_games, "orangeview", ("aster", 1), ("guard", 2)))
    main_button = player.page.locator(".dock .primary")
    main_button.tap()
    next_step = main_button.inner_text()
    reload_and_expect_the_same(player)
    expect(main_button).to_have_text(next_step)


def test_the_tray_keeps_its_result_until_it_is_closed(player):
    player.visit("force9/characters/").tap("Roll Brawn")
    player.roll(*[6] * 9)
    title = player.page.locator(".tray-top strong")
    verdict = player.page.locator(".tray .verdict")
    player.page.reload()
    expect(verdict).to_have_text("Success")
    expect(title).to_contain_text("Brawn")
    assert len(json.loads(player.stored("history"))["rows"]) == 1
    player.tap("Close")
    player.page.reload()
    player.tap("Roll Balance")
    expect(title).to_contain_text("Balance")
    player.back()
    expect(title).to_have_count(0)
    assert player.page.url == player.root + "force9/characters/"


def test_a_tab_that_the_first_release_left_its_undo_in_opens_its_sheet(player, plain_games):
    text = json.dumps(ready_made(plain_games, "force9", "capone").save())
    seed(player, {"character:force9:1": text})
    kept = "\n".join([json.dumps([["Take damage"], []]), text, text])
    key = "rulewright:/games/rules/:undo:character:force9:1"
    player.page.evaluate("([key, kept]) => sessionStorage.setItem(key, kept)", [key, kept])
    player.visit("roll/#force9/characters/1")
    expect(player.page.get_by_role("heading", level=1)).to_contain_text("Capone")
