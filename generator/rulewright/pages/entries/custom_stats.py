"""A kind's own layout of its stats: the template `data/GAME/templates/stats/KIND.html`, for site, book and card."""

import traceback
from collections.abc import Iterator
from functools import lru_cache, total_ordering
from pathlib import Path
from typing import Any

from jinja2 import StrictUndefined, Template, TemplateSyntaxError, meta
from jinja2.nodes import Name
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from rulewright.pages.entries.stats import Scope, items, scope_of, value_html
from rulewright.pages.writer import Writer
from rulewright.problems import Place, Problem, SourceError, quoted_place, suggestion
from rulewright.source.kinds.declarations import Field
from rulewright.source.library import Entry, Game, once_per_game
from rulewright.source.reading.files import label, read_text, visible_files
from rulewright.source.text.errors import TextError
from rulewright.source.text.references import plain_text
from rulewright.source.text.values import in_words, key_name

FOLDER = "templates/stats"
TEXT = Field(type="text")
COMMON = {"name": TEXT, "tags": Field(type="list", of=TEXT)}


@total_ordering
class Value:
    """A field's value in a template. It prints as in any stat block: escaped, linked and tappable.

    It is false if it is absent, zero, empty or off. It has no public attributes, so a record's fields take any name.
    """

    def __init__(self, writer: Writer, field: Field, value: Any, scope: Scope) -> None:
        self._writer = writer
        self._field = field
        self._value = value
        self._scope = scope

    def __html__(self) -> Markup:
        return Markup() if self._value is None else value_html(self._writer, self._field, self._value, self._scope)

    def __str__(self) -> str:
        """What a filter such as `lower` works on."""
        game = self._writer.game
        if self._value is None:
            return ""
        return in_words(self._field, self._value, game, prose=lambda text: plain_text(text, game))

    def __bool__(self) -> bool:
        return bool(self._value)

    def __eq__(self, other: object) -> bool:
        return bool(self._value == _plain(other))

    def __lt__(self, other: object) -> bool:
        return self._value is None or bool(self._value < _plain(other))

    def __len__(self) -> int:
        return len(self._value or ())

    def __iter__(self) -> Iterator["Value | Markup"]:
        if self._field.of is None:
            raise TypeError("Only a list or a map has members to loop over")
        if self._field.type == "map":
            return iter(items(self._writer, self._field, self._value or {}, self._scope))
        return (self[index] for index in range(len(self)))

    def pairs(self) -> Iterator[tuple[str, "Value"]]:
        """A map's names and values, apart."""
        if self._field.type != "map":
            raise TypeError("Only a map has pairs")
        for key in self._value or {}:
            name = self._writer.link(key) if self._field.to else key_name(self._field, key, self._writer.game)
            yield name, self[key]

    def __getitem__(self, key: str | int) -> "Value":
        field = self._field
        value = self._value
        if field.of is None:
            value = value or {}
            return Value(self._writer, field.fields[str(key)], value.get(key), {**self._scope, **value})
        member = field.of.model_copy(update={"roll": field.roll}) if field.roll else field.of
        if field.type == "map":
            return Value(self._writer, member, (value or {}).get(key), {**self._scope, "key": key})
        return Value(self._writer, member, (value or [])[int(key)], self._scope)


def _plain(value: object) -> Any:
    return value._value if isinstance(value, Value) else value


def custom_stats(writer: Writer, entry: Entry) -> Markup | None:
    """None if the entry's kind has no template."""
    template = template_of(writer.game, entry.kind)
    return _render(template, writer, entry) if template else None


@once_per_game
def template_of(game: Game, kind: str) -> Template | None:
    path = game.folder / FOLDER / f"{kind}.html"
    return _template(read_text(path, path.name)) if path.is_file() else None


def _render(template: Template, writer: Writer, entry: Entry) -> Markup:
    fields = COMMON | writer.game.kinds[entry.kind].fields
    values = {"name": entry.name, "tags": list(entry.tags), **entry.fields}
    scope = scope_of(entry)
    return Markup(template.render({name: Value(writer, field, values[name], scope) for name, field in fields.items()}))


@lru_cache(maxsize=64)
def _template(text: str) -> Template:
    return ImmutableSandboxedEnvironment(autoescape=True, undefined=StrictUndefined).from_string(text)


def template_problems(game: Game, root: Path) -> Iterator[Problem]:
    """Tries each template on every entry of its kind."""
    for path in visible_files(game.folder / FOLDER):
        name = label(path, root)
        if path.suffix != ".html" or path.stem not in game.kinds:
            known = [f"{kind}.html" for kind in game.kinds]
            yield Problem(Place(name), f"A template is named for a kind, as KIND.html.{suggestion(path.name, known)}")
            continue
        try:
            text = read_text(path, name)
        except SourceError as error:
            yield from error.problems
            continue
        for line, message in _mistakes(text, path.stem, game):
            yield Problem(quoted_place(name, line, text.split("\n")[line - 1]), message)


def _mistakes(text: str, kind: str, game: Game) -> Iterator[tuple[int, str]]:
    try:
        template = _template(text)
    except TemplateSyntaxError as error:
        yield error.lineno, f"This template cannot be read: {error.message}"
        return
    known = [*COMMON, *game.kinds[kind].fields]
    tree = template.environment.parse(text)
    unknown = meta.find_undeclared_variables(tree).difference(known)
    for node in tree.find_all(Name):
        if node.name in unknown:
            yield node.lineno, f'The kind {kind} has no field "{node.name}".{suggestion(node.name, known)}'
    writer = Writer(game, "", {}, paper=True, for_gm=True)
    for entry in game.of_kind(kind) if game.sound and not unknown else ():
        try:
            _render(template, writer, entry)
        except TextError:
            # The check of the entry's text has reported it.
            continue
        except Exception as error:
            # A template may raise anything.
            lines = [
                frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == "<template>"
            ]
            yield (lines and lines[-1]) or 1, f"This fails for {entry.name}: {_explained(error)}."
            return


def _explained(error: Exception) -> str:
    return (
        str(error).replace(f"'{Value.__module__}.Value object' has no attribute", "the value has no part").rstrip(".")
    )
