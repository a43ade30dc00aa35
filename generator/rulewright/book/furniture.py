"""What stands around the text of each page: its running head, number and thumb tab, and what fills a gap."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from rulewright.book.chapters import Chapter
from rulewright.book.gathering import Gathering
from rulewright.book.paper import POINTS_PER_MM
from rulewright.book.runs import Proof


@dataclass(frozen=True)
class Leaf:
    """`tab` is how far down the book its chapter is, from 0 to 1. The text stops at `ends`, in millimeters."""

    number: int
    chapter: int | None
    title: str
    section: str
    opens: bool
    closes: bool
    tab: float
    ends: float


def leaves(gathering: Gathering, chapters: Sequence[Chapter]) -> list[Leaf]:
    tabs = {chapter.address: (chapter.number, place / len(chapters)) for place, chapter in enumerate(chapters)}
    titles = {chapter.address: chapter.title for chapter in chapters}
    found: list[Leaf] = []
    for placed in gathering:
        proof, (chapter, tab) = placed.proof, tabs.get(placed.address, (None, 0))
        title = titles.get(placed.address) or next((mark.label for mark in proof.bookmarks), "")
        goes_on = chapter is not None and bool(found) and found[-1].chapter == chapter
        for page, section in enumerate(_sections(proof)):
            opens, closes = page == 0 and not goes_on, page == proof.pages - 1
            ends = proof.ends[page] / POINTS_PER_MM
            if page == 0 and proof.top:
                # The head of a shared page stays that of the text under it, and the tab shows the new chapter.
                found[-1] = replace(found[-1], chapter=chapter, closes=closes, tab=tab, ends=ends)
            else:
                found.append(Leaf(len(found) + 1, chapter, title, section, opens, closes, tab, ends))
    return found


def _sections(proof: Proof) -> Iterator[str]:
    """For each page, the first section that starts on it, or else the one that runs through it."""
    running = ""
    for page in range(proof.pages):
        starting = [mark.label for mark in proof.bookmarks if mark.level == 2 and mark.spot.page == page]
        yield starting[0] if starting else running
        running = starting[-1] if starting else running
