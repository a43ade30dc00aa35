"""Table aids: the GM screen, the players' reference, sheets and cards."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from lxml.html import HtmlElement

from rulewright.book.aids import cards, sheets
from rulewright.book.content.design import BODY_POINTS, Design
from rulewright.book.content.edition import Edition
from rulewright.book.content.flow import set_in_columns
from rulewright.book.content.references import DOCS, LinkRewriter
from rulewright.book.content.roller_code import roller_code
from rulewright.book.layout.groups import JobGroup
from rulewright.book.layout.markup import element, inside, parsed, title_of, words_of
from rulewright.book.layout.model import Fit, Layout, LayoutJob, Metadata, Typeset
from rulewright.book.layout.pagination import Pagination
from rulewright.book.layout.paper import CARD, PAPERS, Paper
from rulewright.book.pdf import imposition
from rulewright.book.pdf.binding import Binder
from rulewright.book.request import AIDS, PdfRequest, aids_of
from rulewright.pages.model import Page
from rulewright.problems import RulewrightError
from rulewright.source.library import Game

TABLES = (
    "./div[@class='table-frame'][not(table[@class='options'])] | ./section[contains(@class, 'entry-table')][.//table]"
)
ONE_PAGE = Fit(largest=1.1, smallest=0.72, pages=1)


@dataclass(frozen=True)
class TableAid:
    """Loose pages. Cards are laid out one to a page, and then imposed on `sheet`."""

    design: Design
    metadata: Metadata
    jobs: tuple[LayoutJob, ...]
    sheet: Paper | None = None

    @property
    def groups(self) -> list[JobGroup]:
        return [JobGroup(self.design.paper, (job,)) for job in self.jobs]

    def bind(self, layouts: Sequence[Layout], _: Typeset) -> bytes:
        pdf = Binder(Pagination((), layouts), self.metadata).finish()
        return imposition.card_sheets(pdf, self.sheet, self.metadata) if self.sheet else pdf


def table_aid(edition: Edition, request: PdfRequest) -> TableAid:
    game, paper = edition.library.games[request.game], PAPERS[request.paper]
    aid = request.aid or "sheet"
    if aid not in (offered := list(aids_of(game, edition.library.edition))):
        raise RulewrightError(f'{game.title} has no "{aid}" in this edition. Choose from: {", ".join(offered)}.')
    size = {"screen": paper.sideways, "cards": CARD}.get(aid, paper.loose)
    design = Design.of(edition.library, game, size, request.ink_saver)
    metadata = edition.metadata(game, AIDS[aid][0])
    if aid == "cards":
        return TableAid(design, metadata, (cards.job(edition.publication, game, design),), paper)
    if aid == "screen":
        return TableAid(design, metadata, tuple(_screen(edition, game, design)))
    if aid == "reference":
        return TableAid(design, metadata, (_reference(edition.players, game, design),))
    creation = edition.players.publication.by_path.get(f"{game.id}/characters.md") if request.aid == "sheet" else None
    steps = sheets.steps_in(parsed(edition.html(creation))) if creation else []
    return TableAid(design, metadata, tuple(sheets.jobs(game, design, request, steps)))


def _screen(edition: Edition, game: Game, design: Design) -> Iterator[LayoutJob]:
    """The game's screen.md, with a panel for each `#` heading, or else the standard one."""
    publication = edition.publication
    if page := publication.aids[game.id].get("screen"):
        tree, source = _unlinked(edition, page), f"{design.place}/screen.md"
    else:
        tree, source = _standard_screen(edition, game), "GM screen"
    for title, panel in _panels(tree, "GM screen"):
        set_in_columns(panel, design, prefer_column=True, points=BODY_POINTS * ONE_PAGE.largest)
        yield design.job(
            source, "handout.html", fit=ONE_PAGE, kind="screen", title=title, body=inside(panel), roller=None
        )


def _standard_screen(edition: Edition, game: Game) -> HtmlElement:
    """The reference chapter, and then every other table of the game."""
    reference = _with_role(edition, game, "reference")
    tree = _unlinked(edition, reference) if reference else element("div")
    shown = {words_of(table) for table in tree.iter("table")}
    for page in edition.publication.chapters(game.id):
        for block in _unlinked(edition, page).xpath(TABLES):
            if (words := words_of(block.find(".//table"))) not in shown:
                shown.add(words)
                tree.append(block)
    return tree


def _panels(tree: HtmlElement, title: str) -> Iterator[tuple[str, HtmlElement]]:
    panel = element("div")
    for block in list(tree):
        if block.tag != "h1":
            panel.append(block)
            continue
        if len(panel):
            yield title, panel
        title, panel = title_of(block), element("div")
    yield title, panel


def _reference(edition: Edition, game: Game, design: Design) -> LayoutJob:
    """The reference chapter, or else the start chapter, or else the first."""
    pages = [_with_role(edition, game, role) for role in ("reference", "start")]
    page = next(filter(None, [*pages, *edition.publication.chapters(game.id)]), None)
    tree = _unlinked(edition, page) if page else parsed("")
    for heading in tree.findall("h1"):
        heading.drop_tree()
    set_in_columns(tree, design, prefer_column=True, points=BODY_POINTS * ONE_PAGE.largest)
    title, code = AIDS["reference"][0], roller_code(edition.library, game.id)
    return design.job(
        title,
        "handout.html",
        fit=ONE_PAGE,
        kind="reference",
        title=title,
        body=inside(tree),
        roller=code,
        base=DOCS + page.url if page else DOCS,
    )


def _with_role(edition: Edition, game: Game, role: str) -> Page | None:
    return next((page for page in edition.publication.chapters(game.id) if page.meta.get("role") == role), None)


def _unlinked(edition: Edition, page: Page) -> HtmlElement:
    tree = parsed(edition.html(page))
    LinkRewriter((), edition.library.site_url).rewrite(tree, page)
    return tree
