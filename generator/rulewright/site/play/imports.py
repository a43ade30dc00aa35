"""Finds the modules of the page's Python, and which of them each part of the app needs."""

import ast
from collections.abc import Iterator, Mapping
from importlib.util import find_spec, resolve_name
from pathlib import Path

FIRST_PART = "widgets.app"
LATER_PARTS = ("widgets.roller.extras", "widgets.page", "widgets.screens")
ON_DEMAND = ("widgets.lab", "widgets.saves", "widgets.editor", "widgets.sheets", "widgets.tracker")


def find_modules() -> dict[str, Path]:
    """Each module's source, by its dotted name."""
    modules = {}
    for package in map(find_spec, ("dicewright", "widgets")):
        assert package and package.origin
        folder = Path(package.origin).parent
        for path in sorted(folder.rglob("*.py")):
            modules[".".join(path.relative_to(folder.parent).with_suffix("").parts).removesuffix(".__init__")] = path
    return modules


def part_names(modules: Mapping[str, Path]) -> list[str]:
    """The modules that a page can ask for. What several of them need travels with the earliest."""
    packages = [name for name, path in modules.items() if path.name == "__init__.py"]
    games = [name for name in packages if name.rpartition(".")[0] == "dicewright.games"]
    state = ["dicewright.characters.character", *(f"{game}.character" for game in games)]
    state += ["dicewright.combat.fight", *(f"{game}.fight" for game in games)]
    return [name for name in (FIRST_PART, *LATER_PARTS, *games, *state, *ON_DEMAND) if name in modules]


def imports_in(node: ast.AST, package: str, lazy: bool = False) -> Iterator[tuple[str, bool]]:
    """Every name that may be an imported module, and whether it is imported inside a function."""
    if isinstance(node, ast.Import):
        yield from ((alias.name, lazy) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        base = resolve_name("." * node.level + (node.module or ""), package)
        yield from ((name, lazy) for name in (base, *(f"{base}.{alias.name}" for alias in node.names)))
    elif not isinstance(node, ast.expr):
        for_types = isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"
        for child in node.orelse if isinstance(node, ast.If) and for_types else ast.iter_child_nodes(node):
            yield from imports_in(child, package, lazy or isinstance(node, ast.FunctionDef))


def parts_of(modules: Mapping[str, Path]) -> dict[str, set[str]]:
    """The modules that each part needs.

    The first part leaves out whatever is imported inside a function, and any later part brings all of that, except
    other parts of the widgets, which are loaded on demand.
    """
    parts = part_names(modules)
    imports = {}
    for name, path in modules.items():
        parent = name.rpartition(".")[0]
        found = imports_in(ast.parse(path.read_bytes(), path), name if path.name == "__init__.py" else parent)
        imports[name] = [(target, lazy) for target, lazy in ((parent, False), *found) if target in modules]

    def reach(part: str) -> set[str]:
        reached = {part, FIRST_PART}
        waiting = list(reached)
        while waiting:
            for target, lazy in imports[waiting.pop()]:
                if target not in reached and not (lazy and (part == FIRST_PART or target in ON_DEMAND)):
                    reached.add(target)
                    waiting.append(target)
        return reached

    return {part: reach(part) for part in parts}
