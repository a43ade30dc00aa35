"""Chooses which links print their page: only those for which a reader would turn to it."""

from collections import Counter
from collections.abc import Container

from rulewright.book.layout.pagination import Pagination

# In pages: how long a reader remembers where something is.
REMEMBERED = 6
# What is linked from this many pages is an everyday word of the game.
EVERYDAY = 6


class PageReferences:
    """Ask it about each link in reading order.

    `entries` and `terms` hold the targets that are merely named in passing. Any other, such as a chapter, a section or
    a ruling, is one that the text sends its reader to.
    """

    def __init__(self, pagination: Pagination, entries: Container[str], terms: Container[str]) -> None:
        self._entries = entries
        self._terms = terms
        pages = (links for layout in pagination.layouts for links in layout.links)
        self._pages_linking = Counter(target for links in pages for target in set(links))
        self._last_numbered: dict[str, int] = {}
        self._pointed_at: set[tuple[int, int]] = set()

    def is_numbered(self, page: int, target: str, target_page: int) -> bool:
        if _spread(page) == _spread(target_page) or not self._is_worth_numbering(page, target, target_page):
            return False
        self._last_numbered[target] = page
        if target in self._entries:
            self._pointed_at.add((page, target_page))
        return True

    def _is_worth_numbering(self, page: int, target: str, target_page: int) -> bool:
        last = self._last_numbered.get(target)
        if target not in self._entries:
            return last is None or _spread(last) != _spread(page)
        # Of a row of skills that are all on one page, only the first needs its number.
        if (page, target_page) in self._pointed_at:
            return False
        if last is None:
            return True
        is_everyday = target in self._terms or self._pages_linking[target] >= EVERYDAY
        return not is_everyday and page - last > REMEMBERED


def _spread(page: int) -> int:
    """An even page faces the odd one after it."""
    return page // 2
