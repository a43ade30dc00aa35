"""What the site and the book are made from."""

import posixpath
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from dicewright.data.gamedata import PlainGame
from rulewright.pages.calls.postponing import Work, postponing
from rulewright.problems import Problem
from rulewright.source.library import Library, NavItem

RELATIVE_PATH = re.compile(r"(?!/|[A-Za-z][\w+.-]*:)[^?#]*")


@dataclass(frozen=True)
class RenderOptions:
    """What Markdown's HTML depends on besides its text. Only a `game` has tappable dice.

    `abbreviations` pair each one with its meaning. `quotes` are the language's outer and inner marks, and `words`
    the revision of its catalog.
    """

    game: str | None = None
    paper: bool = False
    abbreviations: tuple[tuple[str, str], ...] = ()
    quotes: tuple[str, ...] = ("“", "”", "‘", "’")
    words: str = ""


@dataclass(frozen=True, eq=False)
class Page:
    """A finished Markdown page. `path` is relative to the docs folder, and `game` is None outside the games."""

    path: str
    game: str | None
    title: str
    write: Callable[[], str] = field(repr=False)
    gm: bool
    meta: Mapping[str, str]
    options: RenderOptions = field(default_factory=RenderOptions)
    _written: list[str] = field(default_factory=list, init=False, repr=False)

    @property
    def markdown(self) -> str:
        """Written when it is first read, since a forecast in it may take seconds and a PDF may need one chapter."""
        if not self._written:
            self._written.append(self.write())
        return self._written[0]

    def unplayed_forecasts(self) -> list[Work]:
        """The work that writing it would have to wait for. If there is none, it is written now."""
        if self._written:
            return []
        with postponing() as forecasts:
            markdown = self.write()
        if not forecasts:
            self._written.append(markdown)
        return forecasts

    @property
    def url(self) -> str:
        return url_of(self.path)


@dataclass(frozen=True)
class Listing:
    """Where an entry is printed, its one line of plain text, and the paths of the pages that link to it."""

    page: str
    anchor: str
    line: str
    used_in: tuple[str, ...]

    @property
    def url(self) -> str:
        return f"{url_of(self.page)}#{self.anchor}"


@dataclass(frozen=True)
class Publication:
    """All pages in reading order, for the screen or for paper. `listings` is by game, then by entry.

    `aids` are the GM's pages in each game's templates folder, such as the screen. They are in no book and on no site.
    `withheld` are the files in the docs folder that the player edition leaves out. `pictures` are by game, then by
    entry, as `Library.file_at` takes them.
    """

    library: Library
    pages: tuple[Page, ...]
    nav: tuple[NavItem, ...]
    listings: Mapping[str, Mapping[str, Listing]]
    data: Mapping[str, PlainGame]
    problems: tuple[Problem, ...]
    aids: Mapping[str, Mapping[str, Page]]
    withheld: frozenset[str] = frozenset()
    pictures: Mapping[str, Mapping[str, str]] = field(default_factory=dict)

    @cached_property
    def by_path(self) -> dict[str, Page]:
        return {page.path: page for page in self.pages}

    def chapters(self, game: str) -> list[Page]:
        return [page for page in self.pages if page.game == game]


def url_of(path: str) -> str:
    """A page's address from the site's root: `force9/combat.md` is `force9/combat/`."""
    folder, _, name = path.removesuffix(".md").rpartition("/")
    parts = [folder, "" if name in ("index", "README") else name]
    return "".join(f"{part}/" for part in parts if part)


def relative_url(target: str, page_url: str) -> str:
    """An address from the site's root, as a link on the page at `page_url`."""
    path = posixpath.relpath(f"/{target}", f"/{page_url}")
    return f"{path}/" if target.endswith("/") or not target else path


def site_address(address: str, path: str) -> str | None:
    """A file's address as the chapter at `path` writes it, as one on that chapter's page. Others need no change."""
    file, rest = split_address(address)
    if not posixpath.splitext(file)[1]:
        return None
    target = posixpath.normpath(posixpath.join(posixpath.dirname(path), file))
    return relative_url(url_of(target) if target.endswith(".md") else target, url_of(path)) + rest


def split_address(address: str) -> tuple[str, str]:
    """The path of a relative address, and its query and fragment. Any other address has no path."""
    match = RELATIVE_PATH.match(address)
    return (match[0], address[match.end() :]) if match else ("", address)
