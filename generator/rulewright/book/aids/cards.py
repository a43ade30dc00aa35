"""Stat cards, each in the largest type that fits it, and the sheets that they are cut from."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from math import ceil

from lxml.html import HtmlElement
from markupsafe import Markup

from dicewright.language import _
from rulewright.book.content import stat_blocks
from rulewright.book.content.design import Design
from rulewright.book.content.edition import Edition
from rulewright.book.content.flow import set_in_columns
from rulewright.book.layout.groups import JobGroup
from rulewright.book.layout.markup import element, inside
from rulewright.book.layout.measure import line_width
from rulewright.book.layout.model import DOCS, Layout, LayoutJob, Metadata, Typeset
from rulewright.book.layout.paper import CARDS, POINTS_PER_MM, Paper, paper_named
from rulewright.book.pdf.card_sheets import CardPage, on_sheets
from rulewright.book.request import PdfRequest
from rulewright.pages.entries.blocks import block_html

# In points. A card is tried at the largest size that seems to fit, and at smaller ones if it then spills.
SIZES = (10.5, 9.8, 9.2, 8.6, 8.1, 7.6, 7.2, 6.8, 6.4, 6)
# An entry that needs several cards in any case is set at this size.
SPILLING_SIZE = 7.2
# The estimate of an entry's height errs high by up to this much.
ESTIMATE_ERROR = 1.15
# In points, as aids.css sets them.
NAME_SIZE = 10.5
NAME_FRAME = 15
SPARE_LINE = 20
# As a share of the card's height.
PICTURE = 0.3
# Memory grows with the number that are laid out together.
CARDS_A_JOB = 45


@dataclass(frozen=True)
class Card:
    """One that `may_shrink` is set smaller if it turns out to run on to another card."""

    id: str
    name: str
    kind: str
    size: float
    may_shrink: bool
    html: Markup
    spare_lines: int


@dataclass(frozen=True)
class CardGroup(JobGroup):
    """Its one job has all of its cards. Those that spill are laid out again, smaller, in further layouts."""

    design: Design
    cards: tuple[Card, ...]

    def layouts(self, typeset: Typeset) -> list[Layout]:
        layouts = [typeset(self.jobs[0])]
        cards = list(self.cards)
        while True:
            pages = _pages_by_card(layouts[-1])
            cards = [_smaller(card) for card in cards if card.may_shrink and len(pages[card.id]) > 1]
            if not cards:
                return layouts
            layouts.append(typeset(_job(self.design, cards)))


@dataclass(frozen=True)
class CardSheets:
    """`backs` has a page for each kind of card, if they are to have backs."""

    design: Design
    metadata: Metadata
    groups: tuple[CardGroup, ...]
    sheet: Paper
    backs: LayoutJob | None

    def bind(self, layouts: Sequence[Layout], typeset: Typeset) -> bytes:
        last_tries = {}
        for layout in layouts:
            for card_id, pages in _pages_by_card(layout).items():
                last_tries[card_id] = [CardPage(layout.pdf, page) for page in pages]
        cards = [card for group in self.groups for card in group.cards]
        fronts = [page for card in cards for page in last_tries[card.id]]
        backs = []
        if self.backs:
            kinds = _kinds(cards)
            pdf = typeset(self.backs).pdf
            backs = [CardPage(pdf, kinds.index(card.kind)) for card in cards for _page in last_tries[card.id]]
        return on_sheets(fronts, backs, self.design.paper, self.sheet, self.metadata)


def card_sheets(edition: Edition, request: PdfRequest, metadata: Metadata) -> CardSheets:
    game = edition.library.games[request.game]
    design = Design.of(edition.library, game, CARDS[request.card_size], request.ink_saver)
    cards: list[Card] = []
    for kind_id, kind in game.kinds.items():
        if kind.cards:
            for entry in game.of_kind(kind_id):
                for tree in _faces(edition.on_paper(block_html(edition.publication, entry)), design.paper):
                    cards.append(_card(tree, f"card-{len(cards)}", entry.name, kind.label, design))
    batches = (cards[start : start + CARDS_A_JOB] for start in range(0, len(cards), CARDS_A_JOB))
    groups = tuple(CardGroup(design.paper, (_job(design, batch),), design, tuple(batch)) for batch in batches)
    backs = None
    if request.card_backs:
        backs = design.job("card backs", "card-backs.html", tagged=False, kinds=_kinds(cards))
    return CardSheets(design, metadata, groups, paper_named(request.paper), backs)


def _kinds(cards: Sequence[Card]) -> list[str]:
    return list(dict.fromkeys(card.kind for card in cards))


def _job(design: Design, cards: Sequence[Card]) -> LayoutJob:
    return design.job("cards", "cards.html", tagged=False, cards=cards, base=DOCS)


def _pages_by_card(layout: Layout) -> dict[str, range]:
    starts = {name: position.page for name, position in layout.anchors.items() if name.startswith("card-")}
    ends = [*list(starts.values())[1:], layout.pages]
    return {name: range(start, end) for (name, start), end in zip(starts.items(), ends, strict=True)}


def _smaller(card: Card) -> Card:
    if card.size == SIZES[-1]:
        return replace(card, size=SPILLING_SIZE, may_shrink=False)
    return replace(card, size=SIZES[SIZES.index(card.size) + 1], spare_lines=0)


def _faces(tree: HtmlElement, paper: Paper) -> Iterator[HtmlElement]:
    """One card or else, if even the smallest type would not do, one for the stats and one for the text."""
    (block,) = tree.find_class("entry")
    block.classes.add("stat-block")
    text = block.find("*[@class='entry-text']")
    if text is None or _spare_room(block, SIZES[-1], paper) >= 0:
        yield tree
        return
    stats = deepcopy(block)
    del stats[block.index(text)]
    if _spare_room(stats, SPILLING_SIZE, paper) > paper.text_height * POINTS_PER_MM / 3:
        # A card of so few stats would be mostly empty, so the text starts on it and runs on.
        yield tree
        return
    name = deepcopy(block[0])
    name.append(element("span", "continued", text=" " + _("continued")))
    more = element(str(block.tag), *block.classes)
    more.extend([name, text])
    second = element("div")
    second.append(more)
    yield tree
    yield second


def _card(tree: HtmlElement, card_id: str, name: str, kind: str, design: Design) -> Card:
    (block,) = tree.find_class("entry")
    paper = design.paper
    room = paper.text_height * POINTS_PER_MM
    may_fit = _spare_room(block, SIZES[-1], paper) >= room * (1 - ESTIMATE_ERROR)
    # Smaller type is only for a card that is seen to spill, and not for one that is merely thought to.
    larger = (size for size in SIZES if size > SPILLING_SIZE)
    size = next((size for size in larger if _spare_room(block, size, paper) >= 0), SPILLING_SIZE)
    spare_lines = int(_spare_room(block, size, paper) // SPARE_LINE) - 1
    set_in_columns(tree, design, prefer_column=True, points=size)
    return Card(card_id, name, kind, size, may_fit, inside(tree), spare_lines)


def _spare_room(block: HtmlElement, size: float, paper: Paper) -> float:
    """How many points of a card's height an entry leaves free at this size, erring low."""
    width = paper.text_width * POINTS_PER_MM
    name_lines = ceil(1.3 * line_width(block[0]) * NAME_SIZE / (width - 12))
    used = name_lines * NAME_SIZE * 1.15 + NAME_FRAME + stat_blocks.height(block, width / size) * size
    if block.find(".//img") is not None:
        used += PICTURE * paper.height * POINTS_PER_MM
    return paper.text_height * POINTS_PER_MM - used
