"""Turns the site's links into the book's, and leaves room after them for page numbers."""

from collections.abc import Collection
from dataclasses import dataclass
from math import inf
from urllib.parse import unquote, urljoin, urlsplit

from lxml.html import HtmlElement

from rulewright.book.layout.markup import HEADINGS, element, insert_after, parent_of
from rulewright.book.layout.model import DOCS, LINK, ORIGIN, PAGE_NUMBER
from rulewright.pages.model import Page

LONGEST_NUMBERED_LIST = 5
OPENABLE = ("http", "https", "mailto")
# Binding closes up whatever part of this room a number does not need.
LONGEST_NUMBER = "000"
# In letters of text: a third of a large page, and two pages.
NEAR = 1300
RECENT = 8000
NEVER_NUMBERED = (*HEADINGS, "thead", "dt", "svg", "sup")


@dataclass(frozen=True)
class LinkRewriter:
    """`addresses` are those of the chapters being printed. A link to any other page leads to the site, if it can.

    Paper cannot be tapped, so a link to a page that is in no book, such as the roller, also gives its address.
    `prefix` stands before a page number.
    """

    addresses: Collection[str]
    site_url: str | None
    prefix: str = ""

    def rewrite(self, tree: HtmlElement, page: Page) -> None:
        for image in tree.iter("img"):
            image.set("src", urljoin(DOCS + page.url, image.get("src", "")))
        links, anchors = _places_in(tree)
        last_room: dict[str, int] = {}
        for link, place in links:
            target = self._rewrite_link(link, page)
            if target is None or not _may_be_numbered(link, target, page):
                continue
            # Room that binding would only close again would make lines needlessly short.
            address, _, anchor = target.partition("#")
            is_near = address == page.url and abs(anchors.get(unquote(anchor), inf) - place) < NEAR
            is_recent = place - last_room.get(target, -inf) < RECENT
            if not is_near and not is_recent:
                last_room[target] = place
                sample = f"\N{NO-BREAK SPACE}{self.prefix}{LONGEST_NUMBER}"
                insert_after(link, element("a", "page-reference", text=sample, href=PAGE_NUMBER + target))

    def _rewrite_link(self, link: HtmlElement, page: Page) -> str | None:
        """Returns the link's target, if that is in this book."""
        link.attrib.pop("rel", None)
        if "href" not in link.attrib:
            return None
        url = urljoin(DOCS + page.url, link.attrib.pop("href"))
        target = url.removeprefix(DOCS)
        if url.startswith(DOCS) and unquote(target.partition("#")[0]) in self.addresses:
            link.set("href", LINK + target)
            return target
        is_site_only = url.startswith(DOCS) and not target.startswith(f"{page.game}/")
        if url.startswith(ORIGIN):
            if not self.site_url or not url.startswith(DOCS):
                return None
            url = urljoin(self.site_url.rstrip("/") + "/", target)
        if urlsplit(url).scheme in OPENABLE:
            link.set("href", url)
        if is_site_only and link.find(".//img") is None:
            insert_after(link, element("span", "long-words", text=f" ({_as_typed(url)})"))
        return None


def _places_in(tree: HtmlElement) -> tuple[list[tuple[HtmlElement, int]], dict[str, int]]:
    """How many letters into a chapter each link is, and each id."""
    links = []
    anchors = {}
    place = 0
    for node in tree.iter():
        if "new-page" in node.get("class", ""):
            place += NEAR
        if node.tag == "a":
            links.append((node, place))
        if name := node.get("id"):
            anchors[name] = place
        place += len(node.text or "") + len(node.tail or "")
    return links, anchors


def _as_typed(url: str) -> str:
    """What a reader of paper would type to reach the page."""
    parts = urlsplit(url)
    return unquote(parts.netloc + parts.path).rstrip("/")


def _may_be_numbered(link: HtmlElement, target: str, page: Page) -> bool:
    """No number is printed in a heading, in a stat block's crowded lists, or for a link from an entry to itself."""
    for parent in link.iterancestors():
        if parent.tag in NEVER_NUMBERED or target == f"{page.url}#{parent.get('id')}":
            return False
    return not _is_in_crowded_list(link)


def _is_in_crowded_list(link: HtmlElement) -> bool:
    # In a list of levels, such as "Stealth 3", a page number would be taken for the level.
    if (link.tail or "").startswith("\N{NO-BREAK SPACE}"):
        return True
    parent = parent_of(link)
    return "entry-list-inline" in parent.classes and len(parent.findall("a[@data-entry]")) > LONGEST_NUMBERED_LIST
