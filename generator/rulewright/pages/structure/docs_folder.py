"""The files in the docs folder, and the addresses by which chapters name them."""

import posixpath
from collections.abc import Iterator
from unicodedata import normalize
from urllib.parse import quote, unquote

from rulewright.pages.model import relative_url, split_address, url_of
from rulewright.problems import Place, Problem
from rulewright.source.library import Library
from rulewright.source.reading.files import label, visible_files

# The pages that the site makes itself. A project may write the opening of the last.
APP_PAGES = ("roll", "lab", "downloads")
OTHER_MARKDOWN = (".md", ".markdown", ".mdown", ".mkdn", ".mkd")


class Docs:
    """Paths are relative to the docs folder. `files` are all but the `pages`."""

    def __init__(self, library: Library) -> None:
        self.library = library
        paths = [path.relative_to(library.docs).as_posix() for path in visible_files(library.docs)]
        self.pages = [path for path in paths if path.endswith(".md")]
        self.files = frozenset(paths).difference(self.pages)

    def holds(self, path: str) -> bool:
        return (self.library.docs / path).resolve().is_relative_to(self.library.docs.resolve())

    def from_chapter(self, address: str, chapter: str) -> str:
        """An address in HTML as Markdown would have it, if it names a file only when read from the chapter's page."""
        from_page = target_of(address, url_of(chapter))
        if from_page not in self.files or target_of(address, chapter) in self.files:
            return address
        return quote(relative_url(str(from_page), posixpath.dirname(chapter))) + split_address(address)[1]

    def problems(self) -> Iterator[Problem]:
        """Files that the site would lose."""
        owners = {f"{app}/": "an app of the site's own" for app in APP_PAGES[:-1]}
        for path in self.pages:
            if (owner := owners.setdefault(url_of(path), path)) != path:
                yield self._problem(path, f'This page would have the address "/{url_of(path)}" of {owner}. Rename it.')
        for path in self.files:
            if path.lower().endswith(OTHER_MARKDOWN):
                yield self._problem(path, 'A page\'s name ends in ".md". Rename it.')

    def _problem(self, path: str, message: str) -> Problem:
        return Problem(Place(label(self.library.docs / path, self.library.root)), message)


def target_of(address: str, chapter: str) -> str | None:
    """The path that a relative address in a chapter leads to."""
    path = unquote(split_address(address.strip("<>"))[0])
    return posixpath.normpath(posixpath.join(posixpath.dirname(chapter), path)) if path else None


def written_address(address: str, chapter: str) -> str:
    """Markdown's own links are rewritten only if they name a file, so those to the apps are rewritten here."""
    path, rest = split_address(address)
    if (app := target_of(path, chapter)) in APP_PAGES:
        return relative_url(f"{app}/", url_of(chapter)) + rest
    return path + normalize("NFC", rest)
