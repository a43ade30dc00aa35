"""The navigation, which is also each book's order of chapters."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from rulewright.pages.structure.docs_folder import APP_PAGES
from rulewright.problems import Place, Problem, suggestion
from rulewright.source.library import Library, NavItem
from rulewright.source.reading.files import label


def paths_in(nav: Sequence[NavItem]) -> list[str]:
    return list(dict.fromkeys(item.path for top in nav for item in top.walk() if item.path))


def default_nav(paths: Collection[str], library: Library) -> tuple[NavItem, ...]:
    """Without a nav in mkdocs.yml, each folder is a section, in the order of its file names."""
    ordered = sorted(paths, key=lambda path: (path.rpartition("/")[0], not path.endswith("index.md"), path))
    nav: list[NavItem] = []
    for folder, members in groupby(ordered, lambda path: path.rpartition("/")[0].partition("/")[0]):
        items = tuple(NavItem(None, path) for path in members)
        title = library.games[folder].title if folder in library.games else folder.capitalize()
        nav += [NavItem(title, children=items)] if folder else items
    return tuple(nav)


def nav_problems(nav: Sequence[NavItem], paths: Collection[str], library: Library) -> Iterator[Problem]:
    listed = set(paths_in(nav))
    for path in paths:
        if path not in listed and path.partition("/")[0] in library.games:
            place = Place(label(library.docs / path, library.root))
            yield Problem(place, f'This chapter is missing from the nav in mkdocs.yml. Add the line "- {path}".')
    for item in (item for top in nav for item in top.walk()):
        named = item.path
        if (
            named
            and named not in paths
            and "://" not in named
            and named.removesuffix(".md").strip("/") not in APP_PAGES
        ):
            yield Problem(item.place, f'nav: There is no "{named}" in {library.docs.name}/.{suggestion(named, paths)}')


def without(nav: Sequence[NavItem], dropped: Collection[str]) -> tuple[NavItem, ...]:
    kept = (replace(item, children=without(item.children, dropped)) for item in nav if item.path not in dropped)
    return tuple(item for item in kept if item.path or item.children)


def with_page(nav: Sequence[NavItem], path: str, after: str | None, section: str) -> tuple[NavItem, ...]:
    """The nav with one more page: after another or, failing that, in a section of its own."""
    if after is None:
        return (*nav, NavItem(section, children=(NavItem(None, path),)))
    items: list[NavItem] = []
    for item in nav:
        items.append(replace(item, children=with_page(item.children, path, after, section)))
        if item.path == after:
            items.append(NavItem(None, path))
    return tuple(items)
