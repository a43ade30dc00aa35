"""Turns the site's links into the book's, and leaves room after them for page numbers."""

from collections.abc import Collection
from dataclasses import dataclass
from urllib.parse import unquote, urljoin, urlsplit

from lxml.html import HtmlElement

from rulewright.book.layout.markup import HEADINGS, element, parent_of
from rulewright.book.layout.model import LINK, ORIGIN, PAGE_NUMBER
from rulewright.pages.model import Page

DOCS = f"{ORIGIN}docs/"
LONGEST_NUMBERED_LIST = 5
OPENABLE = ("http", "https", "mailto")


@dataclass(frozen=True)
class LinkRewriter:
    """`addresses` are those of the chapters being printed. A link to any other page leads to the site, if it can.

    Paper cannot be tapped, so a link to a page that is in no book, such as the roller, also says where that is.
    """

    addresses: Collection[str]
    site_url: str | None
    digits: int = 2

    def rewrite(self, tree: HtmlElement, page: Page) -> None:
        for image in tree.iter("img"):
            image.set("src", urljoin(DOCS + page.url, image.get("src", "")))
            image.set("alt", image.get("alt") or "Picture")
            if (width := image.get("width", "")).removesuffix("%").isdecimal():
                image.set("style", f"width: {width}{'px' if width.isdecimal() else ''}; {image.get('style', '')}")
        numbered: set[str] = set()
        for node in list(tree.iter("h2", "a")):
            if node.tag == "h2":
                numbered.clear()
            elif (target := self._rewrite_link(node, page)) and target not in numbered and _is_far(node, target, page):
                numbered.add(target)
                self._add_number_space(node, target)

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
            url = urljoin(self.site_url.rstrip("/") + "/", target) if self.site_url and url != target else ""
        if urlsplit(url).scheme in OPENABLE:
            link.set("href", url)
        if is_site_only and link.find(".//img") is None:
            _follow(link, element("span", "long-words", text=f" ({_as_typed(url) or 'on the website'})"))
        return None

    def _add_number_space(self, link: HtmlElement, target: str) -> None:
        space = element(
            "a", "page-reference", text=f"\N{NO-BREAK SPACE}p.{'0' * self.digits}", href=PAGE_NUMBER + target
        )
        _follow(link, space)


def _follow(link: HtmlElement, note: HtmlElement) -> None:
    note.tail, link.tail = link.tail, None
    link.addnext(note)


def _as_typed(url: str) -> str:
    """What a reader of paper would type to reach the page."""
    parts = urlsplit(url)
    return unquote(parts.netloc + parts.path).rstrip("/")


def _is_far(link: HtmlElement, target: str, page: Page) -> bool:
    """No number is printed in a heading, in a stat block's crowded lists, or for a link from an entry to itself."""
    around = list(link.iterancestors())
    is_own = any(target == f"{page.url}#{parent.get('id')}" for parent in around)
    return not (is_own or _is_in_crowded_list(link)) and not any(
        parent.tag in (*HEADINGS, "thead", "dt") for parent in around
    )


def _is_in_crowded_list(link: HtmlElement) -> bool:
    """In a list of levels, such as "Stealth 3", a page number would be taken for the level."""
    parent, has_level = parent_of(link), (link.tail or "").startswith("\N{NO-BREAK SPACE}")
    is_long = len(parent.findall("a[@data-entry]")) > LONGEST_NUMBERED_LIST
    return has_level or ("entry-list-inline" in parent.classes and is_long)
