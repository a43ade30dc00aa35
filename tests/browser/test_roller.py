"""The roll/ page, as a player's thumb meets it."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.playing import SCREEN, Player


def test_typed_dice_show_their_chance_and_then_faces_arithmetic_and_verdict(player):
    player.roller().page.get_by_label("Dice").fill("3D6+7 vs 18")
    expect(player.chance).to_have_text("50.0% Successexactly 1/2")
    player.roll(6, 5, 1)
    status = player.page.get_by_role("status")
    expect(status.locator(".verdict")).to_have_text("Success by 1 (19 against 18)")
    expect(status.locator(".face")).to_have_text(["6", "5", "1"])
    expect(status).to_contain_text("12 + 7 = 19")
    expect(status).to_be_in_viewport(ratio=1)
    expect(player.page.locator(".histogram path.rolled")).to_have_attribute("d", "M91 100v-92h8v92z")
    expect(player.field("Dice")).to_have_attribute("autocapitalize", "none")

    player.field("Dice").fill("4d6>=5 # <img src=x onerror=alert(1)> ł")
    player.load_dice(5, 2, 6, 1)
    player.field("Dice").press("Enter")
    expect(status.locator(".counted")).to_have_text(["5", "6"])
    expect(status).to_contain_text("<img src=x onerror=alert(1)> ł")
    assert player.page.locator("img").count() == 0


def test_keys_write_the_dice_and_the_table_gives_exact_odds(player):
    player.roller().tap("d6", "d6", "−1", "−1", "Table of odds")
    expect(player.field("Dice")).to_have_value("2d6-2")
    expect(player.chance).to_have_text("5 on average0 to 10")
    assert player.page.locator(".numbers tbody tr").nth(5).inner_text().split() == ["5", "16.7%", "58.3%"]


def test_a_mistake_is_explained_and_its_rewrite_is_one_tap_away(player):
    player.roller().field("Dice").fill("3d6>=14")
    player.tap("Roll")
    expect(player.result).to_contain_text("At character")
    player.load_dice(4, 5, 6)
    player.tap("3d6 vs 14")
    expect(player.verdict).to_have_text("Success by 1 (15 against 14)")
    player.field("Dice").fill("5000000d6")
    player.tap("Roll")
    expect(player.result).to_contain_text("10,000 dice")


def test_heavy_odds_are_left_to_the_lab_and_the_dice_still_roll(player):
    player.roller("dice?roll=500d100").roll()
    expect(player.chance).to_contain_text("too much for this page")
    expect(player.result.locator(".face")).to_have_count(120)
    expect(player.result).to_contain_text("and 380 more")
    expect(player.chance.get_by_role("link")).to_have_attribute("href", player.root + "lab/#compare=500d100")


@pytest.mark.parametrize(("typed", "shown"), [("2d1+40", "Total 42"), ("3d6 dodge", "# dodge")])
def test_a_press_made_while_python_loads_is_kept(player, typed, shown):
    held = []
    player.page.route("**/*.wasm", lambda route: held.append(route))
    player.page.goto(player.root + "roll/", wait_until="domcontentloaded")
    player.field("Dice").fill(typed)
    player.field("Dice").press("Enter")
    expect(player.result).to_have_text("Getting the dice…")
    held[0].continue_()
    expect(player.result).to_contain_text(shown)
    expect(player.field("Dice")).to_be_focused()
    expect(player.field("Dice")).to_have_value(typed)


def test_the_common_roll_of_each_game_takes_two_taps(player):
    player.roller().follow("FORCE 9")
    expect(player.chance).to_contain_text("% Success")
    player.roll(*[6] * 10)
    expect(player.verdict).to_contain_text("Success")
    player.follow("Orangeview")
    expect(player.field("DV")).to_be_visible()
    player.roll(1, 1, 2)
    expect(player.verdict).to_contain_text("Failure")


def test_steppers_reach_below_zero_and_names_stand_for_numbers(player):
    player.roller("orangeview/check?bonus=6&dv=18").field("DV, by name").select_option("everyday")
    expect(player.field("DV")).to_have_value("14")
    player.tap("More options", "Other modifier: less", "Other modifier: less")
    expect(player.field("Other modifier")).to_have_value("-2")
    expect(player.chance).to_contain_text("50.0% Success")
    player.page.reload()
    expect(player.field("Other modifier")).to_have_value("-2")
    player.roll(4, 4, 3)
    expect(player.verdict).to_have_text("Success: 15 against DV 14")


def test_a_hit_offers_its_damage_and_no_modifier_counts_twice(player):
    player.roller("orangeview/attack?attack=10&defense=8&weapon=rifle&cover=head-showing").tap("More options")
    player.field("Cover").select_option(label="Half cover −1")
    braced = player.page.get_by_role("button", name="Braced")
    braced.tap()
    expect(braced).to_have_attribute("aria-pressed", "true")
    braced.tap()
    assert player.page.url.endswith("#orangeview/attack?attack=10&defense=8&weapon=rifle&cover=half-cover")
    player.roll(5, 5, 5, 2, 2, 2)
    hit = player.verdict.inner_text()
    assert hit.startswith("Hit")
    assert player.result.inner_text().count("cover") == 1

    player.tap("Roll damage")
    expect(player.chance).to_contain_text("on average")
    expect(player.verdict).to_have_count(0)
    assert "#orangeview/damage?dc=" in player.page.url
    player.tap("Back to Attack")
    expect(player.verdict).to_have_text(hit)


def test_real_dice_are_asked_for_one_by_one_criticals_too(player):
    player.roller("orangeview/check?bonus=4&dv=22").tap("Real dice", "6", "5", "Erase the last face", "6", "6", "1")
    expect(player.verdict).to_have_count(0)
    player.tap("2")
    expect(player.verdict).to_contain_text("25 against DV 22")
    player.field("Faces").fill("3, 7, 1")
    player.tap("Use faces")
    expect(player.result).to_contain_text("a d6 shows 1 to 6")
    assert [row[3] for row in json.loads(player.stored("history"))["rows"]] == ["Real dice: 6 6 6 · 1 2"]


def test_history_again_favorites_and_links(player):
    player.roller("force9/test?dice=3&need=moderate").roll(5, 6, 1)
    player.tap("Favorite", "Link")
    link = player.field("Link").input_value()
    assert link == player.root + "roll/#force9/test?dice=3&need=moderate"

    player.follow("History")
    expect(player.page.get_by_role("listitem")).to_contain_text(["SuccessTest: Dice 3, Moderate"])
    player.field("Name of a favorite").fill("<b>Spot</b>")
    player.load_dice(1, 1, 1)
    player.tap("Again: Test: Dice 3, Moderate")
    expect(player.verdict).to_have_text("Failure")

    player.visit("force9/").roller("force9")
    expect(player.field("Dice")).to_have_value("3")
    player.load_dice(6, 6, 6)
    player.tap("<b>Spot</b>")
    expect(player.result).to_contain_text("3 successes")
    player.follow("History")
    player.tap("Clear")
    expect(player.page.get_by_role("listitem")).to_have_count(0)
    player.tap("Undo")
    expect(player.page.get_by_role("listitem")).to_have_count(3)


def test_coming_back_from_the_rules_and_tapping_roll_makes_exactly_one_roll(player):
    player.roller("force9/test?dice=4&need=1").follow("Rules")
    player.page.wait_for_url(player.root + "force9/")
    player.page.go_back()
    expect(player.field("Dice")).to_have_value("4")
    player.tap("Roll")
    assert len(json.loads(player.stored("history"))["rows"]) == 1


def test_a_bad_link_says_what_is_wrong_and_leaves_a_working_roller(player):
    player.roller()
    for route, complaint in [
        ("force9/nonsense", 'no roll called "nonsense"'),
        ("force9/test?dize=5", 'no input "dize"'),
        ("force9/table/%3Cb%3E%", 'no table called "%3Cb%3E%"'),
        ("tennis", "nothing at that link"),
    ]:
        expect(player.visit(f"roll/#{route}").notice).to_contain_text(complaint)
        expect(player.button("Roll")).to_be_visible()
    player.visit("roll/#force9/test?dice=9999&need=2")
    expect(player.chance).to_contain_text('cannot be "9999"')


def test_the_gms_link_sets_the_options_on_another_phone_and_a_roll_says_so(player, browser):
    player.visit("roll/#orangeview/options").page.locator("[name=ties][value=meet]").tap()
    player.tap("Share with the players")
    link = player.field("Link").input_value()
    assert link.endswith("roll/#orangeview/options?ties=meet&location=after")
    expect(player.page.get_by_role("img", name="QR code")).to_be_visible()

    with browser.new_context(**SCREEN, service_workers="block") as context:
        guest = Player(context, player.root, player.errors).roller("orangeview/check?bonus=4&dv=14")
        expect(guest.chance).to_contain_text("50.0%")
        scanned = guest.another_tab()
        scanned.page.goto(link)
        expect(scanned.notice).to_contain_text("1 option changed")
        expect(guest.chance).to_contain_text("62.5%")
        guest.roll(3, 3, 4)
        expect(guest.verdict).to_contain_text("Success")
        expect(guest.result).to_contain_text("Table option · Tied rolls")
        scanned.tap("Undo")
        expect(guest.chance).to_contain_text("50.0%")


def test_the_gms_entries_are_listed_only_for_the_gm(player):
    player.roller("orangeview/attack")
    ashbury = player.field("Defense bonus, by name").locator("[value=ashbury]")
    expect(player.field("Defense bonus, by name").locator("[value=guard]")).to_have_count(1)
    expect(ashbury).to_have_count(0)
    player.follow("Table")
    player.page.get_by_role("switch").tap()
    player.follow("Rolls")
    expect(ashbury).to_have_count(1)
    assert player.page.evaluate("localStorage['rulewright:/games/rules/:gm']") == "true"


def test_full_or_damaged_storage_loses_nothing_and_rolling_goes_on(player):
    player.roller("dice?roll=1d6").page.evaluate("rulewright.write('history', '{\"format\": 9, \"rows\": 1')")
    player.roll(3)
    assert player.stored("unreadable:history") == '{"format": 9, "rows": 1'
    kept = player.stored("history")
    player.page.evaluate("Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }; 0")
    player.roll(4)
    expect(player.verdict).to_have_text("Total 4")
    expect(player.notice).to_contain_text("Not saved")
    assert player.stored("history") == kept


def test_a_roll_can_be_set_up_and_made_by_keyboard_alone(player):
    player.roller("force9/test?dice=1&need=1").load_dice(1, 5)
    for name, key in (("Dice: more", "Space"), ("Roll", "Enter")):
        for _ in range(30):
            player.page.keyboard.press("Tab")
            if player.button(name).evaluate("button => button === document.activeElement"):
                break
        player.page.keyboard.press(key)
        expect(player.button(name)).to_be_focused()
    expect(player.result).to_contain_text("1 success on 2 dice")


def test_the_gms_rolls_are_listed_only_for_the_gm(player):
    listed = player.page.locator(".heading option[value=hive-move]")
    player.visit("roll/#force9").page.wait_for_selector(".heading select")
    assert listed.count() == 0
    player.page.evaluate("rulewright.write('gm', 'true')")
    player.page.reload()
    expect(listed).to_have_count(1)


def test_every_procedure_and_table_opens_and_rolls_on_micropython(player):
    player.roller().page.evaluate("rulewright.write('gm', 'true')")
    for game in ("force9", "orangeview"):
        player.visit(f"roll/#{game}").page.wait_for_selector(f".tabs [aria-current][href^='#{game}']")
        player.page.wait_for_selector(".heading select")
        failures = player.page.evaluate(
            """() => [...document.querySelectorAll(".heading option")].flatMap(({ value }) => {
              if (value === "dice") return [];
              const list = document.querySelector(".heading select");
              list.value = value;
              list.dispatchEvent(new Event("change", { bubbles: true }));
              document.querySelector(".fields .more")?.click();
              document.querySelector("button[type=submit]").click();
              const shown = document.querySelector(".dock").textContent;
              return document.querySelector(".verdict, .result-card") && !shown.includes("too much")
                ? [] : [`${value}: ${shown}`];
            })"""
        )
        assert failures == []


def test_every_screen_is_accessible_and_fits_a_phone(player):
    player.roller("dice?roll=4d6!kh3").roll(6, 1, 3, 4, 2)
    player.tap("Favorite", "Link", "Table of odds")
    assert player.faults_in_both_schemes() == []
    player.follow("Orangeview")
    player.tap("Attack", "More options", "Real dice")
    assert player.faults_in_both_schemes() == []
    player.tap("Real dice")
    player.visit("roll/#force9/exchange?attack=8&defense=30").page.wait_for_selector("text=Your pool")
    player.roll(*[6] * 8, *[1] * 30)
    expect(player.verdict).to_be_in_viewport(ratio=1)
    assert player.faults_in_both_schemes() == []
    player.follow("History")
    expect(player.button("Clear")).to_be_visible()
    assert player.faults_in_both_schemes() == []
    player.follow("Table")
    player.tap("Share with the players")
    assert player.faults_in_both_schemes() == []


def test_undoing_a_links_options_changes_the_chance_in_the_same_tab(player):
    player.visit("roll/#orangeview/options?ties=meet").button("Undo").wait_for()
    player.roller("orangeview/check?bonus=4&dv=14").tap("Link")
    expect(player.chance).to_contain_text("62.5%")
    assert player.field("Link").input_value().endswith("&ties=meet")
    player.tap("Undo")
    expect(player.chance).to_contain_text("50.0%")


def test_each_roll_that_a_tie_calls_for_stays_until_it_is_made(player):
    player.roller("force9/exchange?attack=2&weapon=m250&defense=warrior").roll(5, 1, 5, 1, 1, 1, 1, 1)
    owed = player.page.locator(".offers .next")
    expect(owed).to_have_count(2)
    first = owed.first.inner_text()
    owed.last.tap()
    player.tap("Roll", "Roll")
    expect(owed).to_have_text([first])
    owed.tap()
    player.tap("Roll")
    expect(owed).to_have_count(0)


def test_the_history_keeps_a_long_result_whole(player):
    player.roller("force9/table/whole-mission").roll(4, 4, 1, 2, 3, 6, 4, 1)
    lines = player.page.locator(".card-line > div")
    expect(lines).to_have_count(6)
    labels = lines.locator(".line-label").all_text_contents()
    texts = lines.locator(".line-text").all_text_contents()
    mission = " · ".join(f"{label.strip()}: {text.strip()}" for label, text in zip(labels, texts, strict=True))
    assert len(mission) > 300
    player.roller("dice?roll=200d6").field("Dice").press("Enter")
    player.follow("History")
    expect(player.page.get_by_role("listitem")).to_contain_text(["and 80 more", mission])
