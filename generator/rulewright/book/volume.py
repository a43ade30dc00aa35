"""A book, or one chapter of it: its runs, and how they are bound."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from dicewright.data.gamedata import fold
from rulewright.book import imposition, index
from rulewright.book.binding import Binder, Imprint
from rulewright.book.catalog import Order
from rulewright.book.chapters import Chapter, chapter, roller
from rulewright.book.design import Design
from rulewright.book.edition import Edition
from rulewright.book.folios import SPECIMEN, Numerals
from rulewright.book.furniture import leaves
from rulewright.book.gathering import Gathering
from rulewright.book.paper import HALVES, PAPERS
from rulewright.book.references import Linker
from rulewright.book.runs import Fit, Proof, Run, Typeset
from rulewright.book.stretches import Stretch, following
from rulewright.pages.model import Page
from rulewright.problems import RulewrightError, suggestion

INDEX = "index"
ONE_PAGE_OF_CONTENTS = Fit(largest=1.12, smallest=0.85, pages=1)
# Of Markdown, with its markup.
LETTERS_PER_SQUARE_MM = 0.17
# Up to this many pages, narrowing the few long numbers looks better than a gap beside every short one.
MOSTLY_TWO_DIGITS = 160
# In letters of HTML: some fifteen pages. One core lays out a whole stretch, and a change may move the rest of it.
LONGEST_STRETCH = 220_000


@dataclass(frozen=True)
class Volume:
    """`front` is empty for a lone chapter, which has no covers and no index. A booklet has a `folding`."""

    design: Design
    imprint: Imprint
    front: tuple[Run, ...]
    chapters: tuple[Chapter, ...]
    back: tuple[Run, ...]
    terms: tuple[index.Term, ...]
    folding: imposition.Folding | None

    @property
    def stretches(self) -> list[Stretch]:
        # Only the last of a stretch can leave a page nearly empty, so only that one is ever tightened.
        chapters = (
            (*(replace(run, fit=Fit(run.fit.largest, run.fit.largest)) for run in runs[:-1]), runs[-1])
            for runs in _running_on(self.chapters)
        )
        groups = [*((run,) for run in self.front), *chapters, *((run,) for run in self.back)]
        return [Stretch(self.design.paper, runs) for runs in groups]

    def bind(self, proofs: Sequence[Proof], typeset: Typeset) -> bytes:
        """`proofs` are those of the stretches. The index and the margins can only be laid out now."""
        design, gathering = self.design, self._gathered(proofs, typeset)
        folds = self.folding.first_pages(gathering.pages) if self.folding else []
        margins = design.run(
            "margins", "furniture.html", tagged=False, leaves=leaves(gathering, self.chapters), folds=folds
        )
        specimen = design.run("numerals", "numerals.html", tagged=False, text=SPECIMEN)

        binder = Binder(gathering, self.imprint)
        # The game's own style could put other letters on the specimen.
        binder.link(Numerals(typeset(replace(specimen, css=specimen.css[:1])), binder.pdf))
        binder.join_shared_pages()
        binder.furnish(typeset(margins), design.paper.shift, covers=bool(self.front))
        if self.front:
            binder.label_covers()
        book = binder.finish()
        return imposition.booklet(book, self.folding, self.imprint) if self.folding else book

    def _gathered(self, proofs: Sequence[Proof], typeset: Typeset) -> Gathering:
        """With the index, and with pages for notes where the number of pages must be even, or must fold."""
        design = self.design
        addresses = [*("" for _ in self.front), *(chapter.address for chapter in self.chapters for _ in chapter.runs)]
        body, back = list(proofs[: len(addresses)]), proofs[len(addresses) :]
        if self.front:
            citing = {chapter.address for chapter in self.chapters if chapter.role != "glossary"}
            run = design.run(INDEX, "index.html", letters=index.letters(self.terms, Gathering(addresses, body), citing))
            apart = not self.chapters or self.chapters[-1].own_last_page
            addresses.append(INDEX)
            body.append(typeset(run) if apart else following(body[-1], run, design.paper, typeset))
        spare = -Gathering((), [*body, *back]).pages % (4 if self.folding else 2 if self.back else 1)
        notes = [typeset(design.run("notes", "notes.html"))] * spare if spare else []
        return Gathering(addresses, [*body, *notes, *back])


def _running_on(chapters: Sequence[Chapter]) -> list[list[Run]]:
    """The chapters' runs, in groups that may share pages."""
    groups: list[list[Run]] = []
    for before, each in zip([None, *chapters], chapters, strict=False):
        apart = before is None or before.own_last_page or each.own_first_page
        if apart or sum(len(run.html) for run in groups[-1]) > LONGEST_STRETCH:
            groups.append([])
        groups[-1].append(each.runs[0])
        groups += ([part] for part in each.runs[1:])
    return groups


def volume(edition: Edition, order: Order) -> Volume:
    library, publication = edition.library, edition.publication
    game = library.games[order.game]
    paper = (HALVES if order.booklet else PAPERS)[order.paper]
    design = Design.of(library, game, paper, order.ink_saver)
    numbered = list(enumerate(publication.chapters(game.id), 1))
    if order.chapter:
        numbered = [_named(order.chapter, numbered)]
    letters = sum(len(page.markdown) for _, page in numbered)
    pages = letters / (LETTERS_PER_SQUARE_MM * paper.text_width * paper.text_height) + len(numbered)
    linker = Linker({page.url for _, page in numbered}, library.site_url, digits=2 if pages < MOSTLY_TWO_DIGITS else 3)
    chapters = tuple(chapter(library, page, edition.html(page), n, design, linker) for n, page in numbered)
    folding = imposition.Folding(PAPERS[order.paper], order.sheets) if order.booklet else None
    if order.chapter:
        return Volume(design, edition.imprint(game, chapters[0].title), (), chapters, (), (), folding)
    terms = (*index.entry_terms(publication, game.id), *(term for chapter in chapters for term in chapter.terms))
    back = design.run("back cover", "back.html", chapters=chapters)
    front = tuple(_front(edition, order, design, chapters))
    return Volume(design, edition.imprint(game), front, chapters, (back,), terms, folding)


def _front(edition: Edition, order: Order, design: Design, chapters: Sequence[Chapter]) -> Iterator[Run]:
    library = edition.library
    game = library.games[order.game]
    packs = sorted({pack for entry in game.entries.values() for pack in entry.packs})
    yield design.run("cover", "cover.html", edition=order.edition, packs=packs)
    yield design.run(
        "title page",
        "title.html",
        fit=Fit(smallest=0.7, pages=1),
        game=game,
        edition=order.edition,
        packs=packs,
        roller=roller(library, game.id),
    )
    yield design.run("contents", "contents.html", fit=ONE_PAGE_OF_CONTENTS, chapters=chapters, index=INDEX)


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
