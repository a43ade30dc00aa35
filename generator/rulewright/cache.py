"""Keeps files that are slow to make in the user's cache folder, under a hash of what they are made from."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from tempfile import NamedTemporaryFile
from zipfile import BadZipFile, ZipFile

from platformdirs import user_cache_path

Files = dict[str, bytes]


def revision(content: bytes) -> str:
    return sha256(content).hexdigest()[:16]


def cached(shelf: str, inputs: Iterable[bytes], make: Callable[[], Files], kept: int = 20) -> Files:
    """The files that `make` returns, which is only called for inputs not seen before. A shelf keeps the latest."""
    folder = user_cache_path("rulewright") / shelf
    path = folder / revision("".join(map(revision, inputs)).encode())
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
        with NamedTemporaryFile(dir=path.parent, delete=False) as draft, ZipFile(draft, "w") as archive:
            for name, content in files.items():
                archive.writestr(name, content)
        Path(draft.name).replace(path)
