"""The peer for the site: the same finished pages on MkDocs Material as it comes, with its own search."""

import re

import yaml
from lxml import html

from rulewright.pages.markdown import BOXES
from rulewright.source.text.references import STAND_IN

# The nearest that Python-Markdown comes to our Markdown.
MARKDOWN_EXTENSIONS = [
    *("attr_list", "def_list", "md_in_html", "sane_lists", "smarty", "tables", "toc", "pymdownx.superfences"),
    {"pymdownx.blocks.admonition": {"types": list(BOXES)}},
]

# Material's results are pages, each holding its sections. Listing the sections by score is kinder to it.
RESULTS = """() => [...document.querySelectorAll(".md-search-result__link")]
  .map((link) => [link.href, Number(link.querySelector("[data-md-score]").dataset.mdScore)])
  .sort((a, b) => b[1] - a[1]).map(([address]) => address)"""


def stock_markdown(page):
    """Python-Markdown wants a blank line on each side of a block of HTML."""
    return re.sub(r"(?m)^[ ]*<!--(?:/?gm)?-->(.*)$", r"\n\1\n", page.markdown.replace(STAND_IN, ""))


def write_project(publication, folder):
    def nav(items):
        return [{item.title: item.path or nav(item.children)} if item.title else item.path for item in items]

    for page in publication.pages:
        (folder / "docs" / page.path).parent.mkdir(parents=True, exist_ok=True)
        (folder / "docs" / page.path).write_text(stock_markdown(page), encoding="utf-8")
    settings = {
        "site_name": publication.library.site_name,
        # Its fonts would come from another host, which the phone cannot reach.
        "theme": {"name": "material", "font": False},
        "markdown_extensions": MARKDOWN_EXTENSIONS,
        "nav": nav(publication.nav),
    }
    (folder / "mkdocs.yml").write_text(yaml.safe_dump(settings), encoding="utf-8")
    return folder


def results(page, site_url, query):
    """The addresses that Material finds, best first. The page must have its search open."""
    box, meta = page.locator(".md-search__input"), ".md-search-result__meta"
    box.fill("")
    box.press("End")
    page.wait_for_selector(f"{meta}:text('Type to start')", state="attached")
    box.fill(query)
    box.press("End")
    page.wait_for_selector(f"{meta}:text('matching')", state="attached")
    return [address.removeprefix(site_url) for address in page.evaluate(RESULTS)]


def around(site, address):
    """An address, and that of the heading above it, which is as near as Material's search can lead to an entry."""
    path, _, anchor = address.partition("#")
    above = html.parse(site / path / "index.html").xpath(
        "//*[@id=$id][not(self::h2 or self::h3)]/preceding::*[self::h1 or self::h2 or self::h3][@id][1]", id=anchor
    )
    return {address, *(path if heading.tag == "h1" else f"{path}#{heading.get('id')}" for heading in above)}
