"""What print-on-demand services ask of a book. The figures and their sources are in printers.yaml."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml
from pydantic import TypeAdapter

from rulewright.book.layout.paper import MM_PER_INCH, MM_PER_UNIT, Paper
from rulewright.problems import RulewrightError

WIDTH = re.compile(r"(\d*\.?\d+)(in|cm|mm)?")
# In millimeters.
THINNEST_SPINE = 1
THICKEST_SPINE = 75


@dataclass(frozen=True)
class Spine:
    per_page: float
    extra: float


@dataclass(frozen=True)
class Printer:
    """Lengths are in inches. One that limits ink to a percentage, `most_ink`, takes CMYK."""

    name: str
    sizes: tuple[str, ...]
    bleed: float
    bleeds_at_spine: bool
    margin: float
    gutters: dict[int, float]
    fewest_pages: int
    multiple: int
    spine_text_from: int
    least_ppi: int
    spine: Spine | None = None
    last_page_blank: bool = False
    most_ink: int | None = None

    @property
    def most_pages(self) -> int:
        return max(self.gutters)

    def gutter(self, pages: int) -> float:
        """The least margin at the spine of a book this long, in millimeters."""
        enough = (inches for most, inches in self.gutters.items() if pages <= most)
        return next(enough, self.gutters[self.most_pages]) * MM_PER_INCH

    def spine_width(self, pages: int) -> float | None:
        """In millimeters, if the printer publishes a formula."""
        if self.spine is None:
            return None
        return (pages * self.spine.per_page + self.spine.extra) * MM_PER_INCH

    def paper(self, size: Paper, pages: int) -> Paper:
        """A paper with the margins and bleed that a book this long needs."""
        # A little is added, since a slanted or accented letter may reach past its box.
        safe = self.margin * MM_PER_INCH + 0.6
        return size.for_binding(safe, self.gutter(pages), self.bleed * MM_PER_INCH)


def spine_named(typed: str) -> float:
    """A width such as "8mm", in millimeters. Without a unit, one under 1 can only be in inches."""
    width = WIDTH.fullmatch("".join(typed.lower().split()).replace(",", ".").replace('"', "in"))
    if width and (width[2] or float(width[1]) < 1):
        millimeters = float(width[1]) * MM_PER_UNIT[width[2] or "in"]
        if THINNEST_SPINE <= millimeters <= THICKEST_SPINE:
            return millimeters
    raise RulewrightError(
        f'"{typed}" is not the width of a spine. '
        f"Give one from {THINNEST_SPINE} to {THICKEST_SPINE} mm with its unit, such as 0.31in or 8mm."
    )


@cache
def printers() -> dict[str, Printer]:
    figures = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
    return TypeAdapter(dict[str, Printer]).validate_python(figures)
