"""The files that the lab downloads: Pyodide with a trimmed standard library, and the engine."""

import gzip
import re
import sys
from collections.abc import Iterable
from pathlib import Path

from rulewright.cache import Files, cached
from rulewright.shipped import PYODIDE
from rulewright.site.lab import archives
from rulewright.site.play.imports import find_modules
from rulewright.source.rules.package import RulesPackage

# What has no use in a worker: servers and protocols, terminals, processes, packaging, debuggers and other systems.
LEFT_OUT = re.compile(
    r"""
    ( __hello__ | __phello__ | _(android|apple|ios)_support | _markupbase | _pydatetime | _pyio | antigravity | argparse
    | bdb | cProfile | cmd | compileall | configparser | ctypes | doctest | email | filecmp | fileinput | ftplib
    | getopt | getpass | gettext | html | http | imaplib | mailbox | mimetypes | modulefinder | multiprocessing | netrc
    | nturl2path | optparse | pdb | pickletools | plistlib | poplib | profile | pstats | pty | py_compile | pyclbr
    | shelve | smtplib | socketserver | stringprep | symtable | tabnanny | tarfile | tomllib | trace | tracemalloc | tty
    | unittest | wave | webbrowser | wsgiref | xml | xmlrpc | zipapp | zoneinfo
    | asyncio/(__main__ | proactor_events | windows_\w+) | concurrent/futures/process | importlib/metadata
    | logging/(config | handlers) | urllib/(request | robotparser) | _pyrepl/(?!__init__ | pager)\w+
    | encodings/(?!__init__ | aliases | ascii | cp437 | latin_1 | (raw_)?unicode_escape | utf_)\w+
    )[./]
    """,
    re.VERBOSE,
)


def compressed(content: bytes) -> bytes:
    """Many hosts do not compress binary files. Doing it here also makes the size that the page states true."""
    return gzip.compress(content, compresslevel=6, mtime=0)


def pyodide_files() -> Files:
    def make() -> Files:
        library = archives.unzipped((PYODIDE / "python_stdlib.zip").read_bytes())
        kept = {name: source for name, source in library.items() if not LEFT_OUT.match(name)}
        return {
            "loader": compressed((PYODIDE / "pyodide.mjs").read_bytes()),
            "glue": compressed((PYODIDE / "pyodide.asm.js").read_bytes()),
            "wasm": compressed((PYODIDE / "pyodide.asm.wasm").read_bytes()),
            "library": compressed(archives.importable(kept, docstrings=False)),
        }

    # The loader holds Pyodide's version and the hash of its build.
    loader = (PYODIDE / "pyodide.mjs").read_bytes()
    # This takes many seconds and reads nothing of ours but this package, so other changes to Rulewright keep it.
    recipe = [path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py"))]
    return cached("pyodide", [loader, *recipe, sys.version.encode()], make, kept=4, reads_code=False)


def engine_files(packages: Iterable[RulesPackage]) -> Files:
    modules = find_modules()
    root = modules["dicewright"].parents[1]
    sources = {
        path.relative_to(root).as_posix(): path.read_bytes()
        for name, path in modules.items()
        if name in ("widgets", "widgets.lab") or name.startswith(("dicewright", "widgets.lab.worker"))
    }
    for package in packages:
        for name, module in package.modules.items():
            sources[name.replace(".", "/") + ("/__init__.py" if module.is_package else ".py")] = module.text.encode()
    # The name of an author's package holds a hash of its files.
    return cached("lab", [" ".join(sources).encode()], lambda: {"engine": compressed(archives.importable(sources))})
