"""Turns the pages of a publication into the chapters of a book."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from lxml.html import HtmlElement

from rulewright.book.content import flow
from rulewright.book.content.design import BODY_POINTS, Design
from rulewright.book.content.edition import Edition
from rulewright.book.content.first_uses import FirstUses
from rulewright.book.content.references import LinkRewriter
from rulewright.book.content.roller_code import RollerCode, roller_code
from rulewright.book.layout.markup import HEADINGS, element, inside, serialized, title_of, words_of
from rulewright.book.layout.model import DOCS, Fit, LayoutJob
from rulewright.book.rulebook import index
from rulewright.book.rulebook.parts import part_titles
from rulewright.pages.model import Page
from rulewright.source.library import Game
from rulewright.source.reading.files import label

ONE_PAGE_ROLES = ("start", "reference")
ONE_PAGE = Fit(largest=1.07, smallest=0.76, pages=1)
# The least keeps body text at 9.5 points.
NO_STRAY_PAGE = Fit(smallest=0.96)
# Small pages are always set tight, or a booklet would be too thick. So is a long chapter, which always saves a page.
TIGHT = Fit(largest=0.96, smallest=0.96)
LONGEST_LEAD = 420
# In letters of HTML: some fifteen pages, which take about 200 MB to lay out.
LONGEST_JOB = 110_000
MARKS = ("house", "ruling", "gm")


@dataclass(frozen=True)
class ChapterHead:
    """What stands at the head of a chapter. `lead` is HTML."""

    number: int
    part: str
    gm: bool
    title: str
    anchor: str | None
    new_page: bool
    new_spread: bool
    compact: bool
    lead: str
    roller: RollerCode | None


@dataclass(frozen=True)
class Chapter:
    """`sections` maps the address of each second-level heading to its title. `marks` are those of MARKS that it has."""

    number: int
    title: str
    part: str
    address: str
    gm: bool
    role: str
    sections: Mapping[str, str]
    terms: tuple[index.Term, ...]
    marks: tuple[str, ...]
    jobs: tuple[LayoutJob, ...]
    starts_spread: bool
    own_first_page: bool
    own_last_page: bool


class ChapterWriter:
    """Give it the `pages` that are being printed, in order, since some things are said only once in a book."""

    def __init__(self, edition: Edition, game: Game, design: Design, pages: Sequence[Page]) -> None:
        self._edition = edition
        self._design = design
        self._links = LinkRewriter({page.url for page in pages}, edition.library.site_url, design.page_prefix)
        self._first_uses = FirstUses.of(game)
        publication = edition.publication
        self._parts = part_titles(publication.nav, {page.path for page in publication.chapters(game.id)})
        self._last_part = ""

    def chapter(self, page: Page, number: int) -> Chapter:
        tree = self._edition.tree(page)
        terms = tuple(index.heading_terms(tree, page))
        if page.gm:
            _drop_gm_marks(tree)
        self._first_uses.rewrite(tree)
        self._links.rewrite(tree, page)
        sections = {f"{page.url}#{each.get('id')}": title_of(each) for each in tree.iter("h2") if each.get("id")}
        marks = tuple(name for name in MARKS if tree.find_class(f"mark-{name}") or (name == "gm" and page.gm))
        role = page.meta.get("role", "")
        head = self._take_head(tree, page, number)
        starts_part = bool(head.part) and head.part != self._last_part
        self._last_part = head.part
        # These pages are copied and handed out.
        is_loose = role == "reference" or (role == "start" and self._design.paper.columns > 1)
        has_handouts = bool(tree.find_class("handout") and tree.find_class("new-page"))
        return Chapter(
            number=number,
            title=head.title,
            part=head.part,
            address=page.url,
            gm=page.gm,
            role=role,
            sections=sections,
            terms=terms,
            marks=marks,
            jobs=tuple(self._jobs(tree, page, head)),
            starts_spread=head.new_spread,
            own_first_page=is_loose or starts_part or head.new_page or head.new_spread or role == "adventure",
            own_last_page=is_loose or has_handouts,
        )

    def _take_head(self, tree: HtmlElement, page: Page, number: int) -> ChapterHead:
        heading = tree.find("h1")
        if heading is None:
            heading = element("h1", text=page.title)
        else:
            heading.drop_tree()
        role = page.meta.get("role")
        return ChapterHead(
            number=number,
            part=self._parts.get(page.path, ""),
            gm=page.gm,
            title=title_of(heading),
            anchor=heading.get("id"),
            new_page="new-page" in heading.classes,
            new_spread="new-spread" in heading.classes,
            compact=role in ONE_PAGE_ROLES,
            lead=_take_lead(tree),
            roller=roller_code(self._edition.library, page.game) if role == "reference" else None,
        )

    def _jobs(self, tree: HtmlElement, page: Page, head: ChapterHead) -> Iterator[LayoutJob]:
        library = self._edition.library
        pieces = list(_pieces(tree))
        if len(pieces) > 1 or self._design.paper.columns == 1:
            fit = TIGHT
        elif head.compact:
            fit = ONE_PAGE
        else:
            fit = NO_STRAY_PAGE
        for number, piece in enumerate(pieces):
            flow.set_in_columns(piece, self._design, prefer_column=fit == ONE_PAGE, points=BODY_POINTS * fit.largest)
            job = self._design.job(
                label(library.docs / page.path, library.root),
                "chapter.html",
                fit=fit,
                base=DOCS + page.url,
                role=page.meta.get("role"),
                head=None if number else head,
                body=inside(piece),
            )
            yield replace(job, continues=number > 0)


def _pieces(tree: HtmlElement) -> Iterator[HtmlElement]:
    """A long chapter is cut before a heading or an entry, so that only so much of it is in memory at once."""
    piece = element("div", text=tree.text)
    size = 0
    for block in list(tree):
        if size > LONGEST_JOB and block.tag in ("section", *HEADINGS) and not _leads_on(piece[-1]):
            yield piece
            piece = element("div")
            size = 0
        size += len(serialized(block))
        piece.append(block)
    yield piece


def _leads_on(block: HtmlElement) -> bool:
    return block.tag in HEADINGS or "introduces" in block.classes


def _drop_gm_marks(tree: HtmlElement) -> None:
    """The banner says that the whole chapter is the GM's, so its entries need not."""
    for mark in tree.find_class("mark-gm"):
        mark.drop_tree()


def _take_lead(tree: HtmlElement) -> str:
    """A short first paragraph is set large, across the page."""
    if len(tree) < 2 or tree[0].tag != "p" or not 0 < len(words_of(tree[0])) <= LONGEST_LEAD:
        return ""
    flow.allow_long_words(tree[0])
    lead = inside(tree[0])
    tree[0].drop_tree()
    return lead
