"""Writes page numbers into the room that layout left for them.

That room is hidden text, which leaves an empty piece of marked content in its page. The number goes inside that, so it
is tagged, and is read and copied in its place in the sentence.
"""

import io
import re
from collections.abc import Mapping

from pikepdf import Name, Page, Pdf

from rulewright.book.layout.model import Layout, NumberSpace

DIGITS = "p.0123456789"
EMPTY_MARK = re.compile(rb"(<</MCID (\d+)>>\s+BDC\s)(?=EMC)")


class PageNumberFont:
    """The font and glyphs of a layout that shows nothing but DIGITS."""

    def __init__(self, digits: Layout, pdf: Pdf) -> None:
        self._source = Pdf.open(io.BytesIO(digits.pdf))
        page = self._source.pages[0]
        (font,) = (font for _, font in page.Resources.Font.items())
        glyphs = re.findall("....", "".join(re.findall(r"<(\w+)>", page.Contents.read_bytes().decode())))
        self.glyphs = dict(zip(DIGITS, glyphs, strict=True))
        self.font = pdf.copy_foreign(font)
        runs = list(font.DescendantFonts[0].W.as_list())
        widths = {
            f"{int(first) + step:04x}": int(width) / 1000
            for first, run in zip(runs[::2], runs[1::2], strict=True)
            for step, width in enumerate(run.as_list())
        }
        self.widths = {letter: widths[glyph] for letter, glyph in self.glyphs.items()}

    def write(self, page: Page, numbers: Mapping[int, tuple[NumberSpace, int]]) -> None:
        """`numbers` is by the number of each space's marked content."""

        def filled(mark: re.Match[bytes]) -> bytes:
            number = numbers.get(int(mark[2]))
            return mark[1] + (self._drawn(*number) if number else b"")

        page.add_resource(self.font, Name.Font, Name.PageNumberFont)
        page.Contents.write(EMPTY_MARK.sub(filled, page.Contents.read_bytes()))

    def _drawn(self, space: NumberSpace, number: int) -> bytes:
        """A bare number is set flush right and a "p.7" in the middle. One with more digits than planned is narrowed."""
        sample = space.sample.strip()
        prefix = sample.rstrip("0")
        room, width = self._width(sample) * space.size, self._width(f"{prefix}{number}") * space.size
        x = space.x + space.width - room + max(0, room - width) * (0.5 if prefix else 1)
        glyphs = "".join(self.glyphs[letter] for letter in f"{prefix}{number}")
        color = " ".join(f"{part:.3f}" for part in space.color)
        matrix = f"{min(1, room / width):.3f} 0 0 -1 {x:.3f} {space.baseline:.3f}"
        return f"q {color} rg BT /PageNumberFont {space.size:.3f} Tf {matrix} Tm <{glyphs}> Tj ET Q\n".encode()

    def _width(self, text: str) -> float:
        return sum(self.widths[letter] for letter in text)
