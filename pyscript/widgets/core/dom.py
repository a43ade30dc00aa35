"""Describes a page as a tree, which the browser brings the document in line with. Text is only ever text.

A view is redrawn whole after each of its events. The tree crosses to JavaScript as one string, and handlers as
numbers, so no references pile up between the two languages.
"""

from __future__ import annotations

import json

from widgets.core.browser import host

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, TypeAlias, TypedDict, TypeVar

    T = TypeVar("T")

    class Node(TypedDict):
        """A tag with its classes, its attributes and its children. The keys are short, since each is sent often."""

        t: str
        a: dict[str, object]
        c: tuple[Child, ...]

    Child: TypeAlias = "Node | str | int | Sequence[Child] | None"
    Action: TypeAlias = Callable[[], object]
    Edit: TypeAlias = Callable[[str], object]

CODE_FIELD = {"autocapitalize": "none", "autocomplete": "off", "autocorrect": "off", "spellcheck": "false"}
"""The attributes of a field whose text a phone must not correct."""
_EVENTS = ("click", "change", "input", "submit")
_handlers: list[Callable[..., object]] = []


def h(tag: str, *children: Child, **attributes: Any) -> Node:
    """An element, such as `h("button.primary", "Roll", click=roll, aria_label="Roll again")`.

    `click` and `submit` take an Action. `change` and `input` take an Edit, which is handed the field's value (for
    a checkbox, "true" or ""). A `key` or `id` tells the element from its siblings when they come and go.
    """
    if attributes:
        for event in _EVENTS:
            if event in attributes:
                _handlers.append(attributes[event])
                attributes[event] = len(_handlers) - 1
    return {"t": tag, "a": attributes, "c": children}


def icon(path: str) -> Node:
    """A line drawing on a grid of 24 by 24, for beside a label."""
    return h("svg.icon", h("path", d=path), viewBox="0 0 24 24", aria_hidden=True)


def bind(function: Callable[..., T], *first: object) -> Callable[..., T]:
    """A handler with its first arguments filled in."""
    return lambda *rest: function(*(first + rest))


class View:
    """Keeps the children of the element at `selector` as `draw` describes them."""

    def __init__(self, selector: str, draw: Callable[[], Child]) -> None:
        self.selector = selector
        self.draw = draw
        self.handlers: list[Callable[..., object]] = []
        host.watch(selector, self.handle)

    def refresh(self) -> None:
        global _handlers
        handlers: list[Callable[..., object]] = []
        _handlers = handlers
        tree = json.dumps([self.draw()])
        self.handlers = handlers
        host.draw(self.selector, tree)

    def handle(self, number: int, value: str | None) -> None:
        if value is None:
            self.handlers[number]()
        else:
            self.handlers[number](value)
        self.refresh()
