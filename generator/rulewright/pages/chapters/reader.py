"""Reads a Markdown file into a chapter: its references, calls, headings and links."""

import posixpath
import re
from bisect import bisect
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from unicodedata import normalize

from markdown.extensions.toc import slugify_unicode, unique
from markupsafe import escape

from rulewright.pages.calls.functions import functions, run_call
from rulewright.pages.calls.rules import Rules
from rulewright.pages.chapters.syntax import (
    ADDRESS_IN_TAG,
    EXAMPLE_BOX,
    ID_IN_TAG,
    PLAIN_PIECE,
    game_piece,
    is_picture,
    with_hash_headings,
)
from rulewright.pages.chapters.variants import switchable
from rulewright.pages.markdown import BOXES
from rulewright.pages.model import site_address, url_of
from rulewright.pages.slots import Chapter, PageLink, Slot
from rulewright.pages.structure.docs_folder import Docs, target_of, written_address
from rulewright.pages.templating import inert, macros
from rulewright.pages.writer import Writer
from rulewright.problems import Place, Problem, SourceError, quoted_place
from rulewright.source.kinds.declarations import label_for
from rulewright.source.text.passages import Passage, TextError, passages
from rulewright.source.text.references import REFERENCE, Link, Quote, plain_text, resolve
from rulewright.source.text.textcheck import checked_reference

NO_FOOTNOTES = "Chapters have no footnotes, so this prints as typed. Put the note in brackets or in a box."
OTHER_BOX = 'This prints as typed. A box opens with "/// note | Title" and closes with "///".'
OUTSIDE_GAMES = "This prints as typed, for all to read. It works only in a game's folder, named as the one in data/."


