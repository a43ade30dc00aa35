"""Which links print their page, and what becomes of the room that the others leave."""

import re

import pytest

from tests.book.reading import printed
from tests.scratch import Scratch

FILLER = "The corridor runs on into the dark, and something scrapes along the far wall of it. " * 24
ENTRIES = """
weapon:
  axe: {name: Axe, damage: 2}
  bow: {name: Bow, damage: 2}
  net: {name: net, damage: 2}
term:
  cover: {name: Cover, summary: What you hide behind.}
"""
PAGES = {
    1: "Swing the [[axe]], then restz. Find [[cover]].",
    2: "Throw the [[net]], then [run](#run) away.",
    3: '{{ entry("net") }}',
    4: "Swing the [[axe]] again.",
    6: "See [the end](#end).",
    11: "Swing the [[axe]], or draw the [[bow]]. Find [[cover]].",
    12: "### Run\n\nSee [the end](#end).",
    14: '### End\n\n{{ entry("axe") }}\n\n{{ entry("bow") }}\n\n{{ glossary() }}',
}


@pytest.fixture(scope="module")
def pdf(tmp_path_factory):
    project = Scratch.tiny(tmp_path_factory.mktemp("references"))
    project.data(ENTRIES)
    pages = (f"{PAGES.get(number, '')}\n\n{FILLER}" for number in range(1, 15))
    project.chapter("# Rules\n\n" + "\n\n\\page\n\n".join(pages))
    return printed(project, chapter="rules")


def numbered(pdf, page):
    return re.findall(r"\w+ p\.\d+", pdf.text(page))


def test_what_is_on_the_facing_page_gets_no_number(pdf):
    assert numbered(pdf, 2) == ["run p.12"]


def test_a_number_is_not_repeated_within_a_few_pages(pdf):
    assert (numbered(pdf, 1), numbered(pdf, 4)) == (["axe p.14"], [])


def test_it_is_repeated_much_later_but_only_once_for_things_on_the_same_page(pdf):
    assert numbered(pdf, 11) == ["axe p.14"]


def test_a_section_that_the_text_sends_its_reader_to_always_gets_its_number(pdf):
    assert (numbered(pdf, 6), numbered(pdf, 12)) == (["end p.14"], ["end p.14"])


def test_a_line_closes_up_after_a_short_number_or_none(pdf):
    assert "Swing the axe p.14 , then restz. Find cover." in pdf.text(1)
    assert pdf.spaces_before_stops() == []
    assert "Throw the net, then run p.12 away." in pdf.text(2)


def test_links_move_with_their_words(pdf):
    links = {link.text: link.leads_to.page for link in pdf.links if link.page == 2}
    assert links == {"net,": 3, "run": 12, "p.12": 12}


def test_a_term_of_the_glossary_gets_its_number_only_once(tiny):
    tiny.data(ENTRIES)
    pages = ["Find [[cover]].", *[FILLER] * 8, "Find [[cover]].", FILLER, "{{ glossary() }}"]
    tiny.chapter("# Rules\n\n" + "\n\n\\page\n\n".join(pages))
    pdf = printed(tiny, chapter="rules")
    assert (numbered(pdf, 1), numbered(pdf, 10)) == (["cover p.12"], [])
