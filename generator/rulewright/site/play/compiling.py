"""Compiles the page's Python: Rulewright's own, which is cached, and each author's rules package."""

import json
from dataclasses import dataclass
from pathlib import Path

from rulewright.cache import Files, cached
from rulewright.micropython import CompileError, compile_module
from rulewright.problems import RulewrightError
from rulewright.site.play.imports import Import, find_modules, imports_of
from rulewright.source.rules.package import RulesPackage

UNPACKING = Path(__file__).with_name("unpacking.py")
PYODIDE_ONLY = "widgets.lab.worker"
INDEX = "index.json"


@dataclass(frozen=True)
class Compiled:
    """One module. `path` is its place among MicroPython's files."""

    path: str
    bytecode: bytes
    imports: list[Import]


def own_modules() -> dict[str, Compiled]:
    """The engine and the widgets, with the module "unpacking", which opens a bundle."""
    files = cached("play", [], _compile_own)
    index = json.loads(files[INDEX])
    return {name: Compiled(path, files[path], imports) for name, (path, imports) in index.items()}


def package_modules(package: RulesPackage) -> dict[str, Compiled]:
    """They keep their line numbers, so that an exception at the table can name the author's line."""
    return {
        name: _compiled(name, module.text, module.is_package, module.file) for name, module in package.modules.items()
    }


def _compile_own() -> Files:
    sources = {name: path for name, path in find_modules().items() if not name.startswith(PYODIDE_ONLY)}
    sources["unpacking"] = UNPACKING
    modules = {
        name: _compiled(name, path.read_text(encoding="utf-8"), path.stem == "__init__")
        for name, path in sources.items()
    }
    index = {name: (module.path, module.imports) for name, module in modules.items()}
    return {module.path: module.bytecode for module in modules.values()} | {INDEX: json.dumps(index).encode()}


def _compiled(name: str, text: str, is_package: bool, authors_file: str = "") -> Compiled:
    try:
        bytecode = compile_module(text, authors_file or name, line_numbers=bool(authors_file))
    except CompileError as error:
        raise RulewrightError(f"MicroPython cannot compile {authors_file or name}:\n{error}") from None
    path = name.replace(".", "/") + ("/__init__.mpy" if is_package else ".mpy")
    return Compiled(path, bytecode, imports_of(name, text, is_package))
