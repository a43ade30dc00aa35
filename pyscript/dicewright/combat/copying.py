"""Copies a fight or a combatant, whatever attributes its game gives it.

A forecast makes thousands of copies, and code that names each attribute is several times quicker than a loop over
them. So that code is written out once for each class, as `dataclasses` writes an `__init__`.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    T = TypeVar("T")

_copiers: dict[tuple[type, frozenset[str]], Callable[[Any], Any]] = {}


def copier_for(original: T) -> Callable[[T], T]:
    """It copies a list or a dict in the SHAPE too. All else is shared, and so must be replaced and never changed."""
    key = (type(original), frozenset(original.__dict__))
    if key not in _copiers:
        _copiers[key] = _written_for(original)
    return _copiers[key]


def _written_for(original: Any) -> Callable[[Any], Any]:
    lines = ["def copy(self):", "twin = new(kind)"]
    for name, value in original.__dict__.items():
        if name in original.SHAPE and not isinstance(value, (int, str)):
            lines.append(f"twin.{name} = self.{name}.copy() if type(self.{name}) in nested else self.{name}")
        else:
            lines.append(f"twin.{name} = self.{name}")
    names: dict[str, Any] = {"new": object.__new__, "kind": type(original), "nested": (dict, list)}
    exec("\n ".join(lines + ["return twin"]), names)
    written: Callable[[Any], Any] = names["copy"]
    return written
