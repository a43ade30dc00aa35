"""Shows the progress of the commands that take long."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, Thread
from time import monotonic

from rich.console import Console
from rich.progress import Progress

SECONDS_BETWEEN_LINES = 10.0


def progress_bar() -> Progress:
    """It shows only on a terminal, and goes away when the work is done."""
    console = Console(stderr=True)
    return Progress(console=console, transient=True, disable=not console.is_terminal)


@contextmanager
def reported(label: str) -> Iterator[Callable[[int, int, str], None]]:
    """Yield a function to tell how many steps are done, of how many, and what the last one was.

    A terminal gets a bar. Anything else, such as a CI log, gets a line every few seconds while the work goes on.
    """
    state = "starting"
    finished = Event()

    def write_lines() -> None:
        started = monotonic()
        while not finished.wait(SECONDS_BETWEEN_LINES):
            print(f"{label}: {state} ({monotonic() - started:.0f} s)", file=sys.stderr, flush=True)

    with progress_bar() as bar:
        task = bar.add_task(label, total=None)

        def report(done: int, total: int, last: str) -> None:
            nonlocal state
            state = f"{done} of {total} steps done, the last being {last}"
            bar.update(task, completed=done, total=total)

        if bar.disable:
            Thread(target=write_lines, daemon=True).start()
        try:
            yield report
        finally:
            finished.set()
