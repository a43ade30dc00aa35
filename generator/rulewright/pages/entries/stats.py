"""An entry's fields as HTML, with the rolls that their declarations make tappable."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from rulewright.pages.templating import macros
from rulewright.pages.writer import RollSpec, Writer
from rulewright.source.data.numbers import bare
from rulewright.source.data.scalars import Distance
from rulewright.source.kinds.declarations import Field
from rulewright.source.library import Entry
from rulewright.source.text.values import brief, given, in_words, key_name

VARIABLE = re.compile(r"\$\{?([A-Za-z]\w*)\}?")
Scope = Mapping[str, Any]


@dataclass(frozen=True)
class Cell:
    html: Markup
    sort: str | float = ""


def roll_spec(declared: Mapping[str, str] | None, scope: Scope) -> RollSpec | None:
    """A declared roll with its `$names` filled in. There is none if a value that it needs is absent."""
    if declared is None or any(
        scope.get(name) is None for text in declared.values() for name in VARIABLE.findall(text)
    ):
        return None
    filled = {key: VARIABLE.sub(lambda name: _typed(scope[name[1]]), text) for key, text in declared.items()}
    return {"procedure": filled.pop("procedure"), "inputs": filled} if "procedure" in filled else filled


def _typed(value: object) -> str:
    return str(value.meters if isinstance(value, Distance) else value)


def scope_of(entry: Entry) -> Scope:
    return {**entry.fields, "id": entry.id}


def cell(writer: Writer, entry: Entry, name: str) -> Cell:
    """One of an entry's fields, or its summary or text, on one line."""
    if name in ("summary", "text"):
        return Cell(writer.prose(getattr(entry, name), inline=name == "summary"))
    field = writer.game.kinds[entry.kind].fields[name]
    value = entry.fields[name]
    html = value_html(writer, field, value, scope_of(entry))
    if field.type == "choice" and value is not None:
        return Cell(html, field.choices.index(value))
    number = value.meters if isinstance(value, Distance) else bare(value)
    return Cell(html, number if type(number) in (int, float) else "")


def value_html(writer: Writer, field: Field, value: Any, scope: Scope) -> Markup:
    if value is None:
        return Markup("–")
    if field.of:
        return Markup("; " if field.of.type in ("record", "prose") else ", ").join(items(writer, field, value, scope))
    if field.type == "record":
        return _record(writer, field, value, scope)
    if field.type == "prose":
        return writer.prose(value, inline=True)
    spec = roll_spec(field.roll, {**scope, "value": value})
    text = in_words(field, value, writer.game)
    if field.type == "ref":
        return writer.link(value) + brief(field, value, writer.game) + writer.roll(spec, text, beside=True)
    return writer.roll(spec or ({"dice": value} if field.type == "dice" else None), text)


def items(writer: Writer, field: Field, value: Any, scope: Scope) -> list[Markup]:
    """The members of a list or a map. A roll declared on the whole is a roll on each."""
    assert field.of
    member = field.of.model_copy(update={"roll": field.roll}) if field.roll else field.of
    if field.type == "list":
        return [value_html(writer, member, item, scope) for item in value]
    pairs = []
    for key, item in value.items():
        name = writer.link(key) if field.to else key_name(field, key, writer.game)
        pairs.append(Markup("\xa0").join([name, value_html(writer, member, item, {**scope, "key": key})]))
    return pairs


def _record(writer: Writer, field: Field, values: Scope, scope: Scope) -> Markup:
    """Its name, its labeled values, and then its prose, which needs no label."""
    inner = {**scope, **values}
    parts = []
    prose = Markup()
    description = _description(field)
    for name, member in given(field.fields, values):
        if name == description:
            text = values[name]
            prose = writer.prose(text, inline="\n" not in text) if member.type == "prose" else writer.words(text)
        elif name != "name":
            title = member.title(name)
            title = title if title[1:2].isupper() else title[0].lower() + title[1:]
            html = "" if values[name] is True else " " + value_html(writer, member, values[name], inner)
            parts.append(writer.words(title) + html)
    return macros("entry").record(values.get("name"), parts, prose)


def _description(record: Field) -> str | None:
    """A record's first field of prose or, if it has only a name and a text, that text."""
    others = {name: field for name, field in record.fields.items() if name != "name"}
    is_pair = len(others) == 1 and len(record.fields) == 2
    types = ("prose", "text") if is_pair else ("prose",)
    return next((name for name, field in others.items() if field.type in types), None)
