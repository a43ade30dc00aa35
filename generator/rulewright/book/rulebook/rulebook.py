"""A book, or one chapter of it: its jobs, and how their pages are bound."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice

from dicewright.language import _
from rulewright.book.content.design import Design
from rulewright.book.layout.groups import JobGroup, following
from rulewright.book.layout.model import Fit, Layout, Metadata, Typeset
from rulewright.book.layout.pagination import Pagination
from rulewright.book.pdf import imposition
from rulewright.book.pdf.binding import Binder
from rulewright.book.pdf.page_numbers import PageNumberFont, letters_needed
from rulewright.book.rulebook import index
from rulewright.book.rulebook.chapters import Chapter
from rulewright.book.rulebook.margins import page_margins
from rulewright.book.rulebook.page_references import PageReferences

NO_STRAY_INDEX_PAGE = Fit(smallest=0.94)


@dataclass(frozen=True)
class Ending:
    """How a book ends: with pages for notes up to a `multiple`, and then a back cover, a blank page or nothing."""

    multiple: int = 1
    cover: bool = False
    blank_page: bool = False


@dataclass(frozen=True)
class Rulebook:
    """`groups` are its `front` pages, then its chapters, and then any back cover.

    `entries` and `glossary` are the targets that its text names in passing. With no `terms`, it has no index.
    """

    design: Design
    metadata: Metadata
    groups: tuple[JobGroup, ...]
    front: int
    chapters: tuple[Chapter, ...]
    entries: tuple[str, ...]
    glossary: tuple[str, ...]
    terms: tuple[index.Term, ...]
    ending: Ending
    booklet: imposition.Booklet | None

    def bind(self, layouts: Sequence[Layout], typeset: Typeset) -> bytes:
        """`layouts` are those of the groups. The index and the margins can only be laid out now."""
        pagination = self._paginated(layouts, typeset)
        binder = Binder(pagination, self.metadata)
        references = PageReferences(pagination, frozenset(self.entries), frozenset(self.glossary))
        binder.link(self._number_font(binder, typeset), references.is_numbered)
        binder.join_shared_pages()
        binder.add_margins(self._margins(pagination, typeset), self.design.paper.shift, self._bare(pagination.pages))
        if self.ending.cover:
            binder.label_covers(_("Cover"), _("Back cover"))
        book = binder.finish()
        return imposition.booklet(book, self.booklet, self.metadata) if self.booklet else book

    def _paginated(self, layouts: Sequence[Layout], typeset: Typeset) -> Pagination:
        addresses = [""] * self.front
        body = list(layouts[: self.front])
        remaining = iter(layouts[self.front :])
        for chapter in self.chapters:
            # Left-hand pages have even numbers.
            if chapter.starts_spread and body and Pagination((), body).pages % 2 == 0:
                body.append(self._notes(typeset))
                addresses.append("")
            body += islice(remaining, len(chapter.jobs))
            addresses += [chapter.address] * len(chapter.jobs)
        last = list(remaining)
        if self.terms:
            body.append(self._index(Pagination(addresses, body), typeset))
            addresses = [*addresses, index.ADDRESS]
        if self.ending.blank_page:
            last.append(typeset(self.design.job("blank page", "page.html")))
        for _page in range(-Pagination((), [*body, *last]).pages % self.ending.multiple):
            body.append(self._notes(typeset))
        return Pagination(addresses, [*body, *last])

    def _notes(self, typeset: Typeset) -> Layout:
        return typeset(self.design.job("notes", "notes.html"))

    def _index(self, pagination: Pagination, typeset: Typeset) -> Layout:
        citing = {chapter.address for chapter in self.chapters if chapter.role != "glossary"}
        letters = index.letters(self.terms, pagination, citing, self.metadata.language)
        job = self.design.job("index", "index.html", fit=NO_STRAY_INDEX_PAGE, letters=letters)
        if self.chapters[-1].own_last_page:
            return typeset(job)
        return following(pagination.layouts[-1], job, self.design.paper, typeset)

    def _number_font(self, binder: Binder, typeset: Typeset) -> PageNumberFont:
        letters = letters_needed(self.design.page_prefix)
        job = self.design.job("digits", "digits.html", tagged=False, text=letters)
        # The game's own style could put other letters on the page.
        return PageNumberFont(typeset(replace(job, css=job.css[:1])), letters, binder.pdf)

    def _margins(self, pagination: Pagination, typeset: Typeset) -> Layout:
        folds = self.booklet.first_pages(pagination.pages) if self.booklet else []
        pages = page_margins(pagination, self.chapters)
        return typeset(self.design.job("margins", "margins.html", tagged=False, pages=pages, folds=folds))

    def _bare(self, pages: int) -> list[int]:
        """The pages that are not moved, and have nothing in their margins."""
        if self.ending.cover:
            return [1, pages]
        return [pages] if self.ending.blank_page else []
