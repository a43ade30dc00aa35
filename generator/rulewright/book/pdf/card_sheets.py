"""Puts cards on sheets of paper, with cut marks, and with their backs on the other side."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from pikepdf import Page, Pdf

from rulewright.book.layout.model import Metadata
from rulewright.book.layout.paper import DESK_MARGIN, POINTS_PER_MM, Paper
from rulewright.book.pdf.imposition import blank_sheet, place
from rulewright.book.pdf.saving import saved
from rulewright.problems import RulewrightError

# In millimeters.
MARK_GAP = 1
MARK_LENGTH = 4


@dataclass(frozen=True)
class CardPage:
    pdf: bytes
    page: int


def on_sheets(
    fronts: Sequence[CardPage], backs: Sequence[CardPage], card: Paper, paper: Paper, metadata: Metadata
) -> bytes:
    """As many cards as fit each sheet, edge to edge so that one cut serves two. Sheets flip on their long edge."""
    across = int((paper.width - 2 * DESK_MARGIN) // card.width)
    down = int((paper.height - 2 * DESK_MARGIN) // card.height)
    if not across * down:
        raise RulewrightError(f"A {card.name.lower()} card does not fit on {paper.name} paper.")
    # The cuts, from the left and from the top.
    xs = [(paper.width - across * card.width) / 2 + step * card.width for step in range(across + 1)]
    ys = [(paper.height + down * card.height) / 2 - step * card.height for step in range(down + 1)]
    places = [(x, y) for y in ys[1:] for x in xs[:-1]]
    if paper.width <= paper.height:
        turned = [(paper.width - card.width - x, y) for x, y in places]
    else:
        turned = [(x, paper.height - card.height - y) for x, y in places]
    opened = cache(lambda pdf: Pdf.open(io.BytesIO(pdf)))
    sheets = Pdf.new()

    def add_side(cards: Sequence[CardPage], corners: Sequence[tuple[float, float]]) -> Page:
        sheet = blank_sheet(sheets, paper.width, paper.height)
        for number, (each, corner) in enumerate(zip(cards, corners, strict=False)):
            place(sheets, sheet, opened(each.pdf).pages[each.page], f"Card{number}", *corner)
        return sheet

    for start in range(0, len(fronts), len(places)):
        add_side(fronts[start : start + len(places)], places).contents_add(_cut_marks(xs, ys))
        if backs:
            add_side(backs[start : start + len(places)], turned)
    return saved(sheets, metadata)


def _cut_marks(xs: Sequence[float], ys: Sequence[float]) -> bytes:
    near = MARK_GAP
    far = MARK_GAP + MARK_LENGTH
    lines = []
    for x in xs:
        lines += [(x, ys[0] + near, x, ys[0] + far), (x, ys[-1] - near, x, ys[-1] - far)]
    for y in ys:
        lines += [(xs[0] - near, y, xs[0] - far, y), (xs[-1] + near, y, xs[-1] + far, y)]
    strokes = ("{:.2f} {:.2f} m {:.2f} {:.2f} l S".format(*(mm * POINTS_PER_MM for mm in line)) for line in lines)
    return f"q 0.3 w {' '.join(strokes)} Q\n".encode()
