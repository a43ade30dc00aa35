"""Finds the modules of the page's Python, and which of them each part of the app needs."""

import ast
from collections.abc import Collection, Iterator, Mapping
from importlib.util import find_spec, resolve_name
from pathlib import Path

FIRST_PART = "widgets.app"
FORMS = "widgets.roller.extras"
LATER_PARTS = (FORMS, "widgets.page", "widgets.screens")
ON_DEMAND = ("widgets.lab", "widgets.saves", "widgets.editor", "widgets.sheets", "widgets.tracker")

Import = tuple[str, bool]
"""A name that may be a module, and whether it is imported inside a function."""


def find_modules() -> dict[str, Path]:
    """Each module's source, by its dotted name."""
    modules = {}
    for package in map(find_spec, ("dicewright", "widgets")):
        assert package and package.origin
        folder = Path(package.origin).parent
        for path in sorted(folder.rglob("*.py")):
            modules[".".join(path.relative_to(folder.parent).with_suffix("").parts).removesuffix(".__init__")] = path
    return modules


def imports_of(name: str, text: str, is_package: bool) -> list[Import]:
    parent = name.rpartition(".")[0]
    return [(parent, False), *imports_in(ast.parse(text), name if is_package else parent)]


def imports_in(node: ast.AST, package: str, lazy: bool = False) -> Iterator[Import]:
    if isinstance(node, ast.Import):
        yield from ((alias.name, lazy) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        base = resolve_name("." * node.level + (node.module or ""), package)
        yield from ((name, lazy) for name in (base, *(f"{base}.{alias.name}" for alias in node.names)))
    elif not isinstance(node, ast.expr):
        for_types = isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"
        for child in node.orelse if isinstance(node, ast.If) and for_types else ast.iter_child_nodes(node):
            yield from imports_in(child, package, lazy or isinstance(node, ast.FunctionDef))


def needed_by(starts: Collection[str], imports: Mapping[str, list[Import]]) -> set[str]:
    """The modules that these need, and those of the first part.

    The first part alone leaves out whatever is imported inside a function. Any later part brings all of that, except
    other parts of the widgets, which are loaded on demand.
    """
    is_first_part = set(starts) == {FIRST_PART}
    reached = {*starts, FIRST_PART, "dicewright.language"}
    waiting = list(reached)
    while waiting:
        for target, lazy in imports[waiting.pop()]:
            is_put_off = lazy and (is_first_part or target in ON_DEMAND)
            if target in imports and target not in reached and not is_put_off:
                reached.add(target)
                waiting.append(target)
    return reached
