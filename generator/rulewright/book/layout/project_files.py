"""The only files that a PDF may read: those inside the folders that its job names."""

from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from urllib.parse import unquote, urlsplit

from rulewright.book.layout.model import ORIGIN
from rulewright.source.reading.files import is_inside


def read(url: str, folders: Mapping[str, Path]) -> bytes:
    """The file at a job's address. Raises OSError for any other address, and for a link that leads out."""
    address = unquote(urlsplit(url).path).lstrip("/")
    name = max((name for name in folders if address.startswith(f"{name}/")), key=len, default=None)
    if url.startswith(ORIGIN) and name and "\0" not in address:
        path = folders[name] / address.removeprefix(f"{name}/")
        if is_inside(path, folders[name]):
            return path.read_bytes()
    raise PermissionError("it is outside the project")


def digest(content: bytes) -> str:
    return sha256(content).hexdigest()


def unchanged(reads: Mapping[str, str], folders: Mapping[str, Path]) -> bool:
    try:
        return all(digest(read(url, folders)) == before for url, before in reads.items())
    except OSError:
        return False
