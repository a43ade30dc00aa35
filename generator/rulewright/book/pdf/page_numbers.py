"""Writes page numbers into the room that layout left for them, and closes whatever room is not used.

That room is hidden text, which leaves an empty piece of marked content in its page. The number goes inside that, so it
is tagged, and is read and copied in its place in the sentence.
"""

import io
import re
from collections.abc import Mapping
from dataclasses import dataclass
from string import digits

from pikepdf import Name, Page, Pdf

from rulewright.book.layout.model import Layout, NumberSpace

EMPTY_MARK = re.compile(rb"(<</MCID (\d+)>>\s+BDC\s)(?=EMC)")


@dataclass(frozen=True)
class Filling:
    """What goes in a NumberSpace: drawing commands, and how many CSS pixels the rest of the line moves left."""

    drawing: str
    closed: float


def letters_needed(prefix: str) -> str:
    """Each letter that a page number may have, once."""
    return "".join(dict.fromkeys(prefix + digits))


class PageNumberFont:
    """The font of page numbers, taken from a `sample` layout that shows nothing but `letters`."""

    def __init__(self, sample: Layout, letters: str, pdf: Pdf) -> None:
        self._source = Pdf.open(io.BytesIO(sample.pdf))
        page = self._source.pages[0]
        (font,) = (font for _, font in page.Resources.Font.items())
        shown = "".join(re.findall(r"<(\w+)>", page.Contents.read_bytes().decode()))
        self._glyphs = dict(zip(letters, re.findall("....", shown), strict=True))
        self._font = pdf.copy_foreign(font)
        ranges = list(font.DescendantFonts[0].W.as_list())
        widths = {
            f"{int(first) + step:04x}": int(width) / 1000
            for first, listed in zip(ranges[::2], ranges[1::2], strict=True)
            for step, width in enumerate(listed.as_list())
        }
        self._widths = {letter: widths[glyph] for letter, glyph in self._glyphs.items()}

    def filling(self, space: NumberSpace, number: int | None) -> Filling:
        """In running text, the line closes up after the number. A bare number, as in the contents, is flush right."""
        if number is None:
            return Filling("", space.right - space.left)
        sample = space.sample.strip()
        prefix = sample.rstrip("0")
        text = f"{prefix}{number}"
        room = self._width(sample) * space.size
        width = self._width(text) * space.size
        spare = max(0, room - width)
        closed = 0 if space.sample.isdecimal() else spare
        x = space.right - room + spare - closed
        # A number with more digits than planned is narrowed.
        matrix = f"{min(1, room / width):.3f} 0 0 -1 {x:.3f} {space.baseline:.3f}"
        color = " ".join(f"{part:.3f}" for part in space.color)
        glyphs = "".join(self._glyphs[letter] for letter in text)
        drawing = f"q\n{color} rg\nBT\n/PageNumber {space.size:.3f} Tf\n{matrix} Tm\n<{glyphs}> Tj\nET\nQ\n"
        return Filling(drawing, closed)

    def write(self, page: Page, fillings: Mapping[int, Filling]) -> None:
        """`fillings` is by the number of each space's marked content."""

        def filled(mark: re.Match[bytes]) -> bytes:
            filling = fillings.get(int(mark[2]))
            if filling is None:
                return mark[1]
            move = f"1 0 0 1 {-filling.closed:.3f} 0 cm\n" if filling.closed else ""
            return mark[1] + (filling.drawing + move).encode()

        page.add_resource(self._font, Name.Font, Name.PageNumber)
        page.Contents.write(EMPTY_MARK.sub(filled, page.Contents.read_bytes()))

    def _width(self, text: str) -> float:
        return sum(self._widths[letter] for letter in text)
