"""Reads one passage of a chapter into text and slots, and notes its headings and links."""

import posixpath
import re
from bisect import bisect_left
from dataclasses import dataclass, field
from functools import cached_property
from unicodedata import normalize
from urllib.parse import quote

from markupsafe import escape

from rulewright.pages.calls.functions import functions, run_call
from rulewright.pages.calls.rules import Rules
from rulewright.pages.chapters import roll_tables, syntax
from rulewright.pages.chapters.source_text import SourceText
from rulewright.pages.chapters.text_blocks import BAR, Heading, Table, TextBlocks
from rulewright.pages.chapters.wiki_links import WikiLink, split_wiki_link
from rulewright.pages.markdown.anchors import slug, unused_id
from rulewright.pages.markdown.attributes import ATTRIBUTES, attributes_in
from rulewright.pages.model import site_address
from rulewright.pages.slots import Chapter, PageLink, Slot
from rulewright.pages.structure.docs_folder import PICTURE_SUFFIXES, Docs, target_of, written_address
from rulewright.pages.templating import inert
from rulewright.problems import SourceError
from rulewright.source.library import Game
from rulewright.source.tables.from_markdown import MisnumberedTableError
from rulewright.source.text.errors import TextError
from rulewright.source.text.references import Link, Quote, plain_text, resolve
from rulewright.source.text.secrets import NOT_UNDERSTOOD, marks_a_secret
from rulewright.source.text.textcheck import checked_reference

OUTSIDE_GAMES = "This prints as typed, for all to read. It works only in a game's folder, named as the one in data/."
TRAILING_ATTRIBUTES = re.compile(rf"{ATTRIBUTES.pattern}$")
MARKUP_IN_TITLE = re.compile(r"[*`\\]|~~|\]\([^)]*\)|\[\^[^\]]*\]|\[")


@dataclass
class Reading:
    """What the passages of one chapter share. Only those with a game's `rules` have references and calls.

    `ids` are those of its headings so far. `last_heading` is the last that the GM (True) and the players (False) read.
    """

    source: SourceText
    blocks: TextBlocks
    rules: Rules | None
    docs: Docs
    ids: set[str] = field(default_factory=set)
    last_heading: dict[bool, str] = field(default_factory=lambda: {False: "", True: ""})

    @cached_property
    def special_spans(self) -> list[tuple[range, Heading | Table | None]]:
        """In order: code, which is not read, each heading's words, and the place for each table's button."""
        spans: list[tuple[range, Heading | Table | None]] = [(code, None) for code in self.blocks.code]
        spans += [(heading.words, heading) for heading in self.blocks.headings]
        if self.rules:
            for table in self.blocks.tables:
                if (place := roll_tables.button_place(table, self.blocks.text)) is not None:
                    spans.append((place, table))
        return sorted(spans, key=lambda pair: pair[0].stop)


