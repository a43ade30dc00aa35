"""Reads a spreadsheet that was saved as text."""

import csv
import re
from collections.abc import Iterator
from functools import lru_cache
from io import StringIO
from itertools import takewhile

from rulewright.problems import Place, Problem, SourceError, quoted_place
from rulewright.source.reading.files import MAX_BYTES, REMEMBERED_FILES
from rulewright.source.reading.records import Records
from rulewright.source.reading.yamlfile import UNPRINTABLE, Block

SEPARATORS = ",;\t|"
MOST_ROWS_ABOVE_HEADER = 20
CELL_WITH_DECIMAL_COMMA = re.compile(r'(?:^|[\t|])"?[-+−]?\d[\d. \xa0\u202f]*+,\d{1,2}"?(?=[\t|]|$)', re.MULTILINE)

csv.field_size_limit(MAX_BYTES)


@lru_cache(maxsize=REMEMBERED_FILES)
def parse_sheet(text: str, name: str, name_heading: str) -> Records:
    """`name_heading` is "Name" in the project's language."""
    text = UNPRINTABLE.sub(" ", text)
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
        if not any(cells) or cells == header or cells == ["```"]:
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
    decimal_comma = separator == ";" or (separator != "," and bool(CELL_WITH_DECIMAL_COMMA.search(text)))
    return Records(headings, records, is_sheet=True, decimal_comma=decimal_comma, unread=unread)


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
