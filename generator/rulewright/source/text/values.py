"""Shows a field's value as plain text."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from dicewright.language import _
from rulewright.source.data.numbers import Written
from rulewright.source.data.scalars import Distance
from rulewright.source.kinds.declarations import Field
from rulewright.source.library import Entry, Game

Prose = Callable[[str], str]
PROSE = Field(type="prose")
KEY_REFERENCE = Field(type="ref", to=("entry",))


def in_words(field: Field, value: Any, game: Game, *, unit: bool = True, prose: Prose = str) -> str:
    """A value as a reader sees it. Prose keeps its references, unless `prose` is given to resolve them."""
    if value is None:
        return "–"
    if field.type == "list" and field.of:
        separator = "; " if field.of.type == "record" else ", "
        return separator.join(in_words(field.of, item, game, prose=prose) for item in value)
    if field.type == "map" and field.of:
        return ", ".join(
            f"{key_name(field, key, game)} {in_words(field.of, value[key], game, prose=prose)}" for key in value
        )
    if field.type == "record":
        parts = (labeled(member, name, value[name], game, prose) for name, member in given(field.fields, value))
        return ", ".join(parts)
    text = prose(value) if field.type == "prose" else _scalar(field, value, game)
    if not (unit and field.unit) or (isinstance(value, Written) and value.has_unit):
        return text
    # "d6" and "K" are written close up, as in "4d6".
    close_up = field.unit[1:].isdigit() or field.unit in ("K", "%", "×")
    if close_up:
        return f"{text}{field.unit}"
    return f"{text} die" if value == 1 and field.unit == "dice" else f"{text} {field.unit}"


def _scalar(field: Field, value: object, game: Game) -> str:
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    if isinstance(value, Written):
        return value.text.replace(" ", "\xa0")
    if isinstance(value, int | float):
        sign = "+" if field.signed and value else ""
        grouping = "," if abs(value) >= 10_000 else ""
        return format(value, sign + grouping).replace("-", "−")
    if isinstance(value, Distance):
        return value.text.replace(" ", "\xa0")
    return game.name_of(str(value)) if field.type == "ref" else str(value)


def key_name(field: Field, key: str, game: Game) -> str:
    return game.name_of(key) if field.to else key


def labeled(field: Field, name: str, value: object, game: Game, prose: Prose = str) -> str:
    if value is True:
        return field.title(name)
    words = in_words(field, value, game, prose=prose)
    if name == "name" or field.type == "prose":
        return words
    colon = ":" if words[:1].isalpha() else ""
    return f"{field.title(name)}{colon} {words}"


def brief(field: Field, entry_id: str, game: Game) -> str:
    """The figures that follow a reference, to spare the reader a page turn: " (KD 8)"."""
    entry = game.entries.get(entry_id)
    if entry is None:
        return ""
    figures = []
    for name, member in given(game.kinds[entry.kind].fields, entry.fields):
        if name in field.brief:
            value = entry.fields[name]
            speaks_for_itself = member.unit or member.type in ("choice", "distance", "ref")
            words = in_words(member, value, game) if speaks_for_itself else labeled(member, name, value, game)
            figures.append(words.replace(" ", "\xa0"))
    return f" ({', '.join(figures)})" if figures else ""


def given(fields: dict[str, Field], values: Mapping[str, object]) -> Iterator[tuple[str, Field]]:
    """The fields worth showing: not the internal, the empty, or a flag that is off."""
    for name, field in fields.items():
        value = values.get(name)
        if not field.internal and value is not None and value is not False and value not in ([], {}):
            yield name, field


def stat_line(entry: Entry, game: Game) -> str:
    kind = game.kinds[entry.kind]
    fields = {name: kind.fields[name] for name in kind.line_fields if kind.fields[name].type != "prose"}
    return " · ".join(labeled(field, name, entry.fields[name], game) for name, field in given(fields, entry.fields))


def leaves(field: Field, value: Any, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Field, Any]]:
    """Every scalar inside a value. A map's keys count as references where they name entries."""
    if value is None:
        return
    if field.type == "record":
        for name, member in field.fields.items():
            yield from leaves(member, value.get(name), (*path, name))
    elif field.of is None:
        yield path, field, value
    else:
        for key, item in value.items() if field.type == "map" else enumerate(value):
            if field.to and field.type == "map":
                yield (*path, str(key)), KEY_REFERENCE, key
            yield from leaves(field.of, item, (*path, str(key)))


def entry_leaves(entry: Entry, game: Game) -> Iterator[tuple[tuple[str, ...], Field, Any]]:
    if entry.summary:
        yield ("summary",), PROSE, entry.summary
    if entry.text:
        yield ("text",), PROSE, entry.text
    for name, field in game.kinds[entry.kind].fields.items():
        yield from leaves(field, entry.fields[name], (name,))
