"""What stands around the text of each page: its running head, number and thumb tab, and what fills a gap."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from rulewright.book.layout.model import Layout
from rulewright.book.layout.pagination import Pagination
from rulewright.book.layout.paper import POINTS_PER_MM
from rulewright.book.rulebook.chapters import Chapter


@dataclass(frozen=True)
class PageMargins:
    """`tab` is how far down the book its chapter is, from 0 to 1. The text stops at `ends`, in millimeters."""

    number: int
    chapter: int | None
    title: str
    section: str
    opens: bool
    closes: bool
    tab: float
    ends: float


def page_margins(pagination: Pagination, chapters: Sequence[Chapter]) -> list[PageMargins]:
    tabs = {chapter.address: (chapter.number, place / len(chapters)) for place, chapter in enumerate(chapters)}
    titles = {chapter.address: chapter.title for chapter in chapters}
    found: list[PageMargins] = []
    for placed in pagination:
        layout, (chapter, tab) = placed.layout, tabs.get(placed.address, (None, 0))
        title = titles.get(placed.address) or next((mark.label for mark in layout.bookmarks), "")
        goes_on = chapter is not None and bool(found) and found[-1].chapter == chapter
        for page, section in enumerate(_sections(layout)):
            opens, closes = page == 0 and not goes_on, page == layout.pages - 1
            ends = layout.ends[page] / POINTS_PER_MM
            if page == 0 and layout.top:
                # The head of a shared page stays that of the text under it, and the tab shows the new chapter.
                found[-1] = replace(found[-1], chapter=chapter, closes=closes, tab=tab, ends=ends)
            else:
                found.append(PageMargins(len(found) + 1, chapter, title, section, opens, closes, tab, ends))
    return found


def _sections(layout: Layout) -> Iterator[str]:
    """For each page, the first section that starts on it, or else the one that jobs through it."""
    running = ""
    for page in range(layout.pages):
        starting = [mark.label for mark in layout.bookmarks if mark.level == 2 and mark.position.page == page]
        yield starting[0] if starting else running
        running = starting[-1] if starting else running
