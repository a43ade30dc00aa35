"""A book, or one chapter of it: its runs, and how they are bound."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath

from dicewright.gamedata import fold
from rulewright.book import imposition, index
from rulewright.book.binding import Binder, Gathering, Imprint
from rulewright.book.catalog import Order
from rulewright.book.chapters import Chapter, chapter, roller
from rulewright.book.design import Design
from rulewright.book.edition import Edition
from rulewright.book.folios import SPECIMEN, Numerals
from rulewright.book.furniture import leaves
from rulewright.book.paper import HALVES, PAPERS, Paper
from rulewright.book.references import Linker
from rulewright.book.runs import Fit, Run, Typeset
from rulewright.pages.model import Page
from rulewright.problems import RulewrightError, suggestion

INDEX = "index"
ONE_PAGE_OF_CONTENTS = Fit(largest=1.12, smallest=0.85, pages=1)
# Of Markdown, with its markup.
LETTERS_PER_SQUARE_MM = 0.17
# Up to this many pages, narrowing the few long numbers looks better than a gap beside every short one.
MOSTLY_TWO_DIGITS = 160


@dataclass(frozen=True)
class Volume:
    """`front` is empty for a lone chapter, which has no covers and no index. A booklet is imposed on `sheet`."""

    design: Design
    imprint: Imprint
    front: tuple[Run, ...]
    chapters: tuple[Chapter, ...]
    back: tuple[Run, ...]
    terms: tuple[index.Term, ...]
    sheet: Paper | None

    @property
    def runs(self) -> list[Run]:
        return [*self.front, *(run for chapter in self.chapters for run in chapter.runs), *self.back]

    def bind(self, typeset: Typeset) -> bytes:
        design = self.design
        addresses = [*("" for _ in self.front), *(chapter.address for chapter in self.chapters for _ in chapter.runs)]
        proofs = [typeset(run) for run in self.runs[: len(addresses)]]
        if self.front:
            citing = {chapter.address for chapter in self.chapters if chapter.role != "glossary"}
            letters = index.letters(self.terms, Gathering(addresses, proofs), citing)
            addresses.append(INDEX)
            proofs.append(typeset(design.run(INDEX, "index.html", letters=letters)))
        back = [typeset(run) for run in self.back]
        spare = -sum(proof.pages for proof in [*proofs, *back]) % (4 if self.sheet else 2 if self.back else 1)
        notes = [typeset(design.run("notes", "notes.html"))] * spare if spare else []
        gathering = Gathering(addresses, [*proofs, *notes, *back])
        furniture = design.run("margins", "furniture.html", tagged=False, leaves=leaves(gathering, self.chapters))

        binder = Binder(gathering, self.imprint)
        binder.link(Numerals(typeset(design.run("numerals", "numerals.html", tagged=False, text=SPECIMEN)), binder.pdf))
        binder.furnish(typeset(furniture), design.paper.shift, covers=bool(self.front))
        if self.front:
            binder.label_covers()
        book = binder.finish()
        return imposition.booklet(book, self.sheet, self.imprint) if self.sheet else book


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
    sheet = PAPERS[order.paper] if order.booklet else None
    if order.chapter:
        return Volume(design, edition.imprint(game, chapters[0].title), (), chapters, (), (), sheet)
    terms = (*index.entry_terms(publication, game.id), *(term for chapter in chapters for term in chapter.terms))
    back = design.run("back cover", "back.html", chapters=chapters)
    front = tuple(_front(edition, order, design, chapters))
    return Volume(design, edition.imprint(game), front, chapters, (back,), terms, sheet)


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
