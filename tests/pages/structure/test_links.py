"""Links, pictures, headings and the other files in the docs folder."""

from unicodedata import normalize
from urllib.parse import unquote

import pytest


def addresses(page):
    return page.xpath(".//@href | .//@src")


@pytest.mark.parametrize(
    ("markdown", "address"),
    [
        ("![a](img/sea chart.png)", "../img/sea chart.png"),
        ("![a](<img/sea chart.png>)", "../img/sea chart.png"),
        ('![a](img/sea%20chart.png "The sea")', "../img/sea%20chart.png"),
        ("![a](img/map (1).png)", "../img/map (1).png"),
        ('<img src="img/map.png" alt="">', "../img/map.png"),
        ('<img src="../img/map.png" alt="">', "../img/map.png"),
        ('<a href="index.md#tiny">a</a>', "../#tiny"),
        ('<a href="../../roll/">a</a>', "../../roll/"),
    ],
)
def test_a_file_is_found_however_it_is_written(tiny, markdown, address):
    for name in ("sea chart", "map (1)", "map"):
        tiny.write(f"docs/tiny/img/{name}.png", b"")
    tiny.chapter(markdown + "\n")
    assert addresses(tiny.html()) == [address]


@pytest.mark.parametrize(
    ("markdown", "message"),
    [
        ("![a](mpa.png)", 'There is no "mpa.png". Did you mean "map.png"?'),
        ('<img src="mpa.png">', 'There is no "mpa.png". Did you mean "map.png"?'),
        ("![a](index.md)", 'There is no "index.md".'),
        ("![a](https://example.org/a.png)", "A book cannot print a picture from the web."),
        ("![a](outside.png)", '"outside.png" is a link to outside the docs folder'),
        ("---\ntemplate: wide.html\n---", 'template: There is no "wide.html"'),
    ],
)
def test_what_would_not_be_shown_is_reported_by_check(tiny, markdown, message):
    tiny.write("docs/tiny/map.png", b"")
    (tiny.root / "docs/tiny/outside.png").symlink_to(tiny.write("outside.png", b""))
    tiny.chapter(markdown + "\n\n[![a](map.png)](https://example.org/)\n")
    [problem] = tiny.problems()
    assert problem.partition(": ")[2].startswith(message)


@pytest.mark.parametrize("text", ["![a](axe.png)", "See [the rules](index.md)."])
def test_an_entry_is_warned_that_its_picture_or_link_stays_text(tiny, text):
    tiny.data(f"skill:\n  axes: {{name: Axes, text: '{text}', summary: '[[gun]](a.k.a.) [b](https://example.org)'}}\n")
    [problem] = tiny.problems()
    assert problem.startswith("data/tiny/more.yaml:2: warning: axes.text: An entry has no pictures")


def test_an_underlined_heading_is_a_heading_like_any_other(tiny):
    tiny.chapter("The laws\n===\n\nМоре { aliases='sea' }\n---\n[a](#море)\n\n```\n\nCode\n---\n```\n\n[[gnu]]\n")
    assert tiny.problems() == ['docs/tiny/rules.md:14: Nothing is called "gnu".']
    tiny.replace("docs/tiny/rules.md", "[[gnu]]", "Two\nlines\n---")
    page = tiny.html()
    assert [(heading.tag, heading.get("id")) for heading in page.iter("h1", "h2")] == [
        ("h1", "the-laws"),
        ("h2", "море"),
        ("h2", "two-lines"),
    ]
    assert page.findtext(".//code") == "\nCode\n---\n"
    assert tiny.publish().by_path["tiny/rules.md"].title == "The laws"


def test_accents_match_whether_or_not_they_were_saved_apart_from_their_letters(tiny):
    tiny.data(normalize("NFD", "skill:\n  knorr: {name: Knörr}\n"))
    tiny.chapter(normalize("NFD", "## Ísland\n\n[a](#ísland) ") + "[b](#ísland) [[knörr]]\n")
    page = tiny.html()
    assert [page.find("h2").get("id"), *addresses(page)[:2]] == ["ísland", "#ísland", "#ísland"]


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("tiny/README.md", 'would have the address "/tiny/" of tiny/'),
        ("roll.md", "of an app of the site's own"),
        ("tiny/plot.markdown", 'ends in ".md"'),
        ("tiny/PLOT.MD", 'ends in ".md"'),
    ],
)
def test_a_page_that_the_site_would_lose_is_reported(tiny, name, message):
    tiny.write(f"docs/{name}", "# Lost\n")
    [problem] = tiny.problems()
    assert message in problem


