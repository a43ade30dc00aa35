"""Turns text into the tree of a dice expression, or refuses it with the place and the cause."""

from __future__ import annotations

from dicewright.dice.parser import Parser
from dicewright.errors import NotationError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.dice.syntax import Expression

_CACHE_SIZE = 256
_cache: dict[str, Expression] = {}


def parse(text: str) -> Expression:
    """The tree of a dice expression."""
    expression = _cache.get(text)
    if expression is None:
        try:
            expression = Parser(text).line()
        except NotationError:
            # The rarer forms, and the explanations of mistakes, stay out of a phone's first download.
            from dicewright.dice.full_parser import parse_or_explain

            expression = parse_or_explain(text)
        if len(_cache) >= _CACHE_SIZE:
            _cache.clear()
        _cache[text] = expression
    return expression


def clear_cache() -> None:
    _cache.clear()
