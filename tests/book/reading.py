"""Makes PDFs and reads them back with other programs than the ones that wrote them."""

import io
import re
import subprocess
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import lxml.html
import pikepdf
from PIL import Image

from rulewright import book
from rulewright.source import load

MM = 72 / 25.4


@dataclass(frozen=True)
class Word:
    """Pages count from 1, and the box is in points from the top left."""

    text: str
    page: int
    left: float
    top: float
    right: float
    bottom: float


@dataclass(frozen=True)
class Place:
    page: int
    left: float
    top: float


@dataclass(frozen=True)
class Link:
    page: int
    words: list[Word]
    leads_to: Place | str

    @property
    def text(self):
        return " ".join(word.text for word in self.words)


class Printed:
    def __init__(self, data):
        self.data = data
        self.pdf = pikepdf.open(io.BytesIO(data))
        self.count = len(self.pdf.pages)
        self.width, self.height = map(float, list(self.pdf.pages[0].MediaBox)[2:])

    def poppler(self, *command):
        done = subprocess.run(command, input=self.data, capture_output=True, check=True)
        # It says this of a page that has no text.
        assert done.stderr.replace(b"no word list\n", b"") == b""
        return done.stdout

    @cached_property
    def pages(self):
        """Each page's words, by its number."""
        tree = lxml.html.fromstring(self.poppler("pdftotext", "-bbox", "-", "-").decode())
        sides = ("xmin", "ymin", "xmax", "ymax")
        return {
            number: [Word(word.text, number, *(float(word.get(side)) for side in sides)) for word in page]
            for number, page in enumerate(tree.iter("page"), 1)
        }

    @property
    def words(self):
        return [word for words in self.pages.values() for word in words]

    def text(self, *pages):
        return " ".join(word.text for page in pages or self.pages for word in self.pages[page])

    def find(self, text):
        """The one place where a word is printed."""
        (word,) = (word for word in self.words if word.text.strip(".,") == text)
        return word

    def spaces_before_stops(self):
        """The commas and full stops that stand apart from the word before. Poppler parts words at a change of size."""
        return [
            word
            for before, word in pairwise(self.words)
            if word.text[0] in ",.;)" and len(word.text) < 3 and not -1 < word.left - before.right < 1
        ]

    def under(self, place, depth=32):
        """The letters just below a link's or a bookmark's destination."""
        words = (
            word
            for word in self.pages[place.page]
            if place.top - 4 < word.top < place.top + depth and word.left >= place.left
        )
        return letters("".join(word.text for word in words))

    @cached_property
    def links(self):
        found = []
        for number, page in enumerate(self.pdf.pages, 1):
            for link in page.get("/Annots", ()):
                left, top, right, bottom = map(float, link.Rect)
                words = [
                    word
                    for word in self.pages[number]
                    if left < word.right - 2 and word.left + 2 < right
                    if self.height - top < (word.top + word.bottom) / 2 < self.height - bottom
                ]
                found.append(Link(number, words, self.place(link.Dest) if "/Dest" in link else str(link.A.URI)))
        return found

    @cached_property
    def bookmarks(self):
        """Each as its depth, title and place."""

        def walk(items, depth):
            for item in items:
                yield depth, item.title, self.place(item.destination)
                yield from walk(item.children, depth + 1)

        return list(walk(self.pdf.open_outline().root, 1))

    @cached_property
    def chapters(self):
        """Each top bookmark's pages. One that is shared counts for both chapters."""
        return {title: range(start[0], end[0] + bool(end[1])) for title, (start, end) in self._extents.items()}

    def chapter_text(self, title):
        start, end = self._extents[title]
        return " ".join(word.text for word in self.words if start <= (word.page, word.top) < end)

    @cached_property
    def _extents(self):
        """Each chapter's start and end, as a page and a height. A page with text above a banner is shared."""
        starts = {}
        for title, place in ((title, place) for depth, title, place in self.bookmarks if depth == 1):
            banner = place.top - 8 * MM
            starts[title] = (place.page, banner if any(word.bottom < banner for word in self.pages[place.page]) else 0)
        return dict(zip(starts, pairwise([*starts.values(), (self.count, 0)]), strict=True))

    def place(self, destination):
        return Place(self._numbers[destination[0].objgen], float(destination[2]), self.height - float(destination[3]))

    @cached_property
    def _numbers(self):
        return {page.obj.objgen: number for number, page in enumerate(self.pdf.pages, 1)}

    @property
    def fonts(self):
        lines = self.poppler("pdffonts", "-").decode().splitlines()[2:]
        assert all(" yes yes yes " in line for line in lines), "Fonts are embedded, subset and searchable."
        return {re.sub(r",?(-Semi-Bold|-Italic|$).*", "", line.split()[0].partition("+")[2]) for line in lines}

    def picture(self, page, dpi=72):
        options = ["-gray", "-r", str(dpi), "-f", str(page), "-l", str(page)]
        return Image.open(io.BytesIO(self.poppler("pdftoppm", *options, "-")))

    def ink(self, word):
        """The share of a word's box that is drawn on."""
        box = [2 * edge for edge in (word.left, word.top, word.right, word.bottom)]
        return dark_share(self.picture(word.page, dpi=144).crop(box))

    def outside(self, paper, pages):
        """The words of some pages that stand in the margins, apart from the running head, the foot and the tab."""
        found = []
        for word in (word for page in pages for word in self.pages[page]):
            shift = paper.shift if word.page % 2 else -paper.shift
            left, right = (paper.side + shift) * MM, self.width - (paper.side - shift) * MM
            is_tab = word.text.isdigit() and min(word.right, self.width - word.left) < 10 * MM
            foot = self.height - paper.bottom * MM
            crosses_foot = word.top < foot + 3 * MM and word.bottom > foot + 3
            if not is_tab and (word.left < left - 1 or word.right > right + 1 or crosses_foot):
                found.append(word)
        return found


def printed(project, game="tiny", *, homebrew=(), warnings=None, **choices):
    """One PDF of a project. A warning is a failure, unless there is a list to put it in."""
    heard = [] if warnings is None else warnings
    (data,) = book.make(load(project.root, homebrew), [book.PdfRequest(game, **choices)], warn=heard.append, cores=1)
    assert warnings is not None or heard == []
    return Printed(data)


def letters(text):
    return re.sub(r"[\W_]", "", text.casefold())


def tally(text):
    return Counter(re.findall(r"[^\W_]+", text.casefold()))


def dark_share(picture):
    return sum(picture.histogram()[:245]) / (picture.width * picture.height)
