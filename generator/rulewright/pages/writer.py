"""Writes references and prose as HTML, for one page."""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from itertools import groupby, product
from math import prod
from urllib.parse import quote

from markupsafe import Markup, escape

from dicewright.language import _
from dicewright.spelling import fold
from dicewright.tables.rows import link_text, table_link
from rulewright.language.catalog import Language
from rulewright.pages.markdown.prose import prose_html
from rulewright.pages.markdown.words import marked_words
from rulewright.pages.model import RenderOptions, relative_url, url_of
from rulewright.pages.templating import macros
from rulewright.source.library import Entry, Game
from rulewright.source.tables.links import is_helper, is_nameless, is_roll_table
from rulewright.source.tables.ranges import range_text
from rulewright.source.text.passages import Condition, Passage, passages
from rulewright.source.text.references import (
    REFERENCE,
    Dice,
    Link,
    Quote,
    Reference,
    plain_text,
    resolve,
)

RollSpec = Mapping[str, str | Mapping[str, str]]
MOST_VARIANTS = 12


def render_options(game: Game | None, language: Language, *, paper: bool) -> RenderOptions:
    if game is None or paper:
        return RenderOptions(game.id if game else None, paper, (), language.quotes, language.revision)
    meanings = {}
    for term in game.of_kind("term"):
        short = term.fields["abbreviation"]
        if short and not term.gm:
            meanings[short] = plain_text(term.summary, game) if short == term.name else term.name
    return RenderOptions(
        game.id, paper, tuple(pair for pair in meanings.items() if pair[1]), language.quotes, language.revision
    )


