"""Keeps proofs and finished PDFs between builds, each under a digest of all that went into it."""

import gc
import io
import sys
from collections.abc import Mapping
from contextlib import redirect_stdout, suppress
from dataclasses import astuple, dataclass, replace
from functools import cache
from importlib.metadata import version
from pathlib import Path

from platformdirs import user_cache_path
from pydantic import TypeAdapter, ValidationError

from rulewright.book import files
from rulewright.book.runs import PangoMissing, Proof, Run
from rulewright.cache import read_files, write_files

OBJECTS_BETWEEN_COLLECTIONS = 300_000
KEPT_BYTES = 300_000_000
INSTALL_PANGO = {
    "darwin": "brew install weasyprint",
    "win32": "pacman -S mingw-w64-ucrt-x86_64-pango (in MSYS2)",
}.get(sys.platform, "sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0")


@dataclass(frozen=True)
class Store:
    folder: Path

    @classmethod
    def for_user(cls) -> "Store":
        return cls(user_cache_path("rulewright") / "book")

    def proof(self, run: Run) -> Proof:
        """The run's proof, laid out now if none is kept."""
        key = key_of(run)
        proof = self.kept(key, run.folders)
        if proof is None:
            proof = _lay_out(run)
            self.keep(key, proof)
        return proof

    def kept(self, key: str, folders: Mapping[str, Path]) -> Proof | None:
        """A damaged file, or one made from a picture that has since changed, counts as missing."""
        path = self.folder / key
        parts = read_files(path) or {}
        try:
            proof = replace(_format().validate_json(parts["facts"]), pdf=parts["pdf"])
            path.touch()
        except (OSError, KeyError, ValidationError):
            return None
        return proof if files.unchanged(proof.reads, folders) else None

    def keep(self, key: str, proof: Proof) -> None:
        if proof.wants_fonts:
            # The next build should use the font that this one's warning asked for.
            return
        write_files(self.folder / key, {"facts": _format().dump_json(replace(proof, pdf=b"")), "pdf": proof.pdf})

    def trim(self) -> None:
        """Drop what was used longest ago."""
        with suppress(OSError):
            kept = sorted(((path.stat(), path) for path in self.folder.iterdir()), key=lambda item: -item[0].st_mtime)
            total = 0
            for stat, path in kept:
                total += stat.st_size
                if total > KEPT_BYTES:
                    path.unlink()


def key_of(run: Run) -> str:
    return key_for(
        run.source,
        run.html,
        *(part for sheet in run.css for part in astuple(sheet)),
        repr((run.fit, run.tagged, run.sink)),
    )


def key_for(*inputs: str) -> str:
    return files.digest("\0".join([_program(), *inputs]).encode(errors="surrogatepass"))


@cache
def _program() -> str:
    """Changes with this package's code and templates, and with the libraries that write the PDF."""
    here = Path(__file__).parent
    own = [path.read_bytes() for path in sorted([*here.glob("*.py"), *here.glob("templates/*")])]
    return f"{files.digest(b''.join(own))} {version('weasyprint')} {version('pikepdf')}"


@cache
def _format() -> TypeAdapter[Proof]:
    return TypeAdapter(Proof)


def _lay_out(run: Run) -> Proof:
    try:
        # WeasyPrint prints a page of advice before it raises.
        with redirect_stdout(io.StringIO()):
            from rulewright.book.typesetting import typeset
    except OSError:
        raise PangoMissing(f"PDFs need Pango, which is not installed. Run: {INSTALL_PANGO}") from None
    # Layout makes millions of objects, and collecting among them at Python's usual pace takes a quarter of its time.
    usual = gc.get_threshold()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS, 2, 2)
    try:
        return typeset(run)
    finally:
        gc.set_threshold(*usual)
