"""Turns a page of the publication into jobs of the book."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from lxml.html import HtmlElement

from rulewright.book.content import flow
from rulewright.book.content.design import BODY_POINTS, Design
from rulewright.book.content.references import DOCS, LinkRewriter
from rulewright.book.content.roller_code import RollerCode, roller_code
from rulewright.book.layout.markup import HEADINGS, element, inside, parsed, serialized, title_of, words_of
from rulewright.book.layout.model import Fit, LayoutJob
from rulewright.book.rulebook import index
from rulewright.pages.model import Page
from rulewright.source.library import Library
from rulewright.source.reading.files import label

ONE_PAGE_ROLES = ("start", "reference")
ONE_PAGE = Fit(largest=1.07, smallest=0.76, pages=1)
# The least keeps body text at 9.5 points.
NO_STRAY_PAGE = Fit(smallest=0.96)
# A small page is always set tight, or a booklet would be too thick.
SMALL_PAGES = Fit(largest=0.96, smallest=0.96)
LONGEST_LEAD = 420
# In letters of HTML: some twenty pages, which take about 250 MB to lay out.
LONGEST_JOB = 150_000


@dataclass(frozen=True)
class ChapterHead:
    """What stands at the head of a chapter. `lead` is HTML."""

    number: int
    kicker: str
    title: str
    anchor: str | None
    new_page: bool
    compact: bool
    lead: str
    roller: RollerCode | None


@dataclass(frozen=True)
class Chapter:
    """`sections` maps the address of each second-level heading to its title."""

    number: int
    title: str
    address: str
    gm: bool
    role: str
    sections: Mapping[str, str]
    terms: tuple[index.Term, ...]
    jobs: tuple[LayoutJob, ...]
    own_first_page: bool
    own_last_page: bool


def chapter(library: Library, page: Page, html: str, number: int, design: Design, links: LinkRewriter) -> Chapter:
    tree = parsed(html)
    terms = tuple(index.heading_terms(tree, page))
    _drop_search_words(tree)
    if page.gm:
        _drop_secret_marks(tree)
    links.rewrite(tree, page)
    sections = {f"{page.url}#{each.get('id')}": title_of(each) for each in tree.iter("h2") if each.get("id")}
    role = page.meta.get("role", "")
    opener = _take_opener(tree, page, number, roller_code(library, page.game) if role == "reference" else None)
    # These pages are copied and handed out.
    is_loose = role == "reference" or (role == "start" and design.paper.columns > 1)
    ends_loose = is_loose or bool(tree.find_class("handout") and tree.find_class("new-page"))
    jobs = tuple(_jobs(tree, page, label(library.docs / page.path, library.root), opener, design))
    starts_page = is_loose or opener.new_page or role == "adventure"
    return Chapter(number, opener.title, page.url, page.gm, role, sections, terms, jobs, starts_page, ends_loose)


def _take_opener(tree: HtmlElement, page: Page, number: int, code: RollerCode | None) -> ChapterHead:
    heading = tree.find("h1")
    if heading is None:
        heading = element("h1", text=page.title)
    else:
        heading.drop_tree()
    kicker = f"Chapter {number}{' · For the GM' if page.gm else ''}"
    new_page, compact = "new-page" in heading.classes, page.meta.get("role") in ONE_PAGE_ROLES
    return ChapterHead(number, kicker, title_of(heading), heading.get("id"), new_page, compact, _take_lead(tree), code)


def _jobs(tree: HtmlElement, page: Page, source: str, opener: ChapterHead, design: Design) -> Iterator[LayoutJob]:
    fit = SMALL_PAGES if design.paper.columns == 1 else ONE_PAGE if opener.compact else NO_STRAY_PAGE
    for number, part in enumerate(_parts(tree)):
        flow.set_in_columns(part, design, prefer_column=fit == ONE_PAGE, points=BODY_POINTS * fit.largest)
        yield design.job(
            source,
            "chapter.html",
            fit=fit,
            base=DOCS + page.url,
            role=page.meta.get("role"),
            opener=None if number else opener,
            body=inside(part),
        )


def _parts(tree: HtmlElement) -> Iterator[HtmlElement]:
    """A very long chapter is cut before a heading or an entry, so that it too is shared between cores."""
    part, size = element("div", text=tree.text), 0
    for block in list(tree):
        starts_something = block.tag in ("section", *HEADINGS) and len(part) and part[-1].tag not in HEADINGS
        if size > LONGEST_JOB and starts_something:
            yield part
            part, size = element("div"), 0
        size += len(serialized(block))
        part.append(block)
    yield part


def _drop_search_words(tree: HtmlElement) -> None:
    """The glossary keeps other names and abbreviations. Everyday words for a thing are left to the index."""
    for line in tree.find_class("glossary-alias"):
        if words_of(line[0]).islower():
            line.drop_tree()


def _drop_secret_marks(tree: HtmlElement) -> None:
    """The opener says that the whole chapter is the GM's, and a mark on every row would only crowd its tables."""
    for mark in tree.xpath(".//table//*[contains(@class, 'mark-gm')]"):
        mark.drop_tree()


def _take_lead(tree: HtmlElement) -> str:
    """A short first paragraph is set large, across the page."""
    if len(tree) < 2 or tree[0].tag != "p" or not 0 < len(words_of(tree[0])) <= LONGEST_LEAD:
        return ""
    flow.allow_long_words(tree[0])
    lead = inside(tree[0])
    tree[0].drop_tree()
    return lead
