"""The two games' books, each laid out once."""

import io
import re
from dataclasses import dataclass

import lxml.html
import pdfplumber
import pikepdf
import pytest

from rulewright import book
from rulewright.book.layout.paper import PAPERS, Paper
from rulewright.pages import publish
from rulewright.pages.markdown import to_html
from rulewright.pages.model import Publication
from rulewright.source.library import Game
from tests.book.reading import MM, Printed, letters, tally


@dataclass
class Real:
    game: Game
    paper: Paper
    publication: Publication
    pdf: Printed
    warnings: list[str]

    def trees(self):
        """Each chapter's HTML, and the pages that it was printed on."""
        for page in self.publication.chapters(self.game.id):
            yield page, lxml.html.fragment_fromstring(to_html(page), "div"), self.pdf.chapters[page.title]


@pytest.fixture(scope="module", params=[("force9", "a4"), ("orangeview", "letter")], ids="-".join)
def real(request, library):
    game, paper = request.param
    warnings = []
    (data,) = book.make(library, [book.PdfRequest(game, paper)], warn=warnings.append, cores=1)
    return Real(library.games[game], PAPERS[paper], publish(library, paper=True), Printed(data), warnings)


def test_nothing_warns_and_only_bundled_fonts_are_used(real):
    heading_font = real.game.look.heading_font.title()
    assert real.warnings == []
    assert real.pdf.fonts == {"Source-Sans-3", heading_font}


def test_every_word_of_every_chapter_is_printed(real):
    for page, tree, _ in real.trees():
        # Marks and stat labels are letter-spaced. The others are dropped or reworded on purpose.
        hidden = ("mark", "procedure", "forecast-note", "house-note", "quoted-number")
        for unwanted in tree.xpath(".//svg/title | .//svg/desc | .//*[contains(@class, 'stat')]/dt") + [
            element for name in hidden for element in tree.find_class(name)
        ]:
            unwanted.drop_tree()
        for block in tree.iter("td", "th", "dt", "dd", "li", "p", "text", "span"):
            block.tail = f" {block.tail or ''}"
        written, found = (
            re.sub(r"(?<=\d)(?=m\b)", " ", text) for text in (tree.text_content(), real.pdf.chapter_text(page.title))
        )
        assert tally(written) - tally(found) == {}, page.path


def test_every_word_is_inside_the_margins(real):
    assert real.pdf.outside(real.paper, range(2, real.pdf.count)) == []


def test_every_printed_page_number_is_a_link_to_that_page(real):
    numbered = [word for word in real.pdf.words if re.search(r"\bp\.\d", word.text)]
    by_word = {word: link for link in real.pdf.links for word in link.words}
    # Few enough to stay out of a reader's way.
    assert real.pdf.count < len(numbered) < 4 * real.pdf.count
    for word in numbered:
        assert int(re.search(r"p\.(\d+)", word.text)[1]) == by_word[word].leads_to.page, word


def test_each_reference_leads_to_the_entry_that_it_names(real):
    names = {letters(entry.name) for entry in real.game.entries.values()}
    # An author may give an entry's name to a link that leads to something else.
    for _, tree, _ in real.trees():
        for link in tree.iter("a"):
            entry, text = real.game.entries.get(link.get("data-entry")), link.text_content()
            if entry is None or letters(entry.name) != letters(text):
                names -= {letters(part) for part in (text, *text.split())}
    index = real.pdf.chapters["Index"][0]
    links = [link for link in real.pdf.links if 3 < link.page < index and letters(link.text) in names]
    assert len(links) > 200
    for link in links:
        assert letters(link.text.split()[0]) in real.pdf.under(link.leads_to), link


def test_the_contents_list_every_chapter_and_section_at_its_page(real):
    links = [link for link in real.pdf.links if link.page == 3]
    listed = {(letters(link.text), link.leads_to) for link in links}
    for depth, title, place in real.pdf.bookmarks[1:]:
        if depth == 1:
            assert letters(title) in letters(real.pdf.text(place.page))
            assert str(place.page) in {link.text for link in links if link.leads_to.page == place.page}
    for _, tree, pages in real.trees():
        for heading in tree.findall("h2"):
            (place,) = (
                at for _, title, at in real.pdf.bookmarks if title == heading.text.strip() and at.page in pages
                if (str(at.page), at) in listed
            )  # fmt: skip
            assert letters(heading.text.split()[0]) in real.pdf.under(place)


def test_the_index_has_every_entry_once_with_its_own_page_in_bold(real):
    pages = real.pdf.chapters["Index"]
    with pdfplumber.open(io.BytesIO(real.pdf.data), pages=list(pages)) as pdf:
        glyphs = [glyph for page in pdf.pages for glyph in page.chars if glyph["tag"] == "Span" and glyph["size"] < 8.4]
    banner = real.pdf.bookmarks[-1][2]
    glyphs = [glyph for glyph in glyphs if (glyph["page_number"], glyph["top"]) > (banner.page, banner.top)]
    text = "".join(f"*{glyph['text']}" if "Bold" in glyph["fontname"] else glyph["text"] for glyph in glyphs)
    text = re.sub(r"\s", "", re.sub(r"(\*\d)+", lambda bold: f"[{bold[0].replace('*', '')}]", text))
    for entry_id, listing in real.publication.listings[real.game.id].items():
        name = real.game.entries[entry_id].name
        if real.game.entries[entry_id].kind == "ruling":
            continue
        lines = re.findall(
            rf"(?:^|[\d\]]){re.escape(name.replace(' ', ''))}((?:\d+,|\[\d+\],)*\[\d+\](?:,\[?\d+\]?)*)", text
        )
        assert lines, name
        numbers = re.findall(r"\d+", lines[0])
        home = real.pdf.chapters[real.publication.by_path[listing.page].title]
        bold = [int(number) for line in lines for number in re.findall(r"\[(\d+)\]", line) if int(number) in home]
        assert any(not tally(name) - tally(real.pdf.text(page)) for page in bold), name
        assert len(numbers) == len(set(numbers)), name


