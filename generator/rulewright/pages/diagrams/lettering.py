"""Wraps and stacks text, which SVG does not do by itself."""

from dataclasses import dataclass, replace

# One unit is a pixel on a small phone, and three quarters of a point in a book's column.
WIDTH = 320
LABEL = 13.5
NOTE = 12.5
LEADING = 1.18

# Widths in ems, a little over those of Source Sans 3.
_NARROW = dict.fromkeys(" iljI.,:;'’!|", 0.26) | dict.fromkeys("ftr()-/", 0.35)
_WIDE = dict.fromkeys("mwMW%@—", 0.82)
_EMS = _NARROW | _WIDE


@dataclass(frozen=True)
class Line:
    """A line of text, whose `y` is its baseline."""

    text: str
    size: float
    bold: bool
    x: float
    y: float
    anchor: str = "middle"


@dataclass(frozen=True)
class Caption:
    """A bold label over a lighter note, measured from its top."""

    lines: tuple[Line, ...]
    height: float

    @property
    def width(self) -> float:
        return max((measure(line.text, line.size, bold=line.bold) for line in self.lines), default=0)

    def at(self, x: float, top: float, anchor: str = "middle") -> list[Line]:
        return [replace(line, x=x, y=top + line.y, anchor=anchor) for line in self.lines]


def caption(label: str | None, note: str | None, room: float, *, size: float = LABEL) -> Caption:
    """Set a label and its note no wider than `room`."""
    lines = []
    top = 0.0
    for text, points, bold in ((label, size, True), (note, min(size, NOTE), False)):
        for row in wrap(text or "", room, points, bold=bold):
            lines.append(Line(row, points, bold, 0, top + points * 0.9))
            top += points * LEADING
    return Caption(tuple(lines), top)


def measure(text: str, size: float, *, bold: bool = False) -> float:
    ems = sum(_EMS.get(letter) or (0.63 if letter.isupper() else 0.52) for letter in text)
    return ems * size * (1.04 if bold else 1)


def wrap(text: str, room: float, size: float, *, bold: bool = False) -> list[str]:
    """Break text between words, and inside any word that is too long for a line of its own."""
    rows: list[str] = []
    for word in text.split():
        if rows and measure(f"{rows[-1]} {word}", size, bold=bold) <= room:
            rows[-1] += f" {word}"
            continue
        rows.append("")
        for letter in word:
            if rows[-1] and measure(rows[-1] + letter, size, bold=bold) > room:
                rows.append("")
            rows[-1] += letter
    return rows
