"""A table's rows and lines as the engine reads them."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from rulewright.source.tables.ranges import row_spans

TIMES = {"again": 1, "twice": 2, "thrice": 3, "three times": 3}
ROLL_MORE = re.compile(
    r"(?:re-?)?roll (?P<times>again|twice|thrice|three times)(?: more| again)?(?: on this table)?"
    r"(?:(?:[,;.!]| and | \()(?!.*(?:\[\[|\bon\b|\btable\b)).*)?",
    re.IGNORECASE,
)


def plain_table(table_id: str, fields: Mapping[str, Any], plain: Callable[[str], str]) -> dict[str, Any]:
    """`rows` and `lines`, given a table's fields and a function that takes the markup from their text."""

    def rolled(text: str) -> str:
        return with_further_rolls(plain(text), table_id) if fields.get("die") else plain(text)

    rows = [row for key, text in (fields.get("rows") or {}).items() for row in plain_rows(key, [rolled(text)])]
    for key, cells in (fields.get("cells") or {}).items():
        rows += plain_rows(key, [rolled(cell) for cell in cells])
    lines = [{"label": label, "text": plain(text)} for label, text in (fields.get("lines") or {}).items()]
    return {"rows": rows, "lines": lines}


def written_rows(fields: Mapping[str, Any]) -> list[tuple[str, str]]:
    """Each row's range, or each line's label, with its text as it was written."""
    cells = {key: " · ".join(texts) for key, texts in (fields["cells"] or {}).items()}
    return list((fields["rows"] or fields["lines"] or cells).items())


def plain_rows(key: str, cells: Sequence[str]) -> Iterator[dict[str, Any]]:
    """One for each span of the key. `text` is the whole row, and `cells` is there only if it has several."""
    for low, high in row_spans(key):
        row = {"low": low, "high": high, "text": " · ".join(cells)}
        yield row | {"cells": list(cells)} if len(cells) > 1 else row


def with_further_rolls(text: str, table_id: str) -> str:
    """A row that says "Roll twice" is followed by those rolls."""
    match = ROLL_MORE.fullmatch(text)
    return f"{text.rstrip('.!')}: [[{TIMES[match['times'].lower()]}x {table_id}]]" if match else text
