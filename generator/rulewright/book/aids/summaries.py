"""The GM screen and the players' reference, which each shrink their text to fit a page."""

from collections.abc import Iterator

from lxml.html import HtmlElement

from rulewright.book.content.design import BODY_POINTS, Design
from rulewright.book.content.edition import Edition
from rulewright.book.content.flow import set_in_columns
from rulewright.book.content.references import LinkRewriter
from rulewright.book.content.roller_code import roller_code
from rulewright.book.layout.markup import element, inside, title_of, words_of
from rulewright.book.layout.model import DOCS, Fit, LayoutJob
from rulewright.book.request import aid_title
from rulewright.pages.model import Page
from rulewright.source.library import Game

TABLES = (
    "./table | ./div[@class='table-frame'][not(table[@class='options'])]"
    " | ./section[contains(@class, 'entry-table')][.//table]"
)
ONE_PAGE = Fit(largest=1.1, smallest=0.72, pages=1)


def screen(edition: Edition, game: Game, design: Design) -> Iterator[LayoutJob]:
    """The game's screen.md, with a panel for each `#` heading, or else the standard one."""
    if page := edition.publication.aids[game.id].get("screen"):
        tree = _unlinked(edition, page)
        source = f"{design.drawings.place}/screen.md"
    else:
        tree = _standard_screen(edition, game)
        source = "GM screen"
    for title, panel in _panels(tree, aid_title("screen")):
        set_in_columns(panel, design, prefer_column=True, points=BODY_POINTS * ONE_PAGE.largest)
        yield design.job(
            source, "handout.html", fit=ONE_PAGE, kind="screen", title=title, body=inside(panel), roller=None
        )


def _standard_screen(edition: Edition, game: Game) -> HtmlElement:
    """The reference chapter, and then every other table of the game."""
    page = _with_role(edition, game, "reference")
    tree = _unlinked(edition, page) if page else element("div")
    shown = {words_of(table) for table in tree.iter("table")}
    for chapter in edition.publication.chapters(game.id):
        for blocks in list(_tables_in(_unlinked(edition, chapter), chapter.title)):
            words = words_of(next(blocks[-1].iter("table")))
            if words not in shown:
                shown.add(words)
                tree.extend(blocks)
    return tree


def _tables_in(chapter: HtmlElement, title: str) -> Iterator[list[HtmlElement]]:
    """Each table's block. One that was written in Markdown has no name, so a heading comes before it."""
    for block in chapter.xpath(TABLES):
        if block.tag != "table":
            yield [block]
            continue
        above = next(block.itersiblings("h2", "h3", "h4", preceding=True), None)
        yield [element("h3", text=title if above is None else f"{title} · {title_of(above)}"), block]


def _panels(tree: HtmlElement, title: str) -> Iterator[tuple[str, HtmlElement]]:
    panel = element("div")
    for block in list(tree):
        if block.tag != "h1":
            panel.append(block)
            continue
        if len(panel):
            yield title, panel
        title = title_of(block)
        panel = element("div")
    yield title, panel


def reference(edition: Edition, game: Game, design: Design) -> LayoutJob:
    """The reference chapter, or else the start chapter, or else the first."""
    first = next(iter(edition.publication.chapters(game.id)), None)
    page = _with_role(edition, game, "reference") or _with_role(edition, game, "start") or first
    tree = _unlinked(edition, page) if page else element("div")
    for heading in tree.findall("h1"):
        heading.drop_tree()
    set_in_columns(tree, design, prefer_column=True, points=BODY_POINTS * ONE_PAGE.largest)
    return design.job(
        "player reference",
        "handout.html",
        fit=ONE_PAGE,
        kind="reference",
        title=aid_title("reference"),
        body=inside(tree),
        roller=roller_code(edition.library, game.id),
        base=DOCS + (page.url if page else ""),
    )


def _with_role(edition: Edition, game: Game, role: str) -> Page | None:
    return next((page for page in edition.publication.chapters(game.id) if page.meta.get("role") == role), None)


def _unlinked(edition: Edition, page: Page) -> HtmlElement:
    """A page's HTML with no page references, since an aid has none of the book's pages."""
    tree = edition.tree(page)
    LinkRewriter((), edition.library.site_url).rewrite(tree, page)
    return tree
