"""Curls quotation marks and joins three periods into an ellipsis."""

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore, smartquotes

from rulewright.pages.markdown.tokens import inlines
from rulewright.source.text.references import STAND_IN


def typography_plugin(parser: MarkdownIt) -> None:
    parser.options["typographer"] = True
    parser.core.ruler.before("text_join", "typography", _typeset)


def _typeset(state: StateCore) -> None:
    """A quotation mark is curled by the words beside it, so tags are swapped for their text meanwhile."""
    children = [child for inline in inlines(state.tokens) for child in inline]
    tags = [(child, child.content) for child in children if child.type == "html_inline"]
    for tag, _html in tags:
        tag.content = tag.meta.get("text", "")
    state.md.options["quotes"] = state.env["options"].quotes
    smartquotes(state)
    for tag, html in tags:
        tag.content = html
    for child in children:
        if child.type == "text":
            child.content = child.content.replace("...", "…").replace(STAND_IN, "")


def as_a_word(text: str) -> str:
    """Lets a reference or its HTML count as a word, so that the stars of `**[[gun]]**s` still make it bold."""
    return f"{STAND_IN}{text}{STAND_IN}"
