"""The numbers with which each procedure was last rolled, for its form to open on."""

from __future__ import annotations

from widgets.core.browser import split_route
from widgets.core.history import Rows
from widgets.roller.games import ProcedureQuestion

TYPE_CHECKING = False
if TYPE_CHECKING:
    from widgets.roller.question import Question

_ROUTES = Rows("forms", 1)


def path_of(route: str) -> str:
    return route.partition("?")[0]


def paths() -> list[str]:
    return [path_of(row[0]) for row in _ROUTES.read()]


def values(path: str, names: list[str]) -> dict[str, str]:
    """What these inputs were in the last roll at this path."""
    saved = [split_route(row[0])[1] for row in _ROUTES.read() if path_of(row[0]) == path]
    return {name: text for given in saved for name, text in given.items() if name in names}


def remember(question: Question) -> None:
    if isinstance(question, ProcedureQuestion):
        route = question.route()
        if [route] not in _ROUTES.read():
            others = [row for row in _ROUTES.read() if path_of(row[0]) != path_of(route)]
            _ROUTES.write(others + [[route]])
