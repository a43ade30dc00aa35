"""Reads a table's plain data: its die, its rows, and what stands between [[ and ]] in their text.

That is dice, or a table's id. A count before the id, as in [[2x loot]], asks for rolls with no repeats, and a label
after it, as in [[npc.Job]], asks for one column or line.
"""

from __future__ import annotations

from collections import namedtuple

from dicewright.data.gamedata import covers
from dicewright.dice.notation import parse
from dicewright.errors import InputError
from dicewright.spelling import fold, hint

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from dicewright.data.gamedata import Entry, GameData, Row
    from dicewright.dice.syntax import Expression

# `times` is 0 where no count was written.
TableLink = namedtuple("TableLink", ("name", "times", "label"))

OPEN_END = 10**120


def can_roll(table: Entry) -> bool:
    return bool(table.get("die") or table.get("lines"))


def die_of(table: Entry) -> Expression:
    if not table.get("die"):
        raise InputError(f"{table['name']} is a table to look things up in. It has no die to roll.")
    return parse(table["die"])


def line_labels(table: Entry) -> list[str]:
    """The labels of a generator's lines, or of a table's columns."""
    return [line["label"] for line in table.get("lines") or ()] or list(table.get("columns") or ())


def line_place(table: Entry, label: str) -> int:
    labels = line_labels(table)
    for place, known in enumerate(labels):
        if fold(known) == fold(label):
            return place
    raise InputError(f'{table["name"]} has no line or column called "{label}".' + hint(label, labels))


def span_of(row: Row) -> tuple[int, int]:
    """The lowest and highest total that a row covers."""
    low = -OPEN_END if row["low"] is None else row["low"]
    high = OPEN_END if row["high"] is None else row["high"]
    return low, high


def rows_for(table: Entry, totals: list[int], modified: bool) -> list[Row]:
    """The row for each of some sorted totals. A `modified` total that no row covers takes the next, or the last."""
    rows: list[Row] = sorted(table["rows"], key=span_of)
    found = []
    place = 0
    for total in totals:
        while place < len(rows) - 1 and span_of(rows[place])[1] < total:
            place += 1
        if not (modified or covers(rows[place], total)):
            raise InputError(f"The table {table['name']} has no row for {total}.")
        found.append(rows[place])
    return found


def text_of(row: Row, column: int | None) -> str:
    text: str = row["text"] if column is None else row["cells"][column]
    return text


def table_link(inside: str) -> TableLink:
    """What stands between [[ and ]], read as if it named a table."""
    count, times, rest = inside.partition("x ")
    is_repeated = times and count and not count.strip("0123456789")
    name, _, label = (rest if is_repeated else inside).partition(".")
    return TableLink(name.strip(), int(count) if is_repeated else 0, label.strip())


def linked_table(game: GameData, inside: str) -> tuple[Entry, TableLink] | None:
    """The table that the text between [[ and ]] names, or None if it is dice."""
    link = table_link(inside)
    table = game.find(link.name, "table")
    return (table, link) if table else None


def filled(text: str, fill: Callable[[str], str]) -> str:
    """The text with what `fill` makes of each thing between [[ and ]]."""
    pieces = text.split("[[")
    for place in range(1, len(pieces)):
        inside, closed, after = pieces[place].partition("]]")
        pieces[place] = fill(inside) + after if closed else "[[" + inside
    return "".join(pieces)


def link_text(table_name: str, link: TableLink) -> str:
    """How a link reads before it is rolled: "2 × Loot"."""
    name = f"{table_name} ({link.label})" if link.label else table_name
    return f"{link.times} × {name}" if link.times > 1 else name
