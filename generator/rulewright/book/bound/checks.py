"""Reads a finished file back, and says where it falls short of a printer's rules."""

import io
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

import pypdfium2
from pikepdf import Name, Object, Page, Pdf, PdfImage, Stream
from PIL import ImageMath

from rulewright.book.bound.contents import POINTS_PER_INCH, paints_of
from rulewright.book.layout.paper import POINTS_PER_MM, paper_named
from rulewright.book.layout.printers import Printer

# In points.
TOLERANCE = 0.3


def interior_shortfalls(interior: bytes, printer: Printer) -> list[str]:
    pdf = Pdf.open(io.BytesIO(interior))
    drawn = pypdfium2.PdfDocument(interior)
    count = len(pdf.pages)
    margin = printer.margin * POINTS_PER_INCH
    gutter = printer.gutter(count) * POINTS_PER_MM
    pages_by_fault = defaultdict(list)
    for number, page in enumerate(pdf.pages, 1):
        left, right = (gutter, margin) if number % 2 else (margin, gutter)
        for fault in _page_faults(page, drawn[number - 1], printer, left, right):
            pages_by_fault[fault].append(number)
    found = list(_book_faults(pdf, printer))
    if printer.last_page_blank and drawn[count - 1].render().to_pil().convert("L").getextrema() != (255, 255):
        found.append("The last page is not blank.")
    return found + [f"{_pages(numbers)}: {fault}" for fault, numbers in pages_by_fault.items()]


def cover_shortfalls(cover: bytes, printer: Printer) -> list[str]:
    pdf = Pdf.open(io.BytesIO(cover))
    margin = printer.margin * POINTS_PER_INCH
    faults = _page_faults(pdf.pages[0], pypdfium2.PdfDocument(cover)[0], printer, margin, margin)
    return [f"The cover: {fault}" for fault in faults]


def _book_faults(pdf: Pdf, printer: Printer) -> Iterator[str]:
    count = len(pdf.pages)
    if not printer.fewest_pages <= count <= printer.most_pages:
        yield f"It has {count} pages, and {printer.name} binds from {printer.fewest_pages} to {printer.most_pages}."
    if count % printer.multiple:
        yield f"Its {count} pages are not a multiple of {printer.multiple}."
    left, bottom, right, top = (float(edge) / POINTS_PER_MM for edge in pdf.pages[0].trimbox.as_list())
    papers = map(paper_named, printer.sizes)
    if not any(abs(right - left - paper.width) + abs(top - bottom - paper.height) < 1 for paper in papers):
        yield f"Its size is not one that {printer.name} is known to offer: {', '.join(printer.sizes)}."


def _page_faults(page: Page, drawn: pypdfium2.PdfPage, printer: Printer, left: float, right: float) -> Iterator[str]:
    """`left` and `right` are the least margins at the sides, in points."""
    paints = paints_of(page)
    if page.obj.get("/Annots"):
        yield "It has links."
    if paints.transparency:
        yield "It has transparency."
    if float(page.trimbox[1]) < printer.bleed * POINTS_PER_INCH - TOLERANCE:
        yield f"Its bleed is under {printer.bleed} inches."
    if not _text_is_inside(page, drawn, left, right, printer.margin * POINTS_PER_INCH):
        yield f"Text comes nearer to an edge than {printer.name} allows."
    coarsest = round(min((ppi for _, ppi in paints.pictures), default=printer.least_ppi))
    if coarsest < printer.least_ppi:
        yield f"A picture has {coarsest} pixels an inch, under {printer.least_ppi}. Use a larger file, or less width."
    if printer.most_ink:
        if paints.other_than_cmyk:
            yield "A color is not CMYK."
        ink = max([paints.ink, *(_ink_of(picture) for picture, _ in paints.pictures)])
        if ink > printer.most_ink:
            yield f"A color has {ink:.0f}% ink, over {printer.most_ink}%."


def _text_is_inside(page: Page, drawn: pypdfium2.PdfPage, left: float, right: float, margin: float) -> bool:
    trim_left, trim_bottom, trim_right, trim_top = map(float, page.trimbox.as_list())
    text = drawn.get_textpage()
    for number in range(text.count_rects()):
        text_left, text_bottom, text_right, text_top = text.get_rect(number)
        spare = (
            text_left - trim_left - left,
            trim_right - text_right - right,
            text_bottom - trim_bottom - margin,
            trim_top - text_top - margin,
        )
        if min(spare) < -TOLERANCE:
            return False
    return True


def _ink_of(picture: Object) -> float:
    """The most that any pixel has, as a percentage."""
    if not isinstance(picture, Stream) or picture.ColorSpace != Name.DeviceCMYK:
        return 0
    inks = dict(zip("cmyk", PdfImage(picture).as_pil_image().split(), strict=True))
    total = ImageMath.lambda_eval(lambda ink: ink["c"] + ink["m"] + ink["y"] + ink["k"], **inks)
    return float(total.getextrema()[1]) / 2.55


def _pages(numbers: Sequence[int]) -> str:
    """Such as "Pages 3, 7–9"."""
    spans = []
    for _, group in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        first, *others = (number for _, number in group)
        spans.append(f"{first}–{others[-1]}" if others else str(first))
    return f"{'Pages' if numbers[1:] else 'Page'} {', '.join(spans)}"
