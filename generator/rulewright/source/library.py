"""The checked source: a project, its games, their kinds and their entries."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, Concatenate, Literal, ParamSpec, TypeVar, cast

from dicewright.spelling import fold
from rulewright.language.catalog import Language
from rulewright.problems import Place, Problem, RulewrightError, shared_name_message, suggestion
from rulewright.source.actors.compiled import CompiledActors
from rulewright.source.kinds.declarations import Kind, Look, Option
from rulewright.source.rolls.compiling import CompiledRoll
from rulewright.source.rules.package import RulesPackage

Edition = Literal["gm", "player"]
P = ParamSpec("P")
Answer = TypeVar("Answer")


@dataclass(frozen=True)
class Entry:
    """One weapon, creature, place or rule. `fields` holds typed values, the derived ones too.

    A `broken` entry has only its names, so that one mistake is not reported again wherever the entry is cited.
    """

    game: str
    kind: str
    id: str
    name: str
    aliases: tuple[str, ...]
    summary: str
    text: str
    source: Literal["original", "ruling", "house", "homebrew"]
    house: tuple[str, ...]
    packs: tuple[str, ...]
    gm: bool
    tags: tuple[str, ...]
    fields: Mapping[str, Any]
    places: Mapping[tuple[str, ...], Place] = field(compare=False, repr=False)
    broken: bool = False
    address_id: str = ""
    picture: str = ""
    starting: Mapping[str, Any] = field(default_factory=dict)
    """A ready-made character's values as they were typed, where `fields` has the different ones of its sheet."""

    @property
    def anchor(self) -> str:
        return f"{self.kind}-{self.address_id or self.id}"

    def place(self, *path: str) -> Place:
        """Where a field was written or, failing that, the nearest thing around it."""
        return next(self.places[path[:depth]] for depth in range(len(path), -1, -1) if path[:depth] in self.places)


@dataclass(frozen=True)
class Game:
    """A game as this table plays it. `standard` is the game without homebrew or options, if that differs.

    It is `incomplete` when a data file could not be read. An unknown name is then no mistake: it may be in that file.
    """

    id: str
    title: str
    tagline: str
    author: str
    credits: tuple[str, ...]
    rules: str | None
    look: Look
    folder: Path
    kinds: Mapping[str, Kind]
    options: Mapping[str, Option]
    chosen: Mapping[str, str]
    entries: Mapping[str, Entry]
    standard: "Game | None" = None
    incomplete: bool = False
    package: RulesPackage | None = None
    rolls: tuple[CompiledRoll, ...] = ()
    actors: CompiledActors | None = None
    named_by_rules: frozenset[str] = frozenset()
    """Every word in the game's declared rules, and in an author's package."""
    gm_uses: frozenset[tuple[str, ...]] = frozenset()
    """In the player edition: the kinds, fields and choices that only the entries left out of it use."""

    @property
    def offers(self) -> dict[str, list[str]]:
        """Whichever it has of "rolls", "character" and "fight", each with the modules that hold it."""
        offers = {part: [module] for part, module in self.package.parts.items()} if self.package else {}
        if self.rolls:
            offers.setdefault("rolls", []).append("dicewright.procedures.declared.rolls")
        if self.actors and self.actors.character:
            offers.setdefault("character", ["dicewright.characters.character"])
        if self.actors and self.actors.fight:
            offers.setdefault("fight", ["dicewright.combat.declared.fight"])
        return offers

    @property
    def has_forecasts(self) -> bool:
        """A declared fight plays itself only if it has an attack."""
        if self.package and "fight" in self.package.parts:
            return True
        return bool(self.actors and self.actors.fight and self.actors.fight["attack"])

    @cached_property
    def sound(self) -> bool:
        """Whether every entry is whole, as the engine needs it."""
        return not self.incomplete and not any(entry.broken for entry in self.entries.values())

    @property
    def pack_names(self) -> list[str]:
        """The homebrew packs that added or changed an entry."""
        return sorted({pack for entry in self.entries.values() for pack in entry.packs})

    def of_kind(self, kind: str) -> list[Entry]:
        return list(self._by_kind.get(kind, ()))

    @cached_property
    def _by_kind(self) -> dict[str, list[Entry]]:
        found: dict[str, list[Entry]] = {}
        for entry in self.entries.values():
            found.setdefault(entry.kind, []).append(entry)
        return found

    def find(self, name: str) -> Entry | None:
        """The entry with this id, name or alias. A name that kinds share needs its kind, as in `spell:Shield`."""
        found = self._with_name(name)
        kind, colon, rest = name.partition(":")
        if found or not colon:
            return found
        called = self.called.get(fold(rest)) or filter(None, [self._with_name(rest.strip())])
        return next((entry for entry in called if fold(entry.kind) == fold(kind)), None)

    def _with_name(self, name: str) -> Entry | None:
        return self.entries.get(name) or self.by_name.get(fold(name))

    def names(self) -> list[str]:
        return [name for entry in self.entries.values() for name in (entry.id, *entry.aliases, entry.name)]

    def name_of(self, entry_id: str) -> str:
        """An entry's name, even if homebrew has removed the entry."""
        entry = self.entries.get(entry_id) or (self.standard and self.standard.entries.get(entry_id))
        return entry.name if entry else entry_id

    @cached_property
    def _answers(self) -> dict[tuple[object, ...], object]:
        return {}

    @cached_property
    def called(self) -> dict[str, list[Entry]]:
        """The entries that have each folded name or alias."""
        found: dict[str, list[Entry]] = {}
        for entry in self.entries.values():
            for name in set(map(fold, (entry.name, *entry.aliases))):
                found.setdefault(name, []).append(entry)
        return found

    @cached_property
    def by_name(self) -> dict[str, Entry]:
        """Each entry by every folded id, name and alias that is its alone."""
        by_id = {fold(entry.id): entry for entry in self.entries.values() if fold(entry.id) not in self.called}
        return by_id | {name: entries[0] for name, entries in self.called.items() if len(entries) == 1}

    def not_found(self, name: str) -> str:
        """Why `find` has nothing for a name."""
        if entries := self.called.get(fold(name)):
            return shared_name_message(name, [entry.kind for entry in entries])
        return f'Nothing is called "{name}".{suggestion(name, self.names())}'