class ChapterReader:
    """Reads `text` from `start` on. Only a game's chapters, which come with its `rules`, have references and calls."""

    def __init__(
        self, chapter: Chapter, text: str, start: int, rules: Rules | None, docs: Docs, problems: list[Problem]
    ) -> None:
        self.chapter, self.start, self.rules, self.docs, self.problems = chapter, start, rules, docs, problems
        self.text = text[:start] + with_hash_headings(text[start:])
        self.line_starts = [0, *(line.end() for line in re.finditer("\n", self.text)), len(self.text) + 1]
        self.pattern = game_piece(rules.abbreviations) if rules else PLAIN_PIECE
        self.examples = [range(*box.span()) for box in EXAMPLE_BOX.finditer(self.text)]
        self.ids: set[str] = set()

    def read(self, *, for_gm: bool, paper: bool) -> None:
        if self.chapter.gm and not for_gm:
            return
        folded = False
        fixed: set[str] = set()
        for passage in self._passages():
            if passage.gm and not for_gm:
                continue
            if passage.chosen and passage.gm != folded and not self.chapter.gm:
                folded = passage.gm
                self.chapter.pieces.append(_fold(folded, paper))
            passage = replace(passage, gm=passage.gm or self.chapter.gm)
            read, variant = self._read_passage(passage), None
            if passage.conditions and not paper:
                in_its_fold = passage.gm == (folded or self.chapter.gm)
                variant = switchable(passage, read, own_lines=self._has_own_lines(passage)) if in_its_fold else None
                fixed.update(() if variant else (condition.option for condition in passage.conditions))
            self._take(read, variant, chosen=passage.chosen)
        if folded:
            self.chapter.pieces.append(_fold(False, paper))
        if fixed:
            self.chapter.pieces.append(f"\n\n{macros('inline').varies(sorted(fixed), False)}\n")
        stem = posixpath.basename(url_of(self.chapter.path).rstrip("/")) or "home"
        self.chapter.title = self.chapter.meta.get("title") or self.chapter.title or label_for(stem)

    def _take(self, read: Chapter, variant: list[str | Slot] | None, *, chosen: bool) -> None:
        """Adds what was read from a passage. A `variant` is on the page, though hidden, even if it was not chosen."""
        if chosen:
            self.chapter.pieces += variant or read.pieces
            self.chapter.anchors |= read.anchors
            self.chapter.links += read.links
            self.chapter.title = self.chapter.title or read.title
        elif variant:
            self.chapter.pieces += variant
            # The section that it links to may be in a variant too, which this site does not have.
            self.chapter.links += [replace(link, target=link.target.partition("#")[0]) for link in read.links]

    def _passages(self) -> list[Passage]:
        body = self.text[self.start :]
        try:
            found = passages(body, self.rules.game) if self.rules else [Passage(body, 0, True, False)]
        except TextError as error:
            self._report(self.start + error.offset, error)
            self.chapter.whole = False
            return []
        return [replace(passage, offset=self.start + passage.offset) for passage in found]

    def _has_own_lines(self, passage: Passage) -> bool:
        return self.text[passage.offset - 1] == "\n" and passage.text.endswith("\n")

    def _read_passage(self, passage: Passage) -> Chapter:
        """A variant that this table did not choose is read too, for its mistakes."""
        chapter = Chapter(self.chapter.path, self.chapter.game)
        ids = self.ids if passage.chosen else set()
        start, end = passage.offset, passage.offset + len(passage.text)
        for match in self.pattern.finditer(self.text, start, end):
            chapter.pieces.append(self.text[start : match.start()])
            start = match.end()
            try:
                piece = self._piece(match, chapter, ids, passage.gm)
            except TextError as error:
                self._report(match.start(), error)
                continue
            except SourceError as error:
                self.problems += error.problems
                continue
            if isinstance(piece, Slot):
                piece.secret = passage.gm
            chapter.pieces.append(piece)
        chapter.pieces.append(self.text[start:end])
        return chapter

    def _piece(self, match: re.Match[str], chapter: Chapter, ids: set[str], secret: bool) -> str | Slot:
        found = {name: text for name, text in match.groupdict().items() if text is not None}
        if "heading" in found:
            return self._heading(match, chapter, ids, secret)
        if target := found.get("target") or found.get("defined"):
            picture = "target" in found and is_picture(self.text, match.start())
            chapter.links.append(PageLink(target, self._place(match.start()), secret, picture))
            return match[0].removesuffix(target) + written_address(target, chapter.path)
        if "tag" in found:
            return self._tag(match, chapter, secret)
        if "anchor" in found:
            chapter.anchors[found["anchor"]] = secret
        self._check_syntax(found, match.start())
        if "call" in found and self.rules:
            return run_call(found["call"], functions(self.rules, secret))
        if "inside" in found:
            return self._reference(match, secret)
        if "word" in found:
            return Slot(partial(Writer.words, text=match[0]), plain=match[0], inline=True)
        return "" if "comment" in found else match[0]

    def _check_syntax(self, found: dict[str, str], offset: int) -> None:
        if "box" in found and found["box"] not in BOXES:
            raise TextError(f'There is no box called "{found["box"]}". The boxes are: {", ".join(BOXES)}.')
        if "stray" in found:
            closer = {"{{": "}}", "[[": "]]"}.get(found["stray"])
            raise TextError(f'This has no "{closer}".' if closer else "Chapters have {{ calls }}, but no {% tags %}.")
        if "foreign" in found:
            advice = NO_FOOTNOTES if found["foreign"] == "[^" else OTHER_BOX
            self.problems.append(Problem(self._place(offset), advice, warning=True))
        if "misplaced" in found:
            self.problems.append(Problem(self._place(offset), OUTSIDE_GAMES, warning=found["misplaced"][0] == "{"))

    def _tag(self, tag: re.Match[str], chapter: Chapter, secret: bool) -> str:
        """A file in HTML may be named from the chapter, as in Markdown, or from its page, as in MkDocs."""

        def from_the_page(match: re.Match[str]) -> str:
            address = self.docs.from_chapter(match[2], chapter.path)
            picture = tag[0].startswith("<img") and "srcset" not in match[1]
            if not (picture or target_of(address, chapter.path) in self.docs.files or ".md" in address):
                return match[0]
            chapter.links.append(PageLink(address, self._place(tag.start()), secret, picture))
            return match[1] + (site_address(address, chapter.path) or address)

        chapter.anchors |= dict.fromkeys(ID_IN_TAG.findall(tag[0]), secret)
        return ADDRESS_IN_TAG.sub(from_the_page, tag[0])

    def _reference(self, match: re.Match[str], secret: bool) -> Slot:
        assert self.rules
        game = self.rules.game
        reference = checked_reference(match, game, gm=secret)
        if game.standard and not isinstance(reference, Link) and any(match.start() in box for box in self.examples):
            reference = resolve(match, game.standard)
        is_prose = isinstance(reference, Quote) and reference.prose
        return Slot(
            lambda writer: writer.reference(reference),
            plain=plain_text(reference.text, game) if is_prose else reference.text,
            inline=True,
            cites=(reference.entry,) if isinstance(reference, Link) else (),
        )

    def _heading(self, match: re.Match[str], chapter: Chapter, ids: set[str], secret: bool) -> str:
        """Every heading gets its id here, so that links are checked against the very ids that are published."""
        markdown, words = [], []
        for piece in self._heading_pieces(match, secret):
            markdown.append(piece if isinstance(piece, str) else inert(escape(piece.plain)))
            words.append(re.sub(r"[*`\\]|\]\([^)]*\)|\[", "", piece) if isinstance(piece, str) else piece.plain)
        title, attributes = normalize("NFC", "".join(words).strip()), match["attributes"] or ""
        attributes = re.sub(r"\baliases\s*=\s*[\"“]([^\"”]*)[\"”]", r'data-aliases="\1"', attributes).strip()
        chosen = re.search(r"(?:^|\s)#([\w-]+)", re.sub(r'"[^"]*"', "", attributes))
        anchor = unique(chosen[1] if chosen else slugify_unicode(title.replace("_", " "), "-") or "section", ids)
        chapter.anchors[anchor] = secret
        if len(match["hashes"]) == 1:
            chapter.title = chapter.title or title
        return f"{match['hashes']} {''.join(markdown)} {{: {attributes} #{anchor} }}"

    def _heading_pieces(self, heading: re.Match[str], secret: bool) -> Iterator[str | Slot]:
        start, end = heading.span("heading")
        for match in REFERENCE.finditer(self.text, start, end) if self.rules else ():
            yield self.text[start : match.start()]
            yield self._reference(match, secret)
            start = match.end()
        yield self.text[start:end]

    def _place(self, offset: int) -> Place:
        line = bisect(self.line_starts, offset)
        start, end = self.line_starts[line - 1], self.line_starts[line]
        return quoted_place(self.chapter.file, line, self.text[start : min(end, start + 1000)])

    def _report(self, offset: int, error: TextError) -> None:
        self.problems.append(Problem(self._place(offset), str(error)))


def _fold(opens: bool, paper: bool) -> str:
    tag = macros("inline").open_secret(paper, markdown=True) if opens else macros("inline").close_secret(paper)
    return f"\n\n{tag}\n\n"
