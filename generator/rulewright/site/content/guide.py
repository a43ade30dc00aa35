"""The ways into a site: its home page, its downloads, and where each game's readers start."""

from collections.abc import Iterator
from dataclasses import dataclass

from dicewright.language import _
from rulewright.pages.model import Page, Publication
from rulewright.site.request import Pdf, SiteRequest
from rulewright.site.search import MANUAL
from rulewright.source.library import Game, NavItem

HOME = "index.md"
DOWNLOADS = "downloads.md"


@dataclass(frozen=True)
class GameGuide:
    """A game's pages for each kind of visitor. `front` is None only for a game without chapters."""

    game: Game
    front: Page | None
    player: Page | None
    gm: Page | None
    reference: Page | None
    pdfs: tuple[Pdf, ...]


class Guide:
    """The publication's pages and navigation, with the site's own pages added."""

    def __init__(self, request: SiteRequest) -> None:
        self.publication = publication = request.publication
        self.games = {
            game.id: _game_guide(game, publication, request.pdfs) for game in publication.library.games.values()
        }
        added = [page for page in _own_pages(request) if all(page.url != other.url for other in publication.pages)]
        self.pages = (*publication.pages, *added)
        self.nav = (*publication.nav, *(NavItem(page.title, page.path) for page in added if page.path != HOME))

    def search_collections(self, page: Page) -> list[dict[str, object]]:
        """What the search box on a page looks through. The manual is searched only from its own pages."""
        games = self.publication.library.games.values()
        collections = [
            {"id": game.id, "title": game.title, "own": game.id == page.game, "game": True} for game in games
        ]
        if page.game is None and page.url and page.path != DOWNLOADS:
            tops = (top for top in self.nav if any(item.path == page.path for item in top.walk()))
            title = next((top.title for top in tops if top.children), self.publication.library.site_name)
            collections.append({"id": MANUAL, "title": title, "own": True, "game": False})
        return collections


def _own_pages(request: SiteRequest) -> Iterator[Page]:
    yield Page(HOME, None, request.publication.library.site_name, lambda: "", gm=False, meta={})
    if request.pdfs:
        yield Page(DOWNLOADS, None, _("Downloads"), lambda: "", gm=False, meta={})


def _game_guide(game: Game, publication: Publication, pdfs: tuple[Pdf, ...]) -> GameGuide:
    chapters = publication.chapters(game.id)
    by_role = {page.meta.get("role"): page for page in reversed(chapters)}
    front = next(iter(chapters), None)
    for_gm = by_role.get("gm") or next((page for page in chapters if page.gm), by_role.get("adventure"))
    return GameGuide(
        game,
        front,
        player=by_role.get("start", front),
        gm=for_gm if publication.library.edition == "gm" else None,
        reference=by_role.get("reference"),
        pdfs=tuple(pdf for pdf in pdfs if pdf.game == game.id),
    )
