"""Works out what is in a book: its front pages, chapters and index, and which of them may share a page."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import PurePosixPath

from dicewright.spelling import fold
from rulewright.book.content.design import Design
from rulewright.book.content.edition import Edition
from rulewright.book.content.roller_code import roller_code
from rulewright.book.layout.groups import JobGroup
from rulewright.book.layout.model import Fit, LayoutJob
from rulewright.book.layout.paper import Paper, paper_named
from rulewright.book.layout.printers import printers
from rulewright.book.pdf.imposition import Booklet
from rulewright.book.request import PdfRequest
from rulewright.book.rulebook import contents, index
from rulewright.book.rulebook.chapters import MARKS, Chapter, ChapterWriter
from rulewright.book.rulebook.covers import cover_values
from rulewright.book.rulebook.rulebook import Ending, Rulebook
from rulewright.pages.model import Page
from rulewright.problems import RulewrightError, suggestion

ONE_PAGE_OF_CONTENTS = Fit(largest=1.12, smallest=0.85, pages=1)
TITLE_PAGE = Fit(smallest=0.7, pages=1)
# In letters of HTML: some fifteen pages. One core lays out a whole group, and a change may move the rest of it.
LONGEST_GROUP = 220_000
FOLDED_PAGES = 4
FEWEST_INDEXED_HEADINGS = 60


def rulebook(edition: Edition, request: PdfRequest, start: Callable[[JobGroup], object]) -> Rulebook:
    """`start` is given each group of chapters as soon as it is ready, so that layout need not wait for the rest."""
    game = edition.library.games[request.game]
    design = Design.of(edition.library, game, _paper(request), request.ink_saver)
    numbered = list(enumerate(edition.publication.chapters(game.id), 1))
    if request.chapter:
        numbered = [_named(request.chapter, numbered)]
    pages = [page for _, page in numbered]
    edition.forecasts.start(pages)
    writer = ChapterWriter(edition, game, design, pages)
    chapters: list[Chapter] = []
    groups = []
    for sharing in _sharing_pages(writer.chapter(page, number) for number, page in numbered):
        chapters += sharing
        groups.append(_group(sharing, design.paper))
        start(groups[-1])

    ending = _ending(request)
    terms: list[index.Term] = []
    front: list[LayoutJob] = []
    if not request.chapter:
        terms += index.entry_terms(edition.publication, game.id)
        terms += (term for chapter in chapters for term in chapter.terms)
        terms = terms or _headings_as_terms(chapters)
        front += _front(edition, request, design, chapters, has_index=bool(terms))
    if ending.cover:
        values = cover_values(game, request)
        front.insert(0, design.job("cover", "cover.html", back=False, **values))
        groups.append(JobGroup(design.paper, (design.job("back cover", "cover.html", back=True, **values),)))
    listings = edition.publication.listings[game.id]
    kinds = {listing.url: game.entries[entry_id].kind for entry_id, listing in listings.items()}
    return Rulebook(
        design=design,
        metadata=edition.metadata(game, chapters[0].title if request.chapter else ""),
        groups=(*(JobGroup(design.paper, (job,)) for job in front), *groups),
        front=len(front),
        chapters=tuple(chapters),
        entries=tuple(url for url, kind in kinds.items() if kind != "ruling"),
        glossary=tuple(url for url, kind in kinds.items() if kind == "term"),
        terms=tuple(terms),
        ending=ending,
        booklet=Booklet(paper_named(request.paper), request.sheets) if request.booklet else None,
    )


def _headings_as_terms(chapters: Sequence[Chapter]) -> list[index.Term]:
    """The index of a long book that has no entries. In a short one, it would only repeat the contents."""
    terms = []
    for chapter, sections in zip(chapters, contents.distinctive_sections(chapters), strict=True):
        terms.append(index.Term(chapter.title, chapter.address))
        terms += (index.Term(title, address) for address, title in sections.items())
    return terms if len(terms) >= FEWEST_INDEXED_HEADINGS else []


def _paper(request: PdfRequest) -> Paper:
    paper = paper_named(request.paper)
    if request.printer:
        return printers()[request.printer].paper(paper, request.pages)
    return paper.folded if request.booklet else paper


def _ending(request: PdfRequest) -> Ending:
    if request.printer:
        printer = printers()[request.printer]
        return Ending(printer.multiple, blank_page=printer.last_page_blank)
    if request.booklet:
        return Ending(FOLDED_PAGES, cover=not request.chapter)
    return Ending() if request.chapter else Ending(2, cover=True)


def _sharing_pages(chapters: Iterable[Chapter]) -> Iterator[list[Chapter]]:
    """The chapters in groups, within which each may start on the last page of the one before."""
    group: list[Chapter] = []
    for chapter in chapters:
        if group and chapter.own_first_page:
            yield group
            group = []
        group.append(chapter)
        letters = sum(len(job.html) for member in group for job in member.jobs)
        if chapter.own_last_page or letters > LONGEST_GROUP:
            yield group
            group = []
    if group:
        yield group


def _group(chapters: Sequence[Chapter], paper: Paper) -> JobGroup:
    *earlier, last = (job for chapter in chapters for job in chapter.jobs)
    # Only the last job can leave a page nearly empty, so only that one is ever tightened.
    fixed = (replace(job, fit=Fit(job.fit.largest, job.fit.largest)) for job in earlier)
    return JobGroup(paper, (*fixed, last))


def _front(
    edition: Edition, request: PdfRequest, design: Design, chapters: Sequence[Chapter], *, has_index: bool
) -> Iterator[LayoutJob]:
    game = edition.library.games[request.game]
    yield design.job(
        "title page",
        "title.html",
        fit=TITLE_PAGE,
        game=game,
        marks=[name for name in MARKS if any(name in chapter.marks for chapter in chapters)],
        roller=roller_code(edition.library, game.id),
        **cover_values(game, request),
    )
    sections, columns = contents.listed(chapters, design.paper)
    yield design.job(
        "contents",
        "contents.html",
        fit=ONE_PAGE_OF_CONTENTS,
        chapters=chapters,
        sections=sections,
        columns=columns,
        index=index.ADDRESS if has_index else None,
    )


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
