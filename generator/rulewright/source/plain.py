"""A game as plain data: what the engine is handed, in the build and in the page."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from dicewright.data.gamedata import STARTING_VALUES, PlainGame
from dicewright.language import _
from rulewright.source.data.numbers import bare
from rulewright.source.data.scalars import Distance
from rulewright.source.editions import published_kinds
from rulewright.source.kinds.declarations import Field, Kind
from rulewright.source.library import Entry, Game, once_per_game
from rulewright.source.rules.importing import make_importable
from rulewright.source.tables.plain_rows import plain_table
from rulewright.source.text.errors import TextError
from rulewright.source.text.references import plain_text

FOR_READERS_ONLY = ("term", "ruling", "graph", "timeline", "map")


@once_per_game
def plain_game(game: Game) -> PlainGame:
    if game.package:
        make_importable(game.package)
    options = [
        {
            "id": name,
            "name": option.name,
            "summary": option.summary,
            "default": option.default,
            "chosen": game.chosen[name],
            "choices": [{"id": choice, "label": label} for choice, label in option.choices.items()],
        }
        for name, option in game.options.items()
    ]
    kinds = published_kinds(game, for_rules=True)
    for_engine = [entry for entry in game.entries.values() if entry.kind not in FOR_READERS_ONLY]
    return {
        "id": game.id,
        "title": game.title,
        "rules": game.rules,
        "offers": game.offers,
        "options": options,
        "rolls": [roll.plain for roll in game.rolls],
        "character": game.actors and game.actors.character,
        "fight": game.actors and game.actors.published_fight(game.kinds, kinds),
        "kinds": [plain_kind(name, kind) for name, kind in kinds.items() if name not in FOR_READERS_ONLY],
        "entries": [plain_entry(entry, game, kinds[entry.kind]) for entry in for_engine],
    }


def plain_kind(name: str, kind: Kind) -> dict[str, Any]:
    fields = [
        {"name": key, "label": field.title(key), **field.model_dump(include={"type", "formula", "unit", "group"})}
        for key, field in kind.fields.items()
    ]
    return {"id": name, **kind.model_dump(include={"label", "plural", "character", "hidden"}), "fields": fields}


def plain_entry(entry: Entry, game: Game, kind: Kind | None = None) -> dict[str, Any]:
    plain = {
        "id": entry.id,
        "kind": entry.kind,
        "name": entry.name,
        "aliases": list(entry.aliases),
        "summary": _text(entry.summary, game),
        "source": entry.source,
        "packs": list(entry.packs),
        "gm": entry.gm,
        "tags": list(entry.tags),
        **_record((kind or game.kinds[entry.kind]).fields, entry.fields, None),
    }
    if entry.starting:
        fields = game.kinds[entry.kind].fields
        plain[STARTING_VALUES] = {name: plain_value(fields[name], own, None) for name, own in entry.starting.items()}
    if entry.kind == "table" and not entry.broken:
        plain |= plain_table(entry.id, entry.fields, lambda text: _row_text(text, game))
    return plain


def _row_text(prose: str, game: Game) -> str:
    """A roll never shows a passage for the GM, so a row that holds nothing else says why it is empty."""
    text = _text(prose, game, keep_rolls=True)
    return _("For the GM only") if "[[gm]]" in prose and not text.strip() else text


def _text(prose: str, game: Game, *, keep_rolls: bool = False) -> str:
    # The check of the text reports its mistakes, and goes on to the tables and characters in the same run.
    with suppress(TextError):
        return plain_text(prose, game, keep_rolls=keep_rolls)
    return ""


def plain_value(field: Field, value: Any, prose: Callable[[str], str] | None) -> object:
    """A field's value as JSON holds it. `prose` rewrites that type of text, which is otherwise left out."""
    if value is None:
        return None
    if field.type == "prose" and prose:
        return prose(value)
    if field.type == "record":
        return _record(field.fields, value, prose)
    if field.of is None:
        return value.meters if isinstance(value, Distance) else bare(value)
    if field.type == "map":
        return {key: plain_value(field.of, item, prose) for key, item in value.items()}
    return [plain_value(field.of, item, prose) for item in value]


def _record(
    fields: dict[str, Field], values: Mapping[str, object], prose: Callable[[str], str] | None
) -> dict[str, object]:
    return {
        name: plain_value(field, values.get(name), prose)
        for name, field in fields.items()
        if prose or not field.holds_prose
    }
