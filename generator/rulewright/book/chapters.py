"""Turns a page of the publication into runs of the book."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import segno
from lxml.html import HtmlElement

from rulewright.book import flow, index
from rulewright.book.design import BODY_POINTS, Design
from rulewright.book.markup import HEADINGS, element, inside, parsed, serialized, title_of, words_of
from rulewright.book.references import Linker
from rulewright.book.runs import Fit, Run
from rulewright.pages.model import Page
from rulewright.source.files import label
from rulewright.source.library import Library

ONE_PAGE_ROLES = ("start", "reference")
ONE_PAGE = Fit(largest=1.07, smallest=0.76, pages=1)
# The least keeps body text at 9.5 points.
NO_STRAY_PAGE = Fit(smallest=0.96)
# A small page is always set tight, or a booklet would be too thick.
SMALL_PAGES = Fit(largest=0.96, smallest=0.96)
LONGEST_LEAD = 420
# In letters of HTML: some twenty pages, which take about 250 MB to lay out.
LONGEST_RUN = 150_000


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
    runs: tuple[Run, ...]
    own_first_page: bool
    own_last_page: bool


def chapter(library: Library, page: Page, html: str, number: int, design: Design, linker: Linker) -> Chapter:
    tree = parsed(html)
    terms = tuple(index.heading_terms(tree, page))
    _drop_search_words(tree)
    if page.gm:
        _drop_secret_marks(tree)
    linker.rewrite(tree, page)
    opening = tree.find("h1")
    title = page.title if opening is None else title_of(opening)
    if opening is not None:
        opening.drop_tree()
    sections = {
        f"{page.url}#{heading.get('id')}": title_of(heading) for heading in tree.iter("h2") if heading.get("id")
    }
    role = page.meta.get("role", "")
    opener = {
        "number": number,
        "title": title,
        "anchor": None if opening is None else opening.get("id"),
        "gm": page.gm,
        "compact": role in ONE_PAGE_ROLES,
        "lead": _take_lead(tree),
        "roller": roller(library, page.game) if role == "reference" else None,
    }
    # These are copied and handed out.
    is_loose = role == "reference" or (role == "start" and design.paper.columns > 1)
    own_first_page = is_loose or (opening is not None and "new-page" in opening.classes)
    own_last_page = is_loose or bool(tree.find_class("handout") and tree.find_class("new-page"))
    runs = tuple(_runs(tree, label(library.docs / page.path, library.root), role, opener, design))
    return Chapter(number, title, page.url, page.gm, role, sections, terms, runs, own_first_page, own_last_page)


def _runs(tree: HtmlElement, source: str, role: str, opener: Mapping[str, object], design: Design) -> Iterator[Run]:
    one_page = role in ONE_PAGE_ROLES and design.paper.columns > 1
    fit = ONE_PAGE if one_page else NO_STRAY_PAGE if design.paper.columns > 1 else SMALL_PAGES
    for number, part in enumerate(_parts(tree)):
        set_in_columns(part, design, prefer_column=one_page, points=BODY_POINTS * fit.largest)
        yield design.run(source, "chapter.html", fit=fit, role=role, opener=not number and opener, body=inside(part))


def _parts(tree: HtmlElement) -> Iterator[HtmlElement]:
    """A very long chapter is cut before a heading or an entry, so that it too is shared between cores."""
    part, size = element("div", text=tree.text), 0
    for block in list(tree):
        starts_something = block.tag in ("section", *HEADINGS) and len(part) and part[-1].tag not in HEADINGS
        if size > LONGEST_RUN and starts_something:
            yield part
            part, size = element("div"), 0
        size += len(serialized(block))
        part.append(block)
    yield part


def set_in_columns(tree: HtmlElement, design: Design, *, prefer_column: bool, points: float) -> None:
    flow.arrange(tree, design.paper, prefer_column=prefer_column, points=points)
    flow.allow_long_words(tree)
    if design.ink_saver:
        flow.drop_fills(tree)


def roller(library: Library, game: str | None) -> tuple[str, str] | None:
    """The roller's address and its QR code, if the site has an address."""
    if not library.site_url:
        return None
    url = f"{library.site_url.rstrip('/')}/roll/#{game}"
    return url, segno.make(url, error="m", micro=False).svg_data_uri(border=3, light="#fff", omitsize=True)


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
