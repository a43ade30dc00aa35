"""What must hold on every page of the two games' site."""

import re
from urllib.parse import unquote, urljoin, urlsplit

import pytest
from lxml import html

from rulewright.pages import publish
from rulewright.site import runner
from rulewright.site.request import Pdf, SiteRequest
from rulewright.source import for_players
from tests.browser import axe
from tests.site.tiny import contents
from tests.support import serving

WIDTH = "document.documentElement.scrollWidth"
DARK = "matchMedia('(prefers-color-scheme: dark)').matches"
SHOWN_IN = """scheme => document.body.matches("[data-md-color-scheme=slate]") === (scheme === "dark")"""
SCREEN = {"width": 360, "height": 740}
# The files with the most tests are started first. As one test, the suite's slowest work would start last.
SHARES = 40


def pages_of(site):
    return sorted(path.relative_to(site).as_posix().removesuffix("index.html") for path in site.rglob("index.html"))


def test_no_link_or_anchor_is_broken_and_no_id_is_used_twice(site):
    trees = {f"/site/{page}": html.parse(site / page / "index.html").getroot() for page in pages_of(site)}
    ids = {page: tree.xpath("//@id") for page, tree in trees.items()}
    broken, followed = [], 0
    for page, tree in trees.items():
        for link in tree.xpath("//@href | //@src"):
            target = urlsplit(urljoin(page, link))
            if target.scheme:
                continue
            followed += 1
            if target.path in ids:
                # The apps route by their fragment.
                is_app = target.path in ("/site/roll/", "/site/lab/")
                found = is_app or not target.fragment or unquote(target.fragment) in ids[target.path]
            else:
                found = (site / unquote(target.path).removeprefix("/site/")).is_file()
            broken += [] if found else [(page, link)]
    assert followed > 3000
    assert broken == []
    assert [page for page, names in ids.items() if len(names) != len(set(names))] == []


@pytest.fixture(scope="module")
def audited(browser, site_url):
    """A GM's phone with axe on every page, and the list of its errors and of its requests to other hosts."""
    faults = []
    with browser.new_context(viewport=SCREEN, service_workers="block", reduced_motion="reduce") as context:
        context.add_init_script("localStorage.setItem('rulewright:/games/rules/:gm', 'true')")
        context.add_init_script(path=axe.SCRIPT)
        page = context.new_page()
        page.on("console", lambda message: message.type == "error" and faults.append((page.url, message.text)))
        page.on("pageerror", lambda error: faults.append((page.url, error.message)))
        page.on("request", lambda asked: asked.url.startswith((site_url, "data:", "blob:")) or faults.append(asked.url))
        yield page, faults
        assert faults == []


@pytest.mark.parametrize("share", range(SHARES))
def test_every_page_is_quiet_fits_a_phone_and_passes_axe_in_both_schemes(audited, site, site_url, share):
    page, faults = audited
    paths = [*pages_of(site), "404.html"][share::SHARES]
    assert paths
    for path in paths:
        # A page opens in the scheme that the last one was left in, which saves restyling that one.
        first, second = ("dark", "light") if page.evaluate(DARK) else ("light", "dark")
        page.goto(site_url + path)
        page.wait_for_function("!document.querySelector('.widget:not(.rw)')", polling=100)
        faults += [(path, first, fault) for fault in axe.violations(page)]
        faults += [(path, "scrolls sideways")] if page.evaluate(WIDTH) > SCREEN["width"] else []
        page.emulate_media(color_scheme=second)
        page.wait_for_function(SHOWN_IN, arg=second)
        faults += [(path, second, fault) for fault in axe.violations(page, only=axe.COLOR_RULES)]
    found, faults[:] = list(faults), []
    assert not found, "\n".join(map(str, found))


@pytest.mark.parametrize(("scheme", "width"), [("light", 1366), ("dark", 1366), ("light", 360), ("dark", 360)])
def test_the_menu_a_preview_and_search_results_pass_axe(browser, site_url, scheme, width):
    screen = {"width": width, "height": 800}
    with browser.new_context(viewport=screen, color_scheme=scheme, service_workers="block") as context:
        context.add_init_script(path=axe.SCRIPT)
        page = context.new_page()
        page.goto(f"{site_url}force9/")
        page.locator("a.ref").first.hover()
        page.wait_for_selector(".preview")
        assert axe.violations(page) == []
        page.get_by_role("searchbox").fill("damage")
        page.wait_for_selector(".search[data-complete=true]")
        assert axe.violations(page) == []
        if width == 360:
            page.get_by_role("button", name="Menu", exact=True).click()
            assert axe.violations(page) == []


@pytest.fixture(scope="module")
def players_site(library, tmp_path_factory):
    """The player edition, with a downloads page. What it offers are not real books, which take long to make."""
    folder = tmp_path_factory.mktemp("players")
    (folder / "book.pdf").write_bytes(b"%PDF")
    pdfs = tuple(
        Pdf(game, title, "All that a table needs.", paper, gm, f"{game}-{gm}-{paper}.pdf", folder / "book.pdf")
        for game in library.games
        for title, gm in (("Rulebook", True), ("Character sheet", False))
        for paper in ("A4", "Letter")
    )
    assert runner.build(SiteRequest(publish(for_players(library)), pdfs), folder / "site") == []
    return folder / "site"


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_downloads_page_fits_a_phone_and_passes_axe(browser, players_site, scheme):
    with (
        serving(players_site) as address,
        browser.new_context(viewport=SCREEN, color_scheme=scheme, service_workers="block") as context,
    ):
        context.add_init_script(path=axe.SCRIPT)
        page = context.new_page()
        page.goto(f"{address}downloads/")
        assert page.locator(".downloads a").count() == 8
        assert axe.violations(page) == []
        assert page.evaluate(WIDTH) <= SCREEN["width"]


def test_the_player_edition_holds_none_of_the_gms_sentences(site, library, players_site):
    def letters(text):
        return re.sub(r"[^a-z]+", " ", text.lower())

    folded, public = set(), ""
    for path in site.rglob("index.html"):
        tree = html.parse(path).getroot()
        for fold in tree.xpath("//details[contains(@class, 'gm')][not(ancestor::details)]"):
            folded |= {letters(text).strip() for text in fold.xpath(".//p/text() | .//td/text() | .//li/text()")}
            fold.drop_tree()
        public += letters(tree.text_content())
    secrets = {text for text in folded if len(text) > 40 and text not in public}
    secrets |= {
        letters(e.name) for game in library.games.values() for e in game.entries.values() if e.gm and e.kind == "npc"
    }

    same_for_every_game = ("lab/pyodide", "search/common--words")
    ours = (content for name, content in contents(players_site).items() if not name.startswith(same_for_every_game))
    everything = letters(b" ".join(ours).decode(errors="replace"))
    assert len(secrets) > 200
    assert [secret for secret in secrets if secret in everything] == []
