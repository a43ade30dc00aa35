"""Where a text's blocks are, as the parser will find them: its code, headings, tables and boxes."""

import re
from bisect import bisect
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from markdown_it.token import Token

from rulewright.pages.chapters.syntax import CALL, CONTAINER_MARKS, line_before
from rulewright.pages.markdown.parser import block_parser
from rulewright.source.text.comments import CODE
from rulewright.source.text.passages import MARKER
from rulewright.source.text.references import REFERENCE
from rulewright.source.text.shortened import ShortenedText

NOT_MARKDOWN = re.compile(rf"(?=[`\[{{]|^[ \t>~])(?:{CODE}|{REFERENCE.pattern}|{CALL})", re.MULTILINE)
RAW_ELEMENT = re.compile(r"\s*<(?:script|style)\b", re.IGNORECASE)
BAR = re.compile(r"(?<!\\)\|")


@dataclass(frozen=True)
class Heading:
    """`words` is where its text stands, without the marks that make it a heading."""

    level: int
    words: range


@dataclass(frozen=True)
class Table:
    """`rows` hold the place of each cell, the header's first. `lead_in` is the paragraph just above it, if any."""

    span: range
    lead_in: range
    rows: list[list[range]]


class TextBlocks:
    """All offsets are those of `text`. Every variant and every GM-only passage is taken to be there."""

    def __init__(self, text: str, *, trusted: bool = True) -> None:
        self.text = text
        self._unmarked = ShortenedText(text, (marker.span() for marker in MARKER.finditer(text)))
        self.masked = NOT_MARKDOWN.sub(_mask, self._unmarked.text)
        self._line_starts = [0, *(line.end() for line in re.finditer("\n", self.masked)), len(self.masked) + 1]
        env: dict[str, dict[str, object]] = {}
        self.tokens = block_parser(trusted=trusted).parse(self.masked, env)
        self.link_labels = frozenset(env.get("references", ()))

    def offset(self, masked_offset: int) -> int:
        return self._unmarked.original_offset(masked_offset)

    def line_offset(self, line: int) -> int:
        return self.offset(self._line_starts[line])

    def span(self, token: Token) -> range:
        first, past = token.map or (0, 0)
        return self._range(self._line_starts[first], min(self._line_starts[past] - 1, len(self.masked)))

    def _range(self, start: int, end: int) -> range:
        return range(self.offset(start), self.offset(end - 1) + 1 if end > start else self.offset(start))

    @cached_property
    def code(self) -> list[range]:
        return [self.span(token) for token in self.tokens if _is_code(token)]

    @cached_property
    def examples(self) -> list[range]:
        return [
            self.span(token) for token in self.tokens if "box" in token.meta and token.meta["box"].type == "example"
        ]

    @cached_property
    def headings(self) -> list[Heading]:
        found = []
        for opening, words in pairwise(self.tokens):
            if opening.type == "heading_open" and words.content and words.map:
                lines = words.content.split("\n")
                start = self._find(lines[0].strip(), words.map[0])
                last = self._find(lines[-1].strip(), words.map[0] + len(lines) - 1)
                if 0 <= start <= last:
                    found.append(Heading(int(opening.tag[1]), self._range(start, last + len(lines[-1].strip()))))
        return found

    def _find(self, words: str, line: int) -> int:
        return self.masked.rfind(words, self._line_starts[line], self._line_starts[line + 1])

    @cached_property
    def tables(self) -> list[Table]:
        found: list[Table] = []
        for index, token in enumerate(self.tokens):
            if token.type == "table_open":
                has_lead_in = index > 0 and self.tokens[index - 1].type == "paragraph_close"
                found.append(
                    Table(self.span(token), self.span(self.tokens[index - 2]) if has_lead_in else range(0), [])
                )
            elif token.type == "tr_open" and token.map:
                found[-1].rows.append(list(self._cells(token.map[0])))
        return found

    def _cells(self, line: int) -> Iterator[range]:
        start = self._line_starts[line]
        end = self._line_starts[line + 1] - 1
        marks = CONTAINER_MARKS.match(self.masked, start, end)
        start = marks.end() if marks else start
        end = start + len(self.masked[start:end].rstrip())
        bars = [bar.start() for bar in BAR.finditer(self.masked, start, end)]
        edges = [*([] if bars[:1] == [start] else [start - 1]), *bars, *([] if bars[-1:] == [end - 1] else [end])]
        return (range(self.offset(left + 1), self.offset(right)) for left, right in pairwise(edges))

    def table_at(self, offset: int) -> Table | None:
        index = bisect(self.tables, offset, key=lambda table: table.span.start) - 1
        return self.tables[index] if index >= 0 and offset in self.tables[index].span else None


def _is_code(token: Token) -> bool:
    return token.type in ("fence", "code_block") or (
        token.type == "html_block" and bool(RAW_ELEMENT.match(token.content))
    )


def _mask(match: re.Match[str]) -> str:
    """References and calls become a word, or a call on its own line a block of HTML, as they will in the end."""
    if match["fence"]:
        return match[0]
    length = len(match[0])
    text = match.string
    is_alone = text[match.end() : match.end() + 1] in "\n" and CONTAINER_MARKS.fullmatch(
        line_before(text, match.start())
    )
    if match["call"] is not None and is_alone and length >= len("<!---->"):
        return "<!--".ljust(length - 3, "x") + "-->"
    return "x" * length
