"""Page sizes and margins, in millimeters."""

import re
from dataclasses import dataclass, replace

from rulewright.problems import RulewrightError

POINTS_PER_MM = 72 / 25.4
POINTS_PER_PIXEL = 0.75
MM_PER_INCH = 25.4
MM_PER_UNIT = {"in": MM_PER_INCH, "cm": 10, "mm": 1}
SIZE = re.compile(r"(\d+(?:\.\d+)?)(in|cm|mm)?x(\d+(?:\.\d+)?)(in|cm|mm)?")
SHORTEST_SIDE = 100
LONGEST_SIDE = 450
# A size without a unit is in inches up to this number, and in millimeters above it.
MOST_INCHES = 18
USUAL_COLUMN = 86
# A desk printer cannot reach nearer to the edge than this.
DESK_MARGIN = 5
TAB_NUMERAL = 4.4


@dataclass(frozen=True)
class Paper:
    """Pages are laid out with equal `side` margins. Binding then moves each one `shift` away from the spine.

    No text comes nearer to an edge than `safe`. Art runs `bleed` past the edges.
    """

    name: str
    width: float
    height: float
    side: float
    top: float
    bottom: float
    shift: float = 0
    columns: int = 1
    gap: float = 7
    safe: float = DESK_MARGIN
    bleed: float = 0

    @property
    def text_width(self) -> float:
        return self.width - 2 * self.side

    @property
    def text_height(self) -> float:
        return self.height - self.top - self.bottom

    @property
    def column_width(self) -> float:
        return (self.text_width - (self.columns - 1) * self.gap) / self.columns

    @property
    def inner(self) -> float:
        """The margin at the spine."""
        return self.side + self.shift

    @property
    def outer(self) -> float:
        return self.side - self.shift

    @property
    def tab_width(self) -> float:
        return self.safe + TAB_NUMERAL

    @property
    def sideways(self) -> "Paper":
        """The same sheet as a panel of a GM screen."""
        return Paper(self.name, self.height, self.width, side=10, top=10, bottom=10, columns=self.columns + 1, gap=6)

    @property
    def loose(self) -> "Paper":
        """The same sheet as a handout, which has no spine and no running heads."""
        return Paper(self.name, self.width, self.height, side=12, top=12, bottom=12, columns=self.columns, gap=6)

    @property
    def folded(self) -> "Paper":
        """One page of a booklet that is printed on this sheet."""
        return _sized(f"Half {self.name}", self.height / 2, self.width)

    def for_binding(self, safe: float, gutter: float, bleed: float) -> "Paper":
        """The same size with a printer's margins. Running heads, page numbers and tabs all stay inside `safe`."""
        outer = max(self.outer, safe + TAB_NUMERAL + 2)
        inner = max(self.inner, gutter + 1)
        return replace(
            self,
            side=(inner + outer) / 2,
            shift=(inner - outer) / 2,
            top=max(self.top, safe + 7.5),
            bottom=max(self.bottom, safe + 7.5),
            columns=_columns_in(self.width - inner - outer),
            safe=safe,
            bleed=bleed,
        )


def paper_named(name: str) -> Paper:
    """A paper by its name, or by its size, such as "6x9" or "170x240mm"."""
    typed = "".join(name.lower().split()).replace("×", "x").replace(",", ".")
    if typed in PAPERS:
        return PAPERS[typed]
    size = SIZE.fullmatch(typed)
    if size is None:
        raise RulewrightError(
            f'"{name}" is not a paper. Choose {", ".join(PAPERS)}, or a width and height such as 6x9 or 170x240mm.'
        )
    width, width_unit, height, height_unit = size.groups()
    unit = height_unit or width_unit or ("in" if float(height) <= MOST_INCHES else "mm")
    return _sized(typed, float(width) * MM_PER_UNIT[width_unit or unit], float(height) * MM_PER_UNIT[unit])


def _sized(name: str, width: float, height: float) -> Paper:
    """Margins grow from A5's to A4's with the width."""
    if min(width, height) < SHORTEST_SIDE or max(width, height) > LONGEST_SIDE:
        raise RulewrightError(
            f"{name} is {width:.0f} × {height:.0f} mm. "
            f"A page's sides can be from {SHORTEST_SIDE} to {LONGEST_SIDE} mm long."
        )
    growth = min(1, (width - 148.5) / (210 - 148.5))
    side = 15 + (2 if growth > 0 else 4.5) * growth
    return Paper(
        name,
        width,
        height,
        side=side,
        top=15 + 5 * max(0, growth),
        bottom=13.5 + 5.5 * max(0, growth),
        shift=min(2, side - DESK_MARGIN - TAB_NUMERAL - 2),
        columns=_columns_in(width - 2 * side),
    )


def _columns_in(text_width: float) -> int:
    return max(1, round(text_width / USUAL_COLUMN))


PAPERS = {
    "a4": Paper("A4", 210, 297, side=17, top=20, bottom=19, shift=2, columns=2),
    "letter": Paper("Letter", 215.9, 279.4, side=18, top=19, bottom=18, shift=2, columns=2),
    "a5": Paper("A5", 148, 210, side=15, top=15, bottom=13.5, shift=2),
}
CARDS = {
    "poker": Paper("Poker", 63, 88, side=3.5, top=3.5, bottom=6),
    "tarot": Paper("Tarot", 70, 120, side=4, top=4, bottom=6.5),
    "mini": Paper("Mini", 44, 63, side=2.5, top=2.5, bottom=5.5),
}
