"""A rules package: a folder of Python, which comes with Rulewright or lies in the author's project."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

import dicewright
from rulewright.cache import revision
from rulewright.problems import Place, Problem, SourceError, suggestion
from rulewright.source.reading.files import label, read_text, visible_files
from rulewright.source.reading.yamlfile import Block, read_yaml

BUNDLED = Path(dicewright.__path__[0]) / "games"
DECLARATIONS_FILE = "rules.yaml"
PROCEDURES = re.compile(r"\bPROCEDURES\b")


@dataclass(frozen=True)
class Module:
    """One file of an author's package. `file` is its name in messages."""

    file: str
    text: str
    is_package: bool


@dataclass(frozen=True)
class RulesPackage:
    """`modules` holds an author's files as they were read, by dotted name, and is empty for a bundled package.

    An author's package is imported under a name that holds a hash of those files. So a change to any of them is a
    new package to Python, and new data to every cache.
    """

    name: str
    folder: Path
    label: str
    parts: Mapping[str, str]
    modules: Mapping[str, Module] = field(default_factory=dict)


def bundled_names() -> list[str]:
    return sorted(path.parent.name for path in BUNDLED.glob("*/__init__.py"))


def find_package(typed: str, game_folder: Path, root: Path, place: Place) -> RulesPackage:
    """The package that `rules:` names. A path starts beside game.yaml or else at the top of the project."""
    if typed in bundled_names():
        name = f"dicewright.games.{typed}"
        files = {path.stem for path in (BUNDLED / typed).iterdir()}
        return RulesPackage(name, BUNDLED / typed, typed, _parts(name, files, has_rolls=True))
    if not typed.startswith("."):
        bundled = ", ".join(bundled_names())
        hint = suggestion(typed, bundled_names())
        message = f'rules: Name a folder of your own, as "./rules", or one of Rulewright\'s: {bundled}.{hint}'
        raise SourceError([Problem(place, message)])
    folder = _own_folder(typed, game_folder, root)
    if folder is None:
        message = f"rules: There is no folder {label(game_folder / typed, root)}. A rules package is a folder."
        raise SourceError([Problem(place, message)])
    if not folder.is_relative_to(root) or game_folder.resolve().is_relative_to(folder):
        raise SourceError([Problem(place, "rules: The package should be a folder of its own, inside the project.")])
    return read_own_package(folder, game_folder.name, root)


def read_own_package(folder: Path, game_id: str, root: Path) -> RulesPackage:
    found: dict[tuple[str, ...], Module] = {}
    for path in package_files(folder):
        if path.suffix != ".py":
            continue
        steps = path.relative_to(folder).with_suffix("").parts
        if not all(step.isascii() and step.isidentifier() for step in steps):
            message = "Python cannot import a file of this name. Use letters, digits and underscores, or move it out."
            raise SourceError([Problem(Place(label(path, root)), message)])
        is_package = path.stem == "__init__"
        found[steps[:-1] if is_package else steps] = Module(
            label(path, root), read_text(path, label(path, root)), is_package
        )
    for steps in list(found) or [("",)]:
        for depth in range(len(steps)):
            missing = folder.joinpath(*steps[:depth], "__init__.py")
            found.setdefault(steps[:depth], Module(label(missing, root), "", True))
    name = f"rules_{game_id.replace('-', '_')}_{revision(repr(sorted(found.items())).encode())[:8]}"
    top_files = {steps[0] for steps in found if steps}
    parts = _parts(name, top_files, has_rolls=bool(PROCEDURES.search(found[()].text)))
    modules = {".".join((name, *steps)): module for steps, module in sorted(found.items())}
    return RulesPackage(name, folder, label(folder, root), parts, modules)


def outer_packages(root: Path) -> Iterator[Path]:
    """The folders outside data/ that games may take their rules from, found without checking the project."""
    for path in sorted(root.glob("data/*/game.y*ml")):
        typed = (read_yaml(path, path.name, []) or Block()).get("rules")
        folder = _own_folder(typed, path.parent, root) if isinstance(typed, str) else None
        if folder and folder.is_relative_to(root) and not folder.is_relative_to(root / "data"):
            yield folder


def _own_folder(typed: str, game_folder: Path, root: Path) -> Path | None:
    starts = (game_folder, root) if typed.startswith(".") else ()
    return next(((start / typed).resolve() for start in starts if (start / typed).is_dir()), None)


def package_files(folder: Path) -> list[Path]:
    return [path for path in visible_files(folder) if "__pycache__" not in path.parts]


def _parts(name: str, top_files: set[str], *, has_rolls: bool) -> dict[str, str]:
    parts = {"rolls": name} if has_rolls else {}
    return parts | {part: f"{name}.{part}" for part in ("character", "fight") if part in top_files}
