"""Reads a Markdown file into a chapter: its references, calls, headings and links."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from markdown.extensions.toc import slugify_unicode, unique
from markupsafe import escape

from rulewright.pages.calls import functions, run_call
from rulewright.pages.links import APP_PAGES
from rulewright.pages.markdown import BOXES
from rulewright.pages.model import relative_url, url_of
from rulewright.pages.rules import Rules
from rulewright.pages.slots import Chapter, PageLink, Slot
from rulewright.pages.templating import inert, macros
from rulewright.pages.variants import switchable
from rulewright.pages.writer import Writer
from rulewright.problems import Place, Problem, SourceError, suggestion
from rulewright.source.passages import Passage, TextError, passages
from rulewright.source.references import BARE_DICE, REFERENCE, Link, Quote, plain_text, resolve
from rulewright.source.textcheck import checked_reference
from rulewright.source.yamlfile import parse_yaml

FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n(.*?\n)?(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.DOTALL)
META_KEYS = ("gm", "role", "title", "description", "template")
ROLES = ("start", "reference", "gm", "glossary", "credits", "adventure")
EXAMPLE_BOX = re.compile(r"^(/{3,}) *example\b.*?^\1[ \t]*$", re.MULTILINE | re.DOTALL)

CODE = r"(?P<code>^[ \t]*(?P<fence>```+|~~~+)(?s:.*?)^[ \t]*(?P=fence)[ \t]*$|(?P<ticks>`+)[^`\n].*?(?P=ticks))"
HEADING = r"^(?P<hashes>#{1,6})[ \t]*(?P<heading>[^\n]+?)[ \t]*(?:\{:?(?P<attributes>[^{}\n]*)\})?[ \t]*#*$"
LINK = r"(?<=\]\()(?P<target>[^)\s]+)|^\[[^\[\]\n]+\]:[ \t]+(?P<defined>\S+)"
ANCHOR = r"\{:?[^{}\n]*?#(?P<anchor>[\w-]+)[^{}\n]*\}|<\w[^<>\n]*?(?:\bid=\"(?P<id>[^\"]+)\"[^<>\n]*)?>"
BOX = r"^/{3,} *(?P<box>[\w-]+)"
COMMENT = r"(?P<comment><!--(?s:.*?)-->)"
TEMPLATE = r"\{\{(?P<call>(?:[^{}]|\{(?:[^{}]|\{[^{}]*+\})*+\})*+)\}\}|(?P<stray>\{\{|\{%|\[\[)"
# Dice inside a link's text stay text, since a button cannot stand inside a link.
WORD = r"(?P<word>{})(?![^\[\]\n]*\]\()"
PLAIN_PIECE = re.compile("|".join((CODE, COMMENT, HEADING, LINK, BOX, ANCHOR)), re.MULTILINE)


class ChapterReader:
    """Only a game's chapters, which come with its `rules`, have references and calls."""

    def __init__(self, chapter: Chapter, name: str, text: str, rules: Rules | None, problems: list[Problem]) -> None:
        self.chapter = chapter
        self.name, self.text, self.rules, self.problems = name, text, rules, problems
        self.pattern = _game_pattern(rules) if rules else PLAIN_PIECE
        self.examples = [range(*box.span()) for box in EXAMPLE_BOX.finditer(text)]
        self.ids: set[str] = set()
        self.start = self._read_front_matter()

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
            read, pieces = self._read_passage(passage), None
            if passage.conditions and not paper:
                in_its_fold = passage.gm == (folded or self.chapter.gm)
                pieces = switchable(passage, read, own_lines=self._has_own_lines(passage)) if in_its_fold else None
                fixed.update(() if pieces else (condition.option for condition in passage.conditions))
            self.chapter.pieces += pieces or (read.pieces if passage.chosen else [])
            if passage.chosen:
                self.chapter.anchors |= read.anchors
                self.chapter.links += read.links
                self.chapter.title = self.chapter.title or read.title
        if folded:
            self.chapter.pieces.append(_fold(False, paper))
        if fixed:
            self.chapter.pieces.append(f"\n\n{macros('inline').varies(sorted(fixed), False)}\n")
        stem = posixpath.basename(url_of(self.chapter.path).rstrip("/")) or "home"
        self.chapter.title = self.chapter.meta.get("title") or self.chapter.title or stem.replace("-", " ").capitalize()

    def _read_front_matter(self) -> int:
        match = FRONT_MATTER.match(self.text)
        if match is None:
            return 0
        blank_lines = "\n" * self.text.count("\n", 0, match.start(1) if match[1] else 0)
        try:
            block = parse_yaml(blank_lines + (match[1] or ""), self.name, self.problems)
        except SourceError as error:
            self.problems += error.problems
            return match.end()
        self.chapter.meta |= {key.lower(): value for key, value in block.items() if isinstance(value, str)}
        allowed = {"gm": ("true", "false", "yes", "no", "on", "off"), "role": ROLES}
        for key, place in block.places.items():
            choices = allowed.get(key.lower())
            if self.rules and key.lower() not in META_KEYS:
                self.problems.append(Problem(place, f'A chapter has no setting "{key}".{suggestion(key, META_KEYS)}'))
            elif choices and str(block[key]).lower() not in choices:
                self.problems.append(Problem(place, f"{key}: It should be one of: {', '.join(choices)}."))
        return match.end()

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
            chapter.links.append(PageLink(target, self._place(match.start()), secret))
            return match[0].removesuffix(target) + self._app_address(target)
        if anchor := found.get("anchor") or found.get("id"):
            chapter.anchors[anchor] = secret
        if "box" in found and found["box"] not in BOXES:
            raise TextError(f'There is no box called "{found["box"]}". The boxes are: {", ".join(BOXES)}.')
        if "stray" in found:
            closer = {"{{": "}}", "[[": "]]"}.get(match[0])
            raise TextError(f'This has no "{closer}".' if closer else "Chapters have {{ calls }}, but no {% tags %}.")
        if "call" in found and self.rules:
            return run_call(found["call"], functions(self.rules, secret))
        if "inside" in found:
            return self._reference(match, secret)
        if "word" in found:
            return Slot(partial(Writer.words, text=match[0]), plain=match[0], inline=True)
        return "" if "comment" in found else match[0]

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
        title, attributes = "".join(words).strip(), match["attributes"] or ""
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

    def _app_address(self, target: str) -> str:
        """MkDocs rewrites only the links to files that it knows, so links to the apps are rewritten here."""
        path, mark, fragment = target.partition("#")
        folder = posixpath.normpath(posixpath.join(posixpath.dirname(self.chapter.path), path))
        is_app = path and folder in APP_PAGES
        return relative_url(f"{folder}/", url_of(self.chapter.path)) + mark + fragment if is_app else target

    def _place(self, offset: int) -> Place:
        line = self.text[self.text.rfind("\n", 0, offset) + 1 :].partition("\n")[0]
        return Place(self.name, self.text.count("\n", 0, offset) + 1, line.strip()[:160])

    def _report(self, offset: int, error: TextError) -> None:
        self.problems.append(Problem(self._place(offset), str(error)))


def _game_pattern(rules: Rules) -> re.Pattern[str]:
    terms = (term.fields["abbreviation"] for term in rules.game.of_kind("term"))
    abbreviations = "|".join(re.escape(word) for word in terms if word) or "(?!)"
    word = WORD.format(rf"{BARE_DICE.pattern}|\b(?:{abbreviations})\b")
    return re.compile(
        "|".join((CODE, COMMENT, HEADING, REFERENCE.pattern, TEMPLATE, LINK, BOX, ANCHOR, word)), re.MULTILINE
    )


def _fold(opens: bool, paper: bool) -> str:
    tag = macros("inline").open_secret(paper, markdown=True) if opens else macros("inline").close_secret(paper)
    return f"\n\n{tag}\n\n"
