r"""Homebrewery's `\page` and `\column`, which only paper heeds."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock

from rulewright.pages.markdown.tokens import INTERRUPTS, html_token, line_text

BREAK = re.compile(r"\\(page|column)(?:break)?[ \t]*")


def breaks_plugin(parser: MarkdownIt) -> None:
    parser.block.ruler.before("table", "print_break", _print_break, INTERRUPTS)


def _print_break(state: StateBlock, start: int, _end: int, silent: bool) -> bool:
    match = BREAK.fullmatch(line_text(state, start))
    if not match or state.is_code_block(start):
        return False
    if not silent:
        state.tokens.append(html_token(f'<div class="new-{match[1]}"></div>\n'))
        state.line = start + 1
    return True
