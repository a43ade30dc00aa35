"""Reads and changes trees of HTML."""

import re
from typing import Any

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
    """The parent of an element inside a tree that `parsed` made."""
    return next(element.iterancestors())


def length_of(element: HtmlElement) -> int:
    return len(words_of(element))


def title_of(heading: HtmlElement) -> str:
    """A heading's words, without its marks and page numbers."""
    own = ".//text()[not(ancestor::*[contains(@class, 'mark') or contains(@class, 'page-reference')])]"
    return " ".join("".join(heading.xpath(own)).split())


def insert_after(before: HtmlElement, new: HtmlElement) -> None:
    """Put an element right after another, ahead of the text that follows that one."""
    new.tail = before.tail
    before.tail = None
    before.addnext(new)


def prepend(parent: HtmlElement, new: HtmlElement, separator: str = "") -> None:
    """Put an element at the start of another, ahead of its text."""
    new.tail = separator + (parent.text or "")
    parent.text = None
    parent.insert(0, new)


def text_before(element: HtmlElement) -> str:
    """The text between an element and the tag before it."""
    before = element.getprevious()
    return (parent_of(element).text if before is None else before.tail) or ""


def set_text_before(element: HtmlElement, text: str) -> None:
    before = element.getprevious()
    if before is None:
        parent_of(element).text = text
    else:
        before.tail = text


def replace_text(found: Any, text: str) -> None:
    """Replace a piece of text that `xpath` found."""
    if found.is_tail:
        found.getparent().tail = text
    else:
        found.getparent().text = text


def element(tag: str, *classes: str, text: str | None = None, **attributes: str) -> HtmlElement:
    made = html.Element(tag, attributes)
    made.classes.update(classes)
    made.text = text
    return made
