"""Marks the text that follows a table option, so that a phone with choices of its own can show its own wording.

Each variant is wrapped in an element with `data-if`, and hidden unless it is the site's. What cannot be wrapped is
only noted, with `data-varies`. The page's side of this is site/play/scripts/options.js.
"""

import re
from dataclasses import replace

from rulewright.pages.markdown.html_blocks import FINISHED
from rulewright.pages.slots import Chapter, Slot, text_of
from rulewright.pages.templating import macros
from rulewright.source.text.passages import Passage

BLOCK_SYNTAX = re.compile(
    r"\n\s*\n|\||^\s*(?:[-*+:]\s|\d+[.)]\s|[#>]|///|!!!|\?\?\?|===|```|~~~|<[a-z]|\\page|\\column|\[[^\]]+\]:)",
    re.MULTILINE,
)
CONTINUES_A_BLOCK = re.compile(r"\s|[-*+:>]\s|\d+[.)]\s|\||=== ")


def switchable(passage: Passage, read: Chapter, *, own_lines: bool) -> list[str | Slot] | None:
    """The pieces that were `read` from a variant, wrapped. Rows, items, headings, entries and roll tables cannot be."""
    pieces = read.pieces
    if read.anchors or read.tables or any(slot.blocks or slot.rows or slot.lists_options for slot in read.slots):
        return None
    if not passage.chosen:
        pieces = [replace(piece, cites=()) if isinstance(piece, Slot) else piece for piece in pieces]
    text = text_of(pieces, inline="word", block="\n\n")
    inline = not BLOCK_SYNTAX.search(text)
    if not inline and (not own_lines or CONTINUES_A_BLOCK.match(passage.text)):
        return None
    opening = str(macros("inline").open_variant(passage.conditions, passage.chosen, inline))
    closing = str(macros("inline").close_variant(inline))
    if not inline:
        return [f"\n\n{FINISHED}{opening}\n\n", *pieces, f"\n\n{FINISHED}{closing}\n\n"]
    if not own_lines:
        return [opening, *pieces, closing]
    # The indent and the line's end stay outside, where Markdown looks for them.
    indent = text[: len(text) - len(text.lstrip(" \t"))]
    pieces = [indent, opening, str(pieces[0]).removeprefix(indent), *pieces[1:]]
    return [*pieces[:-1], str(pieces[-1]).removesuffix("\n"), closing, "\n"]
