"""One small book, printed in each of the ways that it can be."""

import re

import pytest
import segno

from rulewright import book
from rulewright.book.layout.paper import PAPERS
from rulewright.problems import RulewrightError, SourceError
from rulewright.source import load
from tests.book.reading import MM, Printed, dark_share, letters, printed
from tests.scratch import Scratch

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 216 52" width="216" height="52">{}</svg>'
SETTINGS = """
site_name: Tiny
site_url: https://example.org/rules/
plugins:
  - rulewright:
      books: [{game: tiny, paper: a5, edition: player}, {game: tiny, booklet: true, ink_saver: true}]
nav: [tiny/index.md, tiny/rules.md, tiny/plot.md, tiny/reference.md]
"""
ENTRIES = """
weapon:
  lance: {name: Sunlance, aliases: [pike, sun-lance], damage: 3, text: "Bright. [[gm]]Cursedz.[[end]]"}
  dagger: {name: Hiddenblade, aliases: [shivz], damage: 2, gm: true}
"""
RULES = """
# Rules { .new-page }

Take the [[lance]], and keep the [[lance]] sharp.
Read [the summary](reference.md#summary) or use [the roller](../roll/).

## Fighting { aliases="brawling" }

{{ widget("2d6 vs 8") }}

[[gm]]
### Betrayalz { aliases="twistz" }

The guide lies.
[[end]]

## Arms { .new-page }

{{ entry("lance") }}
"""


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    project = Scratch.tiny(tmp_path_factory.mktemp("editions"))
    project.write("mkdocs.yml", SETTINGS)
    project.data(ENTRIES)
    project.chapter(RULES)
    project.write("docs/tiny/plot.md", '---\ngm: true\n---\n# Plotz\n\n{{ entry("dagger") }}\n')
    project.write("docs/tiny/reference.md", "---\nrole: reference\n---\n# Reference\n\n## Summary\n\nRoll high.\n")
    return project


@pytest.fixture(scope="module")
def whole(project):
    return printed(project)


def test_a_reference_is_a_link_whether_or_not_it_prints_its_page(whole):
    first, second = whole.chapters["Rules"]
    assert f"the summary p.{whole.chapters['Reference'][0]}" in whole.text(first)
    assert [link.leads_to.page for link in whole.links if link.page == first and "Sunlance" in link.text] == [
        second
    ] * 2


def test_a_link_out_of_the_book_leads_to_the_site(whole):
    assert [link.leads_to for link in whole.links if link.text.startswith("the roller")] == [
        "https://example.org/rules/roll/"
    ]


def test_a_link_out_of_the_book_says_on_paper_where_it_leads(whole, tiny):
    assert letters("the roller (example.org/rules/roll)") in letters(whole.text(whole.chapters["Rules"][0]))
    tiny.chapter("# Rules\n\nUse [the roller](../roll/#tiny), or read [the start](index.md).\n")
    assert "Use the roller, or read the start." in printed(tiny, chapter="rules").text()


def test_the_index_lists_entries_aliases_and_marked_headings_without_repeats(whole):
    table, (first, second) = whole.chapters["Tiny"][0], whole.chapters["Rules"]
    index = whole.chapter_text("Index")
    assert f"Sunlance {table}, {first}, {second} " in index
    assert f"pike {second} " in index
    assert f"brawling {first} " in index
    assert "sun-lance" not in index


def test_a_widget_prints_nothing(whole):
    assert "Fighting GM ONLY Betrayalz" in whole.text(whole.chapters["Rules"][0])


def test_the_rows_of_a_gm_chapter_do_not_each_say_so(tiny):
    tiny.data("weapon:\n  dagger: {name: Hiddenblade, damage: 2, gm: true}\n")
    table = '# Rules\n\n{{ table("weapon", columns=["damage"], gm=true) }}\n'
    for front, row in (("---\ngm: true\n---\n", "hiddenblade2"), ("", "hiddenbladegm2")):
        tiny.chapter(front + (table if front else table.replace("{{", "[[gm]]\n{{") + "[[end]]\n"))
        assert row in letters(printed(tiny, chapter="rules").text())


def test_the_reference_page_has_a_code_for_the_roller(whole):
    (page,) = whole.chapters["Reference"]
    url = "https://example.org/rules/roll/#tiny"
    box = next(link.Rect for link in whole.pdf.pages[page - 1].Annots if str(link.A.URI) == url)
    left, top, right = (float(box[0]) * 4, (whole.height - float(box[1])) * 4, float(box[2]) * 4)
    modules, picture = list(segno.make(url, error="m", micro=False).matrix), whole.picture(page, dpi=288)
    step = (right - left) / (len(modules) + 6)
    middles = [step * (3.5 + number) for number in range(len(modules))]
    assert [bytearray(picture.getpixel((left + x, top + y)) < 128 for x in middles) for y in middles] == modules


def test_margins_are_mirrored(whole):
    arms = max((word for word in whole.words if word.text == "Arms"), key=lambda word: word.page + word.top / 1e3)
    assert (whole.find("Take").page % 2, round(whole.find("Take").left / MM)) == (1, 19)
    assert (arms.page % 2, round(arms.left / MM)) == (0, 15)


def test_the_player_edition_holds_no_secret_anywhere(project, whole):
    def everything(pdf):
        objects = (str(item.unparse(resolved=True)) for item in pdf.pdf.objects if hasattr(item, "unparse"))
        return letters(" ".join([pdf.text(), *(title for _, title, _ in pdf.bookmarks), *objects]))

    secrets = ["cursedz", "hiddenblade", "shivz", "betrayalz", "twistz", "plotz", "gmonly"]
    players = printed(project, edition="player")
    assert [secret for secret in secrets if secret in everything(whole)] == secrets
    assert [secret for secret in secrets if secret in everything(players)] == []
    assert "Bright." in players.text()


