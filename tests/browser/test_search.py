"""The search box, on the two games."""

from itertools import chain

import pytest
from playwright.sync_api import expect

from tests.site import queries


@pytest.fixture(scope="module")
def page(browser):
    with browser.new_context(viewport={"width": 360, "height": 740}, service_workers="block") as context:
        yield context.new_page()


def type_into(page, address, query, label="Search"):
    page.goto(address)
    page.get_by_role("searchbox", name=label, exact=True).fill(query)
    page.wait_for_selector(".search[data-complete=true]")
    return page.locator(".hit")


@pytest.mark.parametrize("game", ["force9", "orangeview"])
def test_every_name_and_alias_finds_its_own_entry_first(browser, site_url, library, game):
    kinds = library.games[game].kinds
    entries = [entry for entry in library.games[game].entries.values() if not kinds[entry.kind].hidden]
    wanted = {name: entry.anchor for entry in entries for name in (entry.name, *entry.aliases)}
    with browser.new_context(service_workers="block") as context:
        context.add_init_script("localStorage.setItem('rulewright:/games/rules/:gm', 'true')")
        results = queries.found(context.new_page(), site_url, f"{game}/", wanted)
    assert len(wanted) > 200
    assert {name: urls[0].partition("#")[2] for name, urls in results.items()} == wanted
    assert {urls[0].partition("/")[0] for urls in results.values()} == {game}


def test_the_questions_answers_all_exist(site):
    places = {
        (game, place) for games in queries.SETS.values() for game in games for place in chain(*games[game].values())
    }
    for game, place in places:
        chapter, _, anchor = place.partition("#")
        text = (site / game / chapter / "index.html").read_text()
        assert not anchor or f'id="{anchor}"' in text, (game, place)


@pytest.mark.parametrize("name", queries.SETS)
def test_nine_in_ten_of_the_players_questions_are_answered_in_the_first_three(page, site_url, name):
    missed = queries.misses(page, site_url, name)
    assert len(missed) <= queries.size(name) / 10, missed


@pytest.mark.parametrize("where", ["", "force9/", "orangeview/"])
def test_spelling_spacing_and_endings_make_no_difference(page, site_url, where):
    wanted = {
        "hand to hand": "skill-hand-to-hand",
        "hand-to-hand": "skill-hand-to-hand",
        "vx80": "weapon-vx-80",
        "VX-80": "weapon-vx-80",
        "m-250": "weapon-m250",
        "DV": "term-difficulty-value",
        "CS": "term-combat-skill",
        "WILL": "characteristic-willpower",
        "WIL": "characteristic-willpower",
        "warriors": "bug-warrior",
        "warior": "bug-warrior",
        "manoeuvre": "term-maneuver",
        "haymakre": "action-haymaker",
        "monofil": "hazard-monofilament",
    }
    results = queries.found(page, site_url, where, wanted)
    assert {query: urls[0].partition("#")[2] for query, urls in results.items()} == wanted


@pytest.mark.parametrize("query", ["dive for c", "dive for cver", "dve for cover"])
def test_a_name_of_short_words_is_found_unfinished_or_with_a_slip(page, site_url, query):
    assert queries.found(page, site_url, "orangeview/", [query])[query][0].endswith("#action-dive-for-cover")


@pytest.mark.parametrize(
    ("game", "query", "place"),
    [
        ("force9", "gun is empty", "combat#ammunition"),
        ("force9", "fighting with no weapon", "equipment#weapon-unarmed"),
        ("force9", "sneak attack", "combat#rule-ambush"),
        ("orangeview", "is a tie a success", "rules#skill-rolls"),
        ("orangeview", "buy new skills", "advancement#spending-experience"),
        ("orangeview", "fighting with no weapon", "combat#strike-punch"),
        ("orangeview", "sneak attack", "spycraft#sneaking-in"),
    ],
)
def test_a_question_in_other_words_than_the_books_is_answered(page, site_url, game, query, place):
    assert queries.address(game, place) in queries.found(page, site_url, f"{game}/", [query])[query][:3]


def test_armor_is_each_games_own(page, site_url):
    force9 = queries.found(page, site_url, "force9/", ["AR", "armour"])
    assert (force9["AR"][0], force9["armour"][0]) == ("force9/glossary/#term-armor-rating", "force9/equipment/#armor")
    assert queries.found(page, site_url, "orangeview/", ["armour"])["armour"][0] == "orangeview/glossary/#term-armor"


@pytest.mark.parametrize("query", ["Body", "damage"])
@pytest.mark.parametrize(("game", "other"), [("force9", "orangeview"), ("orangeview", "force9")])
def test_the_game_being_read_comes_first_and_each_result_names_its_game(page, site_url, library, game, other, query):
    labels = type_into(page, f"{site_url}{game}/rules/", query).locator(".hit-where").all_inner_texts()
    own, others = library.games[game].title, library.games[other].title
    assert [label.strip().partition(" · ")[0] for label in labels] == [own] * 8 + [others] * 4


def test_the_first_hit_is_the_stat_line_and_enter_goes_there(page, site_url, library):
    first = type_into(page, f"{site_url}force9/", "p11").first
    expect(first).to_contain_text("FORCE 9 · Weapon")
    expect(first).to_contain_text(f"Damage {library.games['force9'].entries['p110'].fields['damage']}")
    page.keyboard.press("Enter")
    page.wait_for_url(f"{site_url}force9/equipment/#weapon-p110")


def test_dice_typed_into_the_box_are_rolled(page, site_url):
    expect(type_into(page, f"{site_url}force9/", "2d1+1232").first).to_have_text("Roll 2d1+1232")
    page.keyboard.press("Enter")
    expect(page.get_by_role("status").filter(has_text="234")).to_be_visible(timeout=30_000)
    expect(page.locator(".results")).to_be_hidden()


def test_python_does_not_start_until_the_reader_leaves_the_search_box(browser, site_url):
    with browser.new_context(service_workers="block") as context:
        page, asked = context.new_page(), []
        page.on("request", lambda request: asked.append(request.url))
        page.add_init_script("addEventListener('load', () => document.querySelector('.search input').focus())")
        page.goto(site_url + "force9/combat/")
        page.wait_for_timeout(1200)
        assert not [url for url in asked if "micropython" in url]
        with page.expect_request("**/micropython.wasm"):
            page.get_by_role("searchbox", name="Search", exact=True).blur()
