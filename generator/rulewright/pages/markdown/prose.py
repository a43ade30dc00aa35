"""An entry's Markdown as HTML. It may come from a stranger's pack, so nothing in it runs or loads."""

import re
from collections.abc import Callable, Sequence
from functools import cache, lru_cache

from markdown_it import MarkdownIt
from markdown_it.common.utils import escapeHtml
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markupsafe import Markup

from rulewright.cache import REMEMBERED_TEXTS
from rulewright.pages.markdown.parser import new_parser
from rulewright.pages.markdown.typography import as_a_word
from rulewright.pages.model import RenderOptions
from rulewright.source.text.references import REFERENCE, STAND_IN

BARE_PIPE = re.compile(r"(?<!\\)\|")


def prose_html(
    text: str, reference: Callable[[re.Match[str]], Markup], options: RenderOptions, *, inline: bool
) -> Markup:
    """`reference` writes each match of REFERENCE. `inline` leaves out the paragraph around the text."""
    if not text:
        return Markup()
    references = tuple((_spelling(match), reference(match)) for match in REFERENCE.finditer(text))
    return _rendered(text, references, options, inline)


@lru_cache(maxsize=REMEMBERED_TEXTS)
def _rendered(text: str, references: tuple[tuple[str, Markup], ...], options: RenderOptions, inline: bool) -> Markup:
    render = _parser().renderInline if inline else _parser().render
    html = render(REFERENCE.sub(_protected, text).strip(), {"references": dict(references), "options": options})
    return Markup(html.replace(STAND_IN, ""))


def _spelling(reference: re.Match[str]) -> str:
    """The same before and after the parser has taken out a line's indent, or the backslash before a cell's bar."""
    return " ".join(reference[0].replace("\\|", "|").split())


def _protected(reference: re.Match[str]) -> str:
    """The bar in `[[gun|guns]]` would otherwise end a table's cell."""
    return as_a_word(BARE_PIPE.sub(r"\\|", reference[0]))


@cache
def _parser() -> MarkdownIt:
    parser = new_parser(trusted=False)
    parser.inline.ruler.before("link", "reference", _read_reference)
    # A real heading would take the rest of the chapter for its section.
    parser.add_render_rule("heading_open", lambda *_: '<p class="entry-heading"><strong>')
    parser.add_render_rule("heading_close", lambda *_: "</strong></p>\n")
    parser.add_render_rule("fence", _code)
    parser.add_render_rule("code_block", _code)
    return parser


def _read_reference(state: StateInline, silent: bool) -> bool:
    match = REFERENCE.match(state.src, state.pos, state.posMax)
    html = match and state.env["references"].get(_spelling(match))
    if match is None or html is None:
        return False
    if not silent:
        token = state.push("html_inline", "", 0)
        token.content = str(html)
        token.meta["text"] = html.striptags()
    state.pos = match.end()
    return True


def _code(_renderer: object, tokens: Sequence[Token], index: int, *_: object) -> str:
    """An entry is put on one line, so the ends of these lines are spelled out."""
    code = escapeHtml(tokens[index].content).replace("\n", "&#10;")
    return f"<pre><code>{code}</code></pre>\n"
