"""Boxes and tabs: `/// note | Title`, Material's `!!!`, `???` and `===`, and GitHub's and Obsidian's `> [!note]`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from dicewright.language import _
from rulewright.pages.markdown.tokens import INTERRUPTS, inline_token, line_text, parse_lines

BOXES = ("note", "tip", "warning", "example", "house", "read-aloud", "handout")
# The types of Material, GitHub and Obsidian, by the box of ours that each looks like.
OTHER_TYPES = {
    "note": "abstract summary tldr info todo question help faq quote cite seealso",
    "tip": "hint important success check done",
    "warning": "caution attention danger error failure fail missing bug",
}
LOOKS = {name: name for name in BOXES} | {name: look for look, names in OTHER_TYPES.items() for name in names.split()}

SLASHES = re.compile(r"(?P<fence>/{3,})[ \t]*(?:(?P<type>[\w-]+)[ \t]*(?:\|(?P<title>.*))?)?")
CODE_FENCE = re.compile(r"`{3,}(?!.*`)|~{3,}")
MATERIAL = re.compile(r'(?P<marker>!!!|\?\?\?\+?) ?(?P<type>[\w-]+)(?:[\w -]*"(?P<title>.*)"|(?: inline)?(?: end)?)')
TAB = re.compile(r'===[!+]{0,2} +"(?P<title>.*)"')
CALLOUT = re.compile(r"\[!(?P<type>[\w-]+)(?:\|[^\]\n]*)?\](?P<fold>[+-]?)(?P<title>.*)\n?")
Fold = Literal["open", "closed"] | None
FOLDS: dict[str, Fold] = {"???": "closed", "???+": "open", "-": "closed", "+": "open"}
BODY_INDENT = 4


@dataclass(frozen=True)
class Box:
    """`type` is as it was typed. A `fenced` box ends at its `///`, and is not `closed` if that is missing."""

    type: str
    title: str
    fold: Fold = None
    fenced: bool = False
    closed: bool = True
    indented: bool = False


def boxes_plugin(parser: MarkdownIt) -> None:
    parser.block.ruler.before("table", "fenced_box", _fenced_box, INTERRUPTS)
    parser.block.ruler.before("table", "indented_box", _indented_box, INTERRUPTS)
    parser.core.ruler.after("block", "callouts", _callouts)
    parser.core.ruler.after("callouts", "tab_sets", _tab_sets)


def box_name(box_type: str) -> str:
    """What readers see as the title of a box that has none."""
    names = {
        "note": _("Note"),
        "tip": _("Tip"),
        "warning": _("Warning"),
        "example": _("Example"),
        "house": _("House"),
        "read-aloud": _("Read aloud"),
        "handout": _("Handout"),
        "important": _("Important"),
        "caution": _("Caution"),
        "danger": _("Danger"),
    }
    return names.get(box_type) or box_type.replace("-", " ").capitalize()


def _type_and_title(typed: str, title: str | None) -> tuple[str, str]:
    """A box without a title is called by its type."""
    name = typed.lower()
    return name, box_name(name) if title is None else title.strip()


def _fenced_box(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    match = SLASHES.fullmatch(line_text(state, start).rstrip())
    if not match or not match["type"] or state.is_code_block(start):
        return False
    if silent:
        return True
    last, closed = _closing_line(state, start, end, match["fence"])
    box = Box(*_type_and_title(match["type"], match["title"]), fenced=True, closed=closed)
    opening, closing = _frame(box, [start, last + closed], state)
    state.tokens += opening
    state.level += 1
    parse_lines(state, start + 1, last)
    state.level -= 1
    state.tokens.append(closing)
    state.line = last + closed
    return True


def _closing_line(state: StateBlock, start: int, end: int, fence: str) -> tuple[int, bool]:
    """The line at which a box ends, and whether that is its own closing line."""
    depth = 1
    code = ""
    for line in range(start + 1, end):
        text = line_text(state, line).rstrip()
        if text and state.sCount[line] < state.blkIndent:
            return line, False
        if code:
            code = "" if text.startswith(code) and not text.strip(code[0]) else code
        elif opened := CODE_FENCE.match(text):
            code = opened[0]
        elif (slashes := SLASHES.fullmatch(text)) and slashes["fence"] == fence:
            depth += 1 if slashes["type"] else -1
            if depth == 0:
                return line, True
    return end, False


def _indented_box(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    text = line_text(state, start).rstrip()
    match = MATERIAL.fullmatch(text) or TAB.fullmatch(text)
    if not match or state.is_code_block(start):
        return False
    if silent:
        return True
    indent = state.sCount[start] + BODY_INDENT
    last = start + 1
    for line in range(start + 1, end):
        if not state.isEmpty(line):
            if state.sCount[line] < indent:
                break
            last = line + 1
    if match.re is TAB:
        opening, closing = _tab_frame(match["title"], [start, last])
    else:
        box = Box(*_type_and_title(match["type"], match["title"]), FOLDS.get(match["marker"]), indented=True)
        opening, closing = _frame(box, [start, last], state)
    state.tokens += opening
    outer_indent = state.blkIndent
    state.blkIndent = indent
    state.level += 1
    parse_lines(state, start + 1, last)
    state.level -= 1
    state.blkIndent = outer_indent
    state.tokens.append(closing)
    state.line = last
    return True


def _frame(box: Box, lines: list[int], state: StateBlock | StateCore) -> tuple[list[Token], Token]:
    """The tokens before a box's contents, and the one after them. Paper cannot fold."""
    folds = box.fold and box.title and not (state.env.get("options") and state.env["options"].paper)
    tag = "details" if folds else "div"
    opening = Token("box_open", tag, 1, map=lines, meta={"box": box}, block=True)
    opening.attrSet("class", f"admonition {LOOKS.get(box.type, 'note')}")
    if folds and box.fold == "open":
        opening.attrSet("open", "")
    title = _title("summary" if folds else "p", "admonition-title", box.title, lines[0]) if box.title else []
    return [opening, *title], Token("box_close", tag, -1, block=True)


