"""A GM and two players, each on a device of their own, play a scene after the host has gone."""

import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser.playing import SCREEN, Player
from tests.browser.table import characters, confirm, pick, row
from tests.browser.test_hand_back import hurt
from tests.support import serving

LAPTOP = {"viewport": {"width": 1280, "height": 760}, "has_touch": True, "reduced_motion": "reduce"}


@pytest.fixture
def devices(browser, site):
    """A laptop and two phones that have each stored the site, from a host that no longer answers."""
    expect.set_options(timeout=30_000)
    errors = []
    with ExitStack() as contexts:
        with serving(site) as address:
            screens = [contexts.enter_context(browser.new_context(**each)) for each in (LAPTOP, SCREEN, SCREEN)]
            devices = [Player(screen, address, errors).visit("") for screen in screens]
            for device in devices:
                device.page.wait_for_function("navigator.serviceWorker.controller", timeout=90_000)
        yield devices
    assert errors == []


def open_shared_sheet(phone, gm):
    phone.tap("Share")
    gm.page.goto(phone.field("Link").input_value())
    phone.tap("Close")


def link_for(gm, name):
    pick(gm, f"Send to {name}")
    link = gm.field("Link").input_value()
    pick(gm, "Back")
    return link


def sheet(phone):
    [character] = characters(phone)
    return character


def by_name(sheets):
    return {each["name"]: each for each in sheets}


def test_characters_go_to_the_gm_and_the_fight_comes_back_to_them_offline(devices):
    gm, builder, roller = devices
    builder.visit("roll/#force9/characters").tap("Build one")
    builder.field("Name").fill("Zoë")
    builder.button("Leave it to chance").last.tap()
    expect(builder.page.locator(".result")).to_contain_text(re.compile(r"Rolled \D+ \d"))
    builder.follow("Done")
    expect(builder.button("Share")).to_be_visible()
    expect(builder.page.locator(".result")).to_have_count(0)
    roller.visit("roll/#force9/characters").tap("Roll one")
    for phone in (builder, roller):
        open_shared_sheet(phone, gm)
        gm.tap("Keep this character")
    rolled = sheet(roller)["name"]

    gm.follow("Fight")
    gm.tap("Add Marines")
    pick(gm, "Zoë", rolled)
    confirm(gm)
    gm.tap("Add Bugs", "Spinner: more")
    confirm(gm)
    view = gm.another_tab().visit("roll/#force9/players")
    # A tab that is behind another draws once a second, and each tap waits for several drawings.
    gm.page.bring_to_front()
    hurt(gm, "Zoë", 11)
    hurt(gm, rolled, 10)
    hurt(gm, "Spinner", 30)
    expect(view.page.locator(".fighter").filter(has_text="Zoë")).to_contain_text("6/9")
    gm.page.keyboard.press("n")
    links = [link_for(gm, name) for name in ("Zoë", rolled)]
    pick(gm, "Update the sheets")
    gm.tap("Dismiss")
    expect(gm.page.locator(".dock .primary")).to_have_text("New fight")

    builder.page.goto(links[0])
    expect(builder.page.locator(".changes")).to_contain_text("9 → 6")
    builder.tap("Apply the changes")
    builder.page.goto(links[0])
    expect(builder.page.locator(".alert")).to_contain_text("already has these changes")
    builder.follow("Open the sheet")
    builder.tap("Undo")
    assert sheet(builder)["wounds"] == 0
    builder.page.goto(links[0])
    builder.tap("Apply the changes")
    builder.page.reload()
    expect(row(builder, "Current Body")).to_contain_text("6 of 9")

    # This player has marked one of the two wounds already.
    roller.tap("Current Body: −1")
    roller.page.goto(links[1])
    expect(roller.button("No: add the changes")).to_be_visible()
    expect(roller.button("Apply the changes")).to_have_count(0)
    assert roller.faults() == []
    roller.tap("Yes: take the GM's totals", "Apply the changes")
    assert [sheet(phone)["wounds"] for phone in (builder, roller)] == [3, 2]
    assert by_name(characters(gm)) == by_name([sheet(builder), sheet(roller)])

    builder.tap("Rest")
    confirm(builder)
    open_shared_sheet(builder, gm)
    expect(gm.page.locator(".changes")).to_contain_text("6 → 7")
    gm.tap("Replace it")
    assert sorted(each["wounds"] for each in characters(gm)) == [2, 2]
    gm.tap("Undo")
    assert by_name(characters(gm))["Zoë"]["wounds"] == 3
