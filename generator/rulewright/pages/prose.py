"""The Markdown of entries. It may come from a stranger's pack, so it has no HTML, no pictures and only web links."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markupsafe import Markup

from rulewright.source.text.references import REFERENCE

WEB_ADDRESS = re.compile(r"(https?://|mailto:)", re.IGNORECASE)


class _ProseParser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return bool(WEB_ADDRESS.match(url))


def render_prose(
    text: str, reference: Callable[[re.Match[str]], Markup], words: Callable[[str], Markup], *, inline: bool
) -> Markup:
    render = _parser().renderInline if inline else _parser().render
    return Markup(render(text.strip(), {"reference": reference, "words": words}))


@cache
def _parser() -> MarkdownIt:
    parser = _ProseParser("zero", {"typographer": True})
    parser.enable(["list", "blockquote", "table", "newline", "escape", "backticks", "emphasis", "link", "smartquotes"])
    parser.inline.ruler.before("link", "reference", _read_reference)
    parser.add_render_rule("reference", _write_reference)
    parser.add_render_rule("text", _write_words)
    return parser


def _read_reference(state: StateInline, silent: bool) -> bool:
    match = REFERENCE.match(state.src, state.pos, state.posMax)
    if match is None:
        return False
    if not silent:
        token = state.push("reference", "", 0)
        token.content, token.meta = "word", {"match": match}
    state.pos = match.end()
    return True


def _write_reference(_: object, tokens: Sequence[Token], index: int, __: object, env: dict[str, Any]) -> str:
    return str(env["reference"](tokens[index].meta["match"]))


def _write_words(_: object, tokens: Sequence[Token], index: int, __: object, env: dict[str, Any]) -> str:
    return str(env["words"](tokens[index].content))
