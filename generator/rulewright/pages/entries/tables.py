"""A roll table, a table to look things up in, or a generator, as it is printed."""

from itertools import zip_longest
from math import ceil

from markupsafe import Markup

from dicewright.language import _
from rulewright.pages.templating import macros
from rulewright.pages.writer import Writer
from rulewright.source.library import Entry
from rulewright.source.tables.ranges import range_text

FEWEST_ROWS_FOLDED = 20
MOST_FOLDS = 3
COLUMN_LETTERS = 50
GAP_LETTERS = 6


def table_html(writer: Writer, entry: Entry) -> Markup:
    fields = entry.fields
    if fields["lines"]:
        lines = [(label, writer.prose(text, inline=True)) for label, text in fields["lines"].items()]
        return macros("tables").generator(entry.name, writer.roll({"table": entry.id}, entry.name, beside=True), lines)
    heading = fields["heading"] or []
    if fields["columns"]:
        columns = fields["columns"]
        cells = fields["cells"]
    else:
        columns = heading[-1:] or [_("Result")]
        heading = heading[:-1]
        cells = {key: [text] for key, text in fields["rows"].items()}
    first = writer.roll({"table": entry.id} if fields["die"] else None, _first_heading(entry, heading))
    rows = [(range_text(key), [writer.prose(text, inline=True) for text in texts]) for key, texts in cells.items()]
    folds = _folds(rows) if writer.paper else 1
    height = ceil(len(rows) / folds)
    blank = ("", [Markup()] * len(columns))
    parts = [rows[start : start + height] for start in range(0, len(rows), height or 1)]
    folded = list(zip_longest(*parts, fillvalue=blank))
    return macros("tables").roll_table(entry.name, first, columns, folded, folds, fields["apart"])


def _folds(rows: list[tuple[str, list[Markup]]]) -> int:
    """How many parts of a long list of short results fit side by side."""
    if len(rows) < FEWEST_ROWS_FOLDED or len(rows[0][1]) > 1:
        return 1
    widest = max(len(key) + len(cells[0].striptags()) for key, cells in rows) + GAP_LETTERS
    return max(1, min(MOST_FOLDS, COLUMN_LETTERS // widest))


def _first_heading(entry: Entry, heading: list[str]) -> str:
    die = entry.fields["die"]
    if not die:
        return heading[0] if heading else _("Value")
    roll = f"{die} + {entry.fields['modifier']}" if entry.fields["modifier"] else str(die)
    if not heading:
        return roll
    return heading[0] if die in heading[0] else f"{heading[0]} ({roll})"
