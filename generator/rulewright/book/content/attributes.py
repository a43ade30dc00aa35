"""Turns the HTML attributes that browsers obey, and WeasyPrint does not, into styles."""

import re

from lxml.html import HtmlElement

from dicewright.language import _
from rulewright.book.layout.markup import parent_of

WHOLE_NUMBER = re.compile(r"\s*-?\d+\s*")
LENGTH = re.compile(r"(\d+(?:\.\d+)?)(%|px)?")
LIST_TYPES = {"a": "lower-alpha", "A": "upper-alpha", "i": "lower-roman", "I": "upper-roman"}
SIDES = ("left", "right")


def to_styles(tree: HtmlElement) -> None:
    for items in tree.iter("ol"):
        _number_list(items)
    for picture in tree.iter("img"):
        _place_picture(picture)
    for block in tree.xpath(".//*[@align][not(self::img or self::table)]"):
        if (side := block.get("align").lower()) in (*SIDES, "center"):
            _add_style(block, f"text-align: {side}")


def _number_list(items: HtmlElement) -> None:
    if style := LIST_TYPES.get(items.get("type", "")):
        _add_style(items, f"list-style-type: {style}")
    if "start" in items.attrib:
        # Its items count from 1, whatever its own style says, and each makes any jump itself.
        items.set("style", f"{items.get('style', '')}; counter-reset: list-item")
    step = -1 if "reversed" in items.attrib else 1
    members = items.findall("li")
    number = _number(items, "start", len(members) if step < 0 else 1)
    following = 1
    for item in members:
        number = _number(item, "value", number)
        if number != following:
            _add_style(item, f"counter-increment: list-item {number - following + 1}")
        following = number + 1
        number += step


def _number(element: HtmlElement, attribute: str, default: int) -> int:
    typed = element.get(attribute, "")
    return int(typed) if WHOLE_NUMBER.fullmatch(typed) else default


def _place_picture(picture: HtmlElement) -> None:
    picture.set("alt", picture.get("alt") or _("Picture"))
    for name in ("height", "width"):
        length = LENGTH.fullmatch(picture.get(name, ""))
        # With a width, the height follows from it, so that a picture that is narrowed to its column keeps its shape.
        if length and (name == "width" or "width" not in picture.attrib):
            _add_style(picture, f"{name}: {length[1]}{length[2] or 'px'}")
    if (side := picture.get("align", "").lower()) in SIDES:
        picture.classes.add(f"float-{side}")
        if parent_of(picture).tag == "p":
            parent_of(picture).classes.add("beside-picture")


def _add_style(element: HtmlElement, declarations: str) -> None:
    """The element's own style comes last, and so wins."""
    element.set("style", f"{declarations}; {element.get('style', '')}")
