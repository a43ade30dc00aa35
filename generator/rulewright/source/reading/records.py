"""Reads a spreadsheet, or a JSON file of the same shape, as records that remember where each value stands."""

import csv
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from io import StringIO
from itertools import takewhile
from pathlib import Path

from dicewright.language import _
from rulewright.problems import Place, Problem, SourceError, quoted_place
from rulewright.source.reading.files import MAX_BYTES, REMEMBERED_FILES, read_text
from rulewright.source.reading.yamlfile import MAX_DEPTH, TOO_DEEP, UNPRINTABLE, Block, Items, Node

SHEET_SUFFIXES = (".csv", ".tsv")
RECORD_SUFFIXES = (*SHEET_SUFFIXES, ".json")
SEPARATORS = ",;\t|"
MOST_ROWS_ABOVE_HEADER = 20
BETWEEN_VALUES = re.compile(r"[\s,:]*")
LONE_SURROGATE = re.compile("[\ud800-\udfff]")

csv.field_size_limit(MAX_BYTES)


@dataclass(frozen=True)
class Records:
    """Each record is by heading, as typed. Cells are plain text if `is_sheet`, and otherwise trees.

    `unread` are the rows above the headings that look more like entries than like a title.
    """

    headings: dict[str, Place]
    rows: list[tuple[Block, Place]]
    is_sheet: bool
    decimal_comma: bool = False
    unread: tuple[Place, ...] = ()


def read_records(path: Path, name: str) -> Records:
    return _parsed(read_text(path, name), name, path.suffix.lower() in SHEET_SUFFIXES, _("Name"))


@lru_cache(maxsize=REMEMBERED_FILES)
def _parsed(text: str, name: str, is_sheet: bool, name_heading: str) -> Records:
    """`name_heading` is "Name" in the project's language."""
    if is_sheet:
        return _sheet_records(UNPRINTABLE.sub(" ", text), name, name_heading)
    return _json_records(text, name)


def _sheet_records(text: str, name: str, name_heading: str) -> Records:
    separator = next((each for each in SEPARATORS if _has_header(text, each, name_heading)), None)
    if separator is None:
        message = 'No row of headings was found. One of the first rows should have a cell that says "name".'
        raise SourceError([Problem(Place(name), message)])
    rows = _rows(text, separator, name)
    header_line, header = next((line, cells) for line, cells in rows if _is_header(cells, name_heading))
    headings: dict[str, Place] = {}
    for column, heading in enumerate(header, 1):
        place = Place(name, header_line, heading, column)
        if heading and headings.setdefault(heading, place) is not place:
            raise SourceError([Problem(place, f'Two columns are headed "{heading}".')])
    above = takewhile(lambda row: row[0] < header_line, _rows(text, separator, name))
    unread = tuple(Place(name, line) for line, cells in above if _is_like_an_entry(cells, header))
    records = []
    for line, cells in rows:
        if not any(cells) or cells == header:
            continue
        record = Block()
        for column, cell in enumerate(cells, 1):
            heading = header[column - 1] if column <= len(header) else ""
            place = quoted_place(name, line, cell.partition("\n")[0], column)
            if cell and not heading:
                message = f'This cell has no heading. If a "{separator}" belongs to a cell, put that cell in quotes.'
                raise SourceError([Problem(place, message)])
            if heading:
                record.put(heading, cell or None, place)
        records.append((record, Place(name, line)))
    return Records(headings, records, is_sheet=True, decimal_comma=separator == ";", unread=unread)


def _rows(text: str, separator: str, name: str) -> Iterator[tuple[int, list[str]]]:
    """Each row's first line, and its cells."""
    reader = csv.reader(StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            yield line, [cell.strip() for cell in cells]
            line = reader.line_num + 1
    except csv.Error as error:
        message = f'A quotation mark in this row is not closed ({error}). Inside a quoted cell, write " twice.'
        raise SourceError([Problem(Place(name, line), message)]) from None


def _has_header(text: str, separator: str, name_heading: str) -> bool:
    lines = [line for line in text[:100_000].split("\n") if line.strip(SEPARATORS + " ")][:MOST_ROWS_ABOVE_HEADER]
    rows = (next(csv.reader([line], delimiter=separator, skipinitialspace=True)) for line in lines)
    return any(_is_header(cells, name_heading) for cells in rows)


def _is_header(cells: list[str], name_heading: str) -> bool:
    return any(cell.strip().casefold() in ("name", name_heading.casefold()) for cell in cells)


def _is_like_an_entry(cells: list[str], header: list[str]) -> bool:
    filled = [heading.casefold() for heading, cell in zip(header, cells, strict=False) if cell]
    return "name" in filled and len(filled) > 1


def _json_records(text: str, name: str) -> Records:
    """A list of objects, or one object that holds them by id."""
    decoder = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str, object_pairs_hook=tuple)
    try:
        whole = decoder.decode(text)
    except json.JSONDecodeError as error:
        raise SourceError([Problem(Place(name, error.lineno), f"This is not valid JSON: {error.msg}.")]) from None
    except RecursionError:
        raise SourceError([Problem(Place(name), TOO_DEEP)]) from None
    if not isinstance(whole, list | tuple):
        raise SourceError([Problem(Place(name), "The file should hold a list of objects, one for each entry.")])
    headings: dict[str, Place] = {}
    records = []
    position = len(text) - len(text.lstrip()) + 1
    line, counted = 1, 0

    def next_value() -> tuple[object, str]:
        nonlocal position, line, counted
        start = BETWEEN_VALUES.match(text, position).end()  # type: ignore[union-attr]
        value, position = decoder.raw_decode(text, start)
        line += text.count("\n", counted, start)
        counted = start
        return value, text[start:position]

    for _record in whole:
        own_id = (("id", next_value()[0]),) if isinstance(whole, tuple) else ()
        pairs, source = next_value()
        if not isinstance(pairs, tuple):
            raise SourceError([Problem(Place(name, line), 'Each entry should be an object, as {"name": "Sword"}.')])
        record = Block()
        for key, value in (*pairs, *(() if "id" in dict(pairs) else own_id)):
            place = Place(name, line + source.count("\n", 0, max(0, source.find(f'"{key}":'))))
            _put_once(record, key, _tree(value, place, 2), place)
            headings.setdefault(key, place)
        records.append((record, Place(name, line)))
    return Records(headings, records, is_sheet=False)


def _tree(value: object, place: Place, depth: int) -> Node:
    if depth > MAX_DEPTH:
        raise SourceError([Problem(place, TOO_DEEP)])
    if isinstance(value, tuple):
        block = Block()
        for key, item in value:
            _put_once(block, key, _tree(item, place, depth + 1), place)
        return block
    if isinstance(value, list):
        return Items.of([_tree(item, place, depth + 1) for item in value], place)
    if isinstance(value, bool):
        return str(value).lower()
    return None if value is None else LONE_SURROGATE.sub("\ufffd", UNPRINTABLE.sub("", str(value))) or None


def _put_once(block: Block, key: str, value: Node, place: Place) -> None:
    if key in block:
        raise SourceError([Problem(place, f'"{key}" is given twice in one object.')])
    block.put(LONE_SURROGATE.sub("\ufffd", key), value, place)
