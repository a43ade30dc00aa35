"""Keeps files that are slow to make in the user's cache folder, under a hash of what they are made from."""

import os
import sqlite3
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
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
MOST_ANSWERS = 200_000
"""How many answers `cached_each` keeps under one name. The oldest are dropped."""
NOT_CODE = ("__pycache__", "_bundle")

_in_every_key = ""


def revision(content: bytes) -> str:
    return sha256(content).hexdigest()[:16]


def files_of(package: str) -> Iterator[Path]:
    """The code, templates and other files of one of OWN_PACKAGES, always in the same order."""
    spec = find_spec(package)
    assert spec and spec.origin
    for folder, folders, files in os.walk(Path(spec.origin).parent):
        folders[:] = sorted(set(folders).difference(NOT_CODE))
        parent = Path(folder)
        yield from (parent / file for file in sorted(files))


@cache
def code_revision() -> str:
    """A hash of every file of Rulewright itself, of this Python's version, and of the installed libraries' versions."""
    digest = sha256(sys.version.encode())
    for package in OWN_PACKAGES:
        for path in files_of(package):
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
    path = path_of(name, inputs, reads_code)
    files = read_files(path)
    if files is None:
        files = make()
        keep(path, files, kept)
    return files


def path_of(name: str, inputs: Iterable[bytes], reads_code: bool = True) -> Path:
    code = shared_key() if reads_code else ""
    return user_cache_path("rulewright") / name / revision("".join([code, *map(revision, inputs)]).encode())


def keep(path: Path, files: Files, kept: int) -> None:
    """Write the files, and leave at least the latest `kept` in their folder."""
    write_files(path, files)
    with suppress(OSError):
        # Asking each file's age is slow in a large folder, so it is left to grow a little first.
        if len(os.listdir(path.parent)) > kept * 1.25:  # noqa: PTH208
            for old in sorted(path.parent.iterdir(), key=lambda file: file.stat().st_mtime)[:-kept]:
                old.unlink()


def cached_each(name: str, shared: str, texts: list[str], make: Callable[[list[str]], list[bytes]]) -> list[bytes]:
    """An answer for each text, where they are too many and too small to have a file each.

    `make` is given the texts not seen before. `shared` must cover all else that the answers read, even code.
    """
    path = user_cache_path("rulewright") / f"{name}.sqlite"
    keys = {text: revision(f"{shared}{text}".encode()) for text in texts}
    known: dict[str, bytes] = {}
    with suppress(OSError, sqlite3.Error), closing(_database(path)) as database:
        for key in keys.values():
            known.update(database.execute("SELECT key, answer FROM answers WHERE key = ?", [key]))
    if missing := [text for text, key in keys.items() if key not in known]:
        new = {keys[text]: answer for text, answer in zip(missing, make(missing), strict=True)}
        with suppress(OSError, sqlite3.Error), closing(_database(path)) as database, database:
            database.executemany("INSERT OR REPLACE INTO answers VALUES (?, ?)", new.items())
            database.execute("DELETE FROM answers WHERE rowid <= last_insert_rowid() - ?", [MOST_ANSWERS])
        known.update(new)
    return [known[keys[text]] for text in texts]


def _database(path: Path) -> sqlite3.Connection:
    path.parent.mkdir(parents=True, exist_ok=True)
    database = sqlite3.connect(path)
    database.execute("CREATE TABLE IF NOT EXISTS answers (key TEXT PRIMARY KEY, answer BLOB)")
    return database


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
