"""Decides which chapter each page becomes, and where each file goes."""

import posixpath
import re
from dataclasses import dataclass, field
from statistics import median

from rulewright.pages.markdown.anchors import slug, unused_id
from rulewright.pages.model import url_of
from rulewright.starter.importing.folder import Note, SourceFolder, SourcePage
from rulewright.starter.importing.outline import NavSection

# So many short pages, such as one for each monster, make one chapter. In a book, each would open a chapter of its own.
MANY_PAGES = 10
SHORT_PAGE = 1_500
# Two pages' footnotes and link labels could have the same names.
HAS_LABELS = re.compile(r"^ *\[[^\]]+\]:", re.MULTILINE)

Nav = list["str | dict[str, Nav]"]


@dataclass
class PlannedChapter:
    """`path` is within the docs folder. The `gathered` pages are its sections, by their headings' ids."""

    path: str
    title: str
    page: SourcePage | None
    secret: bool
    gathered: dict[str, SourcePage] = field(default_factory=dict)


class ChapterPlan:
    """`places` gives each page's chapter, and its section's id if it has been gathered into one."""

    def __init__(
        self, folder: SourceFolder, outline: NavSection, game: str, secret: set[SourcePage], *, gather: bool
    ) -> None:
        self._game = game
        self._secret = secret
        self._gathers = gather
        self._taken: set[str] = set()
        self.notes: list[Note] = []
        self.chapters: list[PlannedChapter] = []
        self.places: dict[SourcePage, tuple[str, str]] = {}
        self.nav = self._section(outline, is_top=True)
        self.files = {name: f"{game}/{self._free_path(name)}" for name in folder.files}

    def _section(self, section: NavSection, *, is_top: bool = False) -> Nav:
        pages = [member for member in section.members if isinstance(member, SourcePage)]
        if not is_top and len(pages) == len(section.members) and self._make_one_chapter(section, pages):
            return [self._gather(section, pages)]
        index = section.index
        is_bare = index is not None and index.heading is not None and not index.body[index.heading.end() :].strip()
        nav: Nav = []
        if index and not (is_bare and len(list(section.pages())) > 1):
            nav.append(self._add(index, "index.md" if is_top else index.path, index.title).path)
        for member in section.members:
            if isinstance(member, NavSection):
                nav += self._section(member)
            else:
                nav.append(self._add(member, member.path, member.title).path)
        if index and index not in self.places:
            self.places[index] = self.places[next(page for page in section.pages() if page is not index)]
        # A section of nothing but sections, or of one chapter, is no part of a book.
        is_part = not is_top and len(nav) > 1 and bool(pages or index)
        return [{section.title: nav}] if is_part else nav

    def _make_one_chapter(self, section: NavSection, pages: list[SourcePage]) -> bool:
        everything = list(section.pages())
        return (
            self._gathers
            and len(pages) >= MANY_PAGES
            and median(len(page.body) for page in pages) < SHORT_PAGE
            and len({page in self._secret for page in everything}) == 1
            and not any(HAS_LABELS.search(page.body) for page in everything)
        )

    def _gather(self, section: NavSection, pages: list[SourcePage]) -> str:
        folder = posixpath.commonpath([posixpath.dirname(page.path) for page in pages])
        chapter = self._add(section.index, f"{folder or section.title}.md", section.title)
        chapter.secret = pages[0] in self._secret
        ids = {slug(section.title)}
        for page in pages:
            anchor = unused_id(slug(page.title), ids)
            chapter.gathered[anchor] = page
            self.places[page] = (chapter.path, anchor)
        self.notes.append(Note(folder, f"Its {len(pages)} short pages are now the sections of {chapter.path}."))
        return chapter.path

    def _add(self, page: SourcePage | None, path: str, title: str) -> PlannedChapter:
        stem = posixpath.splitext(path)[0]
        chapter = PlannedChapter(f"{self._game}/{self._free_path(f'{stem}.md')}", title, page, page in self._secret)
        self.chapters.append(chapter)
        if page:
            self.places[page] = (chapter.path, "")
        return chapter

    def _free_path(self, path: str) -> str:
        """The path in small letters and hyphens, with a number if its address is taken."""
        stem, suffix = posixpath.splitext(path)
        stem = "/".join(slug(name) for name in stem.split("/"))
        suffix = suffix.lower()
        free = stem + suffix
        number = 1
        while (url_of(free) if suffix == ".md" else free) in self._taken:
            number += 1
            free = f"{stem}-{number}{suffix}"
        self._taken.add(url_of(free) if suffix == ".md" else free)
        return free
