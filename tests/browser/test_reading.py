"""The reading aids, on a small game whose every word the tests know."""

import re

import pytest
from playwright.sync_api import expect

from tests.site.tiny import build, write_project
from tests.support import serving

ODD_NAME = "<script>alert(1)</script> {{ 7*7 }} | *x*"


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    project = write_project(tmp_path_factory.mktemp("tiny"))
    assert build(project, "--no-pdf") == 0
    with serving(project / "site") as address:
        yield address


@pytest.fixture
def open_page(browser, url):
    contexts = []

    def open_page(path, **settings):
        contexts.append(browser.new_context(service_workers="block", **settings))
        page = contexts[-1].new_page()
        page.goto(url + path)
        return page

    yield open_page
    for context in contexts:
        context.close()


def on_a_phone(open_page, path, **settings):
    return open_page(path, viewport={"width": 360, "height": 740}, has_touch=True, is_mobile=True, **settings)


def search(page, query):
    page.get_by_role("searchbox", name="Search", exact=True).fill(query)
    page.wait_for_selector(".search[data-complete=true]")
    return page.locator(".hit-name")


def names_in_table(page):
    return page.locator("table.entries tbody tr:visible th")


def test_a_section_is_found_by_its_alias_and_answers_with_its_first_sentence(open_page):
    page = open_page("moths/gear/")
    expect(search(page, "what happens if I am unseated?")).to_have_text(["Falling off"])
    expect(page.locator(".hit-answer")).to_have_text("A rider who falls loses 1d8 hours.")
    expect(search(page, "leaf")).to_have_text(["Falling off"])
    expect(page.locator(".hit-answer")).to_have_text("Climbing back needs a leaf.")


def test_the_keyboard_reaches_search_and_its_results(open_page):
    page = open_page("moths/")
    page.keyboard.press("/")
    page.keyboard.type("pricker")
    expect(page.locator(".hit-name")).to_have_text(["Thorn Lance"])
    page.keyboard.press("ArrowDown")
    expect(page.locator(".hit")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator(".results")).to_be_hidden()
    expect(page.get_by_role("searchbox")).to_be_focused()


def test_the_manual_is_searched_only_from_the_manual(open_page):
    game = open_page("moths/")
    expect(search(game, "zeppelin")).to_have_count(0)
    expect(game.locator(".results")).to_have_text("Nothing found for “zeppelin”.")
    expect(search(open_page("manual/"), "zeppelin")).to_have_text(["Building"])


def test_search_says_when_its_index_cannot_be_loaded_and_tries_again(open_page):
    page = open_page("manual/")
    page.route("**/search/*", lambda route: route.abort())
    page.get_by_role("searchbox").fill("lam")
    expect(page.locator(".results")).to_contain_text("could not be loaded")
    page.unroute("**/search/*")
    expect(search(page, "glow lamp").first).to_have_text("Glow Lamp")


def test_a_name_is_shown_as_typed(open_page):
    page = open_page("moths/gear/")
    expect(search(page, "alert").first).to_have_text(ODD_NAME)
    expect(page.locator("#tool-odd th")).to_have_text(ODD_NAME)


def test_secrets_stay_folded_unfetched_and_unfound_until_the_switch_is_on(open_page):
    secrets = {
        "quincunx": "Dew Net",
        "vespertine": "Bat Whistle",
        "lepidopterist": "The traitor",
        "belfry": "Midnight",
        "cinnabar": "Seed Bell",
    }
    page, fetched = open_page("moths/"), []
    page.on("request", lambda request: fetched.append(request.url))
    for word in secrets:
        expect(search(page, word)).to_have_count(0)
    expect(search(page, "whittle")).to_have_text(["Falling off"])
    assert fetched
    assert not [address for address in fetched if ".gm." in address]
    expect(page.get_by_text("The traitor").locator("visible=true")).to_have_count(0)

    page.get_by_role("switch", name="I am the GM").check()
    expect(page.get_by_text("The gardener is")).to_be_visible()
    for word, name in secrets.items():
        expect(search(page, word)).to_have_text([name])

    page.get_by_role("link", name="The plot").first.click()
    expect(page.get_by_text("The belfry hides")).to_be_visible()
    expect(search(page, "vespertine")).to_have_count(1)
    page.get_by_role("switch", name="I am the GM").uncheck()
    expect(page.get_by_text("The belfry hides")).to_be_hidden()
    expect(page.get_by_text("Midnight").locator("visible=true")).to_have_count(0)
    expect(search(page, "vespertine")).to_have_count(0)


def test_no_page_names_a_gms_chapter_until_the_switch_is_on(open_page):
    for address in ("", "moths/", "moths/gear/"):
        page = open_page(address)
        expect(page.get_by_text("The plot").locator("visible=true")).to_have_count(0)
    expect(page.locator(".turn-next:visible")).to_have_count(0)
    page.get_by_role("switch", name="I am the GM").check()
    expect(page.locator(".turn-next:visible")).to_contain_text("The plot")
    expect(page.locator(".menu").get_by_role("link", name="The plot")).to_be_visible()


def test_the_home_page_has_a_door_for_the_player_the_gm_and_the_dice(open_page, url):
    page = on_a_phone(open_page, "")
    doors = page.locator(".doors a").evaluate_all("links => links.map(link => link.href)")
    assert doors == [f"{url}moths/", f"{url}moths/plot/", f"{url}roll/#moths"]
    page.get_by_role("link", name="Be the GM").tap()
    expect(page.get_by_text("The belfry hides")).to_be_visible()


