"""Chooses which entries are set as stat blocks, and puts their stats in even rows."""

from collections import defaultdict
from math import ceil
from statistics import median_high

from lxml.html import HtmlElement

from rulewright.book.layout.markup import parent_of, words_of
from rulewright.book.layout.measure import line_width, width_of

# In ems of the block's type, as blocks.css sets it.
LABEL_SIZE = 0.74
GUTTER = 0.55
MOST_SPARE = 2.2
TITLE = 6
LINE = 1.17
GAP = 0.35
STAT_ROW = 2.2
WIDTH_STEPS = 200
RAGGED = 1.08
FEWEST_STATS = 2


def mark(tree: HtmlElement) -> None:
    """A kind is set as stat blocks if half of its entries have several stats. Skills and the like stay plain text."""
    by_kind = defaultdict(list)
    for entry in tree.find_class("entry"):
        by_kind[entry.get("class")].append(entry)
    for entries in by_kind.values():
        counts = [len(entry.find_class("stat")) + len(entry.find_class("entry-list-lines")) for entry in entries]
        if median_high(counts) >= FEWEST_STATS:
            for entry in entries:
                entry.classes.add("stat-block")


def set_widths(stats: HtmlElement, room: float) -> None:
    """`room` is in ems. Rows are filled alike, so that six stats make two rows of three and not five and one."""
    cells = _cells(stats, room)
    if len(cells) == 1 and len(parent_of(stats).find_class("stat")) > 1:
        cells[0][0].classes.add("stat-wide")
        return
    title = stats.getprevious()
    if title is not None and "stats-title" in title.classes and sum(need for _, need in cells) + TITLE <= room:
        # The group's title goes at the head of its row, where that saves a line.
        title.tag = "div"
        title.tail = None
        stats.insert(0, title)
        cells.insert(0, (title, TITLE))
    rows = _rows(cells, room)
    narrower = (_rows(cells, room * (step / 20)) for step in range(11, 21))
    even = next(found for found in narrower if len(found) == len(rows))
    for row in even:
        spare = (room - sum(need for _, need in row)) / len(row)
        for stat, need in row:
            width = need + (spare if len(even) > 1 else min(spare, MOST_SPARE))
            # WeasyPrint works out a class's style once, and an element's own style every time.
            stat.classes.add(f"width-{int(0.999 * WIDTH_STEPS * width / room)}")
            stat.tail = None


def height(entry: HtmlElement, room: float) -> float:
    """In ems and without its name, when set close, as on a card."""
    texts = entry.xpath(".//p | .//li | .//tr | .//*[contains(@class, 'entry-list-inline')] | .//*[@class='gm']")
    prose = sum(ceil(RAGGED * line_width(text) / room) * LINE + GAP for text in texts)
    rows = sum(STAT_ROW * len(_rows(_cells(stats, room), room)) + 2 * GAP for stats in entry.find_class("stats"))
    wide = sum(GAP + LINE * ceil(RAGGED * line_width(stat) / room) for stat in entry.find_class("stat-wide"))
    return prose + rows + wide + LINE * len(entry.find_class("entry-list-lines"))


def _cells(stats: HtmlElement, room: float) -> list[tuple[HtmlElement, float]]:
    return [(stat, min(room, _need(stat))) for stat in stats.findall("div[dt][dd]") if "stat-wide" not in stat.classes]


def _need(stat: HtmlElement) -> float:
    """The width that a stat needs, in ems."""
    label, value, *_ = stat
    return max(LABEL_SIZE * width_of(words_of(label).upper()), line_width(value)) + GUTTER


def _rows(cells: list[tuple[HtmlElement, float]], room: float) -> list[list[tuple[HtmlElement, float]]]:
    rows: list[list[tuple[HtmlElement, float]]] = []
    for cell in cells:
        if not rows or sum(need for _, need in rows[-1]) + cell[1] > room:
            rows.append([])
        rows[-1].append(cell)
    return rows
