"""The one list of Markdown extensions, and a page as HTML without MkDocs."""

import re
from typing import Any
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor

from rulewright.pages.model import Page, site_address

FINISHED = re.compile(r'<(section|div|dl) class="(entry|table-frame|glossary|worked|widget)\b.*</\1>')
BOXES = ("note", "tip", "warning", "example", "house", "read-aloud", "handout")
EXTENSIONS = [
    "attr_list",
    "def_list",
    "md_in_html",
    "sane_lists",
    "smarty",
    "tables",
    "toc",
    "pymdownx.blocks.admonition",
    "pymdownx.superfences",
]
EXTENSION_CONFIGS: dict[str, dict[str, Any]] = {
    "smarty": {"smart_dashes": False},
    "pymdownx.blocks.admonition": {
        "types": [{"name": box, "title": box.replace("-", " ").capitalize()} for box in BOXES]
    },
}


def to_html(page: Page) -> str:
    """Links and pictures get the addresses that they have on the site, relative to the page's own."""
    markdown = Markdown(extensions=EXTENSIONS, extension_configs=EXTENSION_CONFIGS)
    # After fenced code (25) and before raw HTML (20).
    markdown.preprocessors.register(_FinishedBlocks(markdown), "finished_blocks", 22)
    markdown.treeprocessors.register(_SiteAddresses(page), "site_addresses", 0)
    return markdown.convert(page.markdown)


class _FinishedBlocks(Preprocessor):
    """Sets aside the blocks that this stage wrote, which Markdown would only parse and put back."""

    def run(self, lines: list[str]) -> list[str]:
        return [self.md.htmlStash.store(line) if FINISHED.fullmatch(line) else line for line in lines]


class _SiteAddresses(Treeprocessor):
    def __init__(self, page: Page) -> None:
        super().__init__()
        self.page = page

    def run(self, root: Element) -> None:
        for tag, attribute in (("a", "href"), ("img", "src")):
            for element in root.iter(tag):
                if address := site_address(element.get(attribute, ""), self.page.path):
                    element.set(attribute, address)
