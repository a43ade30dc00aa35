"""Puts small pages on sheets of paper, in the order of a folded booklet."""

import io
from dataclasses import dataclass
from itertools import pairwise
from math import ceil

from pikepdf import Name, OutlineItem, Page, Pdf

from dicewright.language import _
from rulewright.book.layout.model import Metadata
from rulewright.book.layout.paper import POINTS_PER_MM, Paper
from rulewright.book.pdf.saving import saved


@dataclass(frozen=True)
class Booklet:
    """A booklet on this paper, in sections of at most so many sheets."""

    paper: Paper
    most_sheets: int

    def first_pages(self, pages: int) -> list[int]:
        """Where each section starts, from 0, when they are as alike as can be. `pages` is a multiple of four."""
        sheets = pages // 4
        sections = ceil(sheets / self.most_sheets)
        return [4 * ceil(sheets * section / sections) for section in range(sections)]


def booklet(book: bytes, folding: Booklet, metadata: Metadata) -> bytes:
    """Two pages a side, in the order that reads right when each section is folded, with a bookmark for each."""
    source = Pdf.open(io.BytesIO(book))
    sheets = Pdf.new()
    paper = folding.paper
    pages = list(source.pages)
    sections = list(pairwise([*folding.first_pages(len(pages)), len(pages)]))
    for start, end in sections:
        for side in range((end - start) // 2):
            pair = [pages[end - 1 - side], pages[start + side]]
            sheet = blank_sheet(sheets, paper.height, paper.width)
            for half, page in enumerate(reversed(pair) if side % 2 else pair):
                place(sheets, sheet, page, f"Half{half}", half * paper.height / 2, 0)
    with sheets.open_outline() as outline:
        for start, end in sections:
            first = start // 4 + 1
            last = end // 4
            title = _("Sheets {first}–{last}") if first < last else _("Sheet {last}")
            outline.root.append(OutlineItem(title.format(first=first, last=last), start // 2))
    return saved(sheets, metadata)


def sections_of(booklet: bytes) -> list[str]:
    """Which sheets are folded together, such as "Sheets 1–10"."""
    with Pdf.open(io.BytesIO(booklet)) as pdf:
        return [item.title for item in pdf.open_outline().root]


def blank_sheet(pdf: Pdf, width: float, height: float) -> Page:
    return pdf.add_blank_page(page_size=(width * POINTS_PER_MM, height * POINTS_PER_MM))


def place(pdf: Pdf, sheet: Page, page: Page, label: str, x: float, y: float) -> None:
    """Draw a page on a sheet, with its bottom left corner so many millimeters from the sheet's."""
    # pikepdf's own add_overlay picks a random name, and two builds would then differ.
    name = sheet.add_resource(pdf.copy_foreign(page.as_form_xobject()), Name.XObject, Name(f"/{label}"))
    sheet.contents_add(f"q 1 0 0 1 {x * POINTS_PER_MM:.2f} {y * POINTS_PER_MM:.2f} cm {name} Do Q\n".encode())
