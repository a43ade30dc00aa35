"""Compares names however they are typed, and finds the one that was probably meant. MicroPython has no difflib."""

from __future__ import annotations

import sys

from dicewright.errors import either

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

if sys.implementation.name == "micropython":
    # It has no Unicode tables. A page picks names from lists, so they come spelled as in the data.
    def _caseless(name: str) -> str:
        return name.lower()
else:
    from unicodedata import normalize

    def _caseless(name: str) -> str:
        return normalize("NFKC", name).casefold()


def fold(name: str) -> str:
    """A name without its case, spacing or hyphens."""
    return " ".join(_caseless(name).replace("-", " ").replace("_", " ").split())


def _pairs(name: str) -> set[str]:
    padded = " " + fold(name[:80]) + " "
    return {padded[start : start + 2] for start in range(len(padded) - 1)}


def nearest(typed: str, known: Sequence[str]) -> str | None:
    """The name that shares most pairs of letters with what was typed, if it shares at least half."""
    ours = _pairs(typed)
    best = None
    best_score = 49
    for name in known:
        theirs = _pairs(name)
        score = 200 * len(ours & theirs) // (len(ours) + len(theirs))
        if score > best_score:
            best = name
            best_score = score
    return best


def hint(typed: str, known: Sequence[str]) -> str:
    """A sentence that offers the nearest name or, if there are few, all of them."""
    near = nearest(typed, known)
    if near:
        return f' Did you mean "{near}"?'
    return f" Choose from {either(known)}." if 0 < len(known) <= 30 else ""
