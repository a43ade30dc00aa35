"""What went wrong, and where."""

from bisect import bisect
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache

QUOTED_LENGTH = 160
MOST_TO_COMPARE = 1_500
NEIGHBORS = 10


class RulewrightError(Exception):
    """A refusal that the user can act on. The command line prints it without a traceback."""


@dataclass(frozen=True, order=True)
class Place:
    """A line of a file, whose path is as the user would type it from the project's folder.

    In a spreadsheet, `column` counts from 1.
    """

    file: str
    line: int = 1
    text: str = ""
    column: int = 0

    def __str__(self) -> str:
        column = f", column {_column_letters(self.column)}" if self.column else ""
        return f"{self.file}:{self.line}{column}"


def _column_letters(column: int) -> str:
    rest, letter = divmod(column - 1, 26)
    return (_column_letters(rest) if rest else "") + chr(ord("A") + letter)


@dataclass(frozen=True, order=True)
class Problem:
    """A mistake in the source. A warning is shown, but stops nothing."""

    place: Place
    message: str
    warning: bool = False

    def __str__(self) -> str:
        heading = f"{self.place}: {'warning: ' if self.warning else ''}{self.message}"
        return f"{heading}\n    {self.place.text}" if self.place.text else heading


class SourceError(RulewrightError):
    """Every problem that was found in one run."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = sorted(set(problems))
        super().__init__("\n".join(map(str, self.problems)))

    def __reduce__(self) -> tuple[type["SourceError"], tuple[list[Problem]]]:
        return SourceError, (self.problems,)


@contextmanager
def collecting(problems: list[Problem]) -> Iterator[None]:
    """Adds the problems that stop a block to the list, so that the run goes on to find the rest."""
    try:
        yield
    except SourceError as error:
        problems += error.problems


def quoted_place(file: str, line: int, text: str, column: int = 0) -> Place:
    """A place, with as much of its line as a message shows."""
    return Place(file, line, text[: 4 * QUOTED_LENGTH].strip()[:QUOTED_LENGTH], column)


def nearest(typed: str, known: Iterable[str]) -> str | None:
    by_folded, forward, backward = _indexed(tuple(known))
    word = typed.casefold()
    if len(forward) > MOST_TO_COMPARE:
        # One slip spares a word's start or its end, so the word sorts close by in one direction or the other.
        forward = _neighbors(word, forward) + [other[::-1] for other in _neighbors(word[::-1], backward)]
    close = get_close_matches(word, forward, n=1, cutoff=0.7)
    return by_folded[close[0]] if close else None


@lru_cache(maxsize=8)
def _indexed(known: tuple[str, ...]) -> tuple[dict[str, str], list[str], list[str]]:
    by_folded = {word.casefold(): word for word in known}
    return by_folded, sorted(by_folded), sorted(word[::-1] for word in by_folded)


def _neighbors(word: str, ordered: list[str]) -> list[str]:
    at = bisect(ordered, word)
    return ordered[max(0, at - NEIGHBORS) : at + NEIGHBORS]


def suggestion(typed: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known word, or nothing."""
    word = nearest(typed, known)
    return f' Did you mean "{word}"?' if word else ""


def shared_name_message(name: str, kinds: Iterable[str]) -> str:
    choices = " or ".join(f'"{kind}:{name}"' for kind in kinds)
    return f'More than one entry is called "{name}". Say which, as {choices}.'
