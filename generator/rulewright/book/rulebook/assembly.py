"""A book, or one chapter of it: its jobs, and how they are bound."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from dicewright.spelling import fold
from rulewright.book.content.design import Design
from rulewright.book.content.edition import Edition
from rulewright.book.content.references import LinkRewriter
from rulewright.book.content.roller_code import roller_code
from rulewright.book.layout.groups import JobGroup, following
from rulewright.book.layout.model import Fit, Layout, LayoutJob, Metadata, Typeset
from rulewright.book.layout.pagination import Pagination
from rulewright.book.layout.paper import HALVES, PAPERS
from rulewright.book.pdf import imposition
from rulewright.book.pdf.binding import Binder
from rulewright.book.pdf.page_numbers import DIGITS, PageNumberFont
from rulewright.book.request import PdfRequest
from rulewright.book.rulebook import index
from rulewright.book.rulebook.chapters import Chapter, chapter
from rulewright.book.rulebook.margins import page_margins
from rulewright.pages.model import Page
from rulewright.problems import RulewrightError, suggestion

INDEX = "index"
ONE_PAGE_OF_CONTENTS = Fit(largest=1.12, smallest=0.85, pages=1)
# Of Markdown, with its markup.
LETTERS_PER_SQUARE_MM = 0.17
# Up to this many pages, narrowing the few long numbers looks better than a gap beside every short one.
MOSTLY_TWO_DIGITS = 160
# In letters of HTML: some fifteen pages. One core lays out a whole group, and a change may move the rest of it.
LONGEST_GROUP = 220_000


@dataclass(frozen=True)
class Rulebook:
    """`front` is empty for a lone chapter, which has no covers and no index."""

    design: Design
    metadata: Metadata
    front: tuple[LayoutJob, ...]
    chapters: tuple[Chapter, ...]
    back: tuple[LayoutJob, ...]
    terms: tuple[index.Term, ...]
    booklet: imposition.Booklet | None

    @property
    def groups(self) -> list[JobGroup]:
        # Only the last of a group can leave a page nearly empty, so only that one is ever tightened.
        chapters = (
            (*(replace(job, fit=Fit(job.fit.largest, job.fit.largest)) for job in jobs[:-1]), jobs[-1])
            for jobs in _sharing_pages(self.chapters)
        )
        groups = [*((job,) for job in self.front), *chapters, *((job,) for job in self.back)]
        return [JobGroup(self.design.paper, jobs) for jobs in groups]

    def bind(self, layouts: Sequence[Layout], typeset: Typeset) -> bytes:
        """`layouts` are those of the groups. The index and the margins can only be laid out now."""
        design, pagination = self.design, self._paginated(layouts, typeset)
        folds = self.booklet.first_pages(pagination.pages) if self.booklet else []
        margins = design.job(
            "margins", "margins.html", tagged=False, page_margins=page_margins(pagination, self.chapters), folds=folds
        )
        digits = design.job("digits", "digits.html", tagged=False, text=DIGITS)

        binder = Binder(pagination, self.metadata)
        # The game's own style could put other letters on the digits.
        binder.link(PageNumberFont(typeset(replace(digits, css=digits.css[:1])), binder.pdf))
        binder.join_shared_pages()
        binder.add_margins(typeset(margins), design.paper.shift, covers=bool(self.front))
        if self.front:
            binder.label_covers()
        book = binder.finish()
        return imposition.booklet(book, self.booklet, self.metadata) if self.booklet else book

    def _paginated(self, layouts: Sequence[Layout], typeset: Typeset) -> Pagination:
        """With the index, and with pages for notes where the number of pages must be even, or must fold."""
        design = self.design
        addresses = [*("" for _ in self.front), *(chapter.address for chapter in self.chapters for _ in chapter.jobs)]
        body, back = list(layouts[: len(addresses)]), layouts[len(addresses) :]
        if self.front:
            citing = {chapter.address for chapter in self.chapters if chapter.role != "glossary"}
            job = design.job(
                INDEX, "index.html", letters=index.letters(self.terms, Pagination(addresses, body), citing)
            )
            apart = not self.chapters or self.chapters[-1].own_last_page
            addresses.append(INDEX)
            body.append(typeset(job) if apart else following(body[-1], job, design.paper, typeset))
        spare = -Pagination((), [*body, *back]).pages % (4 if self.booklet else 2 if self.back else 1)
        notes = [typeset(design.job("notes", "notes.html"))] * spare if spare else []
        return Pagination(addresses, [*body, *notes, *back])


def _sharing_pages(chapters: Sequence[Chapter]) -> list[list[LayoutJob]]:
    """The chapters' jobs, in groups that may share pages."""
    groups: list[list[LayoutJob]] = []
    for before, each in zip([None, *chapters], chapters, strict=False):
        apart = before is None or before.own_last_page or each.own_first_page
        if apart or sum(len(job.html) for job in groups[-1]) > LONGEST_GROUP:
            groups.append([])
        groups[-1].append(each.jobs[0])
        groups += ([part] for part in each.jobs[1:])
    return groups


