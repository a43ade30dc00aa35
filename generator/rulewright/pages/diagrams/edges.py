"""Routes an edge from the border of one node to the border of another. Points are complex numbers, x + yj."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from rulewright.pages.diagrams.lettering import WIDTH, Line, caption

CLEARANCE = 2
CORNER = 8
LABEL_SIZE = 12
LABEL_ROOM = 130
# To the baseline, which leaves room for the tail of a g.
LABEL_FROM_LANE = 8


@dataclass(frozen=True)
class Frame:
    """The outline of a node about its center. `below` is the width and height of a caption that hangs under it."""

    x: float
    y: float
    width: float
    height: float
    disc: bool = False
    below: tuple[float, float] = (0, 0)

    @property
    def center(self) -> complex:
        return complex(self.x, self.y)

    @property
    def left(self) -> float:
        return self.x - self.width / 2

    @property
    def right(self) -> float:
        return self.x + self.width / 2

    @property
    def top(self) -> float:
        return self.y - self.height / 2

    @property
    def bottom(self) -> float:
        return self.y + self.height / 2 + self.below[1]

    def covers(self, point: complex) -> bool:
        offset = point - self.center
        if not self.disc:
            return abs(offset.real) < self.width / 2 + CLEARANCE and abs(offset.imag) < self.height / 2 + CLEARANCE
        in_caption = abs(offset.real) < self.below[0] / 2 + CLEARANCE and self.height / 2 < offset.imag
        return abs(offset) < self.width / 2 + CLEARANCE or (in_caption and point.imag < self.bottom + CLEARANCE)

    def leave(self, start: complex, toward: complex) -> complex:
        """The point at which a line from inside the frame is clear of it for good."""
        steps = max(1, round(abs(toward - start)))
        points = [start + (toward - start) * step / steps for step in range(steps + 1)]
        last = max(step for step, point in enumerate(points) if self.covers(point))
        return points[min(last + 1, steps)]


@dataclass(frozen=True)
class Edge:
    """`turn` is the angle by which the label is rotated about its first line."""

    path: str
    heads: list[str]
    lines: list[Line]
    turn: int
    strong: bool
    dashed: bool


def join(edge: Mapping[str, Any], start: Frame, end: Frame, lanes: Mapping[str, float]) -> Edge:
    route = edge["route"]
    points = _waypoints(route, start, end, lanes)
    points[0] = start.leave(points[0], points[1])
    points[-1] = end.leave(points[-1], points[-2])
    tips = {"forward": [points[-2:]], "both": [points[-2:], points[1::-1]], "none": []}[edge["arrow"]]
    if route in lanes:
        middle = (points[1] + points[2]) / 2
        outward = LABEL_FROM_LANE if route == "right" else -LABEL_FROM_LANE
        lines = (
            [Line(edge["label"], LABEL_SIZE, False, middle.real + outward, middle.imag)] if edge.get("label") else []
        )
    else:
        lines = _label(edge.get("label"), points[0], points[1])
    turn = {"left": -90, "right": 90}.get(route, 0)
    return Edge(_path(points), [_head(*tip) for tip in tips], lines, turn, edge["strong"], edge["dashed"])


def _waypoints(route: str, start: Frame, end: Frame, lanes: Mapping[str, float]) -> list[complex]:
    if route in lanes:
        return [start.center, complex(lanes[route], start.y), complex(lanes[route], end.y), end.center]
    corner = complex(end.x, start.y) if route == "across" else complex(start.x, end.y)
    if route != "straight" and not (start.covers(corner) or end.covers(corner)):
        return [start.center, corner, end.center]
    left = max(start.left, end.left)
    right = min(start.right, end.right)
    if right - left > 2 * CORNER and not (start.disc or end.disc):
        return [complex((left + right) / 2, frame.y) for frame in (start, end)]
    return [start.center, end.center]


def _label(text: str | None, start: complex, end: complex) -> list[Line]:
    """Set a label above a level line, and beside any other."""
    middle = (start + end) / 2
    run = end - start
    if abs(run.imag) < abs(run.real) / 4:
        words = caption(None, text, max(abs(run.real), 36), size=LABEL_SIZE)
        return words.at(middle.real, middle.imag - words.height - 3 - abs(run.imag) / 4)
    upright = abs(run.real) < 1
    side = 1 if middle.real > WIDTH / 2 - 1 or upright else -1
    room = WIDTH - middle.real if side > 0 else middle.real
    words = caption(None, text, min(LABEL_ROOM, room - 8), size=LABEL_SIZE)
    # A slanting line leaves one corner free on each side: the label moves into it.
    shift = 0 if upright else -side * (1 if run.real * run.imag > 0 else -1) * words.height / 2
    return words.at(middle.real + 6 * side, middle.imag - words.height / 2 + shift, "start" if side > 0 else "end")


def _path(points: list[complex]) -> str:
    parts = [f"M{_pair(points[0])}"]
    for (before, corner), (_, after) in pairwise(pairwise(points)):
        parts.append(f"L{_pair(_toward(corner, before))}Q{_pair(corner)} {_pair(_toward(corner, after))}")
    return f"{''.join(parts)}L{_pair(points[-1])}"


def _toward(corner: complex, point: complex) -> complex:
    return corner + (point - corner) * min(0.5, CORNER / max(abs(point - corner), 1))


def _head(tail: complex, tip: complex) -> str:
    along = (tip - tail) / (abs(tip - tail) or 1)
    return " ".join(_pair(tip + along * offset) for offset in (1.5, -6 + 3.6j, -6 - 3.6j))


def _pair(point: complex) -> str:
    return f"{point.real:.1f},{point.imag:.1f}"
