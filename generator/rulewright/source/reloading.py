"""Loads a project again and again, for `serve`."""

from collections.abc import Sequence
from pathlib import Path

from rulewright.source.library import Edition, Library
from rulewright.source.lookup import source_of_games
from rulewright.source.project import load


class Reloader:
    """While only chapters change, it gives the same library, with all that has been worked out from its games."""

    def __init__(self, root: Path, homebrew: Sequence[Path], edition: Edition) -> None:
        self._root = root
        self._homebrew = homebrew
        self._edition = edition
        self._last: tuple[list[bytes], Library] | None = None

    def load(self) -> Library:
        source = self._source()
        if self._last and self._last[0] == source:
            return self._last[1]
        self._last = None
        library = load(self._root, self._homebrew, self._edition)
        # A warning may be about a file that is no part of the source, such as a broken link.
        if not library.problems and self._source() == source:
            self._last = (source, library)
        return library

    def _source(self) -> list[bytes]:
        return list(source_of_games(self._root, self._homebrew))
