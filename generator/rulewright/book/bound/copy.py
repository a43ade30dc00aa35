"""Makes a bound copy's interior and cover."""

import io
import re
from dataclasses import dataclass, replace

from pikepdf import Pdf

from rulewright.book.bound import checks
from rulewright.book.bound.finishing import for_press
from rulewright.book.building.make import Warn, make
from rulewright.book.building.schedule import Progress
from rulewright.book.layout.paper import paper_named
from rulewright.book.layout.printers import printers
from rulewright.book.request import PdfRequest
from rulewright.pages import publish
from rulewright.source.library import Library

# Counting the margins as paper. Two real games came to about 0.052 on small pages, and large ones hold more.
LETTERS_PER_SQUARE_MM = 0.052
TAG = re.compile("<[^>]*>")


@dataclass(frozen=True)
class BoundCopy:
    """There is no `cover` until the width of its `spine`, in millimeters, is known."""

    interior: bytes
    pages: int
    cover: bytes | None
    spine: float | None
    shortfalls: list[str]


def bound_copy(
    library: Library, request: PdfRequest, progress: Progress | None = None, warn: Warn | None = None
) -> BoundCopy:
    """The request names a `printer`. Its `spine`, if it has one, takes the place of that printer's formula."""
    assert request.printer
    printer = printers()[request.printer]
    planned = _estimated_pages(library, request)
    while True:
        (book,) = make(library, [replace(request, pages=planned, spine=None)], progress, warn)
        pages = len(Pdf.open(io.BytesIO(book)).pages)
        # A wider gutter makes the book longer, which may call for a wider one again.
        if printer.gutter(pages) <= printer.gutter(planned):
            break
        planned = pages
    interior = for_press(book, printer, is_cover=False)
    shortfalls = checks.interior_shortfalls(interior, printer)
    spine = request.spine or printer.spine_width(pages)
    if spine is None:
        return BoundCopy(interior, pages, None, None, shortfalls)
    (cover,) = make(library, [replace(request, pages=pages, spine=spine)], warn=warn)
    cover = for_press(cover, printer, is_cover=True)
    return BoundCopy(interior, pages, cover, spine, shortfalls + checks.cover_shortfalls(cover, printer))


def _estimated_pages(library: Library, request: PdfRequest) -> int:
    """A good guess saves laying the book out twice."""
    paper = paper_named(request.paper)
    chapters = publish(library, paper=True).chapters(library.game(request.game).id)
    letters = sum(len(TAG.sub("", page.markdown)) for page in chapters)
    return round(letters / (LETTERS_PER_SQUARE_MM * paper.width * paper.height))
