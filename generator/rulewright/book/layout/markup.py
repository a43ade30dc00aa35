"""Small steps on a tree of HTML."""

import re

from lxml import html
from lxml.html import HtmlElement
from markupsafe import Markup

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")


def parsed(text: str) -> HtmlElement:
    """A `div` around some HTML, without the parts that only a screen can use."""
    tree = html.fragment_fromstring(text, create_parent="div")
    for element in tree.xpath(".//script | .//base | .//link | .//meta | .//comment() | .//a[@class='headerlink']"):
        element.drop_tree()
    return tree


def inside(element: HtmlElement) -> Markup:
    return Markup.escape(element.text or "") + Markup().join(map(serialized, element))


def serialized(element: HtmlElement) -> Markup:
    return Markup(html.tostring(element, encoding="unicode"))


def words_of(element: HtmlElement) -> str:
    return re.sub("[ \t\r\n]+", " ", element.text_content()).strip()


def parent_of(element: HtmlElement) -> HtmlElement:
    """Whatever `parsed` holds has a parent."""
    return next(element.iterancestors())


def length_of(element: HtmlElement) -> int:
    return len(words_of(element))


def title_of(heading: HtmlElement) -> str:
    """A heading's words, without its marks and page numbers."""
    own = ".//text()[not(ancestor::*[contains(@class, 'mark') or contains(@class, 'page-reference')])]"
    return " ".join("".join(heading.xpath(own)).split())


def element(tag: str, *classes: str, text: str | None = None, **attributes: str) -> HtmlElement:
    made = html.Element(tag, attributes)
    made.classes.update(classes)
    made.text = text
    return made
