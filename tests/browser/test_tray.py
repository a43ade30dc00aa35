"""Rolls tapped in the rules, and the widgets that chapters embed."""

import json

import pytest
from lxml import html
from playwright.sync_api import expect


def tapped(player, roll):
    """The first button on the page whose roll includes this text."""
    return player.page.locator(f"button.roll[data-roll*='{roll}']:visible").first


@pytest.mark.parametrize(("game", "procedure"), [("force9", "force9.test"), ("orangeview", "orangeview.check")])
def test_each_core_chapter_embeds_its_basic_test(player, game, procedure):
    widget = player.visit(f"{game}/rules/").page.locator(f".widget[data-roll*='{procedure}']").first
    expect(widget.locator(".chance")).to_contain_text("% Success")
    for face, verdict in ((6, "Success"), (1, "Failure")):
        player.load_dice(*[face] * 12)
        widget.get_by_role("button", name="Roll", exact=True).tap()
        expect(widget.get_by_role("status")).to_contain_text(verdict)
    assert player.faults(".widget") == []
    expect(widget).to_have_css("font-family", '"Source Sans 3", system-ui, sans-serif')


def test_a_tap_made_while_python_loads_is_rolled_once_in_the_tray(player):
    held = []
    player.page.route("**/*.wasm", lambda route: held.append(route))
    player.visit("force9/equipment/").load_dice(1, 3, 5, 6)
    button = tapped(player, '"p110"')
    button.tap()
    expect(button).to_have_attribute("aria-busy", "true")
    while not held:
        player.page.wait_for_timeout(20)
    held[0].continue_()
    expect(player.verdict).to_have_text("9 Body lost")
    expect(player.verdict).to_be_in_viewport(ratio=1)
    expect(player.chance).to_contain_text("8 on average")
    assert len(json.loads(player.stored("history"))["rows"]) == 1
    assert player.page.url == player.root + "force9/equipment/"

    player.tap("Details", "Target's AR: more")
    expect(player.chance).to_contain_text("7 on average")
    assert player.faults("#rw-tray") == []
    player.page.keyboard.press("Escape")
    expect(player.page.get_by_role("region", name="Dice tray")).to_have_count(0)
    expect(button).to_be_focused()


def test_an_attack_asks_for_its_target_and_a_table_rolls_at_once(player):
    player.page.emulate_media(color_scheme="dark")
    player.visit("orangeview/opponents/").page.evaluate("localStorage['rulewright:/games/rules/:gm'] = 'true'")
    player.page.reload()
    tapped(player, "orangeview.attack").tap()
    expect(player.chance).to_contain_text("% Hit")
    expect(player.verdict).to_have_count(0)
    player.roll(6, 6, 5, 1, 1, 2)
    player.tap("Roll damage")
    expect(player.chance).to_contain_text("on average")
    assert player.faults("#rw-tray") == []

    player.visit("force9/missions/").load_dice(1, 2)
    tapped(player, "mission-site").tap()
    expect(player.verdict).to_contain_text("seabed mine")


def test_a_wide_table_keeps_its_names_in_view_and_its_note_on_house_values(player):
    frame = player.visit("orangeview/equipment/").page.locator(".table-frame:has([data-kind=weapon])").first
    baton = frame.locator("tr", has_text="Stun Baton")
    left = baton.locator("th").bounding_box()["x"]
    assert frame.evaluate("frame => (frame.scrollLeft = 1000, frame.scrollLeft)") > 50
    assert baton.locator("th").bounding_box()["x"] == left
    note = frame.locator(".house-note")
    expect(note).to_contain_text("Stun Baton")
    assert note.bounding_box()["x"] == pytest.approx(left, abs=2)


def test_the_rules_follow_the_options_on_this_phone_and_say_where_they_cannot(player):
    text, notes = player.visit("orangeview/rules/").page.locator("article"), player.page.locator(".rw-option:visible")
    expect(text).to_contain_text("A tie fails.", use_inner_text=True)
    expect(notes).to_have_count(0)
    gm = player.another_tab().visit("roll/#orangeview/options?ties=meet")
    step = text.locator("li", has_text="Compare.")
    expect(step).to_have_text(
        "Compare. If your AV equals or beats the DV, you succeed. RULING "
        "Your table’s rule · Tied rolls: Matching the number is enough",
        use_inner_text=True,
    )
    player.visit("orangeview/glossary/")
    expect(player.page.locator("#term-difficulty-value")).to_contain_text("your total must reach,", use_inner_text=True)
    player.visit("orangeview/odds/")
    expect(player.page.locator(".table-frame:has(.odds) + *").first).to_contain_text("Not adjusted for your table’s")
    gm.tap("Undo")
    expect(notes).to_have_count(0)
    expect(text).to_contain_text("A tie counts as a failure.", use_inner_text=True)


