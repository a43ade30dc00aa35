"""Keeps layouts and finished PDFs between builds, each under a digest of all that went into it."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from platformdirs import user_cache_path
from pydantic import TypeAdapter, ValidationError

from rulewright.book.layout import project_files
from rulewright.book.layout.model import Layout, LayoutJob
from rulewright.book.weasyprint.loading import lay_out
from rulewright.cache import code_revision, read_files, write_files

KEPT_BYTES = 300_000_000


@dataclass(frozen=True)
class LayoutCache:
    folder: Path

    @classmethod
    def for_user(cls) -> "LayoutCache":
        return cls(user_cache_path("rulewright") / "book")

    def layout(self, job: LayoutJob) -> Layout:
        """The job's layout, made now if none is kept."""
        key = job_key(job)
        layout = self.kept(key, job.folders)
        if layout is None:
            layout = lay_out(job)
            self.keep(key, layout)
        return layout

    def kept(self, key: str, folders: Mapping[str, Path]) -> Layout | None:
        """A damaged file, or one made from a picture that has since changed, counts as missing."""
        path = self.folder / key
        parts = read_files(path) or {}
        try:
            layout = replace(_format().validate_json(parts["facts"]), pdf=parts["pdf"])
            path.touch()
        except (OSError, KeyError, ValidationError):
            return None
        return layout if project_files.unchanged(layout.reads, folders) else None

    def keep(self, key: str, layout: Layout) -> None:
        # No key covers the machine's own fonts.
        if not layout.needs_machine_fonts:
            write_files(self.folder / key, {"facts": _format().dump_json(replace(layout, pdf=b"")), "pdf": layout.pdf})

    def trim(self) -> None:
        """Drop what was used longest ago."""
        with suppress(OSError):
            total = 0
            for path in sorted(self.folder.iterdir(), key=lambda path: path.stat().st_mtime, reverse=True):
                total += path.stat().st_size
                if total > KEPT_BYTES:
                    path.unlink()


def job_key(job: LayoutJob) -> str:
    """Where a job's folders lie does not matter, since each file that it reads from them is checked by its digest."""
    return key_of(replace(job, folders={}))


def key_of(work: object) -> str:
    """A key that covers every field of some dataclass, and all of the code that acts on it."""
    return project_files.digest(f"{code_revision()} {work!r}".encode(errors="surrogatepass"))


@cache
def _format() -> TypeAdapter[Layout]:
    return TypeAdapter(Layout)
