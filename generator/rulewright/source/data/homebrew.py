"""Homebrew packs, which add entries to a game, change their fields or remove them."""

import os
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from dicewright.spelling import fold
from rulewright.problems import Place, Problem, suggestion
from rulewright.source.data.datafiles import broken_link_problems, is_data_file, read_record_file, unread_file_problems
from rulewright.source.data.drafts import Draft, add_drafts, drafts_in
from rulewright.source.data.models import MAX_NAME
from rulewright.source.data.names import Names
from rulewright.source.data.sheets import split_file_name
from rulewright.source.kinds.declarations import FORMAT, HOMEBREW_KEYS, Kind
from rulewright.source.reading.files import label, visible_files
from rulewright.source.reading.records import RECORD_SUFFIXES
from rulewright.source.reading.yamlfile import Block, Items, read_yaml


@dataclass(frozen=True)
class PackFile:
    """A YAML file's tree or, for a spreadsheet, its path and its name in messages."""

    pack: str
    game: str
    block: Block
    sheet: tuple[Path, str] | None = None


def read_packs(
    paths: Iterable[tuple[Path, Place]], root: Path, games: list[str], problems: list[Problem]
) -> list[PackFile]:
    """Each path is one pack, whether a file or a folder. Its place is where it was asked for."""
    files: dict[Path, PackFile | None] = {}
    for path, place in paths:
        # Unlike pathlib's, these answer False to a name that no file could have.
        if not os.path.exists(path):  # noqa: PTH110
            nearby = [other.name for other in path.parent.iterdir()] if os.path.isdir(path.parent) else []  # noqa: PTH112
            message = f'The homebrew "{label(path, root)}" does not exist.{suggestion(path.name, nearby)}'
            problems.append(Problem(place, message))
            continue
        before = len(problems)
        members = _members(path, root, problems)
        pack = path.resolve().stem
        for member in members:
            if member.resolve() in files:
                continue
            if member.suffix.lower() in RECORD_SUFFIXES:
                beside = [file for other in members if (file := files.get(other.resolve())) and not file.sheet]
                files[member.resolve()] = _sheet_file(member, label(member, root), pack, beside, games, problems)
            else:
                files[member.resolve()] = _read_file(member, label(member, root), pack, games, problems)
        failed = not all(problem.warning for problem in problems[before:])
        if not failed and not any(files.get(member.resolve()) for member in members):
            problems.append(Problem(place, f'The homebrew "{label(path, root)}" is empty: it has no YAML to load.'))
    return [file for file in files.values() if file]


def _members(pack: Path, root: Path, problems: list[Problem]) -> list[Path]:
    """A pack's data files, YAML first. It may be a stranger's, so its links lead us nowhere."""
    if not pack.is_dir():
        return [pack]
    files = visible_files(pack, follow_links=False)
    problems += [*unread_file_problems(files, root), *broken_link_problems(pack, root)]
    members = []
    for path in filter(is_data_file, files):
        if path.resolve().is_relative_to(pack.resolve()):
            members.append(path)
        else:
            problems.append(Problem(Place(label(path, root)), "This file is a link to outside its pack."))
    return sorted(members, key=lambda path: path.suffix.lower() in RECORD_SUFFIXES)


def _sheet_file(
    path: Path, name: str, pack: str, beside: list[PackFile], games: list[str], problems: list[Problem]
) -> PackFile | None:
    """A spreadsheet is for the game that its name starts with, that its pack's YAML is for, or that there only is."""
    named = [game for game in games if fold(game) == fold(split_file_name(path)[0])]
    likely = named or list({file.game for file in beside}) or games
    if len(likely) > 1:
        renamed = f"{games[0]} - {split_file_name(path)[1]}{path.suffix}"
        message = f'Say which game this is for, by naming it as "{renamed}". The games are: {", ".join(games)}.'
        problems.append(Problem(Place(name), message))
        return None
    return PackFile(beside[0].pack if beside else pack, likely[0], Block(), (path, name))


