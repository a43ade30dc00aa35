"""A text with parts taken out, which still knows where each remaining character stood."""

from bisect import bisect
from collections.abc import Iterable


class ShortenedText:
    def __init__(self, original: str, cuts: Iterable[tuple[int, int]]) -> None:
        """`cuts` are the start and end of each part to take out, in order."""
        pieces = []
        self._starts = [0]
        self._original_starts = [0]
        for start, end in cuts:
            pieces.append(original[self._original_starts[-1] : start])
            self._starts.append(self._starts[-1] + len(pieces[-1]))
            self._original_starts.append(end)
        self.text = "".join(pieces) + original[self._original_starts[-1] :]

    def original_offset(self, offset: int) -> int:
        piece = bisect(self._starts, offset) - 1
        return self._original_starts[piece] + offset - self._starts[piece]
