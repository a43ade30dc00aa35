"""`{ .class #id name="value" }`, where Python-Markdown and Jekyll's kramdown take it. Other braces are text."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

_VALUE = r"""(?:"[^"\n]*+"|'[^'\n]*+'|“[^”\n]*+”|[^\s"'“{}]++)"""
_NAME = r"[A-Za-z][\w-]*+"
_SETTING = rf"(?:\.{_NAME}|#[\w-]++|{_NAME} *= *{_VALUE})"
ATTRIBUTES = re.compile(rf"\{{:? *+(?:{_NAME} ++(?!=))*+{_SETTING}(?: *+(?:{_SETTING}|{_NAME}))*+ *+\}}")
ONE_ATTRIBUTE = re.compile(rf"\.(?P<class>{_NAME})|#(?P<id>[\w-]+)|(?P<name>{_NAME})(?: *= *(?P<value>{_VALUE}))?")
TAKES_TRAILING = ("heading_open", "th_open", "td_open", "dt_open")


def attributes_plugin(parser: MarkdownIt) -> None:
    parser.inline.ruler.push("attributes", _read)
    parser.core.ruler.after("block", "table_attributes", _take_from_last_rows)
    parser.core.ruler.after("inline", "attributes", _attach_all)


def attributes_in(braces: str) -> dict[str, str]:
    found: dict[str, str] = {}
    for match in ONE_ATTRIBUTE.finditer(braces):
        if match["class"]:
            found["class"] = f"{found.get('class', '')} {match['class']}".lstrip()
        elif match["id"]:
            found["id"] = match["id"]
        else:
            value = match["value"] or match["name"]
            name = "data-aliases" if match["name"] == "aliases" else match["name"]
            found[name] = value[1:-1] if value[0] in "\"'“" else value
    return found


def _read(state: StateInline, silent: bool) -> bool:
    match = ATTRIBUTES.match(state.src, state.pos, state.posMax)
    if match is None:
        return False
    if not silent:
        state.push("attributes", "", 0).content = match[0]
    state.pos = match.end()
    return True


def _take_from_last_rows(state: StateCore) -> None:
    """A line of attributes just below a table has been read as its last row."""
    tokens = state.tokens
    for end in reversed([index for index, token in enumerate(tokens) if token.type == "tbody_close"]):
        start = next(index for index in range(end, 0, -1) if tokens[index].type == "tr_open")
        first, *others = (token.content for token in tokens[start:end] if token.type == "inline")
        if ATTRIBUTES.fullmatch(first) and not any(others) and (table := _opening(tokens, end + 1)):
            table.attrs.update(attributes_in(first))
            del tokens[start:end]


def _attach_all(state: StateCore) -> None:
    for index, token in enumerate(state.tokens):
        if token.children and "{" in token.content:
            token.children = _attach(token.children, state.tokens, index)


def _attach(children: list[Token], blocks: list[Token], index: int) -> list[Token]:
    """The children without the attributes, each of which has gone to its element or become text."""
    children = [child for child in children if child.type != "text" or child.content]
    kept: list[Token] = []
    for place, child in enumerate(children):
        if child.type != "attributes":
            kept.append(child)
        elif target := _inline_target(kept) or _block_target(kept, children[place + 1 :], blocks, index):
            for name, value in attributes_in(child.content).items():
                (target.attrJoin if name == "class" else target.attrSet)(name, value)
        else:
            child.type = "text"
            kept.append(child)
    return kept


def _inline_target(before: list[Token]) -> Token | None:
    if before and before[-1].type in ("image", "code_inline"):
        return before[-1]
    return _opening(before, len(before) - 1) if before and before[-1].nesting == -1 else None


def _block_target(before: list[Token], after: list[Token], blocks: list[Token], index: int) -> Token | None:
    parent = blocks[index - 1]
    if after:
        is_first_line = not before and after[0].type == "softbreak"
        return _shown(blocks, index - 1) if is_first_line and parent.type == "paragraph_open" else None
    if parent.type in TAKES_TRAILING:
        if before and before[-1].type == "text":
            before[-1].content = before[-1].content.rstrip()
        return parent
    if parent.type != "paragraph_open":
        return None
    if before:
        return _shown(blocks, index - 1) if before[-1].type == "softbreak" else None
    if index < 2 or blocks[index - 2].nesting != -1:
        return None
    parent.hidden = blocks[index + 1].hidden = True
    return _opening(blocks, index - 2)


def _shown(blocks: list[Token], paragraph: int) -> Token:
    """A paragraph or, since a tight list shows none, its list item."""
    return blocks[paragraph - 1] if blocks[paragraph].hidden else blocks[paragraph]


def _opening(tokens: list[Token], closing: int) -> Token | None:
    depth = 0
    for index in range(closing, -1, -1):
        depth += tokens[index].nesting
        if depth == 0:
            return tokens[index]
    return None
