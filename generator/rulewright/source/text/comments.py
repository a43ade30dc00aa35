"""Takes `<!-- comments -->` and Obsidian's `%% comments %%` out of Markdown, so that no edition holds them."""

import re
from collections.abc import Iterator

from rulewright.source.text.errors import TextError
from rulewright.source.text.secrets import MARK_IN_COMMENT, NOT_UNDERSTOOD
from rulewright.source.text.shortened import ShortenedText

FENCED_CODE = r"^[ \t>]*+(?P<fence>```++(?![^\n]*`)|~~~++)(?s:.*?)^[ \t>]*+(?P=fence)[`~]*+[ \t]*$"
INLINE_CODE = r"(?<![`\\])(?P<ticks>`++)[^`\n].*?(?<!`)(?P=ticks)(?!`)"
CODE = rf"(?P<code>{FENCED_CODE}|{INLINE_CODE})"
COMMENT = re.compile(
    rf"{CODE}|<!--(?P<html>(?s:.*?))-->|(?<![\d\\])%%(?P<obsidian>(?s:.*?))%%|(?P<unclosed><!--|(?<![\d\\])%%)",
    re.MULTILINE,
)
BEFORE_A_ROW = re.compile(r"[ \t]*\n(?=[ \t]*\|)")


def without_comments(text: str) -> ShortenedText:
    """Raises TextError for a comment that has no end, or that seems meant to hide the text after it."""
    return ShortenedText(text, _comments(text) if "<!--" in text or "%%" in text else ())


def _comments(text: str) -> Iterator[tuple[int, int]]:
    for match in COMMENT.finditer(text):
        if match["code"]:
            continue
        if match["unclosed"]:
            closer = "%%" if match["unclosed"] == "%%" else "-->"
            raise TextError(f'This comment has no closing "{closer}".', match.start())
        if MARK_IN_COMMENT.fullmatch(match["html"] or match["obsidian"] or ""):
            raise TextError(NOT_UNDERSTOOD, match.start())
        # The blank line that it would leave would end a table.
        line_end = BEFORE_A_ROW.match(text, match.end()) if text[match.start() - 1 : match.start()] == "\n" else None
        yield match.start(), (line_end or match).end()
