"""Reports on the fonts that drew a document.

Pango turns to the machine's own fonts without a word. That is right for a letter that the bundled fonts lack, such as
those of a Japanese name. For any other it means that a style named a font that another machine may not have.
"""

import re
from collections.abc import Iterator
from typing import Any

from weasyprint import Document

from rulewright.book.layout.markup import parsed
from rulewright.book.layout.measure import is_bundled
from rulewright.book.layout.model import LayoutJob

FAMILY = re.compile(r"""@font-face\s*{[^}]*?font-family:\s*["']?([^"';]+)""")
QUOTED_LETTERS = 20


def needs_machine_fonts(document: Document, job: LayoutJob) -> bool:
    """Whether a written document would look different with other fonts installed."""
    return bool(_missing(document) or _machine_fonts(document, job))


def _missing(document: Document) -> str:
    """The letters of a written document that no font has. Each is drawn as a box, and can still be copied as text."""
    return "".join(dict.fromkeys(chr(code) for font in document.fonts.values() for code in font.missing))


def warnings(document: Document, job: LayoutJob) -> Iterator[str]:
    if letters := _missing(document):
        first = letters[0]
        others = f" or {len(letters) - 1} more" if letters[1:] else ""
        yield (
            f"{job.source}: warning: No font on this machine has {first} (U+{ord(first):04X}){_place(first, job)}"
            f"{others}, so boxes are printed. Install a font for that script, such as Noto, and print again."
        )
    for family in sorted(_needless_machine_fonts(document, job)):
        cause = f"A style or a picture uses this machine's {family}"
        yield f"{job.source}: warning: {cause}, so the page may differ elsewhere."


def _place(letter: str, job: LayoutJob) -> str:
    for text in parsed(job.html).itertext():
        if (at := text.find(letter)) >= 0:
            return f' in "{" ".join(text[max(0, at - QUOTED_LETTERS) : at + QUOTED_LETTERS].split())}"'
    return ""


def _machine_fonts(document: Document, job: LayoutJob) -> list[Any]:
    declared = FAMILY.findall("".join(sheet.text for sheet in job.css))
    return [font for font in document.fonts.values() if font.family not in declared]


def _needless_machine_fonts(document: Document, job: LayoutJob) -> set[str]:
    """Spaces, signs and accents are set in the font of the letter before them, so only letters and digits count."""
    return {
        font.family
        for font in _machine_fonts(document, job)
        if any(text.isalnum() and all(map(is_bundled, text)) for text in font.to_unicode.values())
    }
