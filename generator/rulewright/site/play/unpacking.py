"""Runs first in the browser, and lets MicroPython import from bundles. The generator only compiles it.

This is quicker than putting each module in the runtime's own file system, which is written in JavaScript.
"""

import gc
import sys

MOUNT = "/bundles"
FILE, FOLDER = 0x8000, 0x4000

# MicroPython has no `__future__`, so this module stands in for it too.
annotations = None


class Bundles:
    """As much of a file system as importing needs."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        self.kinds: dict[str, int] = {}
        self.reader = __import__("uio").BytesIO

    def add(self, path: str, length: int) -> None:
        """Take in the bundle that JavaScript has left at `path`."""
        with open(path, "rb") as bundle:  # noqa: PTH123
            content = bundle.read(length)
        end = content.index(b"\n") + 1
        for name, size in __import__("ujson").loads(content[:end]):
            self.files["/" + name] = content[end : end + size]
            self.kinds["/" + name] = FILE
            self.kinds["/" + name.rpartition("/")[0]] = FOLDER
            end += size

    def mount(self, *_: object) -> None:
        pass

    def stat(self, path: str) -> tuple[int, ...]:
        """Exceptions are slow in WebAssembly, so what is missing is reported as the kind that was not sought."""
        return (self.kinds.get(path) or (FOLDER if "." in path else FILE), 0, 0, 0, 0, 0, 0, 0, 0, 0)

    def open(self, path: str, mode: str) -> object:
        return self.reader(self.files[path])


def start() -> Bundles:
    sys.path[:] = [MOUNT, ".frozen"]
    sys.modules["__future__"] = sys.modules[__name__]
    bundles = Bundles()
    __import__("vfs").mount(bundles, MOUNT)
    # By default it would collect its garbage, and so walk all of a game's data, at every tap.
    gc.threshold(1 << 20)  # type: ignore[attr-defined]
    return bundles


def use_words(catalog: str) -> None:
    from dicewright import language

    words = __import__("ujson").loads(catalog)
    language.use(words["translations"], words["pluralForms"])