@pytest.mark.parametrize(("paper", "size"), [("a4", (297, 210)), ("letter", (279, 216))])
def test_a_booklet_reads_in_order_when_folded(project, paper, size):
    booklet = printed(project, paper=paper, booklet=True)
    count = 2 * booklet.count
    assert count % 4 == 0
    assert (round(booklet.width / MM), round(booklet.height / MM)) == size
    feet = {
        page: [
            int(word.text)
            for word in sorted(words, key=lambda word: word.left)
            if word.top > booklet.height - 12 * MM
            if word.text.isdigit()
        ]
        for page, words in booklet.pages.items()
    }
    assert feet == {1: []} | {n: [n, count + 1 - n][:: 1 if n % 2 == 0 else -1] for n in range(2, booklet.count + 1)}
    # The front cover has the larger title.
    assert max(booklet.pages[1], key=lambda word: word.bottom - word.top).left > booklet.width / 2


def test_a_thick_booklet_is_folded_in_sections_that_read_in_order(tiny):
    pages = "".join(f"#### leaf{n}z {{ .new-page }}\n\n" for n in range(2, 21))
    tiny.chapter(f"# Rules\n\nleaf1z\n\n{pages}")
    booklet = printed(tiny, chapter="rules", booklet=True, sheets=4)
    assert book.sections_of(booklet.data) == ["Sheets 1–3", "Sheets 4–5"]
    leaves = [booklet.find(f"leaf{n}z") for n in range(1, 21)]
    # Down through a section's sheets to its middle, and back up on their other halves.
    assert [leaf.page for leaf in leaves] == [1, 2, 3, 4, 5, 6, 6, 5, 4, 3, 2, 1, 7, 8, 9, 10, 10, 9, 8, 7]
    assert [leaf.left > booklet.width / 2 for leaf in leaves] == [True, False] * 10
    assert booklet.find("fold").page == 7


def test_a5_has_one_column(project):
    small = printed(project, paper="a5", chapter="rules")
    assert small.find("Fighting").left == pytest.approx(small.find("Take").left)
    assert small.find("Betrayalz").left < small.width / 4
    assert (small.width / MM, small.height / MM) == pytest.approx((148, 210))
    assert small.outside(PAPERS["a5"], small.pages) == []


def test_the_ink_saver_has_the_same_words_and_no_fills(project, whole):
    saver = printed(project, ink_saver=True)
    assert letters(saver.chapter_text("Index")) == letters(whole.chapter_text("Index"))
    for page in (1, *saver.chapters["Tiny"], *saver.chapters["Rules"], saver.count):
        assert dark_share(saver.picture(page)) < 0.045
    assert dark_share(whole.picture(whole.chapters["Rules"][0])) > 0.15


@pytest.mark.parametrize("name", ["rules", "Rules", "2", "tiny/rules.md"])
def test_one_chapter_prints_alone_with_references_only_to_itself(project, name):
    alone = printed(project, chapter=name)
    assert alone.count == 2
    assert re.findall(r"p\.\d+", alone.text()) == ["p.2"]


def test_a_gm_chapter_cannot_be_printed_from_the_player_edition(project):
    with pytest.raises(RulewrightError, match=r'no chapter "plot"\. Its chapters are: index, rules, reference,'):
        printed(project, chapter="plot", edition="player")


def test_a_build_makes_what_its_plan_lists(project, tmp_path):
    library = load(project.root)
    made = book.make_all(library, tmp_path)
    assert made == book.plan(library)
    assert sorted(path.name for path in tmp_path.iterdir()) == sorted(
        f"tiny-{name}.pdf"
        for name in (
            *("a4", "letter", "player-a5", "booklet-ink-saver-a4"),
            *("screen-a4", "screen-letter", "reference-a4", "reference-letter"),
        )
    )
    assert {
        each.path for each in made if "hiddenblade" in letters(Printed((tmp_path / each.path).read_bytes()).text())
    } <= {each.path for each in made if each.gm}


def test_a_games_own_style_and_art_are_used(tiny):
    tiny.write("data/tiny/templates/book.css", "h1::after { content: ' Ownz' }")
    tiny.write(
        "data/tiny/templates/banner.svg", SVG.format('<text y="20" font-family="Source Sans 3">art{{ number }}z</text>')
    )
    text = printed(tiny, chapter="index").text()
    assert "Tiny Ownz" in text
    assert "art1z" in text


def test_a_game_that_runs_out_of_pictures_gets_lines_for_notes(tiny):
    scene = SVG.format('<text x="99" y="40" font-family="Source Sans 3">art{{ number }}z</text>')
    tiny.write("data/tiny/templates/tailpiece.svg", f"{{% if number < 2 %}}{scene}{{% endif %}}")
    tiny.chapter("# Rules\n\nOne.\n\n## Two { .new-page }\n\nTwo.\n")
    pdf = printed(tiny, chapter="rules")
    assert (re.findall(r"art\dz", pdf.text()), "notes" in letters(pdf.text(2))) == (["art1z"], True)


def test_a_mistake_in_a_games_art_names_its_file_and_line(tiny):
    tiny.write("data/tiny/templates/banner.svg", SVG.format("\n{% if %}"))
    with pytest.raises(SourceError, match=r"^data/tiny/templates/banner.svg:2: This picture cannot be drawn"):
        printed(tiny, chapter="index")