def test_a_link_previews_its_entry_on_hover_and_on_focus(open_page):
    page = open_page("moths/")
    page.get_by_role("link", name="Thorn Lance").hover()
    expect(page.locator(".preview")).to_contain_text("Weight 10")
    page.keyboard.press("Escape")
    expect(page.locator(".preview")).to_be_hidden()
    page.get_by_role("link", name="Thorn Lance").focus()
    page.keyboard.press("Tab")
    expect(page.locator(".preview")).to_contain_text("It gathers water.")
    expect(page.locator(".preview")).not_to_contain_text("quincunx")


def test_a_first_tap_previews_and_a_second_follows_the_link(open_page, url):
    page = on_a_phone(open_page, "moths/")
    page.locator("article").get_by_text("WP", exact=True).tap()
    expect(page.locator(".preview")).to_contain_text("How far a moth can still fly.")
    assert page.url == f"{url}moths/"
    page.locator("article").get_by_text("WP", exact=True).tap()
    page.wait_for_url(f"{url}moths/gear/#term-wing-points")


def test_an_entry_lists_where_it_is_used_and_the_gms_chapters_only_to_the_gm(open_page):
    page = open_page("moths/gear/")
    users = page.locator("#tool-lance .used-in a:visible")
    expect(users).to_have_text(["Riding"])
    page.get_by_role("switch", name="I am the GM").check()
    expect(users).to_have_text(["Riding", "The plot"])


def test_an_entry_that_is_only_a_row_shows_where_it_is_used_in_a_preview(open_page):
    page = open_page("moths/gear/")
    page.locator("#tool-rope a").click()
    expect(page.locator(".preview .used-in a")).to_have_text(["Riding"])


def test_a_table_sorts_by_value_and_filters_and_its_address_restores_both(open_page, url):
    page = open_page("moths/gear/")
    page.get_by_role("button", name="Weight").click()
    expect(names_in_table(page)).to_have_text(
        [ODD_NAME, "Glow Lamp", "Dew Net", "Seed Bell", "Silk Rope", "Thorn Lance"]
    )
    page.get_by_role("button", name="Reach").click()
    page.get_by_role("button", name="Reach").click()
    expect(names_in_table(page)).to_have_text(
        ["Glow Lamp", "Silk Rope", "Thorn Lance", ODD_NAME, "Dew Net", "Seed Bell"]
    )
    page.get_by_label("Filter").fill("LA")
    expect(page).to_have_url(f"{url}moths/gear/?tool-sort=-reach&tool-filter=LA")
    expect(names_in_table(open_page(page.url.removeprefix(url)))).to_have_text(["Glow Lamp", "Thorn Lance"])


def test_the_games_color_follows_the_system_and_then_the_switch(open_page):
    page = open_page("moths/", color_scheme="dark")
    link = page.get_by_role("link", name="Thorn Lance")
    expect(link).to_have_css("color", "rgb(103, 232, 249)")
    expect(page.locator("h1")).to_have_css("font-family", re.compile("^Jost"))
    page.get_by_role("button", name="Dark colors").click()
    page.reload()
    expect(link).to_have_css("color", "rgb(21, 94, 117)")


def test_the_text_and_the_menu_work_without_javascript(open_page, url):
    page = on_a_phone(open_page, "moths/", java_script_enabled=False)
    expect(page.get_by_text("Climbing back needs a leaf.")).to_be_visible()
    expect(page.get_by_text("The gardener is")).to_be_hidden()
    page.get_by_role("button", name="Menu", exact=True).tap()
    page.locator("#menu").get_by_role("link", name="Gear").tap()
    expect(page.get_by_text("A rose thorn on a reed.")).to_be_visible()


def test_the_menu_works_without_popovers_as_on_safari_16(open_page, url):
    def unknown(route):
        answer = route.fetch()
        text = answer.text().replace(":popover-open", ":unheard-of").replace(" popover>", ">")
        route.fulfill(response=answer, body=text)

    page = on_a_phone(open_page, "")
    page.add_init_script("delete HTMLElement.prototype.hidePopover")
    page.route(re.compile(r"(/|\.css)$"), unknown)
    page.goto(url + "moths/")
    menu = page.locator("#menu:not([popover])")
    expect(menu).to_have_css("display", "none")
    page.get_by_role("button", name="Menu", exact=True).tap()
    page.get_by_role("button", name="Close the menu").tap()
    expect(menu).to_be_hidden()
    page.get_by_role("button", name="Menu", exact=True).tap()
    menu.get_by_role("link", name="Falling off").tap()
    expect(menu).to_be_hidden()
    assert page.url == url + "moths/#falling-off"


def test_a_dark_page_prints_black_on_white_without_its_controls_or_secrets(open_page):
    page = open_page("moths/", color_scheme="dark")
    page.emulate_media(media="print")
    expect(page.get_by_text("Climbing back")).to_have_css("color", "rgb(0, 0, 0)")
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")
    expect(page.locator(".bar, .menu, details.gm").locator("visible=true")).to_have_count(0)


def test_the_page_for_a_missing_address_finds_its_way_back_under_a_sub_path(open_page, url):
    page = open_page("moths/no/such/page/")
    expect(page.get_by_role("heading")).to_have_text("Page not found")
    expect(page.get_by_role("link", name="Moth Riders")).to_have_js_property("href", f"{url}moths/")
