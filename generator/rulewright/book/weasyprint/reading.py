"""Reads from laid-out pages what binding needs to know: where their headings, links and blanks are."""

from collections.abc import Iterator
from typing import Any
from urllib.parse import unquote

from weasyprint import Document
from weasyprint.formatting_structure.boxes import BlockBox, InlineBox, LineBox, ReplacedBox, TableCellBox

from rulewright.book.layout.model import LINK, PAGE_NUMBER, Bookmark, FormField, Layout, NumberSpace, Position
from rulewright.book.layout.paper import POINTS_PER_PIXEL
from rulewright.book.weasyprint import line_ends

Page = Any
Box = Any


def layout_of(document: Document, *, tagged: bool, shares_first_page: bool) -> Layout:
    """Write a document as a PDF, and describe its pages."""
    anchors: dict[str, Position] = {}
    bookmarks: list[Bookmark] = []
    fields: list[FormField] = []
    for number, page in enumerate(document.pages):
        for name, point in page.anchors.items():
            anchors.setdefault(name, _position(number, point))
        bookmarks += (Bookmark(level, label, _position(number, point)) for level, label, point, _ in page.bookmarks)
        fields += _fields(number, page)
    # This marks lines for drawing, so it comes first.
    number_spaces = tuple(_number_spaces(page) for page in document.pages)
    return Layout(
        pdf=document.write_pdf(pdf_tags=tagged),
        anchors=anchors,
        bookmarks=tuple(bookmarks),
        links=tuple(tuple(_link_targets(page)) for page in document.pages),
        number_spaces=number_spaces,
        fields=tuple(fields),
        ends=tuple(text_end(page) * POINTS_PER_PIXEL for page in document.pages),
        top=_root(document.pages[0]).content_box_y() * POINTS_PER_PIXEL if shares_first_page else 0,
    )


def text_end(page: Page) -> float:
    """The foot of a page's last line or picture, in CSS pixels."""
    return max((box.position_y + box.margin_height() for box in _lines(_root(page))), default=0)


def _root(page: Page) -> Box:
    return page._page_box.children[0]


def _lines(box: Box) -> Iterator[Box]:
    """The outermost lines and pictures in a box."""
    for child in box.children:
        if isinstance(child, LineBox):
            yield child
            yield from (each for each in child.children if each.is_floated())
        elif isinstance(child, ReplacedBox):
            yield child
        else:
            yield from _lines(child)


def _position(page: int, point: tuple[float, ...]) -> Position:
    return Position(page, point[0] * POINTS_PER_PIXEL, point[1] * POINTS_PER_PIXEL)


def _link_targets(page: Page) -> Iterator[str]:
    return (unquote(url.removeprefix(LINK)) for _, url, _, _ in page.links if url.startswith(LINK))


def _number_spaces(page: Page) -> tuple[NumberSpace, ...]:
    links = [box for _, url, _, box in page.links if url.startswith(PAGE_NUMBER)]
    if not links:
        return ()
    lines = (box for box in _root(page).descendants(placeholders=True) if isinstance(box, LineBox))
    line_of = {id(box): line for line in lines for box in _inline_boxes(line)}
    return tuple(_number_space(link, line_of[id(link)]) for link in links)


def _inline_boxes(box: Box) -> Iterator[Box]:
    for child in box.children:
        if isinstance(child, InlineBox):
            yield child
            yield from _inline_boxes(child)


def _number_space(link: Box, line: Box) -> NumberSpace:
    line_ends.isolate(line)
    text = link.children[0]
    return NumberSpace(
        sample=text.text,
        left=link.position_x,
        right=text.position_x + text.width,
        line_end=line.position_x + line.width,
        baseline=text.position_y + text.baseline,
        size=text.style["font_size"],
        color=tuple(text.style["color"].to("srgb").coordinates),
    )


def _fields(number: int, page: Page) -> Iterator[FormField]:
    """The blocks and cells that have a `data-blank`, which is the label of what is to be typed there."""
    root = _root(page)
    if "sheet" not in root.element.get("class", "").split():
        return
    for box in root.descendants():
        if isinstance(box, BlockBox | TableCellBox) and box.element is not None and "data-blank" in box.element.attrib:
            left, top, width, height = (length * POINTS_PER_PIXEL for length in box.hit_area())
            yield FormField(box.element.get("data-blank"), number, (left, top, left + width, top + height))