def _read_file(path: Path, name: str, pack: str, games: list[str], problems: list[Problem]) -> PackFile | None:
    block = read_yaml(path, name, problems)
    if not block:
        return None
    game, pack_name = block.get("game", games[0] if len(games) == 1 else None), block.get("pack") or pack
    if block.get("format", str(FORMAT)) != str(FORMAT):
        problems.append(Problem(block.places["format"], f"format: This Rulewright reads format {FORMAT}."))
    elif not isinstance(pack_name, str) or len(pack_name) > MAX_NAME:
        problems.append(Problem(block.places["pack"], f"pack: It should be a name of up to {MAX_NAME} characters."))
    elif game not in games:
        hint = suggestion(game, games) if isinstance(game, str) else ""
        message = f'game: Say which game this is for, as "game: {games[0]}". The games are: {", ".join(games)}.{hint}'
        problems.append(Problem(block.places.get("game", Place(name)), message))
    else:
        return PackFile(" ".join(pack_name.split()), str(game), block)
    return None


class Brew:
    """A game's entries with its packs applied. The packs' order makes no difference, so a clash is an error."""

    def __init__(
        self,
        standard: Mapping[str, Draft],
        files: list[PackFile],
        kinds: Mapping[str, Kind],
        problems: list[Problem],
        needed: Collection[str],
    ) -> None:
        self.needed = needed
        self.drafts, self.kinds, self.problems = dict(standard), kinds, problems
        self.removed: dict[str, Draft] = {}
        self.counts = dict.fromkeys((file.pack for file in files), 0)
        self.changes: dict[str, dict[str, tuple[str, Place]]] = {}
        for file in files:
            self._add(file)
        self.names = Names(self.drafts, {}, [])
        for file in files:
            self._change(file)
        for file in files:
            self._remove(file)

    def _add(self, file: PackFile) -> None:
        drafts = list(drafts_in(file.block, self.kinds, self.problems, HOMEBREW_KEYS))
        if file.sheet:
            drafts = read_record_file(*file.sheet, self.kinds, self.problems) or []
        added = []
        for draft in drafts:
            if self.kinds[draft.kind].fixed and draft.id not in self.drafts:
                self.problems.append(Problem(draft.place, f"The rules cannot take another {draft.kind}."))
            else:
                added.append(replace(draft, packs=(file.pack,), homebrew=True))
        add_drafts(self.drafts, added, self.problems, ' To alter an entry, put it under "change:".')
        self.counts[file.pack] += len(added)

    def _change(self, file: PackFile) -> None:
        changes = file.block.get("change") or Block()
        if not isinstance(changes, Block) or not all(isinstance(fields, Block) for fields in changes.values()):
            message = 'change: List ids, each with the "field: value" lines to change indented below it.'
            self.problems.append(Problem(file.block.places["change"], message))
            return
        for name, fields in changes.items():
            draft = self._find(name, changes.places[name])
            if draft is None or not isinstance(fields, Block):
                continue
            block = draft.block.copy()
            for key, place in fields.places.items():
                pack, first = self.changes.setdefault(draft.id, {}).setdefault(key, (file.pack, place))
                if first is not place:
                    message = f'{draft.id}.{key}: Both "{file.pack}" and "{pack}" ({first}) change this. Keep one.'
                    self.problems.append(Problem(place, message))
                if key == "gm" and draft.id in self.needed:
                    message = f'The rules need "{draft.id}" in every edition, so a pack cannot change who sees it.'
                    self.problems.append(Problem(place, message))
                block.put(key, fields[key], place)
            self.drafts[draft.id] = replace(draft, block=block, packs=tuple(dict.fromkeys((*draft.packs, file.pack))))
            self.counts[file.pack] += 1

    def _remove(self, file: PackFile) -> None:
        names = file.block.get("remove")
        if names is None:
            return
        listed = names.placed() if isinstance(names, Items) else None
        for name, place in listed or [(names, file.block.places["remove"])]:
            draft = self._find(str(name), place)
            if draft is None:
                continue
            if draft.id in self.needed or self.kinds[draft.kind].hidden or self.kinds[draft.kind].fixed:
                self.problems.append(Problem(place, f'The rules need "{draft.id}". Change its fields instead.'))
            elif changers := self.changes.get(draft.id):
                pack, first = next(iter(changers.values()))
                self.problems.append(
                    Problem(place, f'"{file.pack}" removes {draft.id}, but "{pack}" ({first}) changes it.')
                )
            else:
                self.removed[draft.id] = self.drafts.pop(draft.id, draft)
                self.counts[file.pack] += 1

    def _find(self, name: str, place: Place) -> Draft | None:
        try:
            entry_id = self.names.resolve(name, None)
        except ValueError as error:
            self.problems.append(Problem(place, str(error)))
            return None
        return self.drafts.get(entry_id) or self.removed[entry_id]
