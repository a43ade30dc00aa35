"""Prints books and table aids.

`catalog` says what to print. `volume` and `aids` turn each order into runs of HTML, `typesetting` lays each run out on
its own, and `binding` joins the results and writes in the page numbers. No run depends on the number of the page where
it starts, so `press` lays them out on every core, once, and after a change repeats only those that changed or moved.
"""

from rulewright.book.catalog import Download, Order, file_name, plan
from rulewright.book.imposition import sections_of
from rulewright.book.press import make, make_all
from rulewright.book.runs import PangoMissing

__all__ = ["Download", "Order", "PangoMissing", "file_name", "make", "make_all", "plan", "sections_of"]
