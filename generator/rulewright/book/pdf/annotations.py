"""Finds a page's links, and names places for them to lead to."""

from collections.abc import Sequence

from pikepdf import Array, Name, Object, Page

from rulewright.book.layout.model import Position


def links_of(page: Page) -> list[Object]:
    return list(page.obj.get("/Annots", Array()).as_list())


def height_of(page: Page) -> float:
    """Without any bleed."""
    return float(page.trimbox[3])


def destination(pages: Sequence[Page], position: Position) -> Array:
    page = pages[position.page]
    return Array([page.obj, Name.XYZ, round(max(0, position.x - 12)), round(height_of(page) - position.y + 6), None])