class PassageReader:
    """Fills `chapter`, which stands for this passage alone."""

    def __init__(self, reading: Reading, chapter: Chapter, *, secret: bool, chosen: bool) -> None:
        self._reading = reading
        self._chapter = chapter
        self._secret = secret
        self._source = reading.source
        self._text = reading.source.text
        self._docs = reading.docs
        self._ids = reading.ids if chosen else set()

    def read(self, start: int, end: int) -> None:
        pieces = self._chapter.pieces
        spans = self._reading.special_spans
        passage = range(start, end)
        for span, block in spans[bisect_left(spans, start, key=lambda pair: pair[0].stop) :]:
            if span.start >= end:
                break
            whole = block.span if isinstance(block, Table) else span
            if block and not passage.start <= whole.start < whole.stop <= passage.stop:
                continue
            first = max(span.start, start)
            last = min(span.stop, end)
            pieces += self._pieces(start, first)
            if isinstance(block, Table):
                pieces += self._table_button(block, span)
            else:
                pieces.append(self._heading(block) if block else self._text[first:last])
            start = last
        pieces += self._pieces(start, end)

    def _table_button(self, table: Table, place: range) -> list[str | Slot]:
        assert self._reading.rules
        pieces = self._pieces(place.start, place.stop)
        heading = self._reading.last_heading[self._secret]
        try:
            found = roll_tables.read_table(table, self._text, self._reading.rules.game, heading, secret=self._secret)
        except MisnumberedTableError as error:
            self._source.report(place.start, f"This table cannot be rolled. {error}", warning=True)
            return pieces
        if found is None:
            return pieces
        self._chapter.tables.append(found)
        return [roll_tables.button(found, _title(pieces))]

    def _pieces(self, start: int, end: int) -> list[str | Slot]:
        pattern = syntax.GAME_PIECE if self._reading.rules else syntax.PLAIN_PIECE
        pieces: list[str | Slot] = []
        for match in pattern.finditer(self._text, start, end):
            pieces.append(self._text[start : match.start()])
            start = match.end()
            try:
                pieces += self._piece(match)
            except TextError as error:
                self._source.report(match.start(), str(error))
            except SourceError as error:
                self._source.problems += error.problems
        return [*pieces, self._text[start:end]]

    def _piece(self, match: re.Match[str]) -> list[str | Slot]:
        found = {name: text for name, text in match.groupdict().items() if text is not None}
        if "inside" in found:
            return self._double_brackets(match)
        if "call" in found:
            return self._call(match)
        if target := found.get("target") or found.get("defined"):
            return [match[0].removesuffix(target) + self._address(target, match)]
        if "tag" in found:
            return [self._tag(match)]
        if "code" in found and "|" in match[0] and self._reading.blocks.table_at(match.start()):
            return [BAR.sub(r"\\|", match[0])]
        if "attributes" in found:
            self._note_attributes(attributes_in(match[0]), match.start())
        elif "stray" in found:
            closer = {"{{": "}}", "[[": "]]"}.get(found["stray"])
            raise TextError(f'This has no "{closer}".' if closer else "Chapters have {{ calls }}, but no {% tags %}.")
        elif "misplaced" in found:
            self._source.report(match.start(), OUTSIDE_GAMES, warning=match[0].startswith("{"))
        return [match[0]]

    def _note_attributes(self, attributes: dict[str, str], offset: int) -> None:
        if "id" in attributes:
            self._chapter.anchors[attributes["id"]] = self._secret
        if marks_a_secret(attributes) and not self._secret:
            self._source.report(offset, NOT_UNDERSTOOD)

    def _link(self, address: str, offset: int, *, picture: bool) -> None:
        self._chapter.links.append(PageLink(address, self._source.place(offset), self._secret, picture))

    def _address(self, typed: str, match: re.Match[str]) -> str:
        address = self._docs.as_on_disk(typed.removeprefix("<").removesuffix(">"), self._chapter.path)
        picture = match["target"] is not None and syntax.is_picture(self._text, match.start())
        self._link(address, match.start(), picture=picture)
        return f"<{written_address(address, self._chapter.path)}>"

    def _tag(self, tag: re.Match[str]) -> str:
        """A file in HTML may be named from the chapter, as in Markdown, or from its page, as in MkDocs."""
        path = self._chapter.path

        def from_the_page(match: re.Match[str]) -> str:
            address = self._docs.as_on_disk(self._docs.from_chapter(match[2], path), path)
            picture = tag[0].startswith("<img") and "srcset" not in match[1]
            if not (picture or target_of(address, path) in self._docs.files or ".md" in address):
                return match[0]
            self._link(address, tag.start(), picture=picture)
            return match[1] + (site_address(address, path) or address)

        self._note_attributes(syntax.tag_attributes(tag[0]), tag.start())
        return syntax.ADDRESS_IN_TAG.sub(from_the_page, tag[0])

    def _call(self, match: re.Match[str]) -> list[str | Slot]:
        assert self._reading.rules
        slot = run_call(match["call"], functions(self._reading.rules, self._secret))
        slot.secret = self._secret
        if slot.inline:
            return [slot]
        line = syntax.line_before(self._text, match.start())
        prefix = syntax.continuation(line)
        return [syntax.break_before(line, prefix), slot, syntax.break_after(self._text, match.end(), prefix)]

    def _double_brackets(self, match: re.Match[str]) -> list[str | Slot]:
        """A name is an entry's before it is a page's."""
        game = self._reading.rules.game if self._reading.rules else None
        if game is None or not _is_reference(match, game):
            link = split_wiki_link(match["inside"])
            path = self._docs.named(link.name, self._chapter.path) if link.name else self._chapter.path
            if path and (link.name or link.heading):
                return [self._wiki_link(link, path, match) + (match["sides"] or "")]
        return [match["embed"] or "", self._reference(match, game)] if game else [match[0]]

    def _wiki_link(self, link: WikiLink, path: str, match: re.Match[str]) -> str:
        address = quote(posixpath.relpath(path, posixpath.dirname(self._chapter.path) or "."))
        if link.heading and path.endswith(".md"):
            address += f"#{slug(link.heading)}"
        picture = bool(match["embed"]) and path.lower().endswith(PICTURE_SUFFIXES)
        self._link(address, match.start(), picture=picture)
        if match["embed"] and not picture:
            self._source.report(match.start(), "Only a picture can be embedded, so this is a link.", warning=True)
        return link.as_picture(address) if picture else link.as_link(address)

    def _reference(self, match: re.Match[str], game: Game) -> Slot:
        reference = checked_reference(match, game, gm=self._secret)
        in_example = any(match.start() in box for box in self._reading.blocks.examples)
        if game.standard and in_example and not isinstance(reference, Link):
            reference = resolve(match, game.standard)
        is_prose = isinstance(reference, Quote) and reference.prose
        return Slot(
            lambda writer: writer.reference(reference),
            plain=plain_text(reference.text, game) if is_prose else reference.text,
            inline=True,
            cites=(reference.entry,) if isinstance(reference, Link) else (),
            secret=self._secret,
        )

    def _heading(self, heading: Heading) -> str:
        """Every heading gets its id here, so that links are checked against the very ids that are published."""
        start = heading.words.start
        end = heading.words.stop
        braces = TRAILING_ATTRIBUTES.search(self._text, start, end)
        attributes = attributes_in(braces[0]) if braces else {}
        pieces = self._pieces(start, braces.start() if braces else end)
        markdown = "".join(piece if isinstance(piece, str) else inert(escape(piece.plain)) for piece in pieces)
        if any(isinstance(piece, Slot) and not piece.plain for piece in pieces) and "{{" in self._text[start:end]:
            self._source.report(start, "A heading cannot show this call. Put it on a line below.")
        title = _title(pieces)
        self._reading.last_heading |= dict.fromkeys((True, self._secret), title)
        anchor = unused_id(attributes.get("id") or slug(title), self._ids)
        self._note_attributes(attributes | {"id": anchor}, start)
        if heading.level == 1:
            self._chapter.title = self._chapter.title or title
        others = braces[0][1:-1].lstrip(":").strip() if braces else ""
        return f"{markdown.rstrip()} {{: {others} #{anchor} }}"


def _is_reference(match: re.Match[str], game: Game) -> bool:
    try:
        resolve(match, game)
    except TextError:
        return False
    return True


def _title(pieces: list[str | Slot]) -> str:
    words = (MARKUP_IN_TITLE.sub("", piece) if isinstance(piece, str) else piece.plain for piece in _joined(pieces))
    return normalize("NFC", " ".join("".join(words).split()))


def _joined(pieces: list[str | Slot]) -> list[str | Slot]:
    """The same pieces, with each run of texts as one."""
    joined: list[str | Slot] = []
    for piece in pieces:
        if isinstance(piece, str) and joined and isinstance(joined[-1], str):
            joined[-1] += piece
        else:
            joined.append(piece)
    return joined
