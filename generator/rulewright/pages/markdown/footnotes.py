"""Footnotes, gathered at the end of their text. One that only the GM's text cites is the GM's too."""

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin

from rulewright.pages.markdown.html_blocks import secret_depth_change
from rulewright.pages.templating import macros


def footnotes_plugin(parser: MarkdownIt) -> None:
    footnote_plugin(parser)
    parser.core.ruler.after("footnote_tail", "footnote_html", _as_html)


def _as_html(state: StateCore) -> None:
    """An entry may be printed twice on a page, so its notes have no ids and no links."""
    if not state.env.get("footnotes", {}).get("list"):
        return
    linked = state.md.options["html"]
    paper = state.env["options"].paper
    html = macros("markdown")
    public: set[int] = set()
    depth = 0
    in_secret_note = False
    for token in (each for block in state.tokens for each in (block, *(block.children or ()))):
        depth += secret_depth_change(token)
        number = token.meta.get("id", 0) + 1
        match token.type:
            case "footnote_ref":
                public.update([] if depth or in_secret_note else [number])
                _replace_with_html(token, html.note_mark(number, linked, first=not token.meta.get("subId")))
            case "footnote_block_open":
                _replace_with_html(token, '<div class="footnotes"><ol>')
            case "footnote_open":
                in_secret_note = number not in public
                fold = macros("inline").open_secret(paper) if in_secret_note else ""
                _replace_with_html(token, f"{html.open_note(number, linked)}{fold}")
            case "footnote_anchor":
                links_back = linked and not paper and not token.meta["subId"]
                _replace_with_html(token, html.back_link(number) if links_back else "")
            case "footnote_close":
                _replace_with_html(token, f"{macros('inline').close_secret(paper) if in_secret_note else ''}</li>")
            case "footnote_block_close":
                _replace_with_html(token, "</ol></div>\n")


def _replace_with_html(token: Token, html: str) -> None:
    token.type = "html_inline"
    token.content = str(html)
