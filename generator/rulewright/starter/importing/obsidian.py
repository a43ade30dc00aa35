"""Rewrites what only Obsidian shows as meant: its line breaks, highlights and the ids of blocks."""

import re

from rulewright.pages.chapters.text_blocks import TextBlocks
from rulewright.source.text.comments import CODE

HIGHLIGHT_OR_ID = re.compile(rf"{CODE}|(?<!=)==(?P<words>[^=\s][^=\n]*)(?<!\s)==|(?:^| )\^[A-Za-z0-9-]+$", re.MULTILINE)


def from_obsidian(text: str, *, breaks_lines: bool) -> str:
    """Unless a vault is set otherwise, Obsidian `breaks_lines` within a paragraph where its author did."""
    text = HIGHLIGHT_OR_ID.sub(
        lambda match: f"<mark>{match['words']}</mark>" if match["words"] else match["code"] or "", text
    )
    if not breaks_lines:
        return text
    blocks = TextBlocks(text)
    for token in reversed(blocks.tokens):
        if token.type == "inline" and "\n" in token.content:
            span = blocks.span(token)
            lines = re.sub(r"(?<!\\) *\n", "  \n", text[span.start : span.stop])
            text = text[: span.start] + lines + text[span.stop :]
    return text
