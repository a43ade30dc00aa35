"""Recognizes a Markdown table whose first column numbers a die."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from dicewright.errors import DiceError
from rulewright.source.prose_dice.finding import find_dice
from rulewright.source.tables.coverage import die_results, row_problems
from rulewright.source.tables.plain_rows import plain_rows, with_further_rolls
from rulewright.source.tables.ranges import row_spans, with_top_face

Grid = list[list[str]]

USUAL_DICE = (
    *("1d3", "1d4", "1d6", "1d8", "1d10", "1d12", "1d20", "1d30", "1d100"),
    *("2d4", "2d6", "2d8", "2d10", "2d12", "3d6", "1d44", "1d66", "1d88", "1d666"),
)
# Under any other heading, such as "Level", numbers are not the results of a die.
NEUTRAL_HEADING = re.compile(r"|#|no\.?|d|(dic?e )?(roll|result)|dic?e|total|dés?|jet|résultat", re.IGNORECASE)


class MisnumberedTableError(Exception):
    """A table that names a die in its heading, but whose rows do not fit it."""


@dataclass(frozen=True)
class MarkdownTable:
    """`rows` pairs each range with its cells. `columns` has a name for each cell, which may be empty."""

    die: str
    columns: list[str]
    rows: list[tuple[str, list[str]]]

    def plain(self, table_id: str, name: str, *, gm: bool = False) -> dict[str, Any]:
        """The table as an entry of a game's plain data, which the roller lists and rolls."""
        has_columns = len(self.columns) > 1 and any(self.columns)
        rows: list[dict[str, Any]] = []
        for key, cells in self.rows:
            texts = [with_further_rolls(cell, table_id) for cell in cells]
            rows += plain_rows(key, texts if has_columns else [": ".join(filter(None, texts))])
        common = {"aliases": [], "summary": "", "source": "original", "packs": [], "gm": gm, "tags": []}
        own = {"die": self.die, "columns": self.columns if has_columns else None, "rows": rows}
        return {"id": table_id, "kind": "table", "name": name} | common | own


def read_roll_table(cells: Sequence[Sequence[str]], lead_in: str = "") -> MarkdownTable | None:
    """The roll table in a grid of plain text, with the header as its first row, or None if it is not one.

    `lead_in` is the text just above it, which may name the die. MisnumberedTableError is for a warning.
    """
    width = max(map(len, cells), default=0)
    grid = [[cell.strip() for cell in row] + [""] * (width - len(row)) for row in cells if "".join(row).strip()]
    if len(grid) < 2 or width < 2:
        return None
    table = _read(grid, lead_in)
    if table is None and len(grid) == 2 and find_dice(f"{lead_in} ; {grid[0][0]}"):
        return _read([list(column) for column in zip(*grid, strict=True)], lead_in)
    return table


def _read(grid: Grid, lead_in: str) -> MarkdownTable | None:
    if _is_range(grid[0][0]):
        header = [""] * len(grid[0])
        body = grid
    else:
        header, *body = grid
    if len(body) < 2 or not all(_is_range(row[0]) for row in body):
        return None
    width = _group_width(header, body)
    groups = [row[start : start + width] for start in range(0, len(header), width) for row in body]
    rows = [(group[0].rstrip("."), group[1:]) for group in groups if group[0]]
    if named := _dice_in(header[0]):
        numbered = [(with_top_face(key, named[0]), cells) for key, cells in rows]
        if problems := _problems(named[0], numbered, modified=True):
            raise MisnumberedTableError(problems[0])
        return MarkdownTable(named[0], header[1:width], numbered)
    if not NEUTRAL_HEADING.fullmatch(header[0]):
        return None
    for die, is_named in _likely_dice(lead_in):
        numbered = [(with_top_face(key, die), cells) for key, cells in rows]
        if (is_named or _has_ends_of(die, numbered)) and not _problems(die, numbered, modified=False):
            return MarkdownTable(die, header[1:width], numbered)
    return None


def _likely_dice(lead_in: str) -> Iterator[tuple[str, bool]]:
    yield from ((die, True) for die in reversed(_dice_in(lead_in)))
    yield from ((die, False) for die in USUAL_DICE)


def _dice_in(text: str) -> list[str]:
    """The dice of "2d6 + CHA" too, since a modifier can be given at the roll."""
    found = find_dice(text) or find_dice(text.partition("+")[0])
    return [span.expression.lower().replace("df", "dF") for span in found]


def _is_range(text: str) -> bool:
    try:
        return bool(row_spans(re.sub(r"(?<=[-–])0+$", "1000", text.rstrip("."))))
    except ValueError:
        return False


def _group_width(header: list[str], body: Grid) -> int:
    """A long table may be folded, so that its numbering goes on in further columns to the right."""
    for width in range(2, len(header) // 2 + 1):
        starts = range(width, len(header), width)
        keys = [row[start] for start in starts for row in body if row[start]]
        if len(header) % width or not keys or not all(map(_is_range, keys)):
            continue
        repeats_header = all(header[start] in ("", header[0]) for start in starts)
        if repeats_header and not {row[0] for row in body} & set(keys) and _continues(body, width):
            return width
    return len(header)


def _continues(body: Grid, width: int) -> bool:
    """Whether the second group of columns starts just after the first group's first row, or after its last."""
    digits = [re.findall(r"\d+", key) for key in (body[0][0], body[-1][0], body[0][width])]
    if not all(digits):
        return False
    start = int(digits[2][0])
    # With d66, 36 is followed by 41.
    return any(start in (int(end) + 1, int(end) // 10 * 10 + 11) for end in (digits[0][-1], digits[1][-1]))


def _has_ends_of(die: str, rows: list[tuple[str, list[str]]]) -> bool:
    """Whether the numbering runs exactly from the die's lowest result to its highest."""
    try:
        ends = [end for key, _ in rows for span in row_spans(key) for end in span]
    except ValueError:
        return False
    numbers = [end for end in ends if end is not None]
    results = die_results(die)
    return len(numbers) == len(ends) and (min(numbers), max(numbers)) == (results[0], results[-1])


def _problems(die: str, rows: list[tuple[str, list[str]]], *, modified: bool) -> list[str]:
    try:
        return row_problems(die, [row for key, _ in rows for row in plain_rows(key, [""])], modified=modified)
    except (ValueError, DiceError) as error:
        return [str(error)]
