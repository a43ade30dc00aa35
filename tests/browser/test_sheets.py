"""Making a character and playing it, on a phone."""

import re
from io import BytesIO

import pikepdf
import pytest
from playwright.sync_api import expect

from tests.browser.table import (
    characters,
    confirm,
    faults_in_both_schemes,
    open_sheet,
    panel,
    pick,
    ready_made,
    row,
    seed,
    stored,
)

HOSTILE = '<img src=x onerror="alert(1)"> & Łucja 🐛'


@pytest.fixture
def capone(plain_games):
    return ready_made(plain_games, "force9", "capone")


def test_a_marine_shoots_is_hit_and_takes_it_back(player):
    player.visit("roll/#force9/characters")
    row(player, "Sgt. Capone").tap()
    expect(row(player, "Gun Combat")).to_have_text("Gun Combat Balance 5 8")
    assert stored(player) == {}
    player.tap("Keep this character")

    row(player, "M250 Assault Rifle").tap()
    expect(panel(player).locator(".headline")).to_have_text("53.6% You hit")
    confirm(player, 5, 1, 1, 1, 1, 1, 1, 1, 5, 1, 1, 1, 1, 1)
    expect(player.verdict).to_have_text("Both sides hit")
    expect(row(player, "M250 Assault Rifle")).to_contain_text("29 of 30")
    expect(player.page.get_by_role("textbox", name="Exp", exact=True)).to_have_value("10")

    player.tap("Roll damage: Warrior Drone's claw")
    confirm(player, 6, 6, 1, 1, 1, 1, 1, 1)
    expect(player.verdict).to_have_text("4 Body lost. Body is now 5 of 9")
    expect(player.button("Roll damage: M250 Assault Rifle")).to_be_visible()

    player.tap("Undo", "Undo")
    assert [(each["wounds"], each["fired"], each["exp"]) for each in characters(player)] == [(0, {}, 0)]
    player.tap("Redo")
    assert [(each["wounds"], each["fired"], each["exp"]) for each in characters(player)] == [(0, {"m250": 1}, 10)]
    player.follow("History")
    expect(player.page.get_by_role("listitem").last).to_contain_text("Sgt. Capone · M250 Assault Rifle: Attack")
    player.page.get_by_role("link", name="Sheet").last.tap()
    expect(player.page.get_by_role("heading", level=1)).to_have_text("Sgt. Capone")


def test_the_next_attack_opens_on_the_same_opponent(player, capone):
    open_sheet(player, capone)
    row(player, "M250 Assault Rifle").tap()
    player.field("Their CS, by name").select_option("spinner")
    confirm(player)
    row(player, "P110").tap()
    expect(player.field("Their CS")).to_have_value("3")


def test_the_next_clone_keeps_an_advance_and_counts_the_death(player, capone):
    capone.act("award", {"amount": 25})
    open_sheet(player, capone)
    player.tap("Buy an advance")
    player.field("Buy").select_option("skills.gun-combat")
    expect(panel(player)).to_contain_text("costs 50 Exp, and Sgt. Capone has 25")
    player.field("Buy").select_option("skills.hand-to-hand")
    confirm(player)
    player.tap("Take damage")
    player.field("Damage rolled").fill("17")
    expect(panel(player)).to_contain_text("This clone is dead")
    confirm(player)
    player.tap("Wake the next clone")
    confirm(player)
    expect(player.verdict).to_have_text("Clone number 2 wakes at full Body")
    expect(row(player, "Hand-to-hand")).to_have_text("Hand-to-hand Combat Balance 3 6")
    assert [(each["deaths"], each["wounds"], each["exp"]) for each in characters(player)] == [(1, 0, 5)]


def test_an_agent_rolls_real_dice_and_is_wounded_and_healed_by_touch(player, plain_games):
    agent = ready_made(plain_games, "orangeview", "aster")
    open_sheet(player, agent)
    row(player, "Perception").tap()
    pick(player, "Real dice", "2", "3", "4")
    expect(player.verdict).to_contain_text(
        f"Total {9 + agent.levels('scores')['INT'] + agent.levels('skills')['perception']}"
    )

    player.tap("Take damage")
    pick(player, "Real dice", "More options")
    player.field("Damage rolled").fill("27")
    panel(player).get_by_role("switch").tap()
    confirm(player)
    expect(row(player, "HITS")).to_contain_text("−2 / 25")
    expect(row(player, "Dying")).to_be_visible()
    player.tap("Heal")
    pick(player, "HITS: more", "HITS: more", "HITS: more")
    confirm(player)
    expect(row(player, "HITS")).to_contain_text("1 / 25")
    expect(row(player, "Dying")).to_have_count(0)


