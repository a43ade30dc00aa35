"""Puts the parser together. Entries get the same one as chapters, less all that could run or load something."""

import re
from functools import cache

from markdown_it import MarkdownIt
from mdit_py_plugins.deflist import deflist_plugin

from rulewright.pages.markdown.attributes import attributes_plugin
from rulewright.pages.markdown.boxes import boxes_plugin
from rulewright.pages.markdown.breaks import breaks_plugin
from rulewright.pages.markdown.footnotes import footnotes_plugin
from rulewright.pages.markdown.html_blocks import html_blocks_plugin
from rulewright.pages.markdown.lists import lists_plugin
from rulewright.pages.markdown.tables import tables_plugin
from rulewright.pages.markdown.typography import typography_plugin
from rulewright.pages.markdown.words import words_plugin

WEB_ADDRESS = re.compile(r"https?://|mailto:", re.IGNORECASE)
# Past this depth, the parser drops text.
DEEPEST_NESTING = 40


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return self.options["html"] or bool(WEB_ADDRESS.match(url))

    def normalizeLink(self, url: str) -> str:
        return url


def new_parser(*, trusted: bool) -> MarkdownIt:
    """Only text that is `trusted` may have HTML, attributes, pictures, and links to anything but the web."""
    options = {"html": trusted, "xhtmlOut": False, "maxNesting": DEEPEST_NESTING}
    parser = _Parser("commonmark", options).enable(["table", "strikethrough"])
    for plugin in (deflist_plugin, footnotes_plugin, boxes_plugin, breaks_plugin, lists_plugin, tables_plugin):
        parser.use(plugin)
    if trusted:
        parser.use(html_blocks_plugin).use(attributes_plugin)
    else:
        parser.disable("image")
    return parser.use(typography_plugin).use(words_plugin)


@cache
def block_parser(*, trusted: bool) -> MarkdownIt:
    """Finds a text's blocks and leaves their words unread, which takes a fraction of the time."""
    parser = new_parser(trusted=trusted)
    parser.core.ruler.enableOnly(["normalize", "block", "callouts", "table_attributes"], ignoreInvalid=True)
    return parser


@cache
def inline_parser() -> MarkdownIt:
    """Reads emphasis and code, and nothing else."""
    return MarkdownIt("zero").enable(["escape", "backticks", "emphasis"])
