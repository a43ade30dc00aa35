"""Chapters that start on the page where the last one ends."""

import pytest

from tests.book.reading import letters, printed
from tests.scratch import Scratch

FILLER = "The corridor runs on into the dark, and something scrapes along the far wall of it.\n\n"
TALL_BOX = '<div class="whole" style="height: 200mm">boxz</div>'
CHAPTERS = {
    "a": "# Alpha { .new-page }\n\nSee [the third](c.md) and [[gun]] alphaz.",
    "b": '# Beta\n\nSee [the box](e.md) betaz.\n\n{{ entry("gun") }}',
    "c": f"# Gamma\n\n## Deep\n\n{FILLER * 48}gammaz",
    "d": "# Delta\n\ndeltaz",
    "e": f"# Epsilon\n\n{TALL_BOX}",
    "f": "---\nrole: reference\n---\n# Summary\n\nsummaryz",
    "g": "# Props\n\n## Letters { .new-page }\n\n/// handout\npropz\n///",
    "h": "# Omega\n\nomegaz",
    "i": "---\nrole: adventure\n---\n# Quest\n\nquestz",
}


@pytest.fixture(scope="module")
def pdf(tmp_path_factory):
    project = Scratch.tiny(tmp_path_factory.mktemp("running-on"))
    # An opaque page must not cover the chapter above it.
    project.write("data/tiny/templates/book.css", "[data-start=midway] { background: white }")
    for name, text in CHAPTERS.items():
        project.write(f"docs/tiny/{name}.md", text)
    return printed(project)


def test_short_chapters_share_a_page_in_order(pdf):
    words = [pdf.find(word) for word in ("alphaz", "betaz")]
    assert [pdf.chapters[title][0] for title in ("Tiny", "Alpha", "Beta", "Gamma")] == [4, 5, 5, 5]
    assert words[0].bottom < words[1].top
    assert all(pdf.ink(word) > 0.12 for word in words)


def test_links_lead_to_and_from_the_lower_chapters_of_a_page(pdf):
    links = {link.text: link.leads_to for link in pdf.links if link.page == 5}
    assert "gamma" in pdf.under(links["the third"], depth=70)
    assert links["the box"].page == pdf.find("boxz").page
    assert f"the box p.{pdf.find('boxz').page}" in pdf.text(5)


def test_a_shared_page_keeps_the_head_of_the_text_at_its_top(pdf):
    assert pdf.find("deltaz").page == pdf.find("gammaz").page == 6
    assert "gammadeep" in letters("".join(word.text for word in pdf.pages[6] if word.top < 45))


def test_a_banner_is_not_left_behind_by_a_block_that_needs_a_page(pdf):
    assert pdf.chapters["Epsilon"][0] == pdf.find("boxz").page == 7


def test_the_reference_and_handouts_keep_their_pages_to_themselves(pdf):
    assert [pdf.find(word).page for word in ("summaryz", "propz", "omegaz")] == [8, 10, 11]


def test_an_adventure_starts_a_page(pdf):
    assert pdf.find("questz").page == pdf.find("omegaz").page + 1


def test_a_chapter_can_ask_for_a_left_hand_page(tiny):
    tiny.write("docs/tiny/a.md", "# Alpha { .new-spread }\n\nalphaz\n\n\\page\n\nMore.")
    tiny.write("docs/tiny/b.md", "# Beta { .new-spread }\n\nbetaz, and [back](a.md).")
    pdf = printed(tiny)
    assert [pdf.find(word).page for word in ("alphaz", "betaz", "p.6")] == [6, 8, 8]
