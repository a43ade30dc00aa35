"""What goes to the typesetter, and what comes back."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from rulewright.problems import RulewrightError

# Runs name their files by this made-up address, so that a PDF is the same wherever its project lies.
ORIGIN = "https://project.invalid/"
LINK = "book:"
FOLIO = "folio:"


class PangoMissing(RulewrightError):
    """WeasyPrint cannot lay out text on this machine."""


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
class Run:
    """Pages that are laid out together. `source` names them in messages, and `folders` is all that they may read.

    The first page's text starts `sink` millimeters down, if another run has the top of that page.
    """

    source: str
    html: str
    css: tuple[StyleSheet, ...]
    folders: Mapping[str, Path]
    fit: Fit = Fit()
    tagged: bool = True
    sink: float = 0


@dataclass(frozen=True)
class Spot:
    """A place in a run: pages count from 0, and `x` and `y` are points from the top left."""

    page: int
    x: float
    y: float


@dataclass(frozen=True)
class Bookmark:
    level: int
    label: str
    spot: Spot


@dataclass(frozen=True)
class Slot:
    """Room that was left for a page number, in CSS pixels. `sample` is what held it open, such as "p.00"."""

    sample: str
    x: float
    baseline: float
    width: float
    size: float
    color: tuple[float, ...]


@dataclass(frozen=True)
class Proof:
    """A run, laid out. `reads` has a digest of each file that it used.

    `links`, `slots` and `ends` are by page. A page ends at the foot of its last line, in points from the top. A proof
    that shares its first page starts at `top`. One that `wants_fonts` has boxes for some letters.
    """

    pdf: bytes
    anchors: Mapping[str, Spot] = field(default_factory=dict)
    bookmarks: tuple[Bookmark, ...] = ()
    links: tuple[tuple[str, ...], ...] = ()
    slots: tuple[tuple[Slot, ...], ...] = ()
    ends: tuple[float, ...] = ()
    top: float = 0
    reads: Mapping[str, str] = field(default_factory=dict)
    warnings: tuple[str, ...] = ()
    wants_fonts: bool = False

    @property
    def pages(self) -> int:
        return len(self.links)


Typeset = Callable[[Run], Proof]
