"""The first pass: reads every page, gives the entries their homes and finds every mistake. It writes no HTML."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from rulewright.pages import diagrams
from rulewright.pages.calls.rules import Rules, rules_of
from rulewright.pages.calls.tappable import tappable_problems
from rulewright.pages.chapters.front_matter import read_front_matter
from rulewright.pages.chapters.prose_check import prose_problems
from rulewright.pages.chapters.reader import ChapterReader
from rulewright.pages.chapters.source_text import SourceText
from rulewright.pages.chapters.syntax import addresses_in
from rulewright.pages.chapters.wiki_links import wiki_names_in
from rulewright.pages.entries.custom_stats import template_problems
from rulewright.pages.entries.pictures import find_pictures
from rulewright.pages.slots import Chapter
from rulewright.pages.structure.docs_folder import Docs, target_of
from rulewright.pages.structure.homes import Home, find_homes, overflow_chapter, secrecy_problems
from rulewright.pages.structure.links import link_problems
from rulewright.pages.structure.navigation import default_nav, nav_problems, paths_in, with_page, without
from rulewright.problems import Place, Problem, SourceError, collecting
from rulewright.source.library import Game, Library, NavItem
from rulewright.source.reading.files import label, read_text, visible_files
from rulewright.source.rules.importing import reporting_rules_exceptions


@dataclass(frozen=True)
class PagesDraft:
    """`chapters` are in reading order. `rules`, `homes` and `pictures` are by game."""

    chapters: list[Chapter]
    aids: list[Chapter]
    nav: tuple[NavItem, ...]
    rules: dict[str, Rules]
    homes: dict[str, dict[str, Home]]
    pictures: dict[str, dict[str, str]]
    withheld: frozenset[str]
    problems: list[Problem]


@reporting_rules_exceptions()
def draft(library: Library, *, paper: bool = False) -> PagesDraft:
    reader = _Reader(library, paper)
    docs = reader.docs
    problems = reader.problems
    nav = library.nav or default_nav(docs.pages, library)
    problems += [*docs.problems(), *nav_problems(nav, dict.fromkeys(docs.pages), library)]
    chapters = _in_order({path: reader.chapter(docs.file(path), path) for path in docs.pages}, nav)
    aids = [aid for game in library.games.values() for aid in reader.aids(game)]
    if library.edition == "player":
        nav = without(nav, [path for path, chapter in chapters.items() if chapter.gm])
        chapters = {path: chapter for path, chapter in chapters.items() if not chapter.gm}
        aids = []
    homes = {}
    for name, game in library.games.items():
        own = [chapter for chapter in chapters.values() if chapter.game == name]
        homes[name] = find_homes(game, own)
        problems += [*secrecy_problems(game, homes[name]), *_game_problems(game, reader.rules[name], library)]
        if overflow := overflow_chapter(game, own, homes[name]):
            chapters[overflow.path] = overflow
            nav = with_page(nav, overflow.path, own[-1].path if own else None, game.title)
        for entry_id, home in homes[name].items():
            entry = game.entries[entry_id]
            home.chapter.anchors[entry.anchor] = home.slot.secret or entry.gm
    problems += link_problems([*chapters.values(), *aids], chapters, docs)
    in_order = list(_in_order(chapters, nav).values())
    pictures = {name: find_pictures(game, docs, problems) for name, game in library.games.items()}
    withheld = reader.withheld(in_order).difference(*(paths.values() for paths in pictures.values()))
    return PagesDraft(in_order, aids, nav, reader.rules, homes, pictures, withheld, sorted(set(problems)))


def _in_order(chapters: dict[str, Chapter], nav: tuple[NavItem, ...]) -> dict[str, Chapter]:
    return {path: chapters[path] for path in (*paths_in(nav), *chapters) if path in chapters}


class _Reader:
    def __init__(self, library: Library, paper: bool) -> None:
        self.library = library
        self.paper = paper
        self.for_gm = library.edition == "gm"
        self.docs = Docs(library)
        self.problems = list(library.problems)
        self.rules = {name: rules_of(game) for name, game in library.games.items()}
        self.texts: list[tuple[str, str]] = []

    def chapter(self, file: Path, path: str, *, gm: bool = False) -> Chapter:
        folder = path.partition("/")[0]
        rules = self.rules.get(folder)
        chapter = Chapter(path, rules.game.id if rules else None, label(file, self.library.root))
        if folder in self.library.unread:
            chapter.whole = False
            return chapter
        try:
            text = read_text(file, chapter.file)
        except SourceError as error:
            self.problems += error.problems
            chapter.whole = False
            return chapter
        self.texts.append((path, text))
        front = read_front_matter(text, chapter.file, self.library, self.problems)
        chapter.meta = front.settings | ({"gm": "true"} if gm else {})
        if self.for_gm or not chapter.gm:
            source = SourceText(chapter.file, text, front.end, self.problems)
            ChapterReader(chapter, source, rules, self.docs, paper=self.paper).read(for_gm=self.for_gm)
        return chapter

    def aids(self, game: Game) -> list[Chapter]:
        files = (file for file in visible_files(game.folder / "templates") if file.suffix == ".md")
        return [self.chapter(file, f"{game.id}/{file.name}", gm=True) for file in files]

    def withheld(self, shown: Iterable[Chapter]) -> frozenset[str]:
        """Players get no file that only the GM's text names, and from a game's folder only those that theirs does."""
        if self.for_gm:
            return frozenset()
        named = {
            target_of(self.docs.as_on_disk(self.docs.from_chapter(address, path), path), path)
            for path, text in self.texts
            for address in addresses_in(text)
        }
        named |= {self.docs.named(name, path) for path, text in self.texts for name in wiki_names_in(text)}
        public = {target_of(link.target, chapter.path) for chapter in shown for link in chapter.links}
        guarded = (path for path in self.docs.files if path in named or path.partition("/")[0] in self.rules)
        return frozenset(guarded).difference(public)


def _game_problems(game: Game, rules: Rules, library: Library) -> list[Problem]:
    game_file = Place(label(game.folder / "game.yaml", library.root))
    problems = [] if game.incomplete else list(tappable_problems(rules, game_file))
    problems += [*prose_problems(game, library.root), *template_problems(game, library.root)]
    for entry in game.entries.values():
        if entry.kind in diagrams.KINDS and not entry.broken:
            with collecting(problems):
                diagrams.lay_out(entry, game)
    for file in visible_files(game.folder / "templates"):
        if file.suffix in (".css", ".svg"):
            with collecting(problems):
                read_text(file, label(file, library.root))
    return problems
