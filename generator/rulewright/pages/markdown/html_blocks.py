"""HTML among the blocks. CommonMark stops reading Markdown from a tag to the next blank line, and this reads on."""

import re
from textwrap import dedent

from markdown_it import MarkdownIt
from markdown_it.common.html_blocks import block_names
from markdown_it.common.html_re import open_tag
from markdown_it.rules_block import StateBlock, html_block
from markdown_it.token import Token

from rulewright.pages.markdown.tokens import html_token, inline_token, line_text

# A line that starts with a comment is a block of HTML to any CommonMark parser. Authors' comments are gone by then.
FINISHED = "<!---->"
OPENS_SECRET = "<!--gm-->"
CLOSES_SECRET = "<!--/gm-->"
OWN_COMMENTS = re.compile(f"{FINISHED}|{OPENS_SECRET}|{CLOSES_SECRET}")

HOLDS_BLOCKS = frozenset(
    [
        "article",
        "aside",
        "blockquote",
        "center",
        "details",
        "div",
        "fieldset",
        "figure",
        "footer",
        "header",
        "main",
        "nav",
        "section",
    ]
)
MEDIA = frozenset(("svg", "video", "audio", "picture", "object", "math", "canvas"))
NOT_MARKDOWN = re.compile(r"<(?:[!?]|(?:script|pre|style|textarea)\b)", re.IGNORECASE)
TAG_NAME = re.compile(r"</?([A-Za-z][\w-]*)(?=[\s/>]|$)")
OPEN_TAG = re.compile(open_tag)
MARKDOWN_ATTRIBUTE = re.compile(r"""\smarkdown(?:=(["']?)(\w*)\1)?(?=[\s>])""")
TEXT_AFTER_A_GAP = re.compile(r"\n[ \t]*\n\s*+[^<]")


def html_blocks_plugin(parser: MarkdownIt) -> None:
    parser.block.ruler.disable("html_block")
    parser.block.ruler.before("table", "html_element", _html, {"alt": ["paragraph", "reference", "blockquote"]})


def _html(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    text = line_text(state, start)
    if not text.startswith("<") or state.is_code_block(start):
        return False
    if NOT_MARKDOWN.match(text):
        return html_block(state, start, end, silent)
    tag = TAG_NAME.match(text)
    name = tag[1].lower() if tag else ""
    if name not in block_names and name not in MEDIA:
        return False
    if silent:
        return name not in MEDIA
    last = None if text.startswith("</") else _closing_line(state, start, end, name)
    if last is None or not _read_element(state, start, last + 1, name):
        _read_tags(state, start)
    return True


def _tags_named(name: str) -> re.Pattern[str]:
    return re.compile(rf"<{name}(?=[\s>]|$)|(?P<closing></{name}\s*>)", re.IGNORECASE | re.MULTILINE)


def _closing_line(state: StateBlock, start: int, end: int, name: str) -> int | None:
    if not re.compile(f"</{name}", re.IGNORECASE).search(state.src, state.bMarks[start]):
        return None
    depth = 0
    tags = _tags_named(name)
    for line in range(start, end):
        if state.sCount[line] < state.blkIndent and not state.isEmpty(line):
            return None
        for tag in tags.finditer(line_text(state, line)):
            depth += -1 if tag["closing"] else 1
            if depth == 0:
                return line
    return None


def _read_tags(state: StateBlock, line: int) -> None:
    """A line that opens or closes an element, or has one with no end."""
    state.tokens += [inline_token(line_text(state, line), line), html_token("\n")]
    state.line = line + 1


def _read_element(state: StateBlock, start: int, end: int, name: str) -> bool:
    """Reads the element that opens on the first of these lines and closes on the last."""
    source = state.getLines(start, end, state.blkIndent, False).lstrip()
    opening = OPEN_TAG.match(source)
    closing = _closing_tag(source, name)
    if not opening or not closing:
        return False
    inside = source[opening.end() : closing.start()]
    first_line = start + opening[0].count("\n")
    asked = MARKDOWN_ATTRIBUTE.search(opening[0])
    is_raw = name in MEDIA or (asked and asked[2] == "0")
    holds_blocks = (name in HOLDS_BLOCKS and "\n" in inside) or TEXT_AFTER_A_GAP.search(inside)
    token = html_token(MARKDOWN_ATTRIBUTE.sub("", opening[0]))
    token.map = [start, end]
    token.meta["element"] = name
    state.tokens.append(token)
    if is_raw:
        state.tokens.append(html_token(inside))
    elif holds_blocks:
        _read_blocks(state, inside, first_line)
    else:
        state.tokens.append(inline_token(inside, first_line))
    state.tokens.append(html_token(f"{closing[0]}\n"))
    _read_blocks(state, source[closing.end() :], end - 1)
    state.line = end
    return True


def _closing_tag(source: str, name: str) -> re.Match[str] | None:
    depth = 0
    for tag in _tags_named(name).finditer(source):
        depth += -1 if tag["closing"] else 1
        if depth == 0:
            return tag
    return None


def _read_blocks(state: StateBlock, text: str, first_line: int) -> None:
    """HTML is indented for looks, so its indent starts no code."""
    first, newline, rest = text.partition("\n")
    inner = StateBlock(first.lstrip() + newline + dedent(rest), state.md, state.env, [])
    inner.level = state.level + 1
    state.md.block.tokenize(inner, 0, inner.lineMax)
    for token in inner.tokens:
        token.map = token.map and [line + first_line for line in token.map]
    state.tokens += inner.tokens


def secret_depth_change(token: Token) -> int:
    """1 where GM-only text starts, -1 where it ends, and otherwise 0."""
    if token.type not in ("html_block", "html_inline"):
        return 0
    return token.content.count(OPENS_SECRET) - token.content.count(CLOSES_SECRET)
