"""Marks what must stay together on paper, and labels each box with its kind."""

import re
from itertools import pairwise

from lxml.html import HtmlElement

from rulewright.book.content import stat_blocks
from rulewright.book.layout.markup import HEADINGS, element, length_of, parent_of, words_of
from rulewright.pages.markdown import BOXES

# In letters of text: what is too little to share between columns, and what may be moved whole to the next one.
FEW_LINES = 330
SHORT_BOX = 750
SHORT_ENTRY = 420


def prepare(tree: HtmlElement) -> None:
    _drop_empty_procedures(tree)
    stat_blocks.mark(tree)
    _keep_together(tree)
    _keep_introductions(tree)
    _label_boxes(tree)
    _tie_marks(tree)


def _drop_empty_procedures(tree: HtmlElement) -> None:
    """A calculator or a generator has no odds to print, so the text or example beside it is its paper form already."""
    for box in tree.find_class("procedure"):
        beside = (block for block in (box.getprevious(), box.getnext()) if block is not None)
        if not box.find_class("procedure-odds") and any(block.tag not in HEADINGS for block in beside):
            box.drop_tree()


def _keep_together(tree: HtmlElement) -> None:
    """Short entries and boxes never split. Long ones may, or they would leave holes in the columns."""
    for block in tree.iter("section", "div"):
        if "entry" in block.classes:
            if block.find(".//table") is None and block.find(".//svg") is None and length_of(block) < SHORT_ENTRY:
                block.classes.add("whole")
        elif {"admonition", "gm", "procedure"} & set(block.classes) and length_of(block) < SHORT_BOX:
            block.classes.add("whole")
    # Each picture is one tall line, so the usual two lines to a column may be more than a column holds.
    for paragraph in tree.xpath(".//p[.//img]"):
        paragraph.classes.add("pictures")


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


def _tie_marks(tree: HtmlElement) -> None:
    """A mark at the end of a sentence never gets a line to itself."""
    for mark in tree.xpath(".//p/span[contains(@class, 'mark')] | .//li/span[contains(@class, 'mark')]"):
        before = mark.getprevious()
        holder, part = (mark.getparent(), "text") if before is None else (before, "tail")
        setattr(holder, part, re.sub(r"(?<=\S)\s+$", "\N{NO-BREAK SPACE}", getattr(holder, part) or ""))


def _label_boxes(tree: HtmlElement) -> None:
    """On paper a box says what kind it is, unless its title already does."""
    for box in tree.find_class("gm"):
        label = element("p", "box-label", text="GM only")
        label.tail, box.text = box.text, None
        box.insert(0, label)
    for title in tree.find_class("admonition-title"):
        kind = next((name for name in BOXES if name in parent_of(title).classes), "").replace("-", " ")
        if not words_of(title).casefold().startswith(kind):
            label = element("span", "box-label", text=kind)
            label.tail, title.text = f"\N{EN SPACE}{title.text or ''}", None
            title.insert(0, label)
