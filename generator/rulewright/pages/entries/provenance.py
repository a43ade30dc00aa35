"""Says where entries are from, with one mark for an entry and one for a table."""

from collections import defaultdict
from collections.abc import Sequence

from markupsafe import Markup

from dicewright.language import _
from rulewright.pages.templating import macros
from rulewright.pages.writer import Writer
from rulewright.source.library import Entry, Game


def marks(writer: Writer, entry: Entry, *, house: bool = True) -> Markup:
    """The marks after an entry's name. In a table, `house` is left to the note below it."""
    found = []
    if entry.source == "house" and house:
        found.append(writer.mark("house", _("House")))
    if entry.source == "ruling" and entry.kind != "ruling":
        found.append(writer.mark("ruling", _("Ruling")))
    found += [writer.mark("pack", pack) for pack in entry.packs]
    if entry.gm:
        found.append(writer.mark("gm", _("GM")))
    return Markup().join(" " + mark for mark in found)


def block_note(writer: Writer, entry: Entry, only: Sequence[str] | None) -> Markup:
    """Names the House values of an entry that is otherwise from the original."""
    kind = writer.game.kinds[entry.kind]
    labels = _house_labels(writer.game, entry, only or list(kind.shown_fields))
    if entry.source == "house" or not labels:
        return Markup()
    return macros("entry").house_note(labels)


def table_note(writer: Writer, entries: Sequence[Entry], columns: Sequence[str]) -> Markup:
    """Names a table's House rows, and the House values in its other rows."""
    whole = [entry.name for entry in entries if entry.source == "house"]
    if len(whole) == len(entries):
        return macros("entry").house_note(_("Every row of this table"))
    names_by_labels = defaultdict(list)
    for entry in entries:
        labels = _house_labels(writer.game, entry, columns)
        if labels and entry.source != "house":
            names_by_labels[labels].append(entry.name)
    parts = [", ".join(whole)] if whole else []
    parts += [f"{', '.join(names)} ({labels})" for labels, names in names_by_labels.items()]
    return macros("entry").house_note("; ".join(parts)) if parts else Markup()


def _house_labels(game: Game, entry: Entry, shown: Sequence[str]) -> str:
    fields = game.kinds[entry.kind].fields
    names = (name for name in shown if name in entry.house and entry.fields.get(name) is not None)
    return ", ".join(fields[name].title(name) for name in names)
