"""Keeps layouts and finished PDFs between builds, each under a digest of all that went into it."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import astuple, dataclass, replace
from functools import cache
from importlib.metadata import version
from pathlib import Path

from platformdirs import user_cache_path
from pydantic import TypeAdapter, ValidationError

from rulewright.book.layout import project_files
from rulewright.book.layout.model import Layout, LayoutJob
from rulewright.book.weasyprint.loading import lay_out
from rulewright.cache import read_files, write_files

KEPT_BYTES = 300_000_000


@dataclass(frozen=True)
class LayoutCache:
    folder: Path

    @classmethod
    def for_user(cls) -> "LayoutCache":
        return cls(user_cache_path("rulewright") / "book")

    def layout(self, job: LayoutJob) -> Layout:
        """The job's layout, laid out now if none is kept."""
        key = key_of(job)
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
        if layout.wants_fonts:
            # The next build should use the font that this one's warning asked for.
            return
        write_files(self.folder / key, {"facts": _format().dump_json(replace(layout, pdf=b"")), "pdf": layout.pdf})

    def trim(self) -> None:
        """Drop what was used longest ago."""
        with suppress(OSError):
            kept = sorted(((path.stat(), path) for path in self.folder.iterdir()), key=lambda item: -item[0].st_mtime)
            total = 0
            for stat, path in kept:
                total += stat.st_size
                if total > KEPT_BYTES:
                    path.unlink()


def key_of(job: LayoutJob) -> str:
    return key_for(
        job.source,
        job.html,
        *(part for sheet in job.css for part in astuple(sheet)),
        repr((job.fit, job.tagged, job.offset)),
    )


def key_for(*inputs: str) -> str:
    return project_files.digest("\0".join([_program(), *inputs]).encode(errors="surrogatepass"))


@cache
def _program() -> str:
    """Changes with this package's code and templates, and with the libraries that write the PDF."""
    package = Path(__file__).parents[1]
    own = [path.read_bytes() for path in sorted([*package.rglob("*.py"), *package.glob("templates/*")])]
    return f"{project_files.digest(b''.join(own))} {version('weasyprint')} {version('pikepdf')}"


@cache
def _format() -> TypeAdapter[Layout]:
    return TypeAdapter(Layout)
