"""Turns a PDF for reading into one for a press: its pages cut to the bleed, with no links and no transparency."""

import io

from pikepdf import Array, Dictionary, Name, Object, Page, Pdf, parse_content_stream

from rulewright.book.bound import cmyk, transparency
from rulewright.book.layout.printers import Printer

ONLY_FOR_SCREENS = ("/Outlines", "/StructTreeRoot", "/MarkInfo", "/PageLabels", "/Annots", "/StructParents")


def for_press(book: bytes, printer: Printer, *, is_cover: bool) -> bytes:
    pdf = Pdf.open(io.BytesIO(book))
    for owner in (pdf.Root, *(page.obj for page in pdf.pages)):
        for key in ONLY_FOR_SCREENS:
            if key in owner:
                del owner[key]
    for number, page in enumerate(pdf.pages, 1):
        at_spine = is_cover or printer.bleeds_at_spine
        _set_boxes(page, bleeds_left=at_spine or number % 2 == 0, bleeds_right=at_spine or number % 2 == 1)
    transparency.flatten(pdf)
    pruned: set[tuple[int, int]] = set()
    for page in pdf.pages:
        _drop_undrawn(page.obj, pruned)
    if printer.most_ink:
        cmyk.convert(pdf, printer.most_ink)
    output = io.BytesIO()
    pdf.save(output, deterministic_id=True)
    return output.getvalue()


def _set_boxes(page: Page, *, bleeds_left: bool, bleeds_right: bool) -> None:
    """WeasyPrint puts the bleed below zero, where some presses' software does not look. This starts it at zero."""
    _, _, width, height = map(float, page.trimbox.as_list())
    bleed = -float(page.mediabox[1])
    left = bleed if bleeds_left else 0
    right = bleed if bleeds_right else 0
    page.contents_add(f"q\n1 0 0 1 {left:.3f} {bleed:.3f} cm\n".encode(), prepend=True)
    page.contents_add(b"\nQ\n")
    page.obj.MediaBox = page.obj.BleedBox = Array([0, 0, left + width + right, height + 2 * bleed])
    page.obj.TrimBox = Array([left, bleed, left + width, bleed + height])


def _drop_undrawn(owner: Object, pruned: set[tuple[int, int]]) -> None:
    """Keep among the resources of a page or a form only the forms and pictures that it draws.

    pikepdf's own way drops too much where a form shares its resources with a page.
    """
    if owner.objgen in pruned:
        return
    pruned.add(owner.objgen)
    names = sorted({str(instruction.operands[0]) for instruction in parse_content_stream(owner, "Do")})
    drawn = {name: owner.Resources.XObject[name] for name in names}
    owner.Resources = Dictionary({**dict(owner.Resources.items()), "/XObject": Dictionary(drawn)})
    for each in drawn.values():
        if each.Subtype == Name.Form:
            _drop_undrawn(each, pruned)
