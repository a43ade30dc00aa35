"""References that roll on a table in a particular way: `[[2x loot]]` and `[[npc.Job]]`."""

from dicewright.spelling import fold
from dicewright.tables.rows import TableLink, table_link
from rulewright.source.library import Entry, Game
from rulewright.source.text.errors import TextError

MOST_TIMES = 100


def is_roll_table(entry: Entry) -> bool:
    return entry.kind == "table" and bool(entry.fields["die"] or entry.fields["lines"])


def is_helper(entry: Entry) -> bool:
    """Whether it is a table that is there only for other tables to roll on."""
    return entry.kind == "table" and bool(entry.fields["helper"])


def is_nameless(entry: Entry | None) -> bool:
    """Whether it is a helper whose name is only made from its id, and so is not for readers."""
    return entry is not None and not entry.broken and is_roll_table(entry) and bool(entry.fields["nameless"])


def particular_roll(target: str, game: Game) -> tuple[Entry, TableLink] | None:
    """The table and the way to roll on it, if the reference has a count, or names a column or a line."""
    link = table_link(target.replace("× ", "x "))
    table = game.find(link.name) if link.times or link.label else None
    if table is None or table.kind != "table":
        return None
    if table.broken:
        return table, link
    labels = table.fields["columns"] or table.fields["lines"] or ()
    label = next((label for label in labels if fold(label) == fold(link.label)), "")
    if link.label and not label:
        return None
    if not is_roll_table(table):
        raise TextError(f"{table.name} has no die, so it cannot be rolled on.")
    if link.times > MOST_TIMES:
        raise TextError(f"This is over the limit of {MOST_TIMES} rolls on a table.")
    return table, TableLink(table.id, link.times, label)


def for_engine(link: TableLink) -> str:
    count = f"{link.times}x " if link.times else ""
    return f"{count}{link.name}.{link.label}" if link.label else f"{count}{link.name}"
