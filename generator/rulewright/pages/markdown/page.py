"""A finished page as HTML."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.common.utils import escapeHtml
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from rulewright.pages.markdown.anchors import slug, unused_id
from rulewright.pages.markdown.attributes import attributes_in
from rulewright.pages.markdown.html_blocks import OWN_COMMENTS
from rulewright.pages.markdown.parser import new_parser
from rulewright.pages.markdown.tokens import inlines
from rulewright.pages.model import Page, site_address
from rulewright.source.text.references import STAND_IN

ADDRESS_ATTRIBUTES = {"link_open": "href", "image": "src"}


def to_html(page: Page) -> str:
    """Links and pictures get the addresses that they have on the site, relative to the page's own."""
    html = _parser().render(page.markdown, {"options": page.options, "path": page.path})
    return OWN_COMMENTS.sub("", html).replace(STAND_IN, "")


@cache
def _parser() -> MarkdownIt:
    parser = new_parser(trusted=True)
    parser.core.ruler.before("words", "site_addresses", _use_site_addresses)
    parser.core.ruler.before("words", "heading_ids", _give_missing_ids)
    parser.add_render_rule("fence", _highlighted)
    return parser


def _use_site_addresses(state: StateCore) -> None:
    for token in (child for inline in inlines(state.tokens) for child in inline):
        name = ADDRESS_ATTRIBUTES.get(token.type)
        if name and (address := site_address(str(token.attrs[name]), state.env["path"])):
            token.attrSet(name, address)


def _give_missing_ids(state: StateCore) -> None:
    headings = [(token, words) for token, words in pairwise(state.tokens) if token.type == "heading_open"]
    taken = {str(heading.attrs["id"]) for heading, _ in headings if "id" in heading.attrs}
    for heading, words in headings:
        if "id" not in heading.attrs:
            title = "".join(child.content for child in words.children or () if child.type != "html_inline")
            heading.attrSet("id", unused_id(slug(title), taken))


def _highlighted(_renderer: object, tokens: Sequence[Token], index: int, *_: object) -> str:
    code = tokens[index].content
    info = tokens[index].info
    language = info.strip().partition(" ")[0]
    title = attributes_in(info).get("title")
    caption = f'<span class="filename">{escapeHtml(title)}</span>' if title else ""
    html = _colored(code, language) if language else escapeHtml(code)
    return f'<div class="highlight">{caption}<pre><code>{html}</code></pre></div>\n'


def _colored(code: str, language: str) -> str:
    # Imported late, since few games have any code.
    from pygments import highlight
    from pygments.formatters import HtmlFormatter
    from pygments.lexers import get_lexer_by_name
    from pygments.util import ClassNotFound

    try:
        return str(highlight(code, get_lexer_by_name(language), HtmlFormatter(nowrap=True)))
    except ClassNotFound:
        return escapeHtml(code)
