"""Finds a book's parts: the sections of the navigation that divide a game's chapters."""

from collections.abc import Collection, Iterator, Sequence

from rulewright.source.library import NavItem


def part_titles(nav: Sequence[NavItem], paths: Collection[str]) -> dict[str, str]:
    """The title of the part that each chapter is in, if it is in one. A section that holds them all is no part."""
    items = [item for item in nav if any(_chapters_in(item, paths))]
    if len(items) == 1:
        return part_titles(items[0].children, paths)
    return {path: item.title for item in items if item.children and item.title for path in _chapters_in(item, paths)}


def _chapters_in(item: NavItem, paths: Collection[str]) -> Iterator[str]:
    return (each.path for each in item.walk() if each.path and each.path in paths)
