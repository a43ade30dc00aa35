"""Proofs in their order, and the page that each thing in them falls on."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, repeat
from urllib.parse import unquote

from rulewright.book.runs import Proof, Spot


@dataclass(frozen=True)
class Placed:
    """`start` is the proof's first page, from 0."""

    address: str
    start: int
    proof: Proof

    def moved(self, spot: Spot) -> Spot:
        return replace(spot, page=self.start + spot.page)


@dataclass(frozen=True)
class Gathering:
    """Links know a proof by its address. The parts of a long chapter share one, and the last proofs may have none."""

    addresses: Sequence[str]
    proofs: Sequence[Proof]

    def __iter__(self) -> Iterator[Placed]:
        end = 0
        for address, proof in zip(chain(self.addresses, repeat("")), self.proofs, strict=False):
            start = end - 1 if proof.top else end
            yield Placed(address, start, proof)
            end = start + proof.pages

    @property
    def pages(self) -> int:
        return max(placed.start + placed.proof.pages for placed in self)

    def find(self, target: str) -> Spot | None:
        """Where `game/chapter/#heading` is, with its page counted from the start of the whole. `#12` is page 12."""
        address, _, anchor = unquote(target).partition("#")
        if not address:
            return Spot(int(anchor) - 1, 0, 0)
        return self._spots.get((address, anchor)) or self._spots.get((address, ""))

    @cached_property
    def _spots(self) -> dict[tuple[str, str], Spot]:
        spots: dict[tuple[str, str], Spot] = {}
        for placed in self:
            for anchor, spot in {"": Spot(0, 0, placed.proof.top), **placed.proof.anchors}.items():
                spots.setdefault((placed.address, anchor), placed.moved(spot))
        return spots
