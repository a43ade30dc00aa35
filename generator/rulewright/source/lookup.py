"""Answers about one game, for the commands that need no more than that.

An answer is cached under the content of every file that it could depend on, so it is never stale. Finding it again
needs neither pydantic nor the checks, which are most of a command's time.
"""

import json
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from dicewright import language
from dicewright.data.gamedata import GameData
from rulewright.cache import Files, add_to_every_key, cached
from rulewright.problems import SourceError
from rulewright.source.config.configfile import paths_at, plugin_block, read_config
from rulewright.source.reading.files import LOCALES_FOLDER, find_project, is_inside, read_text, visible_files
from rulewright.source.rules.package import outer_packages, read_own_package

if TYPE_CHECKING:
    from rulewright.source.library import Game
    from rulewright.source.text.description import GameInWords


class _ChangedWhileRead(Exception):
    pass


def game_data(project: Path | None, homebrew: Sequence[Path], name: str) -> GameData:
    """The game with this id, title or rules, as the engine is handed it."""

    def plain_with_package(game: "Game") -> object:
        from rulewright.source.plain import plain_game

        own_folder = str(game.package.folder) if game.package and game.package.modules else None
        return plain_game(game), own_folder

    plain, own_folder = _answer(project, homebrew, name, plain_with_package)
    if own_folder:
        from rulewright.source.rules.importing import make_importable

        make_importable(read_own_package(Path(own_folder), plain["id"], find_project(project)))
    return GameData(plain)


def all_game_data(project: Path | None, homebrew: Sequence[Path]) -> list[GameData]:
    names = {path.parent.name for path in find_project(project).glob("data/*/game.y*ml")}
    return [game_data(project, homebrew, name) for name in sorted(names)]


def game_in_words(project: Path | None, homebrew: Sequence[Path], name: str) -> "GameInWords":
    def described(game: "Game") -> object:
        from rulewright.source.text.description import describe

        return describe(game)

    words: GameInWords = _answer(project, homebrew, name, described)
    return words


def _answer(project: Path | None, homebrew: Sequence[Path], name: str, ask: Callable[["Game"], object]) -> Any:
    root = find_project(project)
    source = list(source_of_games(root, homebrew))

    def work_out() -> Files:
        from rulewright.source.project import load

        library = load(root, homebrew, only=name)
        answer = json.dumps([ask(library.game(name)), library.language.translations, library.language.plural_forms])
        if list(source_of_games(root, homebrew)) != source:
            raise _ChangedWhileRead
        return {"answer": answer.encode()}

    add_to_every_key("")
    try:
        stored = cached("games", [ascii((name, ask.__name__)).encode(), *source], work_out)
    except _ChangedWhileRead:
        return _answer(project, homebrew, name, ask)
    answer, translations, plural_forms = json.loads(stored["answer"])
    language.use(translations, plural_forms)
    return answer


def source_of_games(root: Path, homebrew: Sequence[Path]) -> Iterator[bytes]:
    """All that loading a project reads, which is everything but its docs folder."""
    config, settings_files = read_config(root, [])
    packs = [*(path for path, _ in paths_at(plugin_block(config), "homebrew", root)), *homebrew]
    # The settings as they were read hold the environment's part in them.
    yield ascii((config, packs)).encode()
    for top in (*settings_files, root / "data", root / LOCALES_FOLDER, *outer_packages(root)):
        for path in visible_files(top) or [top]:
            yield from (_both_paths(path), _content(path))
    for pack in packs:
        for path in visible_files(pack, follow_links=False) or [pack]:
            yield from (_both_paths(path), _content(path) if is_inside(path, pack) else b"")


def _both_paths(path: Path) -> bytes:
    return bytes(path) + b"\0" + bytes(path.resolve())


def _content(path: Path) -> bytes:
    try:
        return read_text(path, path.name).encode()
    except SourceError:
        return b"Not text, as loading will say if it matters."
