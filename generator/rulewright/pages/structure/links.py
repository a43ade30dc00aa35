"""Checks the ordinary links between pages, and those to pictures and other files."""

import posixpath
from collections.abc import Iterable, Iterator, Mapping
from unicodedata import normalize
from urllib.parse import unquote, urlsplit

from rulewright.pages.slots import Chapter, PageLink
from rulewright.pages.structure.docs_folder import APP_PAGES, Docs, target_of
from rulewright.problems import Problem, suggestion


def link_problems(sources: Iterable[Chapter], chapters: Mapping[str, Chapter], docs: Docs) -> Iterator[Problem]:
    for chapter in sources:
        for link in chapter.links:
            if mistake := _mistake(link, chapter, chapters, docs):
                yield Problem(link.place, mistake)


def _mistake(link: PageLink, source: Chapter, chapters: Mapping[str, Chapter], docs: Docs) -> str | None:
    try:
        parts = urlsplit(link.target.strip("<>"))
    except ValueError:
        return f'"{link.target}" is not an address.'
    if parts.scheme or parts.netloc:
        is_printed = link.picture and source.game and parts.scheme != "data"
        return "A book cannot print a picture from the web. Save a copy in the docs folder." if is_printed else None
    if parts.path.startswith("/"):
        return f'"{link.target}" would break under a sub-path. Write it relative to this file.'
    path = target_of(parts.path, source.path) or source.path
    if path in docs.files:
        is_printed = link.picture and source.game and not docs.holds(path)
        return f'"{parts.path}" is a link to outside the docs folder, where a book cannot read.' if is_printed else None
    if link.picture or (path not in chapters and path.removesuffix(".md") not in APP_PAGES):
        folder = posixpath.dirname(source.path) or "."
        known = [posixpath.relpath(other, folder) for other in (*([] if link.picture else chapters), *docs.files)]
        return f'There is no "{parts.path}".{suggestion(parts.path, known)}'
    return _page_mistake(link, chapters[path], normalize("NFC", unquote(parts.fragment))) if path in chapters else None


def _page_mistake(link: PageLink, target: Chapter, anchor: str) -> str | None:
    if anchor and anchor not in target.anchors and target.whole:
        return f'{target.path} has no section "#{anchor}".{suggestion(anchor, target.anchors)}'
    if not link.secret and (target.gm or target.anchors.get(anchor)):
        return f'"{link.target}" is for the GM only, but players read this. Put it in [[gm]].'
    return None
