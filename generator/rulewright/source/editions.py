"""The player edition: a game without its GM-only entries and rolls, or the kinds and fields that only they use."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from rulewright.source.kinds.declarations import Field, Kind
from rulewright.source.library import Entry, Game, Library

Use = tuple[str, ...]
"""A kind, then the names of fields inside each other, then perhaps a choice."""


def for_players(library: Library) -> Library:
    return replace(library, edition="player", games={name: _public(game) for name, game in library.games.items()})


def _public(game: Game) -> Game:
    entries = {name: entry for name, entry in game.entries.items() if not entry.gm}
    secret = [entry for entry in game.entries.values() if entry.gm]
    gm_uses = _uses(secret, game.kinds) - _uses(entries.values(), game.kinds)
    rolls = tuple(roll for roll in game.rolls if not roll.plain["gm"])
    standard = game.standard and _public(game.standard)
    return replace(game, entries=entries, rolls=rolls, gm_uses=frozenset(gm_uses), standard=standard)


def _uses(entries: Iterable[Entry], kinds: Mapping[str, Kind]) -> set[Use]:
    found: set[Use] = set()
    for entry in entries:
        found.add((entry.kind,))
        for name, field in kinds[entry.kind].fields.items():
            found.update(_uses_in(field, entry.fields[name], (entry.kind, name)))
    return found


def _uses_in(field: Field, value: Any, path: Use) -> Iterator[Use]:
    if value is None or value is False:
        return
    yield path
    if field.type == "choice":
        yield (*path, value)
    for name, member in field.fields.items():
        yield from _uses_in(member, value.get(name), (*path, name))
    if field.of:
        for item in value.values() if field.type == "map" else value:
            yield from _uses_in(field.of, item, path)


def published_kinds(game: Game, *, for_rules: bool = False) -> Mapping[str, Kind]:
    """The kinds as this edition may show them. The rules keep whatever they name, since they are published too."""
    if not game.gm_uses:
        return game.kinds
    kept = game.named_by_rules if for_rules else frozenset()
    hidden = {use for use in game.gm_uses if use[-1] not in kept}
    return {
        name: kind.model_copy(update={"fields": _public_fields(kind.fields, (name,), hidden)})
        for name, kind in game.kinds.items()
        if (name,) not in hidden
    }


def _public_fields(fields: Mapping[str, Field], path: Use, hidden: Collection[Use]) -> dict[str, Field]:
    shown = [name for name in fields if (*path, name) not in hidden]
    in_formulas = {word for name in shown for word in re.findall(r"\w+", fields[name].formula or "")}
    return {
        name: _public_field(field, (*path, name), hidden)
        for name, field in fields.items()
        if name in shown or name in in_formulas
    }


def _public_field(field: Field, path: Use, hidden: Collection[Use]) -> Field:
    choices = tuple(choice for choice in field.choices if (*path, choice) not in hidden)
    return field.model_copy(
        update={
            "choices": choices,
            "type": "text" if field.choices and not choices else field.type,
            "default": None if (*path, str(field.default)) in hidden else field.default,
            "fields": _public_fields(field.fields, path, hidden),
            "of": field.of and _public_field(field.of, path, hidden),
        }
    )
