"""Lays a text field over each blank of a sheet, so that it can be filled in on a computer."""

from collections.abc import Sequence

from pikepdf import Array, Dictionary, Name, Object, Page, Pdf

from rulewright.book.layout.model import FormField
from rulewright.book.layout.pagination import Pagination
from rulewright.book.pdf.annotations import height_of, links_of
from rulewright.book.pdf.tags import Tags

PRINTED = 4
LEFT = 0
CENTERED = 1
# In points: a blank narrower than this holds a number.
NARROW = 70
# Size 0 asks the viewer for the largest type that fits.
APPEARANCE = "/Helv 0 Tf 0 g"


def add_fields(pdf: Pdf, pages: Sequence[Page], pagination: Pagination, tags: Tags) -> None:
    widgets: list[Object] = []
    for placed in pagination:
        for field in placed.layout.fields:
            page = pages[placed.start + field.page]
            widget = pdf.make_indirect(_widget(field, f"field{len(widgets) + 1}", page))
            page.obj.Annots = Array([*links_of(page), widget])
            tags.add_field(widget, page)
            widgets.append(widget)
    if widgets:
        font = Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.Helvetica, Encoding=Name.WinAnsiEncoding)
        resources = Dictionary(Font=Dictionary(Helv=pdf.make_indirect(font)))
        pdf.Root.AcroForm = pdf.make_indirect(Dictionary(Fields=Array(widgets), DA=APPEARANCE, DR=resources))


def _widget(field: FormField, name: str, page: Page) -> Dictionary:
    left, top, right, bottom = field.box
    height = height_of(page)
    return Dictionary(
        Type=Name.Annot,
        Subtype=Name.Widget,
        FT=Name.Tx,
        T=name,
        TU=field.label,
        P=page.obj,
        F=PRINTED,
        DA=APPEARANCE,
        Q=CENTERED if right - left < NARROW else LEFT,
        Rect=Array([round(edge, 2) for edge in (left + 1, height - bottom + 1, right - 1, height - top - 1)]),
    )
