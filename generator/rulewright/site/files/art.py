"""The book's cover and chapter banners, as files for the site. Only those that this edition shows are written."""

from base64 import b64encode
from mimetypes import guess_type
from pathlib import Path
from urllib.parse import unquote

from lxml import etree

from rulewright.cache import revision
from rulewright.pages.art import Drawings, picture_links, plain_covers
from rulewright.pages.model import Page, Publication
from rulewright.pictures import scaled
from rulewright.site.content.pictures import as_webp
from rulewright.source.library import Game
from rulewright.source.reading.files import is_inside

FOLDER = "assets/art"
# In pixels: twice the most that a page shows of a picture, for sharp screens.
LARGEST = (800, 1100)


class SiteArt:
    """`covers` and `first_banners` are addresses by game, and `banners` by a chapter's path. Some may be missing."""

    def __init__(self, publication: Publication) -> None:
        self.covers: dict[str, str] = {}
        self.first_banners: dict[str, str] = {}
        self.banners: dict[str, str] = {}
        self._publication = publication
        self._files: dict[str, bytes] = {}
        for game in publication.library.games.values():
            drawings = Drawings.of(publication.library, game)
            if cover := self._plain_cover(game, drawings) or self._drawn(game, drawings, "cover.svg", back=False):
                self.covers[game.id] = cover
            chapters = [page for page in publication.chapters(game.id) if "part_of" not in page.meta]
            for number, chapter in enumerate(chapters, 1):
                self._add_banner(game, drawings, chapter, number)

    def write(self, site: Path) -> None:
        (site / FOLDER).mkdir(parents=True, exist_ok=True)
        for address, content in self._files.items():
            (site / address).write_bytes(content)

    def _add_banner(self, game: Game, drawings: Drawings, chapter: Page, number: int) -> None:
        if banner := self._drawn(game, drawings, "banner.svg", number=number):
            self.banners[chapter.path] = banner
            if not chapter.gm:
                self.first_banners.setdefault(game.id, banner)

    def _plain_cover(self, game: Game, drawings: Drawings) -> str | None:
        path = plain_covers(game).get("cover")
        if path is None:
            return None
        try:
            return self._add(as_webp(self._picture(game, path)), ".webp")
        except OSError as error:
            raise drawings.refusal(path.name, str(error.strerror or error)) from None

    def _drawn(self, game: Game, drawings: Drawings, name: str, **values: object) -> str | None:
        drawing = drawings.draw(name, **values)
        if drawing is None:
            return None
        # A browser lets a picture load no other file, so those that it shows go inside it.
        for image, attribute in picture_links(drawing):
            address = image.get(attribute, "")
            if address.startswith("data:"):
                continue
            try:
                content = self._picture(game, self._file_at(game, address))
            except OSError as error:
                raise drawings.refusal(name, f'"{address}": {error.strerror or error}') from None
            image.set(attribute, f"data:{guess_type(address)[0]};base64,{b64encode(content).decode()}")
        return self._add(etree.tostring(drawing), ".svg")

    def _file_at(self, game: Game, address: str) -> Path:
        """As in the book, an address starts from the templates folder, and ../docs is the docs folder."""
        name = unquote(address)
        if name.startswith("../docs/"):
            return self._publication.library.docs / name.removeprefix("../docs/")
        return game.folder / "templates" / name

    def _picture(self, game: Game, path: Path) -> bytes:
        folders = (game.folder / "templates", self._publication.library.docs)
        if not any(is_inside(path, folder) for folder in folders):
            raise PermissionError("it is outside the docs folder and the game's templates folder")
        return scaled(path.read_bytes(), LARGEST)

    def _add(self, content: bytes, suffix: str) -> str:
        address = f"{FOLDER}/{revision(content)[:10]}{suffix}"
        self._files[address] = content
        return address
