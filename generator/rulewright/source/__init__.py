"""Reads and checks a project, and gives a typed library.

`config` reads mkdocs.yml, `kinds` each game.yaml, and `rules` a game's rules package. `data` makes the entries and lays
homebrew over them. `text` and `rulecheck` then look at the whole game. `game_reader` runs all this for a game,
and `project` for each of them.
`lookup` spares the commands that need only one game from doing all this each time.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rulewright.source.editions import for_players
    from rulewright.source.project import load
else:

    def __getattr__(name: str) -> object:
        """Imported on first use, because `lookup` can often answer in less time than that takes."""
        if name not in __all__:
            raise AttributeError(name)
        return getattr(import_module("rulewright.source.project"), name)


__all__ = ["for_players", "load"]
