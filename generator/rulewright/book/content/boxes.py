"""Marks what must stay together on paper, and labels each box with its kind."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from lxml.html import HtmlElement

from dicewright.language import _
from rulewright.book.content import stat_blocks
from rulewright.book.layout.markup import (
    HEADINGS,
    element,
    length_of,
    parent_of,
    prepend,
    set_text_before,
    text_before,
    words_of,
)

# In letters of text: what is too little to share between columns, and what may be moved whole to the next one.
FEW_LINES = 330
SHORT_BOX = 750
SHORT_ENTRY = 420
# In letters of text: the least of a box that is left on either side of a break.
LEAST_OF_BOX = 220


def prepare(tree: HtmlElement) -> None:
    stat_blocks.mark(tree)
    _label_boxes(tree)
    _keep_together(tree)
    _keep_introductions(tree)
    _keep_marks_with_their_words(tree)


def _keep_together(tree: HtmlElement) -> None:
    """Short entries and boxes never split. Long ones may, or they would leave holes in the columns."""
    for block in tree.iter("section", "div"):
        if "entry" in block.classes:
            if block.find(".//table") is None and block.find(".//svg") is None and length_of(block) < SHORT_ENTRY:
                block.classes.add("whole")
        elif "admonition" in block.classes or "gm" in block.classes:
            if length_of(block) < SHORT_BOX:
                block.classes.add("whole")
            _keep_ends_together(block)
    # Each picture is one tall line, so the usual two lines to a column may be more than a column holds.
    for paragraph in tree.xpath(".//p[.//img]"):
        paragraph.classes.add("pictures")


def _keep_ends_together(box: HtmlElement) -> None:
    """A box is not cut within a few lines of its start or its end."""
    for block in _too_short_to_stand_alone(box):
        block.classes.add("introduces")
    for block in _too_short_to_stand_alone(reversed(box)):
        block.classes.add("concludes")


def _too_short_to_stand_alone(blocks: Iterable[HtmlElement]) -> Iterator[HtmlElement]:
    """The first few of some blocks, but never all of them."""
    length = 0
    for block, _next in pairwise(blocks):
        length += length_of(block)
        if length >= LEAST_OF_BOX:
            return
        yield block


def _keep_introductions(tree: HtmlElement) -> None:
    """A line or two stays with what it leads into, and a short list stays whole."""
    for paragraph, following in reversed(list(pairwise(tree))):
        if paragraph.tag == "p" and length_of(paragraph) < FEW_LINES / 2 and _leads_into(paragraph, following):
            paragraph.classes.add("introduces")
    for items in tree.xpath("./ul | ./ol"):
        if length_of(items) < FEW_LINES:
            items.classes.add("whole")


def _leads_into(paragraph: HtmlElement, block: HtmlElement) -> bool:
    before = paragraph.getprevious()
    if before is None or before.tag not in ("h2", "h3"):
        is_table = block.tag == "table" or "table-frame" in block.classes
        return is_table and "forecast-note" not in paragraph.classes
    is_long_text = block.tag == "section" and "whole" not in block.classes and block.find(".//svg") is None
    return "introduces" in block.classes or (block.tag not in ("p", *HEADINGS) and not is_long_text)


def _keep_marks_with_their_words(tree: HtmlElement) -> None:
    """A mark at the end of a sentence never gets a line to itself."""
    for mark in tree.xpath(".//p/span[contains(@class, 'mark')] | .//li/span[contains(@class, 'mark')]"):
        set_text_before(mark, re.sub(r"(?<=\S)\s+$", "\N{NO-BREAK SPACE}", text_before(mark)))


def _label_boxes(tree: HtmlElement) -> None:
    """On paper a box says what kind it is, unless its title already does."""
    for box in tree.find_class("gm"):
        prepend(box, element("p", "box-label", text=_("GM only")))
    # A note, a tip and a warning need no label: their titles say enough.
    labels = {"example": _("Example"), "house": _("House"), "read-aloud": _("Read aloud"), "handout": _("Handout")}
    for title in tree.find_class("admonition-title"):
        for kind, label in labels.items():
            if kind in parent_of(title).classes and not words_of(title).casefold().startswith(label.casefold()):
                prepend(title, element("span", "box-label", text=label), "\N{EN SPACE}")
