"""Finds the files of homebrew packs, and the game that each is for."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from dicewright.spelling import fold
from rulewright.problems import Place, Problem, suggestion
from rulewright.source.data.datafiles import broken_link_problems, is_data_file, unread_file_problems
from rulewright.source.data.models import MAX_NAME
from rulewright.source.data.sheets import split_file_name
from rulewright.source.kinds.declarations import FORMAT
from rulewright.source.reading.files import is_inside, is_leftover, label, visible_files
from rulewright.source.reading.records import RECORD_SUFFIXES
from rulewright.source.reading.yamlfile import Block, read_yaml


@dataclass(frozen=True)
class PackFile:
    """`name` is its name in messages. `pack_path` is the file itself, or the folder that it was found in.

    A spreadsheet's `block` is empty, since it cannot be read until the game's kinds are known.
    """

    path: Path
    name: str
    pack_path: Path
    pack: str
    game: str
    block: Block

    @property
    def is_sheet(self) -> bool:
        return _is_sheet(self.path)


def read_packs(
    paths: Iterable[tuple[Path, Place]], root: Path, games: list[str], problems: list[Problem]
) -> list[PackFile]:
    """Each path is one pack, whether a file or a folder. Its place is where it was asked for."""
    files: dict[Path, PackFile | None] = {}
    for pack, place in paths:
        # Unlike pathlib's, these answer False to a name that no file could have.
        if not os.path.exists(pack):  # noqa: PTH110
            nearby = [other.name for other in pack.parent.iterdir()] if os.path.isdir(pack.parent) else []  # noqa: PTH112
            message = f'The homebrew "{label(pack, root)}" does not exist.{suggestion(pack.name, nearby)}'
            problems.append(Problem(place, message))
            continue
        before = len(problems)
        read: list[PackFile] = []
        for member in _members(pack, root, problems):
            if member.resolve() not in files:
                files[member.resolve()] = _read_member(member, label(member, root), pack, read, games, problems)
            if file := files[member.resolve()]:
                read.append(file)
        if not read and all(problem.warning for problem in problems[before:]):
            message = f'The homebrew "{label(pack, root)}" is empty: it has no YAML, CSV or JSON to load.'
            problems.append(Problem(place, message))
    return [file for file in files.values() if file]


def _is_sheet(path: Path) -> bool:
    return path.suffix.lower() in RECORD_SUFFIXES


def _members(pack: Path, root: Path, problems: list[Problem]) -> list[Path]:
    """A pack's data files, YAML first. It may be a stranger's, so no link is followed out of it."""
    if not pack.is_dir():
        return [pack]
    files = visible_files(pack, follow_links=False)
    problems += [*unread_file_problems(files, root), *broken_link_problems(pack, root), *_linked_folders(pack, root)]
    members = []
    for path in filter(is_data_file, files):
        if is_inside(path, pack):
            members.append(path)
        else:
            problems.append(Problem(Place(label(path, root)), "This file is a link to outside its pack."))
    return sorted(members, key=_is_sheet)


def _linked_folders(pack: Path, root: Path) -> Iterator[Problem]:
    for inside, folders, _names in os.walk(pack):
        folders[:] = [name for name in folders if not is_leftover(name)]
        for folder in (Path(inside, name) for name in folders):
            if not is_inside(folder, pack):
                message = "This folder is a link to outside its pack, so it is not read."
                yield Problem(Place(label(folder, root)), message, warning=True)


def _read_member(
    path: Path, name: str, pack: Path, earlier: list[PackFile], games: list[str], problems: list[Problem]
) -> PackFile | None:
    if _is_sheet(path):
        return _sheet_file(path, name, pack, [file for file in earlier if not file.is_sheet], games, problems)
    return _yaml_file(path, name, pack, games, problems)


def _sheet_file(
    path: Path, name: str, pack: Path, beside: list[PackFile], games: list[str], problems: list[Problem]
) -> PackFile | None:
    """A spreadsheet is for the game that its name starts with, that its pack's YAML is for, or that there only is."""
    named = [game for game in games if fold(game) == fold(split_file_name(path)[0])]
    likely = named or list({file.game for file in beside}) or games
    if len(likely) > 1:
        renamed = f"{games[0]} - {split_file_name(path)[1]}{path.suffix}"
        message = f'Say which game this is for, by naming it as "{renamed}". The games are: {", ".join(games)}.'
        problems.append(Problem(Place(name), message))
        return None
    pack_name = beside[0].pack if beside else pack.resolve().stem
    return PackFile(path, name, pack, pack_name, likely[0], Block())


def _yaml_file(path: Path, name: str, pack: Path, games: list[str], problems: list[Problem]) -> PackFile | None:
    block = read_yaml(path, name, problems)
    if not block:
        return None
    game = block.get("game", games[0] if len(games) == 1 else None)
    pack_name = block.get("pack") or pack.resolve().stem
    if block.get("format", str(FORMAT)) != str(FORMAT):
        problems.append(Problem(block.places["format"], f"format: This Rulewright reads format {FORMAT}."))
    elif not isinstance(pack_name, str) or len(pack_name) > MAX_NAME:
        problems.append(Problem(block.places["pack"], f"pack: It should be a name of up to {MAX_NAME} characters."))
    elif game not in games:
        hint = suggestion(game, games) if isinstance(game, str) else ""
        message = f'game: Say which game this is for, as "game: {games[0]}". The games are: {", ".join(games)}.{hint}'
        problems.append(Problem(block.places.get("game", Place(name)), message))
    else:
        return PackFile(path, name, pack, " ".join(pack_name.split()), str(game), block)
    return None
