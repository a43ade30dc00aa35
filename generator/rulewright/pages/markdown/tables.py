"""Tables without a header. Markdown has none, so authors leave the header's cells empty."""

from collections.abc import Sequence

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

# The tokens of a cell are its opening, its words and its closing.
CELL = 3


def tables_plugin(parser: MarkdownIt) -> None:
    parser.core.ruler.after("inline", "empty_headers", _drop_empty_headers)


def _drop_empty_headers(state: StateCore) -> None:
    """If the first row below an empty header is all in bold, that is the header."""
    tokens = state.tokens
    for start in reversed([index for index, token in enumerate(tokens) if token.type == "thead_open"]):
        end = next(index for index in range(start, len(tokens)) if tokens[index].type == "thead_close")
        header = tokens[start + 2 : end - 1]
        if any(token.content for token in header) or tokens[end + 1].type != "tbody_open":
            continue
        first_row = slice(end + 2, end + 4 + len(header))
        if _is_bold(tokens[first_row][2::CELL]) and tokens[first_row.stop].type == "tr_open":
            for old, new in zip(header[1::CELL], tokens[first_row][2::CELL], strict=True):
                old.content = new.content
                old.children = [word for word in new.children or () if word.tag != "strong"]
            del tokens[first_row]
        else:
            del tokens[start : end + 1]


def _is_bold(cells: Sequence[Token]) -> bool:
    words = [cell.content for cell in cells if cell.content]
    return len(words) > 1 and all(text.startswith(("**", "__")) and text.endswith(("**", "__")) for text in words)
