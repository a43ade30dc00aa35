"""Moves a finished site into its folder, touching only the files that a build wrote."""

import json
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from rulewright.problems import RulewrightError
from rulewright.writing import replacing_file

RECORD = ".rulewright.json"
FORMAT = 1
STAGING = ".rulewright-build-"
# Without it, GitHub Pages runs Jekyll, which drops every file whose name starts with an underscore.
NO_JEKYLL = ".nojekyll"


def record_files(site: Path) -> None:
    """Note which files are the build's. MkDocs neither writes nor clears hidden ones, such as .git."""
    visible = (path for top in site.glob("[!.]*") for path in (top, *top.rglob("*")) if path.is_file())
    _write_record(site, {path.relative_to(site).as_posix() for path in visible})
    (site / NO_JEKYLL).touch()


@contextmanager
def replacing(out: Path) -> Iterator[Path]:
    """Yield an empty folder to build in. Its files reach `out` only if the block succeeds.

    It lies inside `out`, which may be a mount point, or the only folder around that can be written to.
    """
    is_new = not out.exists()
    try:
        old = _recorded(out)
        target = out.resolve()
        target.mkdir(parents=True, exist_ok=True)
        for left_by_killed_build in target.glob(f"{STAGING}*"):
            shutil.rmtree(left_by_killed_build, ignore_errors=True)
        with tempfile.TemporaryDirectory(prefix=STAGING, dir=target) as staging:
            yield Path(staging)
            _move_in(Path(staging), target, old)
    except OSError as error:
        raise RulewrightError(f"The site cannot be written to {out}: {error.strerror or error}.") from error
    finally:
        if is_new and out.is_dir() and not any(out.iterdir()):
            out.resolve().rmdir()


def _recorded(folder: Path) -> set[str]:
    if not (folder / RECORD).exists():
        if folder.is_file() or any(folder.glob("[!.]*")):
            raise RulewrightError(f"{folder} is not a site that Rulewright made. Move it, or choose another --out.")
        return set()
    with suppress(ValueError, KeyError, TypeError):
        record = json.loads((folder / RECORD).read_text(encoding="utf-8"))
        names = set(record["files"])
        root = folder.resolve()
        if record["format"] == FORMAT and all((root / name).resolve().is_relative_to(root) for name in names):
            return names
    raise RulewrightError(f"{folder / RECORD} does not match its folder. Move {folder}, or choose another --out.")


def _write_record(folder: Path, names: set[str]) -> None:
    with replacing_file(folder / RECORD) as draft:
        draft.write_bytes(json.dumps({"format": FORMAT, "files": sorted(names)}, indent=0).encode())


def _move_in(staging: Path, out: Path, old: set[str]) -> None:
    new = _recorded(staging)
    for name in sorted(new - old):
        if obstacle := _in_the_way(out, name):
            raise RulewrightError(f"The site needs {obstacle}, which Rulewright did not make. Move it and build again.")
    (out / NO_JEKYLL).touch()
    # If the move is interrupted, the next build still knows every file for its own.
    _write_record(out, old | new)
    for name in new:
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (staging / name).replace(out / name)
    for name in old - new:
        (out / name).unlink(missing_ok=True)
        with suppress(OSError):
            for folder in Path(name).parents[:-1]:
                (out / folder).rmdir()
    _write_record(out, new)


def _in_the_way(out: Path, name: str) -> Path | None:
    folders = (out / folder for folder in Path(name).parents[:-1])
    blocked = next((folder for folder in folders if folder.is_symlink() or folder.is_file()), None)
    return blocked or (out / name if (out / name).exists() or (out / name).is_symlink() else None)