def test_the_builder_counts_points_as_they_are_spent(player, plain_games):
    open_sheet(player, ready_made(plain_games, "orangeview", "aster"), "/edit")
    budget = player.page.locator("#part-characteristics .budget")
    expect(player.button("✓ All legal")).to_be_visible()
    player.tap("Body (BODY): more")
    expect(budget).to_contain_text("1 over the 50 points")
    expect(row(player, "HITS")).to_have_text("HITS 30")
    expect(player.button("1 thing to fix")).to_be_visible()
    player.field("Body (BODY)").fill("lots")
    expect(player.page.get_by_role("alert")).to_have_text("Give a whole number from 1 to 10.")
    assert characters(player)[0]["scores"]["BODY"] == 6
    player.tap("Undo")
    expect(budget).to_contain_text("0 of 50 points left")


@pytest.mark.parametrize("game", ["force9", "orangeview"])
def test_every_field_returns_after_a_reload(player, game):
    player.visit(f"roll/#{game}/characters")
    player.tap("Build one")
    (blank,) = characters(player)
    player.field("Name").fill(HOSTILE)
    player.field("Role").press_sequentially("A b")
    player.page.evaluate("""() => {
      for (const more of document.querySelectorAll("main .more")) more.click();
      const buttons = document.querySelectorAll("main .stepper > :last-child, main [aria-pressed=false]");
      for (const button of buttons) button.click();
    }""")
    for select in player.page.locator("main select").all():
        select.select_option(index=select.locator("option").count() - 1)
    fields = (
        "[...document.querySelectorAll('main :is(input, select, [aria-pressed])')].map(f => f.ariaPressed ?? f.value)"
    )
    filled = player.page.evaluate(fields)
    player.page.reload()
    expect(player.page.get_by_role("heading", level=1)).to_have_text(HOSTILE)
    assert player.page.evaluate(fields) == filled
    (saved,) = characters(player)
    assert all(saved[part] != blank[part] for part in ("name", "role", "scores", "skills", "weapons", "armor", "gear"))
    assert saved["role"] == "A b"

    player.follow("Done")
    player.field("Notes").fill(f"One\n{HOSTILE}")
    player.page.reload()
    expect(player.field("Notes")).to_have_value(f"One\n{HOSTILE}")
    assert player.page.locator("img").count() == 0


@pytest.mark.parametrize("game", ["force9", "orangeview"])
def test_a_rolled_character_is_legal_and_prints_on_one_page(player, game):
    player.visit(f"roll/#{game}/characters")
    player.tap("Roll one")
    if game == "orangeview":
        confirm(player)
    player.field("Notes").fill(("word " * 39 + "\n") * 10 + "last")
    expect(player.page.locator(".alert")).to_have_count(0)
    for paper in ("A4", "Letter"):
        with pikepdf.open(BytesIO(player.page.pdf(format=paper))) as printed:
            assert len(printed.pages) == 1
    player.page.emulate_media(media="print")
    expect(player.page.locator("#rw-paper")).to_contain_text(re.compile("Skills.*Stealth.*last", re.S))
    expect(player.page.locator("#rw-paper")).to_be_visible()
    expect(player.page.locator("main")).to_be_hidden()


def test_a_look_at_the_builder_leaves_no_character_behind(player):
    player.visit("roll/#force9/characters").tap("Build one")
    expect(player.button("Leave it to chance").first).to_be_in_viewport(ratio=1)
    player.follow("All characters")
    expect(player.button("Build one")).to_be_visible()
    assert characters(player) == []
    player.tap("Build one")
    player.field("Name").fill("Vasquez")
    player.follow("All characters")
    expect(row(player, "Vasquez")).to_be_visible()


def test_one_tap_leads_back_to_the_sheet_from_the_other_tabs_and_from_the_rules(player, capone):
    open_sheet(player, capone)
    title = player.page.get_by_role("heading", level=1)
    player.follow("History")
    expect(title).to_have_text("History")
    player.follow("Characters")
    expect(title).to_have_text("Sgt. Capone")
    player.follow("Rules")
    player.page.get_by_role("searchbox").fill("grabbed")
    player.page.locator(".hit").first.tap()
    player.page.wait_for_url("**/#*")
    player.follow("Sheet")
    expect(title).to_have_text("Sgt. Capone")
    player.follow("Characters")
    expect(title).to_have_text("Characters")

    link = player.page.locator(".dice-link")
    player.follow("Fight")
    player.follow("Rules")
    expect(link).to_have_text("Fight")
    expect(link).to_have_js_property("href", player.root + "roll/#force9/tracker")
    player.visit("orangeview/")
    expect(link).to_have_js_property("href", player.root + "roll/#orangeview")


