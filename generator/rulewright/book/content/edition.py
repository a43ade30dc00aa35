"""A library's pages as paper shows them, made once for all the PDFs that need them."""

from functools import cached_property

from lxml.html import HtmlElement

from dicewright.language import _
from rulewright.book.content import house_marks, prose
from rulewright.book.layout.markup import parsed
from rulewright.book.layout.model import Metadata
from rulewright.pages import publish
from rulewright.pages.markdown import to_html
from rulewright.pages.model import Page, Publication
from rulewright.pages.parallel_forecasts import ParallelForecasts
from rulewright.source import for_players
from rulewright.source.library import Game, Library
from rulewright.workers import Workers


class Edition:
    """The GM's edition of a library, or the players'."""

    def __init__(self, library: Library, workers: Workers) -> None:
        self.library = library
        self.forecasts = ParallelForecasts(library, workers)
        self._workers = workers
        self._html: dict[Page, str] = {}

    @cached_property
    def publication(self) -> Publication:
        return publish(self.library, paper=True)

    @cached_property
    def players(self) -> "Edition":
        return self if self.library.edition == "player" else Edition(for_players(self.library), self._workers)

    def tree(self, page: Page) -> HtmlElement:
        """A new copy of a page's HTML."""
        if page not in self._html:
            self.forecasts.wait_for(page)
            self._html[page] = to_html(page)
        return self.on_paper(self._html[page])

    def on_paper(self, html: str) -> HtmlElement:
        tree = parsed(html)
        prose.tidy(tree)
        house_marks.merge_repeated(tree)
        return tree

    def metadata(self, game: Game, part: str = "") -> Metadata:
        title = _("{game}: {part}").format(game=game.title, part=part) if part else game.title
        return Metadata(title, game.author or " ".join(game.credits), game.tagline, self.library.language.code)
