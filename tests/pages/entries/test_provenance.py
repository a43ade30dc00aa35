"""House marks, and pointers to rulings."""

import pytest

WEAPONS = """
weapon:
  axe: {name: Axe, damage: 2, source: house, tags: [new]}
  maul: {name: Maul, damage: 5, source: house, tags: [new]}
  bow: {name: Bow, damage: 3, range: 50 m, bonus: 1, house: [range, bonus]}
  sling: {name: Sling, damage: 1, range: 20 m, house: [range]}
ruling:
  ties: {name: Ties, summary: The defender wins., original: Nothing., why: Someone must.}
term:
  guard: {name: Guard Value, abbreviation: DEF, aliases: [what stops hits], summary: What you must beat.}
"""


@pytest.fixture(params=[False, True], ids=["site", "paper"])
def written(request, tiny):
    def write(text):
        tiny.data(WEAPONS)
        tiny.chapter(f"# Rules\n\n{text}\n")
        return tiny.html(paper=request.param)

    return write


def marked(tree):
    """The words of each element that holds a House mark."""
    return [" ".join(mark.getparent().text_content().split()) for mark in tree.find_class("mark-house")]


def test_an_entry_with_house_values_has_one_mark_that_names_them(written):
    assert marked(written('{{ entry("bow") }}')) == ["House Bonus, Range"]


def test_a_table_has_one_mark_that_names_its_house_rows_and_shown_values(written):
    tree = written('{{ table("weapon", columns=["damage", "range"]) }}')
    assert marked(tree) == ["House Axe, Maul; Bow, Sling (Range)"]


def test_a_table_that_is_all_house_says_so(written):
    assert marked(written('{{ table("weapon", tag="new") }}')) == ["House Every row of this table"]


def test_a_link_labeled_ruling_is_a_mark_that_leads_to_the_ruling(written):
    tree = written('Ties lose. [[ties|ruling]]\n\n{{ entry("ties") }}')
    assert [link.get("href") for link in tree.xpath(".//p/*[contains(@class, 'mark-ruling')]/a")] == ["#ruling-ties"]


def test_the_glossary_has_terms_and_abbreviations_but_no_search_words(written):
    assert [word.text_content() for word in written("{{ glossary() }}").iter("dt")] == ["DEF", "Guard Value (DEF)"]
