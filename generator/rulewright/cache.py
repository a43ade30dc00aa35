"""Keeps files that are slow to make in the user's cache folder, under a hash of what they are made from."""

import os
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from platformdirs import user_cache_path

from rulewright.writing import replacing_file

Files = dict[str, bytes]
OWN_PACKAGES = ("rulewright", "dicewright", "widgets")
REMEMBERED_TEXTS = 50_000
"""How many texts a pure function keeps in memory, so that `serve` does not work on those again that are unchanged."""
NOT_CODE = ("__pycache__", "_bundle")

_in_every_key = ""


def revision(content: bytes) -> str:
    return sha256(content).hexdigest()[:16]


@cache
def code_revision() -> str:
    """A hash of every file of Rulewright itself, of this Python's version, and of the installed libraries' versions."""
    digest = sha256(sys.version.encode())
    for name in OWN_PACKAGES:
        package = find_spec(name)
        assert package and package.origin
        top = Path(package.origin).parent
        for folder, folders, files in os.walk(top):
            folders[:] = sorted(set(folders).difference(NOT_CODE))
            for path in (Path(folder, file) for file in sorted(files)):
                digest.update(f"{path.name}\0{revision(path.read_bytes())}".encode())
    for entry in sys.path:
        digest.update(" ".join(sorted(path.name for path in Path(entry).glob("*.dist-info"))).encode())
    return digest.hexdigest()[:16]


def add_to_every_key(text: str) -> None:
    """For state that any cached work may read. It takes the place of what was added before."""
    global _in_every_key
    _in_every_key = text


def shared_key() -> str:
    """What any cached work may read besides its inputs: the code, and the reader's words."""
    return code_revision() + _in_every_key


def cached(
    name: str, inputs: Iterable[bytes], make: Callable[[], Files], kept: int = 20, *, reads_code: bool = True
) -> Files:
    """The files that `make` returns, which is only called for inputs and code not seen before.

    The latest `kept` answers of each name are kept. Without `reads_code`, the inputs must cover the code too.
    """
    folder = user_cache_path("rulewright") / name
    code = shared_key() if reads_code else ""
    path = folder / revision("".join([code, *map(revision, inputs)]).encode())
    if (files := read_files(path)) is not None:
        return files
    files = make()
    write_files(path, files)
    with suppress(OSError):
        for old in sorted(folder.iterdir(), key=lambda file: file.stat().st_mtime)[:-kept]:
            old.unlink()
    return files


def read_files(path: Path) -> Files | None:
    """What `write_files` kept there, unless it is missing or damaged."""
    with suppress(OSError, BadZipFile), ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
    return None


def write_files(path: Path, files: Files) -> None:
    """Whole or not at all. A cache that cannot be written only makes the next build slower."""
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing_file(path) as draft, ZipFile(draft, "w") as archive:
            for name, content in files.items():
                archive.writestr(name, content)
