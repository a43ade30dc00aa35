"""Prints books and table aids.

A `PdfRequest` says what to print. `rulebook` and `aids` turn it into layout jobs, whose HTML `content` prepares.
`weasyprint` lays out each job on its own, and `pdf` joins the results and writes in the page numbers. No job depends on
the number of its first page, so `building` lays them out on every core, and later repeats only those that changed.
`bound` prepares the result for a print-on-demand service.
"""

from rulewright.book.bound.copy import BoundCopy, bound_copy
from rulewright.book.building.make import make, make_all
from rulewright.book.pdf.imposition import sections_of
from rulewright.book.request import Download, PdfRequest, file_name, plan
from rulewright.book.weasyprint.loading import PangoMissing

__all__ = [
    "BoundCopy",
    "Download",
    "PangoMissing",
    "PdfRequest",
    "bound_copy",
    "file_name",
    "make",
    "make_all",
    "plan",
    "sections_of",
]
