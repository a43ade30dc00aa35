"""A parsed piece of a page, as HTML again."""

from html import escape

from lxml.html import HtmlElement, tostring


def inner_html(body: HtmlElement) -> str:
    return escape(body.text or "") + "".join(tostring(child, encoding="unicode") for child in body)
