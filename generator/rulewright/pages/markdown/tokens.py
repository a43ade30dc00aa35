"""Small steps that the parser's rules share."""

from collections.abc import Iterator, Sequence

from markdown_it.ruler import RuleOptionsType
from markdown_it.rules_block import StateBlock
from markdown_it.token import Token

# A rule with these options needs no blank line above it.
INTERRUPTS: RuleOptionsType = {"alt": ["paragraph", "reference", "blockquote", "list"]}


def line_text(state: StateBlock, line: int) -> str:
    """A line without its indent, and without the marks of the quotes and the list item that it opens in."""
    return state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]]


def html_token(html: str) -> Token:
    return Token("html_block", "", 0, content=html, block=True)


def inline_token(text: str, line: int) -> Token:
    return Token("inline", "", 0, content=text, map=[line, line + 1], children=[], block=True)


def inlines(tokens: Sequence[Token]) -> Iterator[list[Token]]:
    """The contents of each paragraph, heading and cell."""
    return (token.children for token in tokens if token.children)


def parse_lines(state: StateBlock, start: int, end: int) -> None:
    """Reads these lines as blocks, none of which runs on past them."""
    line_max = state.lineMax
    state.lineMax = end
    state.md.block.tokenize(state, start, end)
    state.lineMax = line_max
