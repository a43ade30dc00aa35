"""A roll table, a table to look things up in, or a generator, as it is printed."""

from markupsafe import Markup

from dicewright.language import _
from rulewright.pages.templating import macros
from rulewright.pages.writer import Writer
from rulewright.source.library import Entry
from rulewright.source.tables.ranges import range_text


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
    return macros("tables").roll_table(entry.name, first, columns, rows, fields["apart"])


def _first_heading(entry: Entry, heading: list[str]) -> str:
    die = entry.fields["die"]
    if not die:
        return heading[0] if heading else _("Value")
    roll = f"{die} + {entry.fields['modifier']}" if entry.fields["modifier"] else str(die)
    if not heading:
        return roll
    return heading[0] if die in heading[0] else f"{heading[0]} ({roll})"
