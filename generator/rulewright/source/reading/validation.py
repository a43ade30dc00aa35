"""Runs pydantic on a YAML tree, and words its errors for the person who typed the file."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from rulewright.problems import Place, Problem, suggestion
from rulewright.source.reading.yamlfile import Node, place_of

Valid = TypeVar("Valid")
KnownKeys = Callable[[tuple[str, ...]], Iterable[str]]

EXPECTED = {
    "int": "a whole number",
    "float": "a number",
    "finite": "a number",
    "bool": "true or false",
    "string": "text (in quotes, if it starts with a bracket)",
    "list": "a list, such as [a, b]",
    "tuple": "a list, such as [a, b]",
    "dict": 'indented "key: value" lines',
    "model": 'indented "key: value" lines',
    "dataclass": 'indented "key: value" lines',
}


def without_blanks(node: Node) -> object:
    """The tree without the keys that were left empty, which count as not given."""
    if isinstance(node, dict):
        return {key: without_blanks(value) for key, value in node.items() if value is not None}
    return [without_blanks(item) for item in node] if isinstance(node, list) else node


def validate(
    adapter: TypeAdapter[Valid],
    node: Node,
    place: Place,
    problems: list[Problem],
    *,
    known_keys: KnownKeys,
    prefix: tuple[str, ...] = (),
    context: object = None,
) -> Valid | None:
    try:
        return adapter.validate_python(without_blanks(node), context=context)
    except ValidationError as failure:
        for error in failure.errors(include_url=False):
            path = tuple(str(step) for step in error["loc"] if step != "[key]")
            name = ".".join((*prefix, *path))
            message = _in_words(error, path, known_keys)
            problems.append(Problem(place_of(node, path, place), f"{name}: {message}" if name else message))
        return None


def _in_words(error: ErrorDetails, path: tuple[str, ...], known_keys: KnownKeys) -> str:
    kind, typed, limits = error["type"], error["input"], error.get("ctx", {})
    if kind == "missing":
        return "This field is required, and missing."
    if kind in ("extra_forbidden", "unexpected_keyword_argument"):
        known = list(known_keys(path[:-1]))
        return "There is no such field." + (suggestion(path[-1], known) or f" Known here: {', '.join(known)}.")
    if kind == "value_error":
        return str(limits["error"])
    if kind == "literal_error":
        choices = str(limits["expected"]).replace(" or ", ", ").replace("'", "")
        return f"{_quoted(typed)} is not one of: {choices}.{suggestion(str(typed), choices.split(', '))}"
    if kind in ("greater_than_equal", "less_than_equal"):
        bound = f"at least {limits['ge']:,.12g}" if "ge" in limits else f"at most {limits['le']:,.12g}"
        return f"It should be {bound}, not {typed}."
    if kind == "string_too_long":
        return f"The text is over the limit of {limits['max_length']:,} characters."
    if kind == "string_too_short":
        return "The text is empty."
    expected = EXPECTED.get(kind.partition("_")[0])
    return f"It should be {expected}, not {_quoted(typed)}." if expected else f"{error['msg']}."


def _quoted(typed: object) -> str:
    if isinstance(typed, str):
        return f'"{typed[:60]}"'
    return "nothing" if typed is None else "a list" if isinstance(typed, list) else '"key: value" pairs'
