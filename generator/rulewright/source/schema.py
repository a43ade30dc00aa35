"""JSON Schemas, which give completion and checks in an editor."""

from typing import Any, Literal

from pydantic import JsonValue, TypeAdapter

from rulewright.source.data.models import file_type
from rulewright.source.editions import published_kinds
from rulewright.source.kinds.game_declaration import GameFile
from rulewright.source.library import Game, Library

DIALECT = {"$schema": "http://json-schema.org/draft-07/schema#"}


def schemas(library: Library) -> dict[str, dict[str, JsonValue]]:
    """By file name: one for any game.yaml, and one for each game's data files and homebrew."""
    by_game = {f"{game.id}.json": _entries_schema(game) for game in library.games.values()}
    return {"game.yaml.json": DIALECT | GameFile.model_json_schema()} | by_game


def _entries_schema(game: Game) -> dict[str, JsonValue]:
    homebrew: dict[str, Any] = {
        "format": int,
        "game": Literal[game.id],
        "pack": str,
        "change": dict[str, dict[str, Any]],
        "remove": list[str] | str,
    }
    return (
        DIALECT
        | TypeAdapter(file_type(published_kinds(game), homebrew)).json_schema()
        | {"title": f"{game.title} entries"}
    )
