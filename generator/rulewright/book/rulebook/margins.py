"""Works out what stands around the text of each page: its running head, number and tab, and where its text ends."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rulewright.book.layout.model import Layout
from rulewright.book.layout.pagination import Pagination
from rulewright.book.layout.paper import POINTS_PER_MM
from rulewright.book.rulebook.chapters import Chapter


@dataclass(frozen=True)
class PageMargins:
    """`opens` and `closes` say whether a chapter starts at the top of the page, and whether one ends on it.

    `tab` is how far down the book its chapter is, from 0 to 1. The text stops at `ends`, in millimeters.
    """

    number: int
    chapter: int | None
    title: str
    section: str
    opens: bool
    closes: bool
    tab: float
    ends: float


def page_margins(pagination: Pagination, chapters: Sequence[Chapter]) -> list[PageMargins]:
    places = {chapter.address: place for place, chapter in enumerate(chapters)}
    found: list[PageMargins] = []
    section = ""
    for placed in pagination:
        layout = placed.layout
        place = places.get(placed.address)
        if place is None:
            number = None
            title = next((mark.label for mark in layout.bookmarks), "")
        else:
            number = chapters[place].number
            title = chapters[place].title
        goes_on = number is not None and bool(found) and found[-1].chapter == number
        if not goes_on:
            section = ""
        for page in range(layout.pages):
            starting = _sections_starting(layout, page)
            margins = PageMargins(
                number=len(found) + 1,
                chapter=number,
                title=title,
                section=starting[0] if starting else section,
                opens=page == 0 and not goes_on,
                closes=page == layout.pages - 1,
                tab=(place or 0) / max(1, len(chapters)),
                ends=layout.ends[page] / POINTS_PER_MM,
            )
            section = starting[-1] if starting else section
            if page == 0 and layout.top:
                found[-1] = _shared(found[-1], margins)
            else:
                found.append(margins)
    return found


def _sections_starting(layout: Layout, page: int) -> list[str]:
    return [mark.label for mark in layout.bookmarks if mark.level == 2 and mark.position.page == page]


def _shared(upper: PageMargins, lower: PageMargins) -> PageMargins:
    """The head of a shared page stays that of the text under it, and the tab shows the new chapter."""
    ends = max(upper.ends, lower.ends)
    return replace(upper, chapter=lower.chapter, closes=lower.closes, tab=lower.tab, ends=ends)
