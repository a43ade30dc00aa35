"""How wide text will be, without laying it out."""

from collections.abc import Mapping
from functools import cache

from fontTools.ttLib import TTFont
from lxml.html import HtmlElement

from rulewright import shipped
from rulewright.book.layout.markup import words_of


def width_of(text: str) -> float:
    """In ems of the semibold, which headings and names are set in, so that no estimate is too small."""
    advances = _advances()
    return sum(advances.get(letter, 1) for letter in text)


def is_bundled(letter: str) -> bool:
    return letter in _advances()


def line_width(element: HtmlElement) -> float:
    """An element's words on one line. A mark's capitals make it a little wider than its word."""
    return width_of(words_of(element)) + 0.2 * len(element.find_class("mark"))


@cache
def _advances() -> Mapping[str, float]:
    font = TTFont(shipped.SOURCE_SANS / "TTF" / "SourceSans3-Semibold.ttf", lazy=True)
    metrics = font["hmtx"]
    em = font["head"].unitsPerEm
    return {chr(code): metrics[glyph][0] / em for code, glyph in font.getBestCmap().items()}
