"""Chooses how each file of a game or a pack is read, and says so when one that may hold entries is not."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from pathlib import Path

from dicewright.language import _
from rulewright.problems import Place, Problem, SourceError, collecting, suggestion
from rulewright.source.data.drafts import Draft, drafts_in
from rulewright.source.data.sheets import drafts_from, kind_named_by, split_file_name
from rulewright.source.kinds.declarations import Kind
from rulewright.source.reading.csvfile import parse_sheet
from rulewright.source.reading.files import REMEMBERED_FILES, YAML_SUFFIXES, label, read_text
from rulewright.source.reading.jsonfile import parse_json
from rulewright.source.reading.records import RECORD_SUFFIXES, SHEET_SUFFIXES
from rulewright.source.reading.yamlfile import Block, parse_yaml

DATA_SUFFIXES = (*YAML_SUFFIXES, *RECORD_SUFFIXES)
WORKBOOK_SUFFIXES = (".xlsx", ".xls", ".xlsm", ".ods", ".numbers")
COPY_OF_GAME_FILE = re.compile(r"(copy of )?game\W.*|copy of game", re.IGNORECASE)


def is_data_file(path: Path) -> bool:
    return path.suffix.lower() in DATA_SUFFIXES


def read_data_file(path: Path, name: str, kinds: Mapping[str, Kind], problems: list[Problem]) -> list[Draft] | None:
    """The file's entries, or None if it cannot be read."""
    if path.suffix.lower() in RECORD_SUFFIXES:
        return read_record_file(path, name, kinds, problems)
    block = None
    with collecting(problems):
        block, slips = _parsed(read_text(path, name), name)
        problems += slips
    if block is None:
        return None
    if "format" in block and "title" in block:
        cause = "a copy of game.yaml" if COPY_OF_GAME_FILE.fullmatch(path.stem) else "a second game.yaml"
        message = f"This looks like {cause}, and every YAML file here is read as entries. Move it, or delete it."
        problems.append(Problem(Place(name), message))
        return []
    return list(drafts_in(block, kinds, problems))


@lru_cache(maxsize=REMEMBERED_FILES)
def _parsed(text: str, name: str) -> tuple[Block, list[Problem]]:
    """Nothing changes a data file's tree, so it can be shared."""
    slips: list[Problem] = []
    return parse_yaml(text, name, slips), slips


def read_record_file(path: Path, name: str, kinds: Mapping[str, Kind], problems: list[Problem]) -> list[Draft] | None:
    kind = kind_named_by(path, kinds)
    if kind is None:
        plurals = [each.plural.lower() for each in kinds.values()]
        hint = suggestion(split_file_name(path)[1], plurals) or f" The kinds are: {', '.join(kinds)}."
        problems.append(Problem(Place(name), f"This file is not read, as it is not named for a kind.{hint}", True))
        return []
    try:
        text = read_text(path, name)
        is_sheet = path.suffix.lower() in SHEET_SUFFIXES
        records = parse_sheet(text, name, _("Name")) if is_sheet else parse_json(text, name)
    except SourceError as error:
        problems += error.problems
        return None
    if not records.rows:
        problems.append(Problem(Place(name), "This file holds no entries.", warning=True))
    return list(drafts_from(records, kind, kinds[kind], problems))


def unread_file_problems(files: Iterable[Path], root: Path) -> Iterator[Problem]:
    """Warnings of files that seem to hold entries, and are of no type that is read."""
    files = list(files)
    exported = {path.parent for path in files if path.suffix.lower() in RECORD_SUFFIXES}
    for path in files:
        place = Place(label(path, root))
        inner = Path(path.stem)
        if not is_data_file(path) and is_data_file(inner):
            yield Problem(place, f'This file is not read. If it holds entries, rename it "{inner}".', warning=True)
        elif path.suffix.lower() in WORKBOOK_SUFFIXES and path.parent not in exported:
            yield Problem(place, "A workbook is not read. Save each sheet as CSV UTF-8, named for its kind.", True)


def broken_link_problems(folder: Path, root: Path) -> Iterator[Problem]:
    for inside, _folders, names in os.walk(folder):
        for path in (Path(inside, name) for name in names if name[0] != "."):
            if path.is_symlink() and not os.path.exists(path):  # noqa: PTH110
                yield Problem(Place(label(path, root)), "This is a link to a file that is not there.", warning=True)