@dataclass
class Writer:
    """`homes` are the paths of the pages where entries are printed. `own` are those whose anchors are being written."""

    game: Game
    path: str
    homes: Mapping[str, str]
    paper: bool
    for_gm: bool
    faults: Mapping[str, list[str]] = field(default_factory=dict)
    own: frozenset[str] = frozenset()
    in_secret: bool = False
    moved: frozenset[str] = frozenset()
    pictures: Mapping[str, str] = field(default_factory=dict)
    language: Language = field(default_factory=Language)

    def __post_init__(self) -> None:
        self._address: Callable[[str], str] = cache(
            lambda home: "" if home == self.path else relative_url(url_of(home), url_of(self.path))
        )
        self.options = render_options(self.game, self.language, paper=self.paper)
        self._meanings = dict(self.options.abbreviations)

    def anchor(self, entry: Entry) -> str | None:
        return entry.anchor if entry.id in self.own else None

    def picture(self, entry: Entry) -> str | None:
        """The address of an entry's picture."""
        path = self.pictures.get(entry.id)
        return path and quote(relative_url(path, url_of(self.path)))

    def link(self, entry_id: str, text: str = "") -> Markup:
        """A link to an entry, or only its name if this reader has no such entry."""
        entry = self.game.entries.get(entry_id)
        text = text or self.game.name_of(entry_id)
        if entry is None or entry_id not in self.homes or (entry.gm and not self.in_secret):
            return escape(text)
        return macros("inline").link(self.address(entry), entry_id, text, self._meanings.get(text, ""))

    def address(self, entry: Entry) -> str:
        return f"{self._address(self.homes[entry.id])}#{entry.anchor}"

    def roll(self, spec: RollSpec | None, text: str, *, beside: bool = False) -> Markup:
        """Text that rolls when tapped. A button that stands `beside` its subject leaves nothing on paper."""
        if spec is None or (beside and self.paper):
            return Markup() if beside else escape(text)
        return macros("inline").roll(self.game.id, json.dumps(spec, ensure_ascii=False), text, self.paper, beside)

    def reference(self, reference: Reference) -> Markup:
        match reference:
            case Link(entry, text) if entry.kind == "ruling" and text.casefold() == "ruling":
                return macros("inline").mark("ruling", self.link(entry.id, _("Ruling")))
            case Link(entry) if self._shows_by_its_rows(entry) and _is_unlabeled(reference):
                times = table_link(reference.rolls).times
                return escape(f"{times} × " if times > 1 else "") + self._rows_in_line(entry)
            case Link(entry, text):
                is_rolled = entry.id in self.game.entries and is_roll_table(entry) and (self.in_secret or not entry.gm)
                button = self.roll({"table": entry.id}, text, beside=True) if is_rolled and not is_helper(entry) else ""
                return self.link(entry.id, text) + button
            case Dice(expression, text):
                return self.roll({"dice": expression}, text)
            case Quote(prose=True):
                return self.prose(reference.text, inline=True)
            case Quote() if self.paper and reference.text.isdecimal():
                return macros("inline").quoted_number(reference.text)
            case Quote():
                return escape(reference.text)
        return self.mark("house", _("House"))

    def _shows_by_its_rows(self, entry: Entry) -> bool:
        is_readable = entry.id in self.game.entries and (self.in_secret or not entry.gm)
        return is_readable and is_nameless(entry) and entry.id not in self.homes

    def _rows_in_line(self, table: Entry) -> Markup:
        """A helper as "(1d2: 1 red; 2 blue)". Those inside it are left out, since they could nest without end."""

        def unless_nameless(match: re.Match[str]) -> str:
            name = table_link(match["inside"].partition("|")[0].replace("× ", "x ")).name
            return "…" if is_nameless(self.game.find(name)) else match[0]

        rows = [
            Markup("<b>{}</b> {}").format(
                range_text(key), self.prose(REFERENCE.sub(unless_nameless, text), inline=True)
            )
            for key, text in table.fields["rows"].items()
        ]
        return Markup("({}: {})").format(table.fields["die"], Markup("; ").join(rows))

    def mark(self, kind: str, text: str) -> Markup:
        return macros("inline").mark(kind, text)

    def words(self, text: str) -> Markup:
        """Plain words, whose dice can be tapped and whose abbreviations explain themselves."""
        return marked_words(text, self.options)

    def prose(self, text: str, *, inline: bool = False) -> Markup:
        """An entry's Markdown. `inline` leaves out the paragraph around it.

        On the screen, text that follows table options is written once for each way that they can be set.
        """
        parts = [passage for passage in passages(text, self.game) if self.for_gm or not passage.gm]
        names = sorted({condition.option for passage in parts for condition in passage.conditions})
        if self.paper or not names:
            return self._written(parts, self.game.chosen, inline)
        ways = [self.game.options[name].choices for name in names]
        if prod(map(len, ways)) > MOST_VARIANTS or (inline and any(passage.gm for passage in parts)):
            return self._written(parts, self.game.chosen, inline) + Markup(macros("inline").varies(names, True))
        variants = []
        for choices in product(*ways):
            chosen = dict(zip(names, choices, strict=True))
            conditions = [Condition(name, (choice,)) for name, choice in chosen.items()]
            is_the_sites = all(condition.holds(self.game.chosen) for condition in conditions)
            html = self._written(parts, chosen, inline)
            variants.append(macros("inline").variant(html, conditions, is_the_sites, inline))
        return Markup().join(variants)

    def _written(self, parts: list[Passage], chosen: Mapping[str, str], inline: bool) -> Markup:
        shown = (passage for passage in parts if passage.applies(chosen))
        pieces = []
        was_secret = self.in_secret
        for secret, run in groupby(shown, lambda passage: passage.gm):
            self.in_secret = was_secret or secret
            source = "".join(passage.text for passage in run)
            html = prose_html(source, self._matched_reference, self.options, inline=inline and not secret)
            pieces.append(self.secret(html) if secret and not was_secret else html)
        self.in_secret = was_secret
        return Markup().join(pieces)

    def secret(self, html: Markup) -> Markup:
        return macros("inline").secret(html, self.paper)

    def _matched_reference(self, match: re.Match[str]) -> Markup:
        return self.reference(resolve(match, self.game))


def _is_unlabeled(link: Link) -> bool:
    """Whether a link shows only what follows from the name of its entry."""
    return fold(link.text) == fold(link_text(link.entry.name, table_link(link.rolls)))
