"""Arranges a chapter's blocks in columns, with whatever is too wide for them set between the column blocks.

WeasyPrint loses text when something spans columns, so nothing ever does.
"""

import re
from collections.abc import Iterator
from itertools import accumulate, groupby

from lxml.html import HtmlElement

from rulewright.book.content import attributes, boxes, stat_blocks, tables
from rulewright.book.content.boxes import FEW_LINES
from rulewright.book.content.design import Design
from rulewright.book.layout.markup import HEADINGS, element, length_of, replace_text, title_of
from rulewright.book.layout.paper import POINTS_PER_MM, Paper

# In ems.
BOX_PADDING = 1.4
# In letters.
LONG_ROW = 900
# Only of scripts that put spaces between words and never join letters: Latin, Greek and Cyrillic, and punctuation.
LONG_WORD = re.compile(r"[!-,.-\u02ff\u0370-\u052f\u1e00-\u1fff\u2010-\u2027]{24,}")
PADDED = "ancestor::*[starts-with(@class, 'gm') or contains(@class, 'admonition') or contains(@class, 'stat-block')]"


def set_in_columns(tree: HtmlElement, design: Design, *, prefer_column: bool, points: float) -> None:
    """`points` is the largest size that the type will be set in. `prefer_column` keeps cramped tables in a column."""
    for heading in tree.iter(*HEADINGS):
        heading.set("data-label", title_of(heading))
    attributes.to_styles(tree)
    _lift_breaks(tree)
    for folded in tree.iter("details"):
        folded.tag = "div"
    boxes.prepare(tree)
    _arrange(tree, design.paper, prefer_column, points)
    allow_long_words(tree)
    if design.ink_saver:
        _drop_fills(tree)


def _lift_breaks(tree: HtmlElement) -> None:
    """A page can only be broken between a chapter's own blocks, so a break inside one comes after it."""
    for marker in tree.xpath("./*//div[@class='new-page']"):
        *_, block, _ = marker.iterancestors()
        marker.drop_tree()
        block.addnext(element("div", "new-page"))
    for marker in tree.xpath("./div[@class='new-page']"):
        following = marker.getnext()
        if following is not None:
            following.classes.add("new-page")
        marker.drop_tree()


def _arrange(tree: HtmlElement, paper: Paper, prefer_column: bool, points: float) -> None:
    ems_per_mm = POINTS_PER_MM / points
    column = paper.column_width * ems_per_mm
    page = paper.text_width * ems_per_mm
    height = paper.text_height * ems_per_mm
    for stats in tree.xpath(".//*[contains(@class, 'stat-block')]//dl[@class='stats']"):
        stat_blocks.set_widths(stats, column - BOX_PADDING / 2 * len(stats.xpath(PADDED)))
    for block in tree.xpath(".//tr | .//*[contains(@class, 'stat-block') or contains(@class, 'entry-ruling')]"):
        if _outgrows_column(block, column, height):
            block.classes.add("too-tall")
    if paper.columns == 1:
        # The glossary has columns of its own.
        wide = ["glossary" in block.classes for block in tree]
    else:
        wide = ["wide" in block.classes or _needs_page(block, column, page, prefer_column) for block in tree]
    for wrapper in _wrappers(list(tree), wide):
        tree.append(wrapper)
        room = page if "across" in wrapper.classes else column
        for block in list(wrapper):
            for table in list(block.iter("table")):
                tables.fit(table, room - _inset(block), height)


def _wrappers(blocks: list[HtmlElement], wide: list[bool]) -> Iterator[HtmlElement]:
    """The blocks in groups, each set in columns or across the page. A wide block takes its heading and note along."""
    for number in reversed(range(len(blocks) - 1)):
        wide[number] = wide[number] or (wide[number + 1] and _introduces(blocks, number))
    for number in range(1, len(blocks)):
        wide[number] = wide[number] or (wide[number - 1] and "forecast-note" in blocks[number].classes)
    # A page break inside columns is ignored, so each one starts a group of its own.
    pages = accumulate("new-page" in block.classes for block in blocks)
    for (is_wide, _), group in groupby(zip(wide, pages, blocks, strict=True), key=lambda each: each[:2]):
        members = [block for *_, block in group]
        across = is_wide or (any(wide) and _is_too_little(members))
        wrapper = element("div", "across" if across else "columns")
        if "new-page" in members[0].classes:
            wrapper.classes.add("starts-page")
        wrapper.extend(members)
        yield wrapper


def _drop_fills(tree: HtmlElement) -> None:
    """For the ink saver: a diagram's tints go, and its lines, lettering and symbols stay."""
    for shape in tree.xpath(".//svg//*[@fill-opacity]"):
        shape.set("fill-opacity", "0")


def allow_long_words(tree: HtmlElement) -> None:
    """A word too long for a line may break anywhere. CSS has no way to say so that leaves short words alone."""
    for text in tree.xpath(".//text()[string-length() > 23][not(ancestor::svg or ancestor::style)]"):
        replace_text(text, LONG_WORD.sub(lambda word: "\N{ZERO WIDTH SPACE}".join(word[0]), text))


def _outgrows_column(block: HtmlElement, width: float, height: float) -> bool:
    """What must be split anyway may start where it is, instead of leaving a hole before it."""
    return length_of(block) > LONG_ROW if block.tag == "tr" else stat_blocks.height(block, width) > height


def _needs_page(block: HtmlElement, column: float, page: float, prefer_column: bool) -> bool:
    inset = _inset(block)
    return any(
        tables.needs_page(table, column - inset, page - inset, prefer_column=prefer_column or inset > 0)
        for table in block.iter("table")
    )


def _inset(block: HtmlElement) -> float:
    return 0 if "table-frame" in block.classes or block.tag == "table" else BOX_PADDING


def _is_too_little(blocks: list[HtmlElement]) -> bool:
    """A few lines, with at most one table among them, would leave the second column empty."""
    others = [block for block in blocks if block.tag not in ("p", *HEADINGS)]
    only_a_table = len(others) <= 1 and not any(map(_inset, others))
    return only_a_table and sum(length_of(block) for block in blocks if block.tag == "p") < FEW_LINES


def _introduces(blocks: list[HtmlElement], number: int) -> bool:
    """A heading goes with the wide block under it, and so does a short paragraph between the two."""
    block = blocks[number]
    after_heading = number > 0 and blocks[number - 1].tag in HEADINGS
    return block.tag in HEADINGS or (block.tag == "p" and after_heading and length_of(block) < FEW_LINES)
