"""A long list is a table that filters by column, and each entry stands on a short page."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser import axe
from tests.browser.playing import SCREEN
from tests.large_game import SIZES, write_large_game
from tests.site.tiny import build
from tests.support import serving

SECRET = "monster:\n  boss: {name: Hidden Boss, gm: true, size: Huge, type: ooze, rating: 20, armor: 1, hits: d6,\n"
SECRET += "    senses: All, might: 1, speed: 1, health: 1, wits: 1, sense: 1, charm: 1, actions: []}\n"


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    project = write_large_game(tmp_path_factory.mktemp("large"), monsters=70, spells=3, items=3, gear=30, chapters=1)
    project.write("data/large/boss.yaml", SECRET)
    assert build(project.root, "--no-pdf") == 0
    return project


@pytest.fixture(scope="module")
def monsters(project):
    return json.loads((project.root / "data/large/monsters.json").read_text())


@pytest.fixture
def visit(browser, project):
    with serving(project.root / "site") as address, browser.new_context(**SCREEN, service_workers="block") as context:

        def visit(path):
            page = context.new_page()
            page.goto(f"{address}large/{path}")
            return page

        yield visit


def anchor_of(monster):
    return "monster-" + monster["name"].lower().replace(" ", "-")


def shown(page, column=0):
    return page.locator(f"table.entries tbody tr:visible > :nth-child({column + 1})").all_inner_texts()


def test_every_entry_stands_once_on_a_short_page_and_the_book_keeps_one_chapter(project, monsters):
    parts = [path.read_text() for path in (project.root / "site/large/monsters").glob("part-*/index.html")]
    assert len(parts) > 3
    assert max(map(len, parts)) < 80_000
    assert sorted(re.findall(r'<section class="entry[^"]*" id="([^"]+)"', "".join(parts))) == sorted(
        map(anchor_of, monsters)
    )
    assert "Hidden Boss" not in "".join(parts)
    assert [page.path for page in project.publish(paper=True).pages if "part-" in page.path] == []


@pytest.mark.parametrize("start", ["monsters/", "monsters/part-1/"], ids=["as published", "from another part"])
def test_an_address_leads_to_its_entry_wherever_that_now_stands(visit, monsters, start):
    anchor = anchor_of(monsters[-1])
    page = visit(f"{start}#{anchor}")
    expect(page.locator(f"section#{anchor}")).to_be_in_viewport()
    assert re.search(rf"/monsters/part-[2-9]/#{anchor}$", page.url)


def test_a_row_opens_its_entry_in_one_tap_and_the_page_leads_back(visit, monsters):
    page = visit("monsters/")
    page.get_by_role("link", name=monsters[30]["name"], exact=True).tap()
    expect(page.locator(f"section#{anchor_of(monsters[30])}")).to_be_in_viewport()
    page.get_by_role("link", name="The whole list").tap()
    expect(page.locator("table.entries tbody tr")).to_have_count(70)


def test_chips_and_ranges_filter_by_column_and_the_address_keeps_them(visit, monsters):
    page = visit("monsters/")
    page.get_by_text("By column").tap()
    expect(page.get_by_role("group", name="Size").get_by_role("button")).to_have_text(SIZES)
    for chip in ("undead", "ooze"):
        page.get_by_role("button", name=chip).tap()
    page.get_by_role("group", name="Rating").get_by_label("From").select_option(label="1/2")
    page.get_by_role("group", name="Rating").get_by_label("To").select_option(label="9")
    wanted = ["1/2", *map(str, range(1, 10))]
    expected = [each["name"] for each in monsters if each["type"] in ("undead", "ooze") and each["rating"] in wanted]
    assert shown(page) == expected != []
    assert page.url.endswith("?monster-type=undead&monster-type=ooze&monster-rating=0.5..9")
    assert shown(visit(page.url.partition("/large/")[2])) == expected
    page.add_script_tag(path=axe.SCRIPT)
    assert axe.violations(page) == []


def test_fractions_prices_and_choices_sort_by_their_worth(visit):
    assert list(dict.fromkeys(shown(visit("monsters/?monster-sort=size"), 1))) == SIZES
    assert list(dict.fromkeys(shown(visit("monsters/?monster-sort=rating"), 3)))[:4] == ["1/8", "1/4", "1/2", "1"]
    costs = [text.replace("\xa0", " ") for text in dict.fromkeys(shown(visit("gear/?gear-sort=-cost"), 1))]
    assert costs.index("1,500 gp") < costs.index("50 gp") < costs.index("1,500 cp") < costs.index("2 gp")


def test_all_the_matches_appear_once_the_typing_pauses(visit):
    page = visit("monsters/")
    page.get_by_label("Filter").fill("undead")
    page.get_by_label("Filter").fill("")
    expect(page.locator("table.entries tbody tr:visible")).to_have_count(70)


def test_a_shared_filter_opens_at_its_table_and_a_link_reaches_a_row_that_it_hides(visit, project):
    page = visit("gear/?gear-weight=12..")
    expect(page.get_by_label("Filter")).to_be_in_viewport()
    hidden = page.locator("tr[hidden]").last.get_attribute("id")
    page.evaluate("id => { location.hash = id; }", hidden)
    expect(page.locator(f"#{hidden}")).to_be_in_viewport()
    assert "gear-weight" not in page.url
