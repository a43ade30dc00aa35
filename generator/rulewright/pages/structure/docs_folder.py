"""The files in the docs folder, and the addresses by which chapters name them."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from unicodedata import normalize
from urllib.parse import quote, unquote

from rulewright.pages.model import relative_url, split_address, url_of
from rulewright.problems import Place, Problem
from rulewright.source.library import Library
from rulewright.source.reading.files import is_inside, label, visible_files

# The pages that the site makes itself. A project may write the opening of the last.
APP_PAGES = ("roll", "lab", "downloads")
OTHER_MARKDOWN = (".md", ".markdown", ".mdown", ".mkdn", ".mkd")
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".svg", ".bmp")


class Docs:
    """Paths are relative to the docs folder. `files` are all but the `pages`.

    A Mac may save an accent apart from its letter. A page's path has them joined, and any other file keeps its own.
    """

    def __init__(self, library: Library) -> None:
        self.library = library
        paths = [path.relative_to(library.docs).as_posix() for path in visible_files(library.docs)]
        self._on_disk = {normalize("NFC", path): path for path in paths}
        self.pages = [path for path in self._on_disk if path.endswith(".md")]
        self.files = frozenset(path for path in paths if not path.endswith(".md"))

    def file(self, page: str) -> Path:
        return self.library.docs / self._on_disk[page]

    def as_on_disk(self, address: str, chapter: str) -> str:
        """An address in a chapter, with its accents as the path that it leads to has them."""
        if unquote(address).isascii():
            return address
        path, rest = split_address(address)
        joined = normalize("NFC", target_of(path, chapter) or "")
        target = joined if joined.endswith(".md") else self._on_disk.get(joined)
        if target and target != target_of(path, chapter):
            path = quote(posixpath.relpath(target, posixpath.dirname(chapter) or "."))
        return path + (normalize("NFC", rest) if rest.startswith("#") else rest)

    def named(self, name: str, chapter: str) -> str | None:
        """The page or file that Obsidian would find by this name: of several, the nearest to the chapter."""
        steps = _loose_steps(name if name.lower().endswith(".md") else f"{name}.md")
        found = self._ending_in(steps) or self._ending_in(_loose_steps(name))
        folder = posixpath.dirname(chapter)
        return min(found, key=lambda path: (posixpath.relpath(path, folder or ".").count("/"), path), default=None)

    def _ending_in(self, steps: tuple[str, ...]) -> list[str]:
        return [path for path in self._by_name.get(steps[-1:], ()) if _loose_steps(path)[-len(steps) :] == steps]

    @cached_property
    def _by_name(self) -> dict[tuple[str, ...], list[str]]:
        by_name = defaultdict(list)
        for path in (*self.pages, *self.files):
            by_name[_loose_steps(path)[-1:]].append(path)
        return by_name

    def holds(self, path: str) -> bool:
        return is_inside(self.library.docs / path, self.library.docs)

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
    return address


def _loose_steps(path: str) -> tuple[str, ...]:
    """The names in a path, such that "Core Rules.md" and "core-rules.md" are the same."""
    steps = (step for step in normalize("NFC", path).casefold().split("/") if step.strip("."))
    return tuple(re.sub(r"[^\w.]|_", "", step) for step in steps)
