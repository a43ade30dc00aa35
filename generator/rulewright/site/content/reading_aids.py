"""Adds the reading aids to a rendered page: where each entry is used, frames for tables, and the GM's fold."""

from copy import deepcopy
from functools import lru_cache

from lxml.html import HtmlElement, fragment_fromstring

from rulewright.pages.markdown import to_html
from rulewright.pages.model import Page, Publication, RenderOptions
from rulewright.site.content.fragments import inner_html
from rulewright.site.files import assets
from rulewright.site.outline import HEADINGS, Outline

LONGEST_SHORT_CELL = 45
STACKED_COLUMNS = (3, 4)
# While serving, a page whose text has not changed is not worked on again. With more pages than this, all are.
REMEMBERED_PAGES = 4096

# By an entry's anchor: the address, title and secrecy of each page that links to it.
Uses = tuple[tuple[str, tuple[tuple[str, str, bool], ...]], ...]


@lru_cache(maxsize=REMEMBERED_PAGES)
def converted(path: str, markdown: str, options: RenderOptions) -> str:
    return to_html(Page(path, None, "", lambda: markdown, gm=False, meta={}, options=options))


def prepare(html: str, page: Page, publication: Publication) -> tuple[str, Outline]:
    """The page's finished HTML, and its sections."""
    root = "../" * page.url.count("/")
    uses = []
    for listing in publication.listings.get(page.game or "", {}).values():
        if listing.page == page.path:
            others = (publication.by_path[path] for path in listing.used_in if path != page.path)
            uses.append((listing.anchor, tuple((root + other.url, other.title, other.gm) for other in others)))
    return _prepare(html, page.title, page.gm, tuple(uses), page.options.words)


@lru_cache(maxsize=REMEMBERED_PAGES)
def _prepare(html: str, title: str, gm: bool, uses: Uses, catalog: str) -> tuple[str, Outline]:
    """`catalog` is the revision of the words that are added, so that a change to them is not missed."""
    body = fragment_fromstring(html, create_parent="div")
    _close_gaps_in_headings(body)
    outline = Outline(body, title, gm=gm)
    _frame_tables(body)
    blocks = {block.get("id"): block for block in body.iter("section")}
    blocks |= {line.get("id"): line[-1] for line in body.find_class("glossary-line")}
    for anchor, pages in uses:
        if pages and anchor in blocks:
            blocks[anchor].append(fragment_fromstring(assets.render("used-in.html", pages=pages)))
    if gm:
        _fold(body)
    return inner_html(body), outline


def _close_gaps_in_headings(body: HtmlElement) -> None:
    """Screen readers go by heading levels, so an entry's is never more than one below the heading above it."""
    above = 1
    for heading in list(body.iter(*HEADINGS)):
        level = HEADINGS[str(heading.tag)]
        if "entry-name" in heading.classes:
            heading.tag = f"h{min(level, above + 1)}"
        else:
            above = level


def _frame_tables(body: HtmlElement) -> None:
    """A wide table scrolls within its frame, which a keyboard must be able to reach."""
    blank = fragment_fromstring(assets.render("table-frame.html"))
    for table in list(body.iter("table")):
        frame = next(table.iterancestors())
        if "table-frame" not in frame.get("class", ""):
            frame = deepcopy(blank)
            frame.tail = table.tail
            table.tail = None
            table.addprevious(frame)
            frame.append(table)
        frame.attrib.update({name: value for name, value in blank.items() if name != "class"})
        _mark_cells(table)


def _mark_cells(table: HtmlElement) -> None:
    """Tell the stylesheet where the sentences are, and a screen reader that an empty corner heads nothing."""
    fields = table.xpath("thead/tr/th/@data-field")
    if len(fields) in STACKED_COLUMNS and fields[-1] in ("summary", "text"):
        table.classes.add("stacked")
    for corner in table.xpath("thead/tr/th[not(node())]"):
        corner.tag = "td"
    for cell in table.iter("td"):
        if len(cell.text_content()) > LONGEST_SHORT_CELL:
            cell.classes.add("prose")


def _fold(body: HtmlElement) -> None:
    fold = fragment_fromstring(assets.render("gm-chapter.html"))
    fold.extend(list(body)[1:] if len(body) and body[0].tag == "h1" else list(body))
    body.append(fold)
