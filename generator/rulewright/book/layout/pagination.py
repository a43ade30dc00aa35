"""Layouts in their order, and the page that each thing in them falls on."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, repeat
from urllib.parse import unquote

from rulewright.book.layout.model import Layout, Position


@dataclass(frozen=True)
class PlacedLayout:
    """`start` is the layout's first page, from 0."""

    address: str
    start: int
    layout: Layout

    def moved(self, position: Position) -> Position:
        return replace(position, page=self.start + position.page)


@dataclass(frozen=True)
class Pagination:
    """Links know a layout by its address. The parts of a long chapter share one, and the last layouts may have none."""

    addresses: Sequence[str]
    layouts: Sequence[Layout]

    def __iter__(self) -> Iterator[PlacedLayout]:
        end = 0
        for address, layout in zip(chain(self.addresses, repeat("")), self.layouts, strict=False):
            start = end - 1 if layout.top else end
            yield PlacedLayout(address, start, layout)
            end = start + layout.pages

    @property
    def pages(self) -> int:
        return max(placed.start + placed.layout.pages for placed in self)

    def find(self, target: str) -> Position | None:
        """Where `game/chapter/#heading` is, with its page counted from the start of the whole. `#12` is page 12."""
        address, _, anchor = unquote(target).partition("#")
        if not address:
            return Position(int(anchor) - 1, 0, 0)
        return self._positions.get((address, anchor)) or self._positions.get((address, ""))

    @cached_property
    def _positions(self) -> dict[tuple[str, str], Position]:
        positions: dict[tuple[str, str], Position] = {}
        for placed in self:
            for anchor, position in {"": Position(0, 0, placed.layout.top), **placed.layout.anchors}.items():
                positions.setdefault((placed.address, anchor), placed.moved(position))
        return positions
