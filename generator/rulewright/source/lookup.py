"""Answers about one game, for the commands that need no more than that.

An answer is cached under the content of every file that it could depend on, so it is never stale. Finding it again
needs neither pydantic nor the checks, which are most of a command's time.
"""

import json
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from dicewright.data.gamedata import GameData
from rulewright.cache import Files, cached
from rulewright.problems import SourceError
from rulewright.source.config.configfile import paths_at, plugin_block, read_config
from rulewright.source.reading.files import find_project, pack_files, read_text, yaml_files

if TYPE_CHECKING:
    from rulewright.source.library import Game
    from rulewright.source.text.description import GameInWords


class _ChangedWhileRead(Exception):
    pass


def game_data(project: Path | None, homebrew: Sequence[Path], name: str) -> GameData:
    """The game with this id, title or rules, as the engine is handed it."""

    def plain(game: "Game") -> object:
        from rulewright.source.plain import plain_game

        return plain_game(game)

    return GameData(_answer(project, homebrew, name, plain))


def game_in_words(project: Path | None, homebrew: Sequence[Path], name: str) -> "GameInWords":
    def described(game: "Game") -> object:
        from rulewright.source.text.description import describe

        return describe(game)

    words: GameInWords = _answer(project, homebrew, name, described)
    return words


def _answer(project: Path | None, homebrew: Sequence[Path], name: str, ask: Callable[["Game"], object]) -> Any:
    root = find_project(project)
    source = list(_source(root, homebrew))

    def work_out() -> Files:
        from rulewright.source.project import load

        answer = json.dumps(ask(load(root, homebrew, only=name).game(name)))
        if list(_source(root, homebrew)) != source:
            raise _ChangedWhileRead
        return {"answer": answer.encode()}

    try:
        return json.loads(cached("games", [ascii((name, ask.__name__)).encode(), *source], work_out)["answer"])
    except _ChangedWhileRead:
        return _answer(project, homebrew, name, ask)


def _source(root: Path, homebrew: Sequence[Path]) -> Iterator[bytes]:
    config, settings_files = read_config(root, [])
    packs = [*(path for path, _ in paths_at(plugin_block(config), "homebrew", root)), *homebrew]
    # The settings as they were read hold the environment's part in them.
    yield ascii((config, packs)).encode()
    for path in (*settings_files, *yaml_files(root / "data"), *(file for pack in packs for file in pack_files(pack))):
        try:
            yield read_text(path, path.name).encode()
            yield bytes(path) + b"\0" + bytes(path.resolve())
        except SourceError:
            yield b"Unreadable, as loading will say."
