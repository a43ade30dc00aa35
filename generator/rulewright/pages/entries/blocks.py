"""An entry in full, and entries as a table."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from markupsafe import Markup

from dicewright.language import _
from rulewright.pages import diagrams
from rulewright.pages.entries.custom_stats import custom_stats
from rulewright.pages.entries.provenance import block_note, marks, table_note
from rulewright.pages.entries.stats import Cell, cell, items, roll_spec, scope_of
from rulewright.pages.entries.tables import table_html
from rulewright.pages.model import Publication
from rulewright.pages.templating import macros
from rulewright.pages.writer import Writer
from rulewright.source.kinds.declarations import Field
from rulewright.source.library import Entry
from rulewright.source.text.values import given, in_words

LONGEST_STAT = 24
FILTERS = {
    **dict.fromkeys(("int", "number", "distance"), "number"),
    **dict.fromkeys(("choice", "bool"), "choice"),
    **dict.fromkeys(("text", "ref"), "text"),
}
# What a block shows besides its kind's fields.
BESIDE_FIELDS = ("summary", "text", "picture")


@dataclass(frozen=True)
class Stat:
    label: Markup
    html: Markup
    wide: bool


@dataclass(frozen=True)
class LongField:
    """A field that runs on as text or as a list, below the stats."""

    name: str
    label: str
    items: list[Markup]
    shape: str


def block_html(publication: Publication, entry: Entry) -> str:
    """An entry on its own, for a card or a screen: on paper, with no anchor and no links."""
    game = publication.library.games[entry.game]
    for_gm = publication.library.edition == "gm"
    pictures = publication.pictures[game.id]
    language = publication.library.language
    writer = Writer(game, "", {}, paper=True, for_gm=for_gm, in_secret=entry.gm, pictures=pictures, language=language)
    return str(block(writer, entry))


def block(
    writer: Writer, entry: Entry, level: int = 3, *, players: bool = False, only: Sequence[str] | None = None
) -> Markup:
    """`players` asks for the players' copy of a map. `only` names the fields of a short block, in their order."""
    was_secret = writer.in_secret
    writer.in_secret = writer.in_secret or entry.gm
    kind = writer.game.kinds[entry.kind]
    shows = only
    if shows is None:
        shows = () if players else BESIDE_FIELDS
    html: Markup = macros("entry").block(
        entry=entry,
        anchor=None if players else writer.anchor(entry),
        level=level,
        name=_("{name}: players’ copy").format(name=entry.name) if players else entry.name,
        marks=Markup() if players else marks(writer, entry),
        roll=writer.roll(roll_spec(kind.roll, scope_of(entry)), entry.name, beside=True),
        picture=writer.picture(entry) if "picture" in shows else None,
        summary=writer.prose(entry.summary, inline=True) if "summary" in shows else "",
        faults=writer.faults.get(entry.id, ()),
        body=_body(writer, entry, players) if only is None else _chosen_fields(writer, entry, only),
        text=writer.prose(entry.text) if "text" in shows else "",
        note="" if players else block_note(writer, entry, only),
    )
    writer.in_secret = was_secret
    return writer.secret(html) if entry.gm and not was_secret else html


def _body(writer: Writer, entry: Entry, players: bool) -> Markup:
    if entry.kind in diagrams.KINDS:
        rooms = entry.fields.get("rooms") if not players else None
        key = [(room["key"], room["name"], writer.prose(room["text"] or "", inline=True)) for room in rooms or ()]
        parts = diagrams.draw(entry, writer.game, players=players, paper=writer.paper)
        return macros("entry").diagram(map(Markup, parts), key)
    if entry.kind == "table":
        return table_html(writer, entry)
    if (stats := custom_stats(writer, entry)) is not None:
        return macros("entry").custom_stats(stats)
    return macros("entry").fields(*_stats_and_long_fields(writer, entry, writer.game.kinds[entry.kind].fields))


def _chosen_fields(writer: Writer, entry: Entry, names: Sequence[str]) -> Markup:
    declared = writer.game.kinds[entry.kind].fields
    shown = {"internal": False, "group": ""}
    fields = {name: declared[name].model_copy(update=shown) for name in names if name in declared}
    return macros("entry").fields(*_stats_and_long_fields(writer, entry, fields))


def _stats_and_long_fields(
    writer: Writer, entry: Entry, fields: dict[str, Field]
) -> tuple[list[tuple[str, list[Stat]]], list[LongField]]:
    stats = []
    long_fields = []
    for name, field in given(fields, entry.fields):
        if field.of or field.type in ("record", "prose"):
            long_fields.append(_long_field(writer, entry, name, field))
        else:
            html = cell(writer, entry, name).html
            wide = len(in_words(field, entry.fields[name], writer.game)) > LONGEST_STAT
            stats.append((field.group, Stat(writer.words(field.title(name)), html, wide)))
    groups = [(group, [stat for _group, stat in members]) for group, members in groupby(stats, lambda pair: pair[0])]
    return groups, long_fields


def _long_field(writer: Writer, entry: Entry, name: str, field: Field) -> LongField:
    if field.of:
        shape = "lines" if field.of.type in ("record", "prose") else "inline"
        return LongField(name, field.title(name), items(writer, field, entry.fields[name], scope_of(entry)), shape)
    if field.type == "prose" and "\n\n" in entry.fields[name]:
        return LongField(name, field.title(name), [writer.prose(entry.fields[name])], "paragraphs")
    return LongField(name, field.title(name), [cell(writer, entry, name).html], "inline")


def entries_table(writer: Writer, kind_id: str, entries: Sequence[Entry], columns: Sequence[str]) -> Markup:
    kind = writer.game.kinds[kind_id]
    was_secret = writer.in_secret
    # A column that is empty all the way down tells the reader nothing.
    columns = [name for name in columns if any(_value(entry, name) not in (None, "") for entry in entries)]
    titles = {"summary": _("In brief"), "text": _("Notes")} | {
        name: field.title(name) for name, field in kind.fields.items()
    }
    rows: list[tuple[Entry, str | None, Markup, list[Cell]]] = []
    for entry in entries:
        writer.in_secret = was_secret or entry.gm
        anchor = writer.anchor(entry)
        spec = roll_spec(kind.roll, scope_of(entry))
        if entry.id in writer.moved:
            name = macros("entry").moved_name(writer.address(entry), entry.name)
            name += writer.roll(spec, entry.name, beside=True)
        elif anchor:
            name = writer.roll(spec, entry.name)
        else:
            name = writer.link(entry.id) + writer.roll(spec, entry.name, beside=True)
        name += marks(writer, entry, house=False)
        rows.append((entry, anchor, name, [cell(writer, entry, column) for column in columns]))
    writer.in_secret = was_secret
    headings = [(name, writer.words(titles[name]), _filter_for(kind.fields.get(name))) for name in columns]
    if not rows:
        return Markup()
    return macros("entry").table(kind_id, kind, headings, rows, table_note(writer, entries, columns), writer.moved)


def _filter_for(field: Field | None) -> str:
    """How a column can be filtered. One of "text" gets chips if its values repeat."""
    return FILTERS.get(field.type, "") if field else ""


def _value(entry: Entry, column: str) -> object:
    return getattr(entry, column) if column in ("summary", "text") else entry.fields[column]
