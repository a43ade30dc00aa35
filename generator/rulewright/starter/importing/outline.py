"""Puts the pages in order, under sections: by MkDocs' nav, by Jekyll's `parent` and `nav_order`, or else by folder."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from math import inf
from unicodedata import normalize

from rulewright.pages.markdown.anchors import slug
from rulewright.starter.importing.folder import Note, SourceFolder, SourcePage, title_from_name

INDEX_NAMES = ("index", "readme", "home")
FIRST = re.compile(r"(?:intro|overview|preface|foreword|welcome|start|getting-started)")
LAST = re.compile(r"(?:appendi|resources|reference|bibliography|glossary|credits|licen[sc]e|changelog)")
ORDER_KEYS = ("nav_order", "order", "weight", "sidebar_position")
LINKED_NAME = re.compile(r"\]\(<?([^)#>]+)|\[\[([^\]|#]+)")


@dataclass(eq=False)
class NavSection:
    """`name` is what it is sorted by. Its `index` page introduces it, and comes first."""

    title: str
    name: str = ""
    index: SourcePage | None = None
    members: list["NavSection | SourcePage"] = field(default_factory=list)

    def pages(self) -> Iterator[SourcePage]:
        if self.index:
            yield self.index
        for member in self.members:
            yield from member.pages() if isinstance(member, NavSection) else [member]

    def below(self, name: str, title: str) -> "NavSection":
        """The section of this name within this one, which is added if it is new."""
        for member in self.members:
            if isinstance(member, NavSection) and member.name == name:
                return member
        self.members.append(section := NavSection(title, name))
        return section


def outline_of(folder: SourceFolder) -> NavSection:
    top = NavSection(folder.title)
    if isinstance(nav := folder.config.get("nav"), list):
        top.members = list(_from_nav(nav, folder, set()))
    listed = set(top.pages())
    rest = NavSection(folder.title)
    for page in folder.pages.values():
        if page not in listed:
            section = rest
            for name in _sections_above(page, folder):
                section = section.below(name, title_from_name(name))
            section.members.append(page)
    _find_indexes(rest)
    _sort(rest)
    if not listed:
        return rest
    folder.notes += [Note(page.path, "It was not in the nav, so it comes last.") for page in rest.pages()]
    top.members += rest.pages()
    return top


def _from_nav(items: list[object], folder: SourceFolder, seen: set[str]) -> Iterator[NavSection | SourcePage]:
    for item in items:
        for title, target in item.items() if isinstance(item, dict) else [("", item)]:
            path = normalize("NFC", posixpath.normpath(str(target)))
            if isinstance(target, list):
                yield NavSection(title, members=list(_from_nav(target, folder, seen)))
            elif path not in folder.pages:
                folder.notes.append(Note("", f'The nav\'s "{target}" is no page of the folder, so it was left out.'))
            elif path not in seen:
                seen.add(path)
                page = folder.pages[path]
                page.settings |= {"title": title} if title else {}
                yield page


def _sections_above(page: SourcePage, folder: SourceFolder) -> list[str]:
    """The names of the sections that a page is in, from the outermost."""
    if not page.setting("parent"):
        has_children = any(other.setting("parent") == page.title for other in folder.pages.values())
        return [] if has_children else [name.lstrip("_") for name in page.path.split("/")[:-1]]
    names = [name for name in (page.setting("grand_parent"), page.setting("parent")) if name]
    parents = {other.title: other.setting("parent") for other in folder.pages.values()}
    while (above := parents.get(names[0])) and above not in names:
        names.insert(0, above)
    return [name.strip("[]") for name in names]


def _find_indexes(section: NavSection) -> None:
    """A section's index is its index.md, or the page in it or beside it that has its name."""
    for inner in [member for member in section.members if isinstance(member, NavSection)]:
        inner.index = _take_page(section, (slug(inner.name),))
        _find_indexes(inner)
    for names in (INDEX_NAMES[:1], INDEX_NAMES[1:], (slug(section.title),)):
        section.index = section.index or _take_page(section, names)


def _take_page(section: NavSection, names: tuple[str, ...]) -> SourcePage | None:
    for member in section.members:
        if isinstance(member, SourcePage) and (slug(member.stem) in names or slug(member.title) in names):
            section.members.remove(member)
            return member
    return None


def _sort(section: NavSection) -> None:
    """By the number that the author gave, then as the index lists them, then by name."""
    linked = ["".join(match) for match in LINKED_NAME.findall(section.index.body if section.index else "")]
    listed = [slug(posixpath.splitext(posixpath.basename(name.strip("/ ")))[0].replace("%20", " ")) for name in linked]
    names = {member: slug(member.name if isinstance(member, NavSection) else member.stem) for member in section.members}
    is_contents = 2 * len(set(listed) & set(names.values())) >= len(names)

    def rank(member: NavSection | SourcePage) -> tuple[object, ...]:
        name = names[member]
        page = member.index if isinstance(member, NavSection) else member
        number = page.setting(*ORDER_KEYS) if page else ""
        place_in_contents = listed.index(name) if is_contents and name in listed else inf
        return (
            float(number) if re.fullmatch(r"-?\d+(\.\d+)?", number) else inf,
            -1 if name[0].isdigit() else place_in_contents,
            not FIRST.match(name),
            bool(LAST.match(name)),
            re.sub(r"\d+", lambda digits: digits[0].zfill(9), name),
        )

    section.members.sort(key=rank)
    for member in section.members:
        if isinstance(member, NavSection):
            _sort(member)
