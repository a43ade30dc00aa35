"""Task lists, lists that start past 1, and bullets set only two spaces in under a number."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from rulewright.pages.markdown.tokens import line_text
from rulewright.pages.templating import macros

NUMBER = re.compile(r"\d{1,9}[.)] {1,4}(?=\S)")
ITEM = re.compile(r"(?:[-*+]|\d{1,9}[.)])[ \t]")
LEAST_NESTING = 2


def lists_plugin(parser: MarkdownIt) -> None:
    parser.options["tasklists"] = True
    parser.block.ruler.before("list", "shallow_nesting", _deepen_nested_items)
    parser.core.ruler.after("inline", "list_marks", _mark_lists)


def _deepen_nested_items(state: StateBlock, start: int, end: int, _silent: bool) -> bool:
    """CommonMark nests only what is indented as far as its item's text. This sets such lines further in."""
    if not NUMBER.match(line_text(state, start)) or start in state.env.setdefault("deepened", {}).get(state, ()):
        return False
    seen = state.env["deepened"].setdefault(state, set())
    margin = state.sCount[start]
    text_indent = 0
    shift = 0
    for line in range(start, end):
        text = line_text(state, line)
        indent = state.sCount[line]
        if indent == margin and (number := NUMBER.match(text)):
            seen.add(line)
            text_indent = margin + number.end()
            shift = 0
        elif indent >= margin + LEAST_NESTING:
            if indent < text_indent and ITEM.match(text):
                shift = text_indent - indent
            state.sCount[line] += shift
        elif text:
            break
    return False


def _mark_lists(state: StateCore) -> None:
    for index, token in enumerate(state.tokens):
        if token.type == "list_item_open" and "checked" in token.meta:
            box = Token("html_inline", "", 0, content=f"{macros('markdown').task_box(token.meta.pop('checked'))} ")
            words = state.tokens[index + 2]
            words.children = [box, *(words.children or ())]
        elif token.type == "ordered_list_open" and "start" in token.attrs:
            # WeasyPrint does not read the attribute.
            token.attrSet("style", f"counter-reset: list-item {int(token.attrs['start']) - 1}")
