"""Joins layouts into one PDF, with its links, page numbers, bookmarks, labels and tags."""

import io
from collections.abc import Container

from pikepdf import Array, Dictionary, Name, OutlineItem, Page, Pdf

from rulewright.book.layout.model import Layout, Metadata
from rulewright.book.layout.pagination import Pagination
from rulewright.book.layout.paper import POINTS_PER_MM
from rulewright.book.pdf.annotations import destination, height_of, links_of
from rulewright.book.pdf.forms import add_fields
from rulewright.book.pdf.links import IsNumbered, LinkWriter
from rulewright.book.pdf.page_numbers import PageNumberFont
from rulewright.book.pdf.saving import saved
from rulewright.book.pdf.tags import Tags


class Binder:
    """One PDF in the making. Call the methods that it needs in the order in which they stand here."""

    def __init__(self, pagination: Pagination, metadata: Metadata) -> None:
        self.pagination = pagination
        self.metadata = metadata
        self.pdf = Pdf.new()
        self.tags = Tags(self.pdf)
        # Pages are copied lazily, so their sources must outlive the save.
        self._sources = [_opened(layout) for layout in pagination.layouts]
        # Each layout's pages, of which the first may have to join another's last.
        self._copies: list[list[Page]] = []
        self.pages: list[Page] = []
        for layout, source in zip(pagination.layouts, self._sources, strict=True):
            self.pdf.pages.extend(source.pages)
            copies = list(self.pdf.pages[-layout.pages :])
            self.tags.adopt(source, copies)
            self._copies.append(copies)
            self.pages += copies[1:] if layout.top else copies

    def link(self, font: PageNumberFont, is_numbered: IsNumbered) -> None:
        writer = LinkWriter(self.pagination, self.pages, self.tags, font, is_numbered)
        for placed, copies in zip(self.pagination, self._copies, strict=True):
            for step, page in enumerate(copies):
                writer.write(page, placed.start + step + 1, placed.layout.number_spaces[step])

    def join_shared_pages(self) -> None:
        """Draw the first page of a layout that starts midway on the page where the one before it ends."""
        for number, (placed, copies) in enumerate(zip(self.pagination, self._copies, strict=True)):
            if placed.layout.top:
                self._draw_below(self.pages[placed.start], copies[0], placed.layout.top, Name(f"/Chapter{number}"))
                del self.pdf.pages[placed.start + 1]

    def _draw_below(self, upper: Page, lower: Page, top: float, name: Name) -> None:
        left, bottom, right, _ = map(float, lower.mediabox.as_list())
        form = lower.obj.Contents
        form.Type = Name.XObject
        form.Subtype = Name.Form
        form.Resources = lower.obj.Resources
        form.BBox = Array([left, bottom, right, height_of(lower) - top + 1])
        upper.add_resource(form, Name.XObject, name)
        upper.contents_add(b"q\n", prepend=True)
        upper.contents_add(f"\nQ\n{name} Do\n".encode())
        upper.obj.Annots = Array([*links_of(upper), *links_of(lower)])
        self.tags.move(lower, upper, form)

    def add_margins(self, margins: Layout, shift: float, bare: Container[int]) -> None:
        """Move each page away from the spine, and put its running head and number under it, unless it is `bare`."""
        source = _opened(margins)
        self._sources.append(source)
        for number, (page, frame) in enumerate(zip(self.pages, source.pages, strict=True), 1):
            if number in bare:
                continue
            form = self.pdf.copy_foreign(frame.as_form_xobject())
            form.BBox = page.mediabox
            name = page.add_resource(form, Name.XObject, Name(f"/Margins{number}"))
            move = shift * POINTS_PER_MM * (1 if number % 2 else -1)
            page.contents_add(f"/Artifact BMC q {name} Do Q EMC 1 0 0 1 {move:.3f} 0 cm\n".encode(), prepend=True)
            for link in links_of(page):
                left, top, right, bottom = map(float, link.Rect.as_list())
                link.Rect = Array([left + move, top, right + move, bottom])

    def label_covers(self, front: str, back: str) -> None:
        last = len(self.pages) - 1
        labels = [0, Dictionary(P=front), 1, Dictionary(S=Name.D, St=2), last, Dictionary(P=back)]
        self.pdf.Root.PageLabels = Dictionary(Nums=Array(labels))
        self.pdf.Root.PageLayout = Name.TwoPageRight

    def finish(self) -> bytes:
        add_fields(self.pdf, self.pages, self.pagination, self.tags)
        self._add_bookmarks()
        self.tags.finish()
        return saved(self.pdf, self.metadata)

    def _add_bookmarks(self) -> None:
        with self.pdf.open_outline() as outline:
            open_lists = [(0, outline.root)]
            for placed in self.pagination:
                for mark in placed.layout.bookmarks:
                    while open_lists[-1][0] >= mark.level:
                        open_lists.pop()
                    item = OutlineItem(mark.label, destination(self.pages, placed.moved(mark.position)))
                    item.is_closed = True
                    open_lists[-1][1].append(item)
                    open_lists.append((mark.level, item.children))


def _opened(layout: Layout) -> Pdf:
    return Pdf.open(io.BytesIO(layout.pdf))
