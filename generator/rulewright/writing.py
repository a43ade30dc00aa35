"""Writes files so that a failure, such as a full disk, leaves what was there before."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from secrets import token_hex
from shutil import copymode

from rulewright.problems import RulewrightError


@contextmanager
def replacing_file(path: Path) -> Iterator[Path]:
    """Yield a path to write to. It takes the place of `path` only if the block succeeds."""
    target = path.resolve()
    if target.exists() and not target.is_file():
        # A pipe or a device, such as /dev/stdout, has no content to lose and must not be replaced.
        yield target
        return
    draft = target.with_name(f".rulewright-{token_hex(4)}{target.suffix}")
    try:
        yield draft
        if target.exists():
            copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def write_whole(path: Path, content: bytes) -> None:
    """Write the whole file, or refuse with the cause and change nothing."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing_file(path) as draft:
            draft.write_bytes(content)
    except OSError as error:
        raise RulewrightError(f"{path} cannot be written: {error.strerror}.") from None
