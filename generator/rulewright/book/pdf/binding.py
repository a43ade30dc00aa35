"""Joins layouts into one PDF, with its links, page numbers, bookmarks, labels and tags."""

import io
from collections.abc import Iterator

from pikepdf import Array, Dictionary, Name, Object, OutlineItem, Page, Pdf

from rulewright.book.layout.model import LINK, PAGE_NUMBER, Layout, Metadata, NumberSpace, Position
from rulewright.book.layout.pagination import Pagination
from rulewright.book.layout.paper import POINTS_PER_MM
from rulewright.book.pdf.page_numbers import PageNumberFont
from rulewright.book.pdf.saving import saved
from rulewright.book.pdf.tags import Tags


class Binder:
    """One PDF in the making."""

    def __init__(self, pagination: Pagination, metadata: Metadata) -> None:
        self.pagination = pagination
        self.metadata = metadata
        self.pdf = Pdf.new()
        self.tags = Tags(self.pdf)
        # Pages are copied lazily, so their sources must outlive the save.
        self._sources = [_opened(layout) for layout in pagination.layouts]
        # Every layout's pages, of which the first may have to join another's last.
        self._copied_pages: list[list[Page]] = []
        self.pages: list[Page] = []
        for layout, source in zip(pagination.layouts, self._sources, strict=True):
            self.pdf.pages.extend(source.pages)
            copies = list(self.pdf.pages[-layout.pages :])
            self.tags.adopt(source, copies)
            self._copied_pages.append(copies)
            self.pages += copies[1:] if layout.top else copies

    def link(self, digits: PageNumberFont) -> None:
        """Point each link at its page, and write that page's number where room was left for it."""
        for layout, copies in zip(self.pagination.layouts, self._copied_pages, strict=True):
            for page, number_spaces in zip(copies, layout.number_spaces, strict=True):
                if numbers := dict(self._link_page(page, iter(number_spaces))):
                    digits.write(page, numbers)

    def join_shared_pages(self) -> None:
        """Draw the first page of a chapter that starts midway on the page where the one before it ends."""
        for number, (placed, (guest, *_)) in enumerate(zip(self.pagination, self._copied_pages, strict=True)):
            if placed.layout.top:
                host, form = self.pages[placed.start], guest.obj.Contents
                _, _, width, height = map(float, guest.mediabox.as_list())
                form.Type, form.Subtype, form.Resources = Name.XObject, Name.Form, guest.obj.Resources
                form.BBox = Array([0, 0, width, height - placed.layout.top + 1])
                name = host.add_resource(form, Name.XObject, Name(f"/Chapter{number}"))
                host.contents_add(b"q\n", prepend=True)
                host.contents_add(f"\nQ {name} Do\n".encode())
                host.obj.Annots = Array([*_links(host), *_links(guest)])
                self.tags.move(guest, host, form)
                del self.pdf.pages[placed.start + 1]

    def _link_page(
        self, page: Page, number_spaces: Iterator[NumberSpace]
    ) -> Iterator[tuple[int, tuple[NumberSpace, int]]]:
        for link in _links(page):
            url = str(link.A.URI) if "/A" in link else ""
            if url.startswith((LINK, PAGE_NUMBER)):
                space = next(number_spaces) if url.startswith(PAGE_NUMBER) else None
                del link.A
                if position := self.pagination.find(url.partition(":")[2]):
                    link.Dest = self._destination(position)
                    link.Contents = f"Page {position.page + 1}"
                    if space:
                        yield self.tags.mark_of(link), (space, position.page + 1)

    def add_margins(self, margins: Layout, shift: float, *, covers: bool) -> None:
        """Move each page away from the spine, and put its running head and number under it. Covers stay put."""
        source = _opened(margins)
        self._sources.append(source)
        for number, (page, frame) in enumerate(zip(self.pages, source.pages, strict=True), 1):
            if covers and number in (1, len(self.pages)):
                continue
            name = page.add_resource(
                self.pdf.copy_foreign(frame.as_form_xobject()), Name.XObject, Name(f"/Margins{number}")
            )
            move = shift * POINTS_PER_MM * (1 if number % 2 else -1)
            page.contents_add(f"/Artifact BMC q {name} Do Q EMC 1 0 0 1 {move:.3f} 0 cm\n".encode(), prepend=True)
            for link in _links(page):
                left, top, right, bottom = map(float, link.Rect.as_list())
                link.Rect = Array([left + move, top, right + move, bottom])

    def label_covers(self) -> None:
        last = len(self.pages) - 1
        labels = [0, Dictionary(P="Cover"), 1, Dictionary(S=Name.D, St=2), last, Dictionary(P="Back cover")]
        self.pdf.Root.PageLabels = Dictionary(Nums=Array(labels))
        self.pdf.Root.PageLayout = Name.TwoPageRight

    def finish(self) -> bytes:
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
                    item = OutlineItem(mark.label, self._destination(placed.moved(mark.position)))
                    item.is_closed = True
                    open_lists[-1][1].append(item)
                    open_lists.append((mark.level, item.children))

    def _destination(self, position: Position) -> Array:
        page: Object = self.pages[position.page].obj
        return Array(
            [page, Name.XYZ, round(max(0, position.x - 12)), round(float(page.MediaBox[3]) - position.y + 6), None]
        )


def _links(page: Page) -> list[Object]:
    return list(page.obj.get("/Annots", Array()).as_list())


def _opened(layout: Layout) -> Pdf:
    return Pdf.open(io.BytesIO(layout.pdf))
