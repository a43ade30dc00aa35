"""Finds what in an author's package would work in the terminal, and fail on a phone."""

import ast
import builtins
import re
from collections.abc import Iterator
from functools import cache
from importlib.util import resolve_name
from pathlib import Path
from typing import Any

import yaml

from rulewright.micropython import CompileError, compile_module
from rulewright.problems import Problem
from rulewright.source.rules.importing import place_in
from rulewright.source.rules.package import RulesPackage

API = tuple(f"dicewright.rules{part}" for part in ("", ".characters", ".combat", ".declared_fight"))
FOR_TYPES = 'Put "TYPE_CHECKING = False" at the top, and import it under "if TYPE_CHECKING:".'
ADVICE = {
    "typing": FOR_TYPES,
    "collections.abc": FOR_TYPES,
    "random": "Ask the rule's source for dice, so that seeds, real dice and odds work.",
    "dataclasses": "Write a plain class, or use collections.namedtuple.",
    "enum": "Use plain constants.",
}
# The builtins that take a keyword in CPython and none in MicroPython.
NO_KEYWORDS = ("zip", "sum", "round", "pow", "int")
GENERIC_TYPES = ("list", "dict", "tuple", "set", "frozenset", "type")

Finding = tuple[int, str]


@cache
def micropython_names() -> dict[str, Any]:
    names: dict[str, Any] = yaml.load(Path(__file__).with_name("micropython.yaml").read_bytes(), yaml.CSafeLoader)
    return names


def phone_problems(package: RulesPackage) -> Iterator[Problem]:
    trees = {}
    for name, module in package.modules.items():
        try:
            trees[name] = ast.parse(module.text)
            compile_module(module.text, module.file, line_numbers=True)
        except SyntaxError as error:
            yield Problem(place_in(module, error.lineno or 1), f"This is not valid Python: {error.msg}.")
        except CompileError as error:
            found = re.search(r"line (\d+)", str(error))
            cause = str(error).splitlines()[-1].removeprefix("SyntaxError: ")
            message = f'A phone cannot compile this ({cause}). MicroPython has no "match", "[*a]" or "{{**d}}".'
            yield Problem(place_in(module, int(found[1]) if found else 1), message)
    own_names = {name for tree in trees.values() for name in _defined_names(tree)}
    for name, tree in trees.items():
        module = package.modules[name]
        parent = name if module.is_package else name.rpartition(".")[0]
        for node in _nodes_that_run(tree):
            for line, message in (*_import_findings(node, parent, package), *_use_findings(node, own_names)):
                yield Problem(place_in(module, line), message)


def _nodes_that_run(node: ast.AST) -> Iterator[ast.AST]:
    """Without annotations, which MicroPython never evaluates, and what stands under `if TYPE_CHECKING`."""
    yield node
    children = list(ast.iter_child_nodes(node))
    if isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
        children = list(node.orelse)
    annotations = [getattr(node, field, None) for field in ("annotation", "returns")]
    for child in children:
        if child not in annotations:
            yield from _nodes_that_run(child)


def _defined_names(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            yield node.id
        elif isinstance(node, ast.arg):
            yield node.arg
        elif isinstance(node, ast.alias):
            yield node.asname or node.name


def _import_findings(node: ast.AST, parent: str, package: RulesPackage) -> Iterator[Finding]:
    if isinstance(node, ast.Import):
        for alias in node.names:
            yield from _module_findings(node.lineno, alias.name, [], package)
    elif isinstance(node, ast.ImportFrom) and node.level:
        if node.level > parent.count(".") + 1:
            yield node.lineno, "This import leads out of the package."
        elif resolve_name("." * node.level + (node.module or ""), parent) not in package.modules:
            yield node.lineno, f'The package has no module "{node.module}".'
    elif isinstance(node, ast.ImportFrom):
        yield from _module_findings(node.lineno, node.module or "", [alias.name for alias in node.names], package)


def _module_findings(line: int, module: str, names: list[str], package: RulesPackage) -> Iterator[Finding]:
    available = micropython_names()["modules"]
    top = module.partition(".")[0]
    if module in (*API, "__future__"):
        return
    if module in available:
        for name in names:
            yield from _member_findings(line, module, name)
    elif top == "dicewright":
        yield line, f"A rules package imports the engine only from: {', '.join(API)}."
    elif top == package.folder.name or f"{package.name}.{top}" in package.modules:
        yield line, 'Import the package\'s own files with a dot, as in "from .dice import pool".'
    else:
        advice = ADVICE.get(module, f"Besides the engine's API, a package may import: {', '.join(available)}.")
        yield line, f'A phone has no "{module}" for rules to use. {advice}'


def _member_findings(line: int, module: str, name: str) -> Iterator[Finding]:
    members = micropython_names()["modules"][module].split()
    if name not in members:
        yield line, f'On a phone, {module} has no "{name}". It has: {", ".join(members)}.'


def _use_findings(node: ast.AST, own_names: set[str]) -> Iterator[Finding]:
    known = micropython_names()
    if isinstance(node, ast.Name) and node.id not in own_names and not node.id.startswith("_"):
        if hasattr(builtins, node.id) and node.id not in known["builtins"].split():
            yield node.lineno, f'A phone has no "{node.id}" for rules to use.'
    elif isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name) and node.value.id in known["modules"]:
        yield from _member_findings(node.lineno, node.value.id, node.attr)
    elif isinstance(node, ast.Subscript) and isinstance(node.value, ast.Name):
        if node.value.id in GENERIC_TYPES and node.value.id not in own_names:
            yield node.lineno, f'A phone cannot evaluate "{node.value.id}[…]". Move it under "if TYPE_CHECKING:".'
    elif isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
        if node.func.attr in known["missing_methods"].split() and node.func.attr not in own_names:
            yield node.lineno, f'On a phone, text and numbers have no method "{node.func.attr}".'
    elif isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.keywords:
        takes_none = node.func.id in NO_KEYWORDS and node.func.id not in own_names
        if takes_none:
            yield node.lineno, f'On a phone, "{node.func.id}" takes no keyword. Leave out "{node.keywords[0].arg}=".'
