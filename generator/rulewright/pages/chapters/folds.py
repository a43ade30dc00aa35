"""Wraps GM-only text in its fold, within the list item, box or cell that it stands in."""

from dataclasses import dataclass
from itertools import takewhile

from rulewright.pages.chapters.source_text import SourceText
from rulewright.pages.chapters.syntax import break_after, break_before, continuation, line_before
from rulewright.pages.chapters.text_blocks import TextBlocks
from rulewright.pages.markdown.html_blocks import CLOSES_SECRET, OPENS_SECRET
from rulewright.pages.slots import Slot
from rulewright.pages.templating import macros


@dataclass(frozen=True)
class Fold:
    """`prefix` starts each line that it adds. A fold in a table's cell adds none, and has no prefix."""

    text: str
    prefix: str | None
    paper: bool

    def opening(self, before: list[str | Slot], offset: int) -> str:
        """What comes between the pieces `before` it and the text from `offset` on."""
        return self._between(before, OPENS_SECRET + str(macros("inline").open_secret(self.paper)), offset)

    def closing(self, before: list[str | Slot], offset: int) -> str:
        return self._between(before, CLOSES_SECRET + str(macros("inline").close_secret(self.paper)), offset)

    def _between(self, before: list[str | Slot], html: str, offset: int) -> str:
        if self.prefix is None:
            return html
        return break_before(_last_line(before), self.prefix) + html + break_after(self.text, offset, self.prefix)


def fold_around(secret: range, blocks: TextBlocks, source: SourceText, *, paper: bool) -> Fold:
    text = blocks.text
    words = text[secret.start : secret.stop]
    ends = (secret.start + len(words) - len(words.lstrip()), secret.start + len(words.rstrip()) - 1)
    if any((table := blocks.table_at(end)) and _cuts(secret, table.span) for end in ends):
        if "\n" not in words:
            return Fold(text, None, paper)
        advice = "Put [[gm]] and [[end]] within one cell, or around the whole table."
        source.report(secret.start - 1, f"This cuts the GM's table in two. {advice}", warning=True)
    lines = [line_before(text, secret.start - 1), *words.split("\n")[text[secret.start - 1] != "\n" :]]
    prefix = _shared_start([continuation(lines[0]), *(_margin(line) for line in lines[1:] if line.strip(" \t>"))])
    return Fold(text, prefix, paper)


def _cuts(secret: range, block: range) -> bool:
    """Whether the passage holds a part of the block, but not all of it."""
    overlaps = secret.start < block.stop and block.start < secret.stop
    return overlaps and not (secret.start <= block.start and block.stop <= secret.stop)


def _shared_start(texts: list[str]) -> str:
    columns = takewhile(lambda column: len(set(column)) == 1, zip(*texts, strict=False))
    return "".join(column[0] for column in columns)


def _margin(line: str) -> str:
    return line[: len(line) - len(line.lstrip(" \t>"))]


def _last_line(pieces: list[str | Slot]) -> str:
    line = ""
    for piece in reversed(pieces):
        _, newline, end = (piece if isinstance(piece, str) else "slot").rpartition("\n")
        line = end + line
        if newline:
            break
    return line
