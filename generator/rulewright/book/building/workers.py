"""Shares slow calls between processes, none of which outlives the work."""

import os
import signal
import tempfile
import threading
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from dataclasses import dataclass
from multiprocessing import connection, get_context
from typing import Any, TypeVar

from rulewright.problems import RulewrightError

Result = TypeVar("Result")
# Each takes some 300 MB, and more would find little to do.
MOST_WORKERS = 8


def usable_cores() -> int:
    """A container or a batch job may be allowed fewer than the machine has."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MOST_WORKERS)


@dataclass(frozen=True)
class Workers:
    """Without a pool, this process does the work."""

    pool: ProcessPoolExecutor | None = None

    def results(self, calls: Mapping[str, Callable[[], Result]]) -> Iterator[tuple[str, Result]]:
        """Each call's key and result, as it finishes. They are started in order."""
        if self.pool is None:
            return ((key, call()) for key, call in calls.items())
        with _interrupts_held():
            keys = {self.pool.submit(call): key for key, call in calls.items()}
        return ((keys[future], future.result()) for future in as_completed(keys))


@contextmanager
def started(count: int) -> Iterator[Workers]:
    if count == 1:
        yield Workers()
        return
    # The one way that every system has, and that is safe beside the progress bar's thread.
    context = get_context("spawn")
    lifeline, held_end = context.Pipe(duplex=False)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch, lifeline:
        pool = ProcessPoolExecutor(count, context, _begin, (lifeline, scratch))
        try:
            yield Workers(pool)
        except BrokenProcessPool:
            raise RulewrightError(
                "A process that was laying out pages was killed, perhaps for lack of memory. "
                "The finished chapters are kept, so try again."
            ) from None
        finally:
            held_end.close()
            pool.shutdown(cancel_futures=True)


def _begin(lifeline: Any, scratch: str) -> None:
    """A worker leaves Ctrl-C to its parent, and ends at once when that lets go of the lifeline, or dies."""

    def end_with_parent() -> None:
        connection.wait([lifeline])
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # WeasyPrint copies its fonts there, and has no chance to remove them.
    tempfile.tempdir = scratch
    threading.Thread(target=end_with_parent, daemon=True).start()


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A new process inherits this, so Ctrl-C in the second before it can ignore that prints no traceback."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
