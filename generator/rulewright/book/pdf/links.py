"""Points a book's links at their pages, and writes the page numbers that follow some of them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from urllib.parse import unquote

from pikepdf import Array, Object, Page

from rulewright.book.layout.model import LINK, PAGE_NUMBER, NumberSpace, Position
from rulewright.book.layout.pagination import Pagination
from rulewright.book.layout.paper import POINTS_PER_PIXEL
from rulewright.book.pdf.annotations import destination, height_of, links_of
from rulewright.book.pdf.page_numbers import Filling, PageNumberFont
from rulewright.book.pdf.tags import Tags

# Given the page of a reference, its target and the target's page, says whether to print that. Pages count from 1.
IsNumbered = Callable[[int, str, int], bool]


@dataclass(frozen=True)
class LinkWriter:
    pagination: Pagination
    pages: Sequence[Page]
    tags: Tags
    font: PageNumberFont
    is_numbered: IsNumbered

    def write(self, page: Page, page_number: int, spaces: Iterable[NumberSpace]) -> None:
        """Finish the links of one laid-out page, which is all or part of the book's page `page_number`."""
        remaining = iter(spaces)
        kept = []
        fillings: dict[int, Filling] = {}
        closings: list[tuple[NumberSpace, float]] = []
        for link in links_of(page):
            scheme, colon, target = str(link.A.URI if "/A" in link else "").partition(":")
            if scheme + colon not in (LINK, PAGE_NUMBER):
                kept.append(link)
                continue
            position = self._point_at_target(link, target)
            if scheme + colon == PAGE_NUMBER:
                space = next(remaining)
                number = self._number(space, page_number, unquote(target), position)
                filling = fillings[self.tags.mark_of(link)] = self.font.filling(space, number)
                closings.append((space, filling.closed))
                if number is None:
                    self.tags.unlink(link)
                    continue
            kept.append(link)
        if fillings:
            self.font.write(page, fillings)
            page.obj.Annots = Array(kept)
            _follow_closings(kept, closings, height_of(page))

    def _point_at_target(self, link: Object, target: str) -> Position | None:
        del link.A
        position = self.pagination.find(target)
        if position:
            link.Dest = destination(self.pages, position)
            link.Contents = str(position.page + 1)
        return position

    def _number(self, space: NumberSpace, page_number: int, target: str, position: Position | None) -> int | None:
        if position is None:
            return None
        is_in_contents = space.sample.isdecimal()
        if is_in_contents or self.is_numbered(page_number, target, position.page + 1):
            return position.page + 1
        return None


def _follow_closings(links: Iterable[Object], closings: Sequence[tuple[NumberSpace, float]], height: float) -> None:
    """Move each link with its words, where its line has closed up."""
    for link in links:
        left, first_y, right, second_y = map(float, link.Rect.as_list())
        top, bottom = sorted((height - y) / POINTS_PER_PIXEL for y in (first_y, second_y))
        on_its_line = [(space, closed) for space, closed in closings if top < space.baseline - space.size / 3 < bottom]
        if on_its_line:
            link.Rect = Array([_moved(left, on_its_line), first_y, _moved(right, on_its_line), second_y])


def _moved(x: float, closings: Sequence[tuple[NumberSpace, float]]) -> float:
    pixels = x / POINTS_PER_PIXEL
    closed = sum(closed for space, closed in closings if space.right - 0.5 < pixels < space.line_end + 0.5)
    return x - closed * POINTS_PER_PIXEL