def test_a_stat_block_is_split_only_where_it_would_leave_much_of_a_page_empty(real):
    foot = real.pdf.height - real.paper.bottom * MM
    checked = 0
    for _, tree, pages in real.trees():
        for block in tree.xpath(".//section[count(.//*[@class='stat']) > 3]"):
            name = real.game.entries[block.get("data-entry")].name
            (place,) = {at for _, title, at in real.pdf.bookmarks if title == name and at.page in pages}
            below = " ".join(word.text for word in real.pdf.pages[place.page] if word.top > place.top)
            last = block.xpath("./*[not(@class='house-note')]")[-1]
            if tally(re.sub("House|Ruling|\\b[1-9]\\b", "", " ".join(last.itertext()))) - tally(below):
                words = (word for word in real.pdf.pages[place.page] if word.top < foot and word.left > 12 * MM)
                first_column = max(word.bottom for word in words if word.right < real.pdf.width / 2)
                assert (foot - place.top) + (foot - first_column) > 2 * real.paper.text_height * MM / 5, name
            checked += 1
    assert checked >= 10


def test_no_heading_is_the_last_thing_in_its_column(real):
    foot = real.pdf.height - real.paper.bottom * MM
    for _, title, place in real.pdf.bookmarks:
        words = (word for word in real.pdf.pages[place.page] if place.top - 4 < word.top < foot)
        column = [word.text for word in words if place.left <= word.left < place.left + real.paper.column_width * MM]
        assert tally(" ".join(column)) - tally(f"{title} house ruling gm"), title


def test_few_pages_are_less_than_half_text(real):
    foot = real.pdf.height - real.paper.bottom * MM
    pages = range(4, real.pdf.chapters["Index"][0])
    ends = [max(word.bottom for word in real.pdf.pages[page] if word.top < foot) for page in pages]
    assert sum(end < real.pdf.height / 2 for end in ends) <= len(pages) / 8


def test_the_start_and_reference_chapters_each_fit_one_page(real):
    lengths = {page.meta.get("role"): len(pages) for page, _, pages in real.trees()}
    assert (lengths["start"], lengths["reference"]) == (1, 1)


def test_each_page_shows_its_number_and_chapter_at_the_outer_edge(real):
    banners = {(depth, title, place.page) for depth, title, place in real.pdf.bookmarks}
    for title, pages in real.pdf.chapters.items():
        for page in pages:
            words = real.pdf.pages[page]
            foot = sorted((word for word in words if word.top > real.pdf.height - 14 * MM), key=lambda word: word.left)
            assert foot[-1 if page % 2 else 0].text == str(page)
            head = letters("".join(word.text for word in words if word.top < 50 * MM))
            assert letters(title) in head or "notes" in head or (1, title, page) in banners


def test_it_has_a_title_a_language_labels_and_whole_tags(real):
    pdf = real.pdf.pdf
    assert (str(pdf.docinfo.Title), str(pdf.Root.Lang), bool(pdf.Root.MarkInfo.Marked)) == (real.game.title, "en", True)
    assert [pdf.pages[number].label for number in (0, 1, 9, -1)] == ["Cover", "2", "10", "Back cover"]
    assert real.pdf.count % 2 == 0
    parents = list(pdf.Root.StructTreeRoot.ParentTree.Nums)[1::2]
    for page in pdf.pages:
        page.contents_coalesce()
        drawn = re.findall(r"(/Chapter\d+) Do", page.Contents.read_bytes().decode("latin-1"))
        for owner, content in [(page, page.Contents), *([page.Resources.XObject[name]] * 2 for name in drawn)]:
            marks = parents[int(owner.StructParents)]
            assert len(marks) == content.read_bytes().count(b"/MCID")
            assert all(mark.Pg.objgen == page.obj.objgen for mark in marks)
            assert owner is page or all(mark.K[-1].Stm.objgen == content.objgen for mark in marks)
        assert all(parents[int(link.StructParent)].K[0].Obj.objgen == link.objgen for link in page.get("/Annots", ()))


def test_each_table_head_has_an_id_of_its_own_and_its_cells_name_it(real):
    cells = [each for each in real.pdf.pdf.objects if isinstance(each, pikepdf.Dictionary) and "/S" in each]
    ids = [str(cell.ID) for cell in cells if "/ID" in cell]
    named = {str(head) for cell in cells if cell.S == "/TD" for head in cell.A.get("/Headers", ())}
    assert len(ids) == len(set(ids)) > 100
    assert set() < named <= set(ids)


def test_no_page_is_a_third_empty_in_mid_chapter(real):
    foot = real.pdf.height - real.paper.bottom * MM
    for page, tree, pages in real.trees():
        if not tree.find_class("new-page"):
            # A page of notes may follow a chapter's end, so that the next one starts a spread.
            last = [word.text for word in real.pdf.pages[pages[-1]] if word.top < foot]
            for number in pages[: -2 if "".join(last).upper() == "NOTES" else -1]:
                end = max(word.bottom for word in real.pdf.pages[number] if word.top < foot)
                assert foot - end < real.paper.text_height * MM / 3, (page.path, number)


def test_no_space_stands_before_a_comma(real):
    assert real.pdf.spaces_before_stops() == []


def test_the_note_on_simulated_fights_stands_once_and_encounters_are_sentences(real):
    text = real.pdf.text()
    assert text.count("400 simulated") == 1
    assert len(re.findall(r"marines faces|agents face", text)) >= 3
