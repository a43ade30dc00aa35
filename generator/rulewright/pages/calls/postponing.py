"""Lets a page be written without the slow answers that are not in the cache yet."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

Work = Callable[[], object]
_postponed: ContextVar[list[Work] | None] = ContextVar("postponed", default=None)


class Postponed(Exception):
    """The answer will be worked out later."""


@contextmanager
def postponing() -> Iterator[list[Work]]:
    """Yields a list that gains the work that was left out. Doing it, in any process, puts its answers in the cache."""
    left_out: list[Work] = []
    before = _postponed.set(left_out)
    try:
        yield left_out
    finally:
        _postponed.reset(before)


def postpone_if_wanted(work: Work) -> None:
    left_out = _postponed.get()
    if left_out is not None:
        left_out.append(work)
        raise Postponed
