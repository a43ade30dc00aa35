"""Lets a class be generic for the type checker, though MicroPython has no `typing`."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Generic, TypeVar

    T = TypeVar("T")
else:
    T = None
    Generic = {T: object}

__all__ = ["Generic", "T"]
