"""Paper sizes and spines, as people type them."""

import pytest

from rulewright.book.layout.paper import paper_named
from rulewright.book.layout.printers import spine_named
from rulewright.problems import RulewrightError
from tests.book.reading import MM, printed


@pytest.mark.parametrize(
    ("typed", "size", "columns"),
    [
        ("6x9", (152.4, 228.6), 1),
        ("5,5 × 8,5 in", (139.7, 215.9), 1),
        ("7X10", (177.8, 254), 2),
        ("170x240", (170, 240), 2),
        ("21cm x 21cm", (210, 210), 2),
        ("Letter", (215.9, 279.4), 2),
    ],
)
def test_a_size_is_read_with_or_without_its_unit(typed, size, columns):
    paper = paper_named(typed)
    assert ((paper.width, paper.height), paper.columns) == (pytest.approx(size), columns)


@pytest.mark.parametrize(("typed", "cause"), [("b5", "is not a paper"), ("2x3", "51 × 76 mm"), ("15x21", "15 × 21 mm")])
def test_a_size_that_cannot_be_printed_is_refused(typed, cause):
    with pytest.raises(RulewrightError, match=cause):
        paper_named(typed)


def test_a_spine_needs_its_unit_unless_it_can_only_be_in_inches():
    assert [spine_named(typed) for typed in ("0.5", '.5"', "12,7 mm")] == pytest.approx([12.7] * 3)
    with pytest.raises(RulewrightError, match="with its unit"):
        spine_named("2")


@pytest.mark.parametrize("choices", [{"paper": "a5"}, {"paper": "5.5x8.5"}, {"paper": "a5", "booklet": True}])
def test_tabs_and_page_numbers_are_where_a_desk_printer_can_reach(tiny, choices):
    tiny.chapter("# Rules\n\nText.\n\n## More { .new-page }\n\nText.\n")
    pdf = printed(tiny, chapter="rules", **choices)
    assert pdf.text().split().count("2") >= 3
    assert min(min(word.left, pdf.width - word.right) for word in pdf.words) >= 5 * MM
    assert min(pdf.height - word.bottom + (word.bottom - word.top) / 4 for word in pdf.words) >= 5 * MM
