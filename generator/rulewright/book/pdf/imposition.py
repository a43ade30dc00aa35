"""Puts small pages on sheets of paper: a booklet to fold, or cards to cut."""

import io
from dataclasses import dataclass
from itertools import pairwise
from math import ceil

from pikepdf import Name, OutlineItem, Page, Pdf

from rulewright.book.layout.model import Metadata
from rulewright.book.layout.paper import CARD, POINTS_PER_MM, Paper
from rulewright.book.pdf.saving import saved

PRINTER_MARGIN = 5
MARK_GAP, MARK_LENGTH = 1, 4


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
    """Two pages a side, in the request that reads right when each section is folded, with a bookmark for each."""
    source, sheets, paper = Pdf.open(io.BytesIO(book)), Pdf.new(), folding.paper
    pages = list(source.pages)
    sections = list(pairwise([*folding.first_pages(len(pages)), len(pages)]))
    for start, end in sections:
        for side in range((end - start) // 2):
            pair = [pages[end - 1 - side], pages[start + side]]
            sheet = _blank(sheets, paper.height, paper.width)
            for half, page in enumerate(reversed(pair) if side % 2 else pair):
                _place(sheets, sheet, page, f"Half{half}", half * paper.height / 2, 0)
    with sheets.open_outline() as outline:
        for start, end in sections:
            first, last = start // 4 + 1, end // 4
            outline.root.append(OutlineItem(f"Sheets {first}–{last}" if first < last else f"Sheet {last}", start // 2))
    return saved(sheets, metadata)


def sections_of(booklet: bytes) -> list[str]:
    """Which sheets are folded together, such as "Sheets 1–10"."""
    with Pdf.open(io.BytesIO(booklet)) as pdf:
        return [item.title for item in pdf.open_outline().root]


def card_sheets(cards: bytes, paper: Paper, metadata: Metadata) -> bytes:
    """As many cards as fit each sheet, edge to edge so that one cut serves two."""
    source, sheets = Pdf.open(io.BytesIO(cards)), Pdf.new()
    across = int((paper.width - 2 * PRINTER_MARGIN) // CARD.width)
    down = int((paper.height - 2 * PRINTER_MARGIN) // CARD.height)
    xs = [(paper.width - across * CARD.width) / 2 + step * CARD.width for step in range(across + 1)]
    ys = [(paper.height + down * CARD.height) / 2 - step * CARD.height for step in range(down + 1)]
    for number, card in enumerate(source.pages):
        row, column = divmod(number % (across * down), across)
        if row == column == 0:
            sheet = _blank(sheets, paper.width, paper.height)
            sheet.contents_add(_cut_marks(xs, ys))
        _place(sheets, sheet, card, f"Card{number}", xs[column], ys[row + 1])
    return saved(sheets, metadata)


def _cut_marks(xs: list[float], ys: list[float]) -> bytes:
    near, far = MARK_GAP, MARK_GAP + MARK_LENGTH
    lines = [(x, y + near * out, x, y + far * out) for x in xs for y, out in ((ys[0], 1), (ys[-1], -1))]
    lines += [(x + near * out, y, x + far * out, y) for y in ys for x, out in ((xs[0], -1), (xs[-1], 1))]
    strokes = ("{:.2f} {:.2f} m {:.2f} {:.2f} l S".format(*(mm * POINTS_PER_MM for mm in line)) for line in lines)
    return f"q 0.3 w {' '.join(strokes)} Q\n".encode()


def _blank(pdf: Pdf, width: float, height: float) -> Page:
    return pdf.add_blank_page(page_size=(width * POINTS_PER_MM, height * POINTS_PER_MM))


def _place(pdf: Pdf, sheet: Page, page: Page, label: str, x: float, y: float) -> None:
    # pikepdf's own add_overlay picks a random name, and two builds would then differ.
    name = sheet.add_resource(pdf.copy_foreign(page.as_form_xobject()), Name.XObject, Name(f"/{label}"))
    sheet.contents_add(f"q 1 0 0 1 {x * POINTS_PER_MM:.2f} {y * POINTS_PER_MM:.2f} cm {name} Do Q\n".encode())
