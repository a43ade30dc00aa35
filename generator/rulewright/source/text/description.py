"""A game's entries in plain words, for the terminal."""

import re
from functools import partial
from typing import Any, TypedDict

from dicewright.spelling import fold
from rulewright.source.library import Entry, Game
from rulewright.source.plain import plain_entry
from rulewright.source.tables.plain_rows import written_rows
from rulewright.source.text.references import plain_text, public_text
from rulewright.source.text.values import given, in_words

BETWEEN_PARAGRAPHS_OR_ITEMS = re.compile(r"\n\n|\n *(?=(?:[-*+]|\d+[.)]) )")


class EntryInWords(TypedDict):
    heading: str
    stats: list[tuple[str, str]]
    paragraphs: list[str]
    plain: dict[str, Any]


class GameInWords(TypedDict):
    """`ids` gives an entry's id for each of its folded names, and `shared` the kinds that share a name."""

    title: str
    names: list[str]
    ids: dict[str, str]
    shared: dict[str, list[str]]
    entries: dict[str, EntryInWords]


def describe(game: Game) -> GameInWords:
    with_kinds = {fold(f"{each.kind}:{name}"): each.id for name, entries in game.called.items() for each in entries}
    return {
        "title": game.title,
        "names": game.names(),
        "ids": with_kinds | {name: entry.id for name, entry in game.by_name.items()},
        "shared": {name: [entry.kind for entry in entries] for name, entries in game.called.items() if entries[1:]},
        "entries": {entry.id: _entry(entry, game) for entry in game.entries.values()},
    }


def _entry(entry: Entry, game: Game) -> EntryInWords:
    kind = game.kinds[entry.kind]
    source = [] if entry.source == "original" else [entry.source.capitalize()]
    marks = [kind.label, *source, *entry.packs, *(["GM only"] if entry.gm else [])]
    texts = {name: entry.fields[name] or "" for name, field in kind.fields.items() if field.type == "prose"}
    prose = {name: plain_text(text, game) for name, text in (texts | {"text": entry.text}).items()}
    parts = BETWEEN_PARAGRAPHS_OR_ITEMS.split(public_text(entry.text, game))
    return {
        "heading": f"{entry.name} ({', '.join(marks)})",
        "stats": _stats(entry, game),
        "paragraphs": [plain_text(part, game) for part in parts if part],
        "plain": plain_entry(entry, game) | prose,
    }


def _stats(entry: Entry, game: Game) -> list[tuple[str, str]]:
    stats = []
    for name, field in given(game.kinds[entry.kind].fields, entry.fields):
        words = in_words(field, entry.fields[name], game, prose=partial(plain_text, game=game))
        stats.append((field.title(name), words + (" (House)" if name in entry.house else "")))
    rows = [(key, plain_text(text, game)) for key, text in written_rows(entry.fields)] if entry.kind == "table" else []
    return stats + rows
