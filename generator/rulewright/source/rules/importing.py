"""Lets Python import authors' packages, and reports an exception in one at the author's own line."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.abc import InspectLoader, MetaPathFinder
from importlib.machinery import ModuleSpec
from traceback import walk_tb
from types import CodeType, ModuleType

from dicewright.errors import DiceError
from rulewright.problems import Place, Problem, RulewrightError, SourceError, quoted_place
from rulewright.source.rules.package import Module, RulesPackage

_modules: dict[str, Module] = {}


class _Importer(MetaPathFinder, InspectLoader):
    """Imports the text that was read and checked, and so leaves no bytecode in the author's folder."""

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        return ModuleSpec(name, self, is_package=_modules[name].is_package) if name in _modules else None

    def get_source(self, name: str) -> str:
        return _modules[name].text

    def get_code(self, name: str) -> CodeType:
        return compile(_modules[name].text, _modules[name].file, "exec", dont_inherit=True)


_IMPORTER = _Importer()


def make_importable(package: RulesPackage) -> None:
    _modules.update(package.modules)
    if package.modules and _IMPORTER not in sys.meta_path:
        sys.meta_path.insert(0, _IMPORTER)


def place_in(module: Module, line: int) -> Place:
    lines = module.text.split("\n")
    return quoted_place(module.file, line, lines[line - 1] if 0 < line <= len(lines) else "")


def problem_in_rules(error: BaseException) -> Problem | None:
    """The exception at the last line of an author's that led to it, if any did."""
    place = None
    for frame, line in walk_tb(error.__traceback__):
        if module := _modules.get(frame.f_globals.get("__name__", "")):
            place = place_in(module, line)
    if place is None:
        return None
    return Problem(place, f"The rules raised {type(error).__name__}: {error}".removesuffix(": "))


@contextmanager
def reporting_rules_exceptions() -> Iterator[None]:
    """Turns an exception in an author's code into a SourceError. A rule's own refusals pass as they are."""
    try:
        yield
    except (RulewrightError, DiceError):
        raise
    except Exception as error:
        if problem := problem_in_rules(error):
            raise SourceError([problem]) from error
        raise
