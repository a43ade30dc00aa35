"""Stat cards, each in the largest type that fits it."""

from copy import deepcopy
from dataclasses import dataclass
from math import ceil

from lxml.html import HtmlElement
from markupsafe import Markup

from rulewright.book.content import stat_blocks
from rulewright.book.content.design import Design
from rulewright.book.content.flow import set_in_columns
from rulewright.book.layout.markup import element, inside, parsed
from rulewright.book.layout.measure import line_width
from rulewright.book.layout.model import LayoutJob
from rulewright.book.layout.paper import CARD, POINTS_PER_MM
from rulewright.pages.entries.blocks import block_html
from rulewright.pages.model import Publication
from rulewright.source.library import Game

# In points. An entry that is too long even for the last size gets a second card.
SIZES = (10.5, 9.8, 9.2, 8.6, 8.1, 7.6, 7.2)
ROOM = CARD.text_height * POINTS_PER_MM
# In points, as aids.css sets them.
NAME_SIZE, NAME_FRAME, SPARE_LINE = 10.5, 15, 20


@dataclass(frozen=True)
class Card:
    name: str
    kind: str
    size: float
    html: Markup
    spare_lines: int


def job(publication: Publication, game: Game, design: Design) -> LayoutJob:
    entries = (entry for kind in game.kinds if game.kinds[kind].cards for entry in game.of_kind(kind))
    cards = [
        _card(tree, entry.name, game.kinds[entry.kind].label, design)
        for entry in entries
        for tree in _faces(parsed(block_html(publication, entry)))
    ]
    return design.job("cards", "cards.html", tagged=False, cards=cards)


def _faces(tree: HtmlElement) -> list[HtmlElement]:
    """One card, or else one for the stats and one for the text."""
    (block,) = tree.find_class("entry")
    block.classes.add("stat-block")
    text = block.find("*[@class='entry-text']")
    if text is None or _height(block, SIZES[-1]) <= ROOM:
        return [tree]
    name = deepcopy(block[0])
    name.append(element("span", "continued", text=" continued"))
    more, second = element(str(block.tag), *block.classes), element("div")
    more.extend([name, text])
    second.append(more)
    return [tree, second]


def _card(tree: HtmlElement, name: str, kind: str, design: Design) -> Card:
    (block,) = tree.find_class("entry")
    size = next((size for size in SIZES if _height(block, size) <= ROOM), SIZES[-1])
    spare_lines = int((ROOM - _height(block, size)) // SPARE_LINE) - 1
    set_in_columns(tree, design, prefer_column=True, points=size)
    return Card(name, kind, size, inside(tree), spare_lines)


def _height(block: HtmlElement, size: float) -> float:
    """In points, erring high."""
    room = CARD.text_width * POINTS_PER_MM / size
    name = ceil(1.3 * line_width(block[0]) * NAME_SIZE / (room * size - 12)) * NAME_SIZE * 1.15 + NAME_FRAME
    return name + stat_blocks.height(block, room) * size