def test_undo_and_the_place_on_the_sheet_outlast_a_look_at_the_rules_but_not_another_tabs_change(player, capone):
    open_sheet(player, capone)
    player.tap(*["Current Body: −1"] * 3, "Undo")
    player.tap("Go to", "Skills")
    scroll = player.page.locator("main .scroll")
    expect(row(player, "Stealth")).to_be_in_viewport()
    top = scroll.evaluate("scroll => scroll.scrollTop")
    player.follow("Rules")
    player.follow("Sheet")
    expect(scroll).to_have_js_property("scrollTop", top)
    player.tap("Undo")
    expect(player.result).to_have_text("Undone: Current Body: −1")
    assert characters(player)[0]["wounds"] == 1
    player.tap("Redo", "Redo")
    assert characters(player)[0]["wounds"] == 3

    # As if an update of the rules had made the oldest step unreadable.
    player.visit("manifest.webmanifest").page.evaluate("""() => {
      const name = "rulewright:/games/rules/:steps:character:force9:1";
      sessionStorage[name] = sessionStorage[name].replace('"wounds": 0', '"wounds": "none"');
    }""")
    player.visit("roll/#force9/characters/1").tap("Undo", "Undo", "Undo")
    expect(player.result).to_contain_text("That step cannot be taken any more")
    assert characters(player)[0]["wounds"] == 1

    seed(player, {"character:force9:1": capone.save()})
    expect(player.visit("roll/#force9/characters/1").button("Undo")).to_be_disabled()


def test_a_long_list_of_characters_opens_on_the_newest(player, capone):
    saves = {}
    for number in range(10, 20):
        capone.edit("name", f"Clone {number}")
        saves[f"character:force9:{number}"] = capone.save()
    seed(player, saves)
    clones = player.visit("roll/#force9/characters").page.locator(".item[href*='characters/1']")
    expect(clones).to_have_text([re.compile(f"Clone {number}") for number in range(12, 20)])
    player.tap("Show earlier ones (2)")
    expect(clones).to_have_text([re.compile(f"Clone {number}") for number in range(10, 20)])
    expect(player.page.locator("main .more")).to_have_count(0)


def test_a_deleted_character_can_be_brought_back(player, capone):
    open_sheet(player, capone)
    player.tap("Delete this character")
    assert characters(player) == [capone.state]
    player.tap("Delete")
    assert characters(player) == []
    player.tap("Bring back")
    assert characters(player) == [capone.state]


def test_a_sheet_works_by_keyboard(player, capone):
    open_sheet(player, capone)
    keyboard = player.page.keyboard
    row(player, "Stealth").focus()
    keyboard.press("Enter")
    expect(panel(player)).to_be_focused()
    keyboard.press("Escape")
    expect(row(player, "Stealth")).to_be_focused()
    keyboard.press("Enter")
    keyboard.press("Shift+Tab")
    expect(player.button("Roll")).to_be_focused()
    player.load_dice(5, 6, 1, 1)
    keyboard.press("Enter")
    expect(player.result).to_contain_text("Success")
    expect(row(player, "Stealth")).to_be_focused()


def test_every_screen_is_accessible_in_light_and_dark(player, plain_games):
    agent = ready_made(plain_games, "orangeview", "manuel")
    agent.edit("name", "W" * 80)
    agent.edit("scores.INT", 9)
    open_sheet(player, agent)
    row(player, "Punch").tap()
    assert faults_in_both_schemes(player) == []
    confirm(player)
    assert faults_in_both_schemes(player) == []
    for route, mark in [
        ("force9/characters/ready/reyes", "Keep this character"),
        ("orangeview/characters/1/edit", "Add your own"),
        ("orangeview/characters", "Roll one"),
        ("orangeview/saves", "Export everything"),
    ]:
        player.visit(f"roll/#{route}").button(mark).wait_for()
        assert faults_in_both_schemes(player) == [], route


def test_a_roll_that_is_owed_outlasts_other_rolls_and_a_reload_and_goes_with_undo(player, capone):
    open_sheet(player, capone)
    row(player, "M250 Assault Rifle").tap()
    confirm(player, 5, 1, 1, 1, 1, 1, 1, 1, 5, 1, 1, 1, 1, 1)
    own, claw = "Roll damage: M250 Assault Rifle", "Roll damage: Warrior Drone's claw"
    owed = player.page.locator(".offers .next")
    player.tap(claw)
    confirm(player, 6, 6, 1, 1, 1, 1, 1, 1)
    player.tap("Undo")
    expect(owed).to_have_text([own, claw])
    row(player, "Stealth").tap()
    confirm(player, 1, 1, 1, 1)
    player.tap("Again")
    confirm(player, 1, 1, 1, 1)
    player.page.reload()
    expect(owed).to_have_text([own, claw])
    player.tap("Undo")
    expect(owed).to_have_count(0)


def test_notes_that_are_too_long_stay_on_screen_until_they_are_shortened(player, capone):
    open_sheet(player, capone)
    notes = "word " * 450
    player.field("Notes").fill(notes)
    player.tap("Current Body: −1")
    player.page.reload()
    expect(player.field("Notes")).to_have_value(notes)
    expect(player.page.get_by_role("alert")).to_contain_text("2,250 characters, and the limit is 2,000")
    player.field("Notes").fill(notes[:1999])
    expect(player.page.get_by_role("alert")).to_have_count(0)
    assert [each["notes"] for each in characters(player)] == [notes[:1999]]
    assert list(stored(player)) == ["character:force9:1"]
