"""Runs pydantic on a YAML tree, and words its errors for the person who typed the file."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from rulewright.problems import Place, Problem, suggestion
from rulewright.source.reading.yamlfile import Node, place_of

Valid = TypeVar("Valid")
KnownKeys = Callable[[tuple[str, ...]], Iterable[str]]

UNKNOWN_KEY = ("extra_forbidden", "unexpected_keyword_argument")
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
    valid, errors = _validated(adapter, without_blanks(node), context)
    blanks = list(_blank_paths(node))
    if blanks:
        # A key that was left empty may still be one that does not exist.
        errors += [each for each in _validated(adapter, node, context)[1] if _is_unknown_blank(each)]

    def report(path: tuple[str, ...], message: str, warning: bool = False) -> None:
        name = ".".join((*prefix, *path))
        problems.append(Problem(place_of(node, path, place), f"{name}: {message}" if name else message, warning))

    for error in errors:
        path = tuple(str(step) for step in error["loc"] if step != "[key]")
        report(path, _in_words(error, path, known_keys))
    if errors:
        return None
    for path in blanks:
        if isinstance(_value_at(valid, path[:-1]), dict) and path[-1] not in known_keys(path[:-1]):
            report(path, "This has no value, and so is left out. Give it one, or write {} if it has no settings.", True)
    return valid


def _validated(adapter: TypeAdapter[Valid], tree: object, context: object) -> tuple[Valid | None, list[ErrorDetails]]:
    try:
        return adapter.validate_python(tree, context=context), []
    except ValidationError as failure:
        return None, failure.errors(include_url=False)


def _is_unknown_blank(error: ErrorDetails) -> bool:
    return error["type"] in UNKNOWN_KEY and error["input"] is None


def _blank_paths(node: Node, path: tuple[str, ...] = ()) -> Iterator[tuple[str, ...]]:
    if not isinstance(node, dict | list):
        return
    children = node.items() if isinstance(node, dict) else enumerate(node)
    for key, child in children:
        if child is None and isinstance(node, dict):
            yield (*path, str(key))
        elif not isinstance(child, str):
            yield from _blank_paths(child, (*path, str(key)))


def _value_at(value: object, path: tuple[str, ...]) -> object:
    for step in path:
        if isinstance(value, list | tuple):
            value = value[int(step)] if step.isdecimal() and int(step) < len(value) else None
        else:
            value = value.get(step) if isinstance(value, dict) else getattr(value, step, None)
    return value


def _in_words(error: ErrorDetails, path: tuple[str, ...], known_keys: KnownKeys) -> str:
    kind = error["type"]
    typed = error["input"]
    limits = error.get("ctx", {})
    if kind == "missing":
        return "This field is required, and missing."
    if kind in UNKNOWN_KEY:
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
    if typed is None:
        return "nothing"
    return "a list" if isinstance(typed, list) else '"key: value" pairs'
