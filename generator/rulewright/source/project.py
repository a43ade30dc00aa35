"""Reads a whole project into a library."""

import re
from collections.abc import Sequence
from pathlib import Path

from rulewright.problems import Place, Problem, SourceError
from rulewright.source.config.settings import Settings, read_settings
from rulewright.source.data.datafiles import broken_link_problems, is_data_file
from rulewright.source.data.packs import read_packs
from rulewright.source.editions import for_players
from rulewright.source.game_reader import read_game
from rulewright.source.kinds.declarations import ID_PATTERN
from rulewright.source.kinds.gamefile import read_game_file
from rulewright.source.library import Edition, Game, Library, no_such_game
from rulewright.source.reading.files import SETTINGS_FILE, YAML_SUFFIXES, find_project, label, visible_files
from rulewright.source.rules.importing import reporting_rules_exceptions
from rulewright.source.text.plaincheck import settings_mark_problems

RESERVED_FOLDERS = ("roll", "lab", "play", "pdf", "data", "schema", "assets", "search", "downloads", "manual")


def load(
    project: Path | None = None, homebrew: Sequence[Path] = (), edition: Edition = "gm", *, only: str = ""
) -> Library:
    """A checked project. Raises SourceError with every problem in its data."""
    library = read_project(project, homebrew, only)
    if any(not problem.warning for problem in library.problems):
        raise SourceError(library.problems)
    return for_players(library) if edition == "player" else library


@reporting_rules_exceptions()
def read_project(project: Path | None, homebrew: Sequence[Path], only: str = "") -> Library:
    """As much of a project as can be read, with its problems. If `only` is a game's id, the others are not read."""
    root = find_project(project)
    problems: list[Problem] = []
    settings = read_settings(root, problems)
    settings.language.use()
    game_files = find_game_files(root, problems)
    passed = [(path.absolute(), Place("--homebrew")) for path in homebrew]
    packs = read_packs([*settings.packs, *passed], root, list(game_files), problems)
    games = {}
    counts = dict.fromkeys((pack.pack for pack in packs), 0)
    for name, path in game_files.items():
        is_wanted = name == only or only not in game_files
        if is_wanted and (declared := read_game_file(path, root, problems)):
            own_packs = [pack for pack in packs if pack.game == name]
            games[name] = read_game(path, declared, own_packs, counts, settings, root, problems)
    for path in (root / SETTINGS_FILE, *game_files.values()):
        problems += settings_mark_problems(path, root)
    problems += _unknown_games(settings, list(game_files))
    return Library(
        root=root,
        docs=settings.docs,
        site_name=settings.site_name,
        site_url=settings.site_url,
        site=settings.site,
        nav=settings.nav,
        printings=settings.plugin.books,
        edition="gm",
        games=_in_nav_order(games, settings),
        unread=frozenset(game_files).difference(games),
        packs=counts,
        pack_files={file.name: file.pack_path for file in packs},
        problems=tuple(sorted(set(problems))),
        language=settings.language,
    )


def find_game_files(root: Path, problems: list[Problem]) -> dict[str, Path]:
    files = list(filter(is_data_file, visible_files(root / "data")))
    problems += broken_link_problems(root / "data", root)
    games: dict[str, Path] = {}
    for path in files:
        if path.stem == "game" and path.suffix.lower() in YAML_SUFFIXES and path.parent.parent == root / "data":
            games.setdefault(path.parent.name, path)
    for path in files:
        if path.relative_to(root / "data").parts[0] not in games:
            message = "This file is in no folder that has a game.yaml."
            problems.append(Problem(Place(label(path, root)), message, path.suffix.lower() not in YAML_SUFFIXES))
    for name, path in games.items():
        if name in RESERVED_FOLDERS or not re.fullmatch(ID_PATTERN, name):
            rule = f"the letters a to z and digits, joined by hyphens, and none of: {', '.join(RESERVED_FOLDERS)}"
            problems.append(Problem(Place(label(path, root)), f"A game's folder should be named in {rule}."))
    if not games:
        raise SourceError([*problems, Problem(Place("data"), "No game was found. Each needs a data/NAME/game.yaml.")])
    return games


def _unknown_games(settings: Settings, games: list[str]) -> list[Problem]:
    named = [(name, settings.place("options", name)) for name in settings.plugin.options]
    named += [(book.game, settings.place("books", index, "game")) for index, book in enumerate(settings.plugin.books)]
    return [Problem(place, no_such_game(name, games)) for name, place in named if name not in games]


def _in_nav_order(games: dict[str, Game], settings: Settings) -> dict[str, Game]:
    folders = [item.path.partition("/")[0] for top in settings.nav for item in top.walk() if item.path]
    return {name: games[name] for name in (*folders, *games) if name in games}
