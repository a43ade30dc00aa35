"""Nearly everything that a command makes of a project is kept to its end, so searching for garbage is time lost."""

import atexit
import gc


def collect_rarely() -> None:
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