def test_search_and_previews_give_no_answer_that_this_phones_options_overrule(player):
    page = player.visit("orangeview/rules/").page
    box, answer = page.get_by_role("searchbox"), page.locator(".hit-answer").first
    box.fill("DV")
    expect(answer).to_contain_text("your total must beat")
    player.another_tab().visit("roll/#orangeview/options?ties=meet").page.get_by_role("button", name="Undo").wait_for()
    overruled = "Your table’s rule · Tied rolls: Matching the number is enough. Open this for its wording."
    box.fill("difficulty value")
    expect(answer).to_have_text(overruled)
    box.fill("rifle")
    expect(answer).to_contain_text("DC")
    box.press("Escape")
    page.locator("a.ref[data-entry=difficulty-value]").first.tap()
    expect(page.locator(".preview")).to_contain_text(overruled)


def test_the_tray_steps_aside_for_search_results(player):
    player.visit("force9/equipment/")
    tapped(player, '"p110"').tap()
    expect(player.verdict).to_be_visible()
    player.page.get_by_role("searchbox").fill("grabbed")
    expect(player.verdict).to_be_hidden()
    player.page.get_by_role("searchbox").clear()
    expect(player.verdict).to_be_visible()


def test_every_kind_of_roll_in_the_rules_opens_and_rolls(player, site):
    rolls = {}
    for page in sorted(site.glob("*/**/index.html")):
        for element in html.parse(page).xpath("//*[@data-roll]"):
            roll = json.loads(element.get("data-roll"))
            kind = (roll.get("procedure"), *sorted(roll.get("inputs", roll)))
            rolls.setdefault(kind, (element.get("data-roll"), element.get("data-game")))
    assert len(rolls) > 30
    player.visit("force9/").page.evaluate("new Promise((done) => rulewright.load('game:force9 game:orangeview', done))")
    failures = player.page.evaluate(
        """async (rolls) => {
          const failures = [];
          for (const [roll, game] of rolls) {
            await rulewright.roll(JSON.parse(roll), game);
            if (!document.querySelector(".tray .verdict")) document.querySelector(".tray [type=submit]")?.click();
            const shown = document.querySelector(".tray .dock")?.textContent;
            if (!document.querySelector(".tray .verdict")) failures.push(`${roll}: ${shown}`);
            document.querySelector(".tray .close")?.click();
          }
          return failures;
        }""",
        list(rolls.values()),
    )
    assert failures == []


def test_without_python_the_rules_stay_readable_and_the_widgets_say_why(player, site):
    player.page.route("**/micropython.js", lambda route: route.abort())
    player.visit("force9/rules/")
    expect(player.page.locator(".widget").first).to_contain_text("could not load: its files could not be fetched")
    expect(player.page.get_by_role("heading", level=1)).to_be_visible()
    expect(player.visit("roll/").result).to_contain_text("could not load")

    player.page.goto((site / "force9/rules/index.html").as_uri())
    expect(player.page.locator(".widget").first).to_contain_text("from a file on disk")


def test_a_filter_takes_a_number_whole_and_with_its_unit_or_heading(player):
    page = player.visit("force9/equipment/").page
    rows = page.locator("[data-kind=weapon]").first.locator("tbody tr:visible")
    damage = rows.locator("td:nth-of-type(2)")
    for typed in ("5 dice", "damage 5", "5 di"):
        page.get_by_label("Filter").first.fill(typed)
        expect(damage).to_have_text(["5 dice", "5 dice"])
    page.get_by_label("Filter").first.fill("heavy 12 shots")
    expect(rows.locator("th")).to_have_text(["M250-G Grenade Launcher"])
    page.get_by_label("Filter").first.fill("vx80")
    expect(rows).to_have_count(1)