def rulebook(edition: Edition, request: PdfRequest) -> Rulebook:
    library, publication = edition.library, edition.publication
    game = library.games[request.game]
    paper = (HALVES if request.booklet else PAPERS)[request.paper]
    design = Design.of(library, game, paper, request.ink_saver)
    numbered = list(enumerate(publication.chapters(game.id), 1))
    if request.chapter:
        numbered = [_named(request.chapter, numbered)]
    letters = sum(len(page.markdown) for _, page in numbered)
    pages = letters / (LETTERS_PER_SQUARE_MM * paper.text_width * paper.text_height) + len(numbered)
    links = LinkRewriter(
        {page.url for _, page in numbered}, library.site_url, digits=2 if pages < MOSTLY_TWO_DIGITS else 3
    )
    chapters = tuple(chapter(library, page, edition.html(page), n, design, links) for n, page in numbered)
    booklet = imposition.Booklet(PAPERS[request.paper], request.sheets) if request.booklet else None
    if request.chapter:
        return Rulebook(design, edition.metadata(game, chapters[0].title), (), chapters, (), (), booklet)
    terms = (*index.entry_terms(publication, game.id), *(term for chapter in chapters for term in chapter.terms))
    back = design.job("back cover", "back.html", chapters=chapters)
    front = tuple(_front(edition, request, design, chapters))
    return Rulebook(design, edition.metadata(game), front, chapters, (back,), terms, booklet)


def _front(edition: Edition, request: PdfRequest, design: Design, chapters: Sequence[Chapter]) -> Iterator[LayoutJob]:
    library = edition.library
    game = library.games[request.game]
    packs = sorted({pack for entry in game.entries.values() for pack in entry.packs})
    yield design.job("cover", "cover.html", edition=request.edition, packs=packs)
    yield design.job(
        "title page",
        "title.html",
        fit=Fit(smallest=0.7, pages=1),
        game=game,
        edition=request.edition,
        packs=packs,
        roller=roller_code(library, game.id),
    )
    yield design.job("contents", "contents.html", fit=ONE_PAGE_OF_CONTENTS, chapters=chapters, index=INDEX)


def _named(name: str, numbered: Sequence[tuple[int, Page]]) -> tuple[int, Page]:
    """A chapter by its file's name, its title or its number."""
    for number, page in numbered:
        path = PurePosixPath(page.path)
        if fold(name) in map(fold, (path.stem, path.name, page.path, page.title, str(number))):
            return number, page
    names = [PurePosixPath(page.path).stem for _, page in numbered]
    raise RulewrightError(
        f'This edition has no chapter "{name}".{suggestion(name, names)} Its chapters are: {", ".join(names)}.'
    )
