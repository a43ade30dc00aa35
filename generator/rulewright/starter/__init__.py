"""Makes a new project: a copy of the two games, a small blank one, or one from an author's own files."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from rulewright import shipped
from rulewright.problems import RulewrightError
from rulewright.source.reading.files import SETTINGS_FILE, SOURCE_FOLDERS, visible_files
from rulewright.writing import write_whole

HERE = Path(__file__).parent
WORKFLOW = ".github/workflows/pages.yml"
GIT_URL = re.compile(r"(?:git\+)?((?:https|ssh|file)://[\w@:/.~+%-]+)")
# Each file's content, or the file to copy.
ProjectFiles = Mapping[str, bytes | Path]


def create_project(folder: Path, *, blank: bool, tool_url: str | None) -> list[str]:
    """Write the project and return its files. Nothing is written if any of them is there already."""
    source = HERE / "blank" if blank else shipped.ROOT
    games = sorted(path.parent.name for path in source.glob("data/*/game.yaml"))
    return write_project(folder, _starting_files(source), games, tool_url)


def write_project(folder: Path, own: ProjectFiles, games: list[str], tool_url: str | None) -> list[str]:
    """Write a project's own files, and those that every project starts with."""
    files = {**own, **_workflow(tool_url), ".gitignore": b"/site/\n", ".vscode/settings.json": _editor_settings(games)}
    in_the_way = [name for name in files if _is_blocked(folder / name)]
    if in_the_way:
        more = f" and {len(in_the_way) - 1} more" if len(in_the_way) > 1 else ""
        raise RulewrightError(f"{folder} already has {in_the_way[0]}{more}. Nothing was written.")
    _write_all(folder, files)
    return list(files)


def _write_all(folder: Path, files: ProjectFiles) -> None:
    """All of the files or, so that the command can simply be run again, none."""
    paths = [folder / name for name in files]
    new_folders = {parent for path in paths for parent in path.parents if not parent.exists()}
    try:
        for name, content in files.items():
            write_whole(folder / name, _read(content) if isinstance(content, Path) else content)
    except RulewrightError as error:
        for path in (*paths, *sorted(new_folders, reverse=True)):
            with suppress(OSError):
                path.rmdir() if path in new_folders else path.unlink()
        raise RulewrightError(f"{error} Nothing was written.") from None


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise RulewrightError(f"{path} cannot be read: {error.strerror}.") from None


def _is_blocked(path: Path) -> bool:
    return path.is_symlink() or path.exists() or any(parent.is_file() for parent in path.parents)


def _starting_files(source: Path) -> dict[str, bytes]:
    paths = [
        source / SETTINGS_FILE,
        *(path for name in SOURCE_FOLDERS for path in visible_files(source / name)),
    ]
    return {path.relative_to(source).as_posix(): path.read_bytes() for path in paths}


def _editor_settings(games: list[str]) -> bytes:
    """Points the editor at the schemas that a build publishes."""
    schemas = {f"site/schema/{game}.json": [f"data/{game}/*.yaml", "!game.yaml"] for game in games}
    return json.dumps(
        {"yaml.schemas": {"site/schema/game.yaml.json": ["data/*/game.yaml"], **schemas}}, indent=2
    ).encode()


def _workflow(tool_url: str | None) -> dict[str, bytes]:
    text = (HERE / "pages.yml").read_text(encoding="utf-8")
    if tool_url is not None:
        match = GIT_URL.fullmatch(tool_url)
        if match is None:
            raise RulewrightError(f'"{tool_url}" is not a git URL such as https://example.com/you/rulewright.git@v1.')
        text = text.replace("${{ vars.RULEWRIGHT_URL }}", json.dumps(match[1]))
    return {WORKFLOW: text.encode()}
