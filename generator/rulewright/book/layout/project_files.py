"""The only files that a PDF may read: those inside the folders that its job names."""

from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from urllib.parse import unquote, urlsplit

from rulewright.book.layout.model import ORIGIN


def read(url: str, folders: Mapping[str, Path]) -> bytes:
    """The file at a job's address. Raises OSError for any other address, and for a link that leads out."""
    name, _, rest = unquote(urlsplit(url).path).lstrip("/").partition("/")
    if url.startswith(ORIGIN) and name in folders and "\0" not in rest:
        folder = folders[name].resolve()
        path = (folder / rest).resolve()
        if path.is_relative_to(folder):
            return path.read_bytes()
    raise PermissionError("it is outside the project")


def digest(content: bytes) -> str:
    return sha256(content).hexdigest()


def unchanged(reads: Mapping[str, str], folders: Mapping[str, Path]) -> bool:
    try:
        return all(digest(read(url, folders)) == before for url, before in reads.items())
    except OSError:
        return False