def _tab_frame(title: str, lines: list[int]) -> tuple[list[Token], Token]:
    opening = Token(
        "tab_open", "div", 1, {"class": "tab"}, map=lines, meta={"box": Box("tab", title, indented=True)}, block=True
    )
    return [opening, *_title("p", "tab-title", title, lines[0])], Token("tab_close", "div", -1, block=True)


def _title(tag: str, css_class: str, text: str, line: int) -> list[Token]:
    opening = Token("title_open", tag, 1, {"class": css_class}, block=True)
    return [opening, inline_token(text, line), Token("title_close", tag, -1, block=True)]


def _callouts(state: StateCore) -> None:
    """Turns each quote that starts with `[!type]` into a box."""
    tokens: list[Token] = []
    closings: list[Token | None] = []
    for index, token in enumerate(state.tokens):
        if token.type == "blockquote_close":
            tokens.append(closings.pop() or token)
        elif token.type != "blockquote_open":
            if not token.meta.get("dropped"):
                tokens.append(token)
        elif box := _take_callout(state.tokens[index + 1 : index + 4]):
            opening, closing = _frame(box, token.map or [0, 0], state)
            tokens += opening
            closings.append(closing)
        else:
            tokens.append(token)
            closings.append(None)
    state.tokens[:] = tokens


def _take_callout(paragraph: Sequence[Token]) -> Box | None:
    match = CALLOUT.match(paragraph[1].content) if paragraph[0].type == "paragraph_open" else None
    if match is None:
        return None
    words = paragraph[1]
    words.content = words.content[match.end() :]
    words.map = words.map and [words.map[0] + 1, words.map[1]]
    if not words.content:
        for token in paragraph:
            token.meta["dropped"] = True
    return Box(*_type_and_title(match["type"], match["title"].strip() or None), FOLDS.get(match["fold"]))


def _tab_sets(state: StateCore) -> None:
    """Wraps each run of tabs in one element."""
    types = ["", *(token.type for token in state.tokens), ""]
    tokens = []
    for before, token, after in zip(types, state.tokens, types[2:], strict=False):
        if token.type == "tab_open" and before != "tab_close":
            tokens.append(Token("tabs_open", "div", 1, {"class": "tab-set"}, block=True))
        tokens.append(token)
        if token.type == "tab_close" and after != "tab_open":
            tokens.append(Token("tabs_close", "div", -1, block=True))
    state.tokens[:] = tokens
