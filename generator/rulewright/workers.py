"""Shares slow calls between processes, none of which outlives the work."""

import os
import signal
import tempfile
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack, contextmanager
from functools import cached_property
from multiprocessing import connection, get_context
from typing import TypeVar

from rulewright.problems import RulewrightError

Result = TypeVar("Result")
# Each takes some 300 MB, and more would find little to do.
MOST_WORKERS = 8


def usable_cores() -> int:
    """A container or a batch job may be allowed fewer than the machine has."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MOST_WORKERS)


class Workers:
    """Up to `count` processes, which start when they are first given work."""

    def __init__(self, count: int, cleanup: ExitStack) -> None:
        self.count = count
        self._cleanup = cleanup

    def submit(self, call: Callable[[], Result], *, here: bool = False) -> Future[Result]:
        """Start a call. With `here`, or with only one core, this process makes it at once."""
        if here or self.count == 1:
            future: Future[Result] = Future()
            future.set_result(call())
            return future
        pool = self._pool
        with _interrupts_held():
            return pool.submit(call)

    @cached_property
    def _pool(self) -> ProcessPoolExecutor:
        # The one way that every system has, and that is safe beside the progress bar's thread.
        context = get_context("spawn")
        scratch = self._cleanup.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        worker_end, parent_end = context.Pipe(duplex=False)
        self._cleanup.enter_context(worker_end)
        pool = ProcessPoolExecutor(self.count, context, _set_up_worker, (worker_end, scratch))
        self._cleanup.callback(pool.shutdown, cancel_futures=True)
        self._cleanup.enter_context(parent_end)
        return pool


@contextmanager
def available(count: int) -> Iterator[Workers]:
    with ExitStack() as cleanup:
        try:
            yield Workers(count, cleanup)
        except BrokenProcessPool:
            raise RulewrightError(
                "One of the build's processes was killed, perhaps for lack of memory. "
                "The finished work is kept, so try again."
            ) from None


def _set_up_worker(pipe: "connection.Connection", scratch: str) -> None:
    """A worker leaves Ctrl-C to its parent, and ends at once when that closes its end of the pipe, or dies."""

    def end_with_parent() -> None:
        connection.wait([pipe])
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
