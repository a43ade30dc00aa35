"""The calls by which a chapter prints entries."""

from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup, escape

from dicewright.spelling import fold
from rulewright.pages import diagrams
from rulewright.pages.entries.blocks import BESIDE_FIELDS, block, entries_table
from rulewright.pages.entries.provenance import marks
from rulewright.pages.slots import Slot
from rulewright.pages.templating import macros
from rulewright.pages.writer import Writer
from rulewright.problems import suggestion
from rulewright.source.library import Entry, Game
from rulewright.source.tables.links import is_helper
from rulewright.source.text.errors import TextError
from rulewright.source.text.values import in_words

NOTHING = Markup()


@dataclass(frozen=True)
class GlossaryLine:
    word: Markup
    html: Markup
    entry: str
    anchor: str | None = None
    see: bool = False


def blocks_slot(entries: Sequence[Entry], level: int = 3, only: tuple[str, ...] | None = None) -> Slot:
    """A short block, with `only` some fields, is no more an entry's home than a table's row is."""
    if level not in range(2, 7):
        raise TextError(f"A heading's level is from 2 to 6, not {level}.")
    return Slot(
        lambda writer: Markup(" ").join(block(writer, entry, level, only=only) for entry in entries),
        blocks=tuple(entries) if only is None else (),
        rows=() if only is None else tuple(entries),
        columns=only or (),
        level=level,
    )


def table_slot(kind: str, entries: Sequence[Entry], columns: tuple[str, ...]) -> Slot:
    return Slot(lambda writer: entries_table(writer, kind, entries, columns), rows=tuple(entries), columns=columns)


class EntryCalls:
    """`secret` tells whether the call stands in GM-only text. Elsewhere, lists leave out the GM's entries."""

    def __init__(self, game: Game, secret: bool) -> None:
        self._game = game
        self._secret = secret

    def entry(self, name: str, level: int = 3, players: bool = False, fields: Sequence[str] | None = None) -> Slot:
        game = self._game
        entry = game.find(str(name))
        original = (game.standard or game).find(str(name))
        entry = entry or (original and game.entries.get(original.id))
        if entry is None and original is None and not game.incomplete:
            raise TextError(game.not_found(str(name)))
        if entry and entry.gm and not self._secret and (original or entry).gm:
            raise TextError(f'"{entry.name}" is for the GM only, but players read this. Put it in [[gm]].')
        if entry and game.kinds[entry.kind].hidden:
            raise TextError(f'"{name}" is of a hidden kind, which is never printed.')
        if entry is None or (entry.gm and not self._secret):
            return blocks_slot([])
        if players:
            return Slot(lambda writer: block(writer, entry, level, players=True))
        return blocks_slot([entry], level, self._short_block_fields(entry.kind, fields))

    def entries(self, kind: str, level: int = 3, fields: Sequence[str] | None = None, **filters: object) -> Slot:
        return blocks_slot(self._select(kind, filters), level, self._short_block_fields(kind, fields))

    def _short_block_fields(self, kind: str, fields: Sequence[str] | None) -> tuple[str, ...] | None:
        if fields is not None and kind in (*diagrams.KINDS, "table"):
            raise TextError(f"A {kind} is always printed whole.")
        return None if fields is None else self._known_fields(kind, fields, BESIDE_FIELDS)

    def _known_fields(self, kind: str, names: Sequence[str], others: Sequence[str]) -> tuple[str, ...]:
        known = [*others, *self._game.kinds[kind].fields]
        for name in names:
            if name not in (*known, "name"):
                raise TextError(f'The kind {kind} has no field "{name}".{suggestion(str(name), known)}')
        return tuple(name for name in names if name != "name")

    def table(self, kind: str, columns: Sequence[str] | None = None, **filters: object) -> Slot:
        entries = self._select(kind, filters)
        declared = self._game.kinds[kind]
        if kind in (*diagrams.KINDS, "table"):
            raise TextError(f'Print these with entries("{kind}").')
        names = self._known_fields(kind, columns or declared.line_fields or ["summary"], ("summary", "text"))
        return table_slot(kind, entries, names)

    def glossary(self) -> Slot:
        """Every term, and a cross-reference for each abbreviation that sorts apart from its term."""
        terms = tuple(term for term in self._game.of_kind("term") if not term.gm)

        def write(writer: Writer) -> Markup:
            lines = [(fold(term.name), _term_line(writer, term)) for term in terms]
            for term in terms:
                short = term.fields["abbreviation"]
                if short and fold(short)[0] != fold(term.name)[0]:
                    lines.append((fold(short), GlossaryLine(escape(short), writer.link(term.id), term.id, see=True)))
            return macros("appendix").glossary([line for _, line in sorted(lines, key=lambda pair: pair[0])])

        return Slot(write, rows=terms, columns=("summary", "text"))

    def table_options(self) -> Slot:
        return Slot(
            lambda _: macros("appendix").options(self._game) if self._game.options else NOTHING, lists_options=True
        )

    def credits(self) -> Slot:
        return Slot(lambda _: macros("appendix").credits(self._game, self._game.pack_names))

    def _select(self, kind: str, filters: dict[str, object]) -> list[Entry]:
        game = self._game
        listed = [name for name, declared in game.kinds.items() if not declared.hidden]
        if kind not in listed:
            raise TextError(f'There is no kind called "{kind}".{suggestion(str(kind), listed)}')
        known = ["tag", "without_tag", "source", "gm", *game.kinds[kind].fields]
        for name in filters:
            if name not in known:
                raise TextError(f'The kind {kind} has no field "{name}" to choose by.{suggestion(name, known)}')
        entries = game.of_kind(kind)
        for name, wanted in filters.items():
            choices = wanted if isinstance(wanted, list | tuple) else [wanted]
            entries = [entry for entry in entries if _fits(entry, name, choices, game)]
        return [entry for entry in entries if (self._secret or not entry.gm) and not is_helper(entry)]


def _fits(entry: Entry, name: str, choices: Sequence[object], game: Game) -> bool:
    if name in ("tag", "without_tag"):
        return any(tag in entry.tags for tag in choices) == (name == "tag")
    if name in ("source", "gm"):
        return getattr(entry, name) in choices
    field = game.kinds[entry.kind].fields[name]
    value = entry.fields[name]
    if field.type == "bool":
        return bool(value) in choices
    return value in choices or in_words(field, value, game, unit=False) in map(str, choices)


def _term_line(writer: Writer, term: Entry) -> GlossaryLine:
    short = term.fields["abbreviation"]
    word = escape(f"{term.name} ({short})" if short and short != term.name else term.name) + marks(writer, term)
    html = writer.prose(term.summary, inline=True) + " " + writer.prose(term.text, inline="\n\n" not in term.text)
    return GlossaryLine(word, html, term.id, writer.anchor(term))
