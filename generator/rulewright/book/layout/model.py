"""What WeasyPrint is asked to lay out, and the pages that come back."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

# Jobs name their files by this made-up address, so that a PDF is the same wherever its project lies.
ORIGIN = "https://project.invalid/"
DOCS = f"{ORIGIN}docs/"
TEMPLATES = f"{ORIGIN}templates/"
# The schemes of a link within the book, and of the room that is left for its page number.
LINK = "book:"
PAGE_NUMBER = "page-number:"


@dataclass(frozen=True)
class Fit:
    """How far type may be scaled to fit `pages`. Without `pages`, the aim is to save a nearly empty last page."""

    largest: float = 1
    smallest: float = 1
    pages: int | None = None


@dataclass(frozen=True)
class StyleSheet:
    source: str
    text: str


@dataclass(frozen=True)
class LayoutJob:
    """Pages that are laid out together. `source` names them in messages, and `folders` is all that they may read.

    Pictures are scaled down to what covers `picture_size`, in pixels. A job that `continues` a chapter has no banner.
    The first page's text starts `offset` millimeters down, if another job has the top of that page.
    """

    source: str
    html: str
    css: tuple[StyleSheet, ...]
    folders: Mapping[str, Path]
    picture_size: tuple[int, int]
    fit: Fit = Fit()
    tagged: bool = True
    continues: bool = False
    offset: float = 0


@dataclass(frozen=True)
class Position:
    """Pages count from 0, and `x` and `y` are points from the top left."""

    page: int
    x: float
    y: float


@dataclass(frozen=True)
class Bookmark:
    level: int
    label: str
    position: Position


@dataclass(frozen=True)
class NumberSpace:
    """Room that was left for a page number, in CSS pixels. `sample` is the text that held it open, such as "p.000".

    The room runs from `left` to `right`, and its line goes on to `line_end`.
    """

    sample: str
    left: float
    right: float
    line_end: float
    baseline: float
    size: float
    color: tuple[float, ...]


@dataclass(frozen=True)
class FormField:
    """A place to type in. `box` is its left, top, right and bottom, in points from the page's top left."""

    label: str
    page: int
    box: tuple[float, float, float, float]


@dataclass(frozen=True)
class Layout:
    """A job, laid out. `reads` has a digest of each file that it used.

    `links`, `number_spaces` and `ends` are by page. A page ends at the foot of its last line, in points from the top.
    A layout that shares its first page starts at `top`. One that `needs_machine_fonts` has letters that neither the
    bundled fonts nor the project's have.
    """

    pdf: bytes
    anchors: Mapping[str, Position] = field(default_factory=dict)
    bookmarks: tuple[Bookmark, ...] = ()
    links: tuple[tuple[str, ...], ...] = ()
    number_spaces: tuple[tuple[NumberSpace, ...], ...] = ()
    fields: tuple[FormField, ...] = ()
    ends: tuple[float, ...] = ()
    top: float = 0
    reads: Mapping[str, str] = field(default_factory=dict)
    warnings: tuple[str, ...] = ()
    needs_machine_fonts: bool = False

    @property
    def pages(self) -> int:
        return len(self.links)


@dataclass(frozen=True)
class Metadata:
    """What a PDF says about itself."""

    title: str
    author: str
    subject: str
    language: str = "en"


Typeset = Callable[[LayoutJob], Layout]
