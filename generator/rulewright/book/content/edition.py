"""A library's pages as paper shows them, made once for all the PDFs that need them."""

from functools import cached_property

from rulewright.book.layout.model import Metadata
from rulewright.pages import publish
from rulewright.pages.markdown import to_html
from rulewright.pages.model import Page, Publication
from rulewright.source import for_players
from rulewright.source.library import Game, Library


class Edition:
    def __init__(self, library: Library) -> None:
        self.library = library
        self._html: dict[str, str] = {}

    @cached_property
    def publication(self) -> Publication:
        return publish(self.library, paper=True)

    @cached_property
    def players(self) -> "Edition":
        return self if self.library.edition == "player" else Edition(for_players(self.library))

    def html(self, page: Page) -> str:
        if page.markdown not in self._html:
            self._html[page.markdown] = to_html(page)
        return self._html[page.markdown]

    def metadata(self, game: Game, part: str = "") -> Metadata:
        return Metadata(f"{game.title}: {part}" if part else game.title, " ".join(game.credits), game.tagline)
