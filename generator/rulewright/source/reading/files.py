"""Finds a project, and reads its text files."""

import os
import re
from pathlib import Path

from rulewright import shipped
from rulewright.problems import Place, Problem, RulewrightError, SourceError

SETTINGS_FILE = "mkdocs.yml"
SOURCE_FOLDERS = ("data", "docs", "homebrew")
LEFTOVER = re.compile(
    r"^(?:\.|~|#.*#$|__MACOSX$|Thumbs\.db$|desktop\.ini$)|(?:~|\.(?:bak\d*|backup|old|orig|rej|save(?:\.\d+)?|sw[op]|tmp))$",
    re.IGNORECASE,
)
LOCALES_FOLDER = "locales"
MAX_BYTES = 4_000_000
REMEMBERED_FILES = 128
"""`serve` reads the project after each change, and parses only the files that differ."""
YAML_SUFFIXES = (".yaml", ".yml")


def find_project(project: Path | None) -> Path:
    """The folder that was named, or else the project that we are in, or else the games that the package carries."""
    if project is not None:
        if not (project / SETTINGS_FILE).is_file():
            raise RulewrightError(f"{project} is not a project: it has no {SETTINGS_FILE}.")
        return project.resolve()
    here = Path.cwd()
    for root in (here, *(folder.parent for folder in (here, *here.parents) if folder.name in SOURCE_FOLDERS)):
        if (root / SETTINGS_FILE).is_file():
            return root
    if any(here.glob("data/*/game.y*ml")):
        raise RulewrightError(f"This folder has games in data/, but no {SETTINGS_FILE}.")
    return shipped.ROOT


def find_own_project(project: Path | None) -> Path:
    """Like `find_project`, for a command that writes there, and so must not fall back on the package's games."""
    root = find_project(project)
    if project is None and root == shipped.ROOT != Path.cwd():
        raise RulewrightError("Run this in a project, or give --project.")
    return root


def label(path: Path, root: Path) -> str:
    """A file's name in messages: relative to the project where it lies inside it."""
    absolute = Path(os.path.normpath(path.absolute()))
    return (absolute.relative_to(root) if absolute.is_relative_to(root) else path).as_posix()


def read_text(path: Path, name: str) -> str:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise SourceError([Problem(Place(name), f"The file is over the limit of {MAX_BYTES:,} bytes. Split it.")])
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise SourceError([Problem(Place(name, line), "This is not UTF-8 text. Save the file as UTF-8.")]) from None
    except OSError as error:
        raise SourceError([Problem(Place(name), f"The file cannot be read: {error.strerror}.")]) from None


def is_leftover(name: str) -> bool:
    """Whether a file or folder is hidden, or is an editor's backup or lock file. A backup may hold the GM's text."""
    return bool(LEFTOVER.search(name))


def is_inside(path: Path, folder: Path) -> bool:
    """Whether it really lies in the folder, once every link has been followed."""
    return Path(os.path.realpath(path)).is_relative_to(folder.resolve())


def visible_files(folder: Path, *, follow_links: bool = True) -> list[Path]:
    """The files in and below a folder, without those that editors and systems leave behind."""
    files: list[Path] = []
    for inside, folders, names in os.walk(folder, followlinks=follow_links):
        parent = Path(inside)
        folders[:] = [name for name in folders if not is_leftover(name) and not _leads_back(parent / name)]
        files += filter(os.path.isfile, (parent / name for name in names if not is_leftover(name)))
    return sorted(files)


def _leads_back(folder: Path) -> bool:
    return folder.is_symlink() and any(above.resolve().is_relative_to(folder.resolve()) for above in folder.parents)


def yaml_files(folder: Path) -> list[Path]:
    return [path for path in visible_files(folder) if path.suffix.lower() in YAML_SUFFIXES]
