"""Joins proofs into one PDF, with its links, page numbers, bookmarks, labels and tags."""

import io
from collections.abc import Iterator
from dataclasses import dataclass

from pikepdf import Array, Dictionary, Name, Object, ObjectStreamMode, OutlineItem, Page, Pdf, StreamDecodeLevel

from rulewright.book.folios import Numerals
from rulewright.book.gathering import Gathering
from rulewright.book.paper import POINTS_PER_MM
from rulewright.book.runs import FOLIO, LINK, Proof, Slot, Spot
from rulewright.book.tags import Tags


@dataclass(frozen=True)
class Imprint:
    title: str
    author: str
    subject: str


class Binder:
    """One PDF in the making."""

    def __init__(self, gathering: Gathering, imprint: Imprint) -> None:
        self.gathering = gathering
        self.imprint = imprint
        self.pdf = Pdf.new()
        self.tags = Tags(self.pdf)
        # Pages are copied lazily, so their sources must outlive the save.
        self._sources = [_opened(proof) for proof in gathering.proofs]
        # Every proof's pages, of which the first may have to join another's last.
        self._leaves: list[list[Page]] = []
        self.pages: list[Page] = []
        for proof, source in zip(gathering.proofs, self._sources, strict=True):
            self.pdf.pages.extend(source.pages)
            leaves = list(self.pdf.pages[-proof.pages :])
            self.tags.adopt(source, leaves)
            self._leaves.append(leaves)
            self.pages += leaves[1:] if proof.top else leaves

    def link(self, numerals: Numerals) -> None:
        """Point each link at its page, and write that page's number where room was left for it."""
        for proof, leaves in zip(self.gathering.proofs, self._leaves, strict=True):
            for leaf, slots in zip(leaves, proof.slots, strict=True):
                if numbers := dict(self._link_page(leaf, iter(slots))):
                    numerals.write(leaf, numbers)

    def join_shared_pages(self) -> None:
        """Draw the first page of a chapter that starts midway on the page where the one before it ends."""
        for number, (placed, (guest, *_)) in enumerate(zip(self.gathering, self._leaves, strict=True)):
            if placed.proof.top:
                host, form = self.pages[placed.start], guest.obj.Contents
                _, _, width, height = map(float, guest.mediabox.as_list())
                form.Type, form.Subtype, form.Resources = Name.XObject, Name.Form, guest.obj.Resources
                form.BBox = Array([0, 0, width, height - placed.proof.top + 1])
                name = host.add_resource(form, Name.XObject, Name(f"/Chapter{number}"))
                host.contents_add(b"q\n", prepend=True)
                host.contents_add(f"\nQ {name} Do\n".encode())
                host.obj.Annots = Array([*_links(host), *_links(guest)])
                self.tags.move(guest, host, form)
                del self.pdf.pages[placed.start + 1]

    def _link_page(self, page: Page, slots: Iterator[Slot]) -> Iterator[tuple[int, tuple[Slot, int]]]:
        for link in _links(page):
            url = str(link.A.URI) if "/A" in link else ""
            if url.startswith((LINK, FOLIO)):
                slot = next(slots) if url.startswith(FOLIO) else None
                del link.A
                if spot := self.gathering.find(url.partition(":")[2]):
                    link.Dest = self._destination(spot)
                    link.Contents = f"Page {spot.page + 1}"
                    if slot:
                        yield self.tags.mark_of(link), (slot, spot.page + 1)

    def furnish(self, furniture: Proof, shift: float, *, covers: bool) -> None:
        """Move each page away from the spine, and put its running head and number under it. Covers stay put."""
        source = _opened(furniture)
        self._sources.append(source)
        for number, (page, leaf) in enumerate(zip(self.pages, source.pages, strict=True), 1):
            if covers and number in (1, len(self.pages)):
                continue
            name = page.add_resource(
                self.pdf.copy_foreign(leaf.as_form_xobject()), Name.XObject, Name(f"/Furniture{number}")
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
        return saved(self.pdf, self.imprint)

    def _add_bookmarks(self) -> None:
        with self.pdf.open_outline() as outline:
            open_lists = [(0, outline.root)]
            for placed in self.gathering:
                for mark in placed.proof.bookmarks:
                    while open_lists[-1][0] >= mark.level:
                        open_lists.pop()
                    item = OutlineItem(mark.label, self._destination(placed.moved(mark.spot)))
                    item.is_closed = True
                    open_lists[-1][1].append(item)
                    open_lists.append((mark.level, item.children))

    def _destination(self, spot: Spot) -> Array:
        page: Object = self.pages[spot.page].obj
        return Array([page, Name.XYZ, round(max(0, spot.x - 12)), round(float(page.MediaBox[3]) - spot.y + 6), None])


def _links(page: Page) -> list[Object]:
    return list(page.obj.get("/Annots", Array()).as_list())


def _opened(proof: Proof) -> Pdf:
    return Pdf.open(io.BytesIO(proof.pdf))


def saved(pdf: Pdf, imprint: Imprint) -> bytes:
    """The file's bytes, which hold no date and nothing random."""
    pdf.Root.Lang = "en"
    pdf.Root.ViewerPreferences = Dictionary(DisplayDocTitle=True, PrintScaling=Name("/None"))
    pdf.docinfo = pdf.make_indirect(
        Dictionary(Title=imprint.title, Author=imprint.author, Subject=imprint.subject, Creator="Rulewright")
    )
    output = io.BytesIO()
    pdf.save(
        output,
        min_version="1.7",
        deterministic_id=True,
        object_stream_mode=ObjectStreamMode.generate,
        stream_decode_level=StreamDecodeLevel.none,
    )
    return output.getvalue()