def test_the_chapter_of_leftovers_replaces_none_of_the_authors(tiny):
    tiny.write("docs/tiny/more-entries.md", "# Mine\n")
    assert [page.title for page in tiny.publish().pages] == ["Tiny", "Mine", "More entries"]


def test_a_linked_folder_is_read_and_a_loop_of_them_ends(tiny):
    (tiny.root / "docs/tiny/shared").symlink_to(tiny.write("elsewhere/sea.md", "# Sea\n").parent)
    (tiny.root / "elsewhere/back").symlink_to(tiny.root / "docs")
    assert [page.path for page in tiny.publish().pages][:2] == ["tiny/index.md", "tiny/shared/sea.md"]


def test_players_get_no_file_that_only_the_gm_is_shown(tiny):
    for name in ("tiny/map.png", "tiny/player-map.png", "tiny/gm/player-map.png", "img/lair.png", "img/logo.png"):
        tiny.write(f"docs/{name}", b"")
    tiny.chapter("![a](player-map.png)\n\n[[gm]]\n![b](map.png) <img src='../img/lair.png'>\n[[end]]\n")
    assert tiny.publish(edition="player").withheld == {"tiny/map.png", "tiny/gm/player-map.png", "img/lair.png"}
    assert not tiny.publish().withheld


def test_a_role_may_have_a_capital(tiny):
    tiny.chapter("---\nRole: Start\n---\n# Rules\n\n---\n")
    assert tiny.publish().by_path["tiny/rules.md"].meta == {"role": "start"}


def test_a_games_markup_outside_its_folder_is_reported_and_no_secret_is_published(tiny):
    tiny.write("docs/tyni/plot.md", '`[[gm]]` {{ site }}\n{{ entry("gun") }}\n[[gm]]Spoiler[[end]]\n')
    assert [problem.partition(" This prints as typed")[0] for problem in tiny.problems()] == [
        "docs/tyni/plot.md:2: warning:",
        "docs/tyni/plot.md:3:",
    ]


@pytest.mark.parametrize(("saved", "typed"), [("NFD", "NFC"), ("NFC", "NFD")])
def test_a_file_is_found_whether_or_not_its_name_has_accents_apart_from_their_letters(tiny, saved, typed):
    picture = normalize(saved, "épée.png")
    tiny.write(f"docs/tiny/{picture}", b"")
    tiny.write(normalize(saved, "docs/tiny/règles.md"), "# Règles\n")
    tiny.chapter(normalize(typed, "[a](règles.md#règles) ![b](épée.png)\n"))
    nav = "nav: [tiny/index.md, tiny/rules.md, tiny/règles.md]\n"
    tiny.write("mkdocs.yml", normalize(typed, f"site_name: Tiny\nplugins: [rulewright]\n{nav}"))
    assert [unquote(address) for address in tiny.html().xpath(".//@href | .//@src")] == [
        "../règles/#règles",
        f"../{picture}",
    ]


@pytest.mark.parametrize("link", ["[[Rules]]", "[[tiny/rules#Grabs|grabs]]", "![[gun.png]]"])
def test_an_entry_is_told_that_it_cannot_link_to_a_page(tiny, link):
    tiny.chapter("# Rules\n")
    tiny.write("docs/tiny/gun.png", b"")
    tiny.data(f"skill:\n  lore: {{name: Lore, text: 'See {link} and [[Rulez]].'}}\n")
    assert [problem.removeprefix("data/tiny/more.yaml:2: lore.text: ") for problem in tiny.problems()] == [
        "An entry can link to other entries, but not to a page or a picture. Put this link in a chapter.",
        'Nothing is called "Rulez".',
    ]
