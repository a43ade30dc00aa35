"""Works out a map's floor: which place owns each square, and where that puts walls and doors."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from rulewright.pages.diagrams.refusal import refusal
from rulewright.source.library import Entry

Square = tuple[int, int]
STEPS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


class Area(NamedTuple):
    """A keyed room or, without a key, all of the passages."""

    key: str | None
    secret: bool
    outside: bool = False


class Side(NamedTuple):
    """One side of a square, which runs down or to the right from a corner of the grid."""

    x: int
    y: int
    upright: bool

    @classmethod
    def of(cls, square: Square, direction: str) -> "Side":
        return cls(square[0] + (direction == "east"), square[1] + (direction == "south"), direction in ("east", "west"))

    @property
    def squares(self) -> tuple[Square, Square]:
        return (self.x, self.y), ((self.x - 1, self.y) if self.upright else (self.x, self.y - 1))


@dataclass(frozen=True)
class Floor:
    """`doors` gives each door's style. A secret door's is "secret"."""

    areas: dict[Square, Area]
    doors: dict[Side, str]

    def sides(self) -> Iterator[tuple[Side, str]]:
        """Every side of every square, and whether it is a wall, the edge of open ground or a line of the grid."""
        for side in sorted({Side.of(square, direction) for square in self.areas for direction in STEPS}):
            first, second = (self.areas.get(square) for square in side.squares)
            if first == second:
                yield side, "grid"
            else:
                yield side, "wall" if any(area and not area.outside for area in (first, second)) else "edge"


def floor_of(entry: Entry, *, players: bool) -> Floor:
    whole = _areas(entry, secrets=True)
    doors = {}
    for index, door in enumerate(entry.fields.get("doors") or []):
        side = Side.of((door["x"], door["y"]), door["side"])
        first, second = (whole.get(square) for square in side.squares)
        if first == second:
            message = f"square {door['x']}, {door['y']} has no wall on its {door['side']} side to put a door in."
            raise refusal(entry, message, "doors", index)
        if not players:
            doors[side] = "secret" if door["secret"] else door["style"]
        elif not (door["secret"] or any(area and area.secret for area in (first, second))):
            doors[side] = "door" if door["style"] == "locked" else door["style"]
    return Floor(_areas(entry, secrets=False) if players else whole, doors)


def _areas(entry: Entry, *, secrets: bool) -> dict[Square, Area]:
    areas: dict[Square, Area] = {}
    for shape in (*(entry.fields.get("passages") or []), *entry.fields["rooms"]):
        if secrets or not shape["secret"]:
            areas |= dict.fromkeys(_squares(shape), Area(shape.get("key"), shape["secret"], bool(shape.get("outside"))))
    return areas


def _squares(shape: Mapping[str, Any]) -> list[Square]:
    return [(shape["x"] + x, shape["y"] + y) for y in range(shape["height"]) for x in range(shape["width"])]