def once_per_game(work: Callable[Concatenate[Game, P], Answer]) -> Callable[Concatenate[Game, P], Answer]:
    """A game never changes, so what is worked out from it is kept with it. Callers must not change the answer."""

    def kept(game: Game, /, *arguments: P.args, **named: P.kwargs) -> Answer:
        key = (work, *arguments, *named.items())
        if key not in game._answers:
            game._answers[key] = work(game, *arguments, **named)
        return cast(Answer, game._answers[key])

    return kept


@dataclass(frozen=True)
class NavItem:
    """A chapter (`path` is relative to the docs folder), a section of chapters, or a link."""

    title: str | None
    path: str | None = None
    children: tuple["NavItem", ...] = ()
    place: Place = field(default=Place("mkdocs.yml"), compare=False)

    def walk(self) -> Iterator["NavItem"]:
        yield self
        for child in self.children:
            yield from child.walk()


@dataclass(frozen=True)
class Printing:
    """One book that `build` makes besides the complete ones."""

    __pydantic_config__: ClassVar = {"extra": "forbid"}

    game: str
    paper: Literal["a4", "letter", "a5"] = "a4"
    edition: Edition = "gm"
    booklet: bool = False
    ink_saver: bool = False


@dataclass(frozen=True)
class Site:
    """What mkdocs.yml says of the site alone. `for_mkdocs` are the settings that only MkDocs can check.

    `index_file` follows a folder in an address: nothing, or "index.html" for a host that needs it.
    `search_model` is a folder, or a name on the Hugging Face Hub.
    """

    description: str | None
    copyright: str | None
    folder: Path
    templates: Path | None
    watched: tuple[Path, ...]
    for_mkdocs: Mapping[str, Place]
    index_file: str
    search_model: Path | str | None


@dataclass(frozen=True)
class Library:
    """A whole project. In the player edition, GM-only entries are already gone.

    `unread` are the games that were not asked for, or whose game.yaml has a mistake. `packs` counts each pack's
    entries. `pack_files` gives the pack, a file or a folder, of each homebrew file, by that file's name in messages.
    """

    root: Path
    docs: Path
    site_name: str
    site_url: str | None
    site: Site
    nav: tuple[NavItem, ...]
    printings: tuple[Printing, ...]
    edition: Edition
    games: Mapping[str, Game]
    unread: frozenset[str]
    packs: Mapping[str, int]
    pack_files: Mapping[str, Path]
    problems: tuple[Problem, ...]
    language: Language

    @property
    def packages(self) -> dict[str, RulesPackage]:
        """The rules package of each game that has one."""
        return {name: game.package for name, game in self.games.items() if game.package}

    @cached_property
    def pack_folders(self) -> dict[str, Path]:
        """Each pack that is a folder, by the address that its pictures have, as if they lay in the docs folder."""
        folders = filter(Path.is_dir, dict.fromkeys(self.pack_files.values()))
        return {f"assets/homebrew/{number}": folder for number, folder in enumerate(folders, 1)}

    def file_at(self, path: str) -> Path:
        """The file at a path from the docs folder."""
        for address, folder in self.pack_folders.items():
            if path.startswith(f"{address}/"):
                return folder / path.removeprefix(f"{address}/")
        return self.docs / path

    def game(self, name: str) -> Game:
        """The game with this folder name or title or, failing that, with these rules."""
        named = (game for game in self.games.values() if fold(name) in (fold(game.id), fold(game.title)))
        ruled = (game for game in self.games.values() if game.rules == fold(name))
        if game := next(named, None) or next(ruled, None):
            return game
        raise RulewrightError(no_such_game(name, self.games))


def no_such_game(name: str, games: Collection[str]) -> str:
    hint = suggestion(name, games) or f" The games are: {', '.join(games)}."
    return f'There is no game called "{name}".{hint}'
