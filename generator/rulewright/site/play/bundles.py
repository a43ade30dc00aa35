"""Compiles the page's Python with mpy-cross, and packs it and each game's data into bundles."""

import gzip
import json
import subprocess
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

import mpy_cross

from dicewright.data.gamedata import PlainGame
from rulewright.cache import cached, revision
from rulewright.problems import RulewrightError
from rulewright.site.play import imports

UNPACKING = Path(__file__).with_name("unpacking.py")
INDEX = "parts.json"


@dataclass(frozen=True)
class Bundles:
    """Files by name, the names of the files that each part needs, and the bytecode that opens a bundle."""

    files: dict[str, bytes]
    parts: dict[str, list[str]]
    unpacking: bytes


def hashed(name: str, suffix: str, content: bytes) -> str:
    return f"{name}-{revision(content)[:10]}{suffix}"


def pack(files: Mapping[str, bytes]) -> bytes:
    """A line of JSON that lists names and sizes, then the files. Many hosts do not compress binary files, so we do."""
    listing = json.dumps([[name, len(content)] for name, content in files.items()], separators=(",", ":"))
    return gzip.compress(b"".join([listing.encode(), b"\n", *files.values()]), mtime=0)


def compile_module(name: str, path: Path) -> tuple[str, bytes]:
    """A module's path among MicroPython's files, and its bytecode."""
    stem = name.replace(".", "/") + ("/__init__" if path.name == "__init__.py" else "")
    command = [mpy_cross.mpy_cross, "-O3", "-s", name, "-o", "-", str(path)]
    compiled = subprocess.run(command, capture_output=True, check=False)
    if compiled.returncode:
        raise RulewrightError(f"MicroPython cannot compile {path}:\n{compiled.stderr.decode().strip()}")
    return f"{stem}.mpy", compiled.stdout


def compile_parts(modules: Mapping[str, Path]) -> dict[str, bytes]:
    mpy_cross.fix_perms()
    files: dict[str, bytes] = {}
    bundle_of: dict[str, str] = {}
    parts = {}
    for part, needed in imports.parts_of(modules).items():
        if new := sorted(needed - bundle_of.keys()):
            bundle = pack(dict(compile_module(name, modules[name]) for name in new))
            files[name := hashed(part, ".bin", bundle)] = bundle
            bundle_of |= dict.fromkeys(new, name)
        parts[part] = sorted({bundle_of[name] for name in needed})
        for path in companions(modules[name] for name in needed):
            files[name := hashed(path.parent.name, path.suffix, path.read_bytes())] = path.read_bytes()
            parts[part].append(name)
    return files | {INDEX: json.dumps(parts).encode(), UNPACKING.name: compile_module("unpacking", UNPACKING)[1]}


def companions(modules: Iterable[Path]) -> list[Path]:
    """The styles and the glue that lie in these modules' packages, and are loaded with them."""
    folders = sorted({module.parent for module in modules})
    return [path for folder in folders for name in ("style.css", "script.js") if (path := folder / name).is_file()]


def code_bundles() -> Bundles:
    modules = imports.find_modules()
    sources = [*modules.values(), *companions(modules.values()), UNPACKING, Path(__file__), Path(imports.__file__)]
    inputs = [version("mpy-cross").encode(), " ".join(modules).encode(), *map(Path.read_bytes, sources)]
    files = cached("play", inputs, lambda: compile_parts(modules))
    return Bundles(files, json.loads(files.pop(INDEX)), files.pop(UNPACKING.name))


def make_bundles(games: Mapping[str, PlainGame]) -> Bundles:
    """The code, and for each game a part `game:ID` with its data, its rules and the forms for them."""
    bundles = code_bundles()
    forms = bundles.parts["widgets.roller.extras"]
    for name, game in games.items():
        data = pack({f"data/{name}.json": json.dumps(game, ensure_ascii=False, separators=(",", ":")).encode()})
        bundles.files[file := hashed(f"data.{name}", ".bin", data)] = data
        rules = bundles.parts[f"dicewright.games.{game['rules']}"] if game["rules"] else []
        bundles.parts[f"game:{name}"] = sorted({file, *rules, *forms})
    return _without_unused_rules(bundles, {game["rules"] for game in games.values()})


def _without_unused_rules(bundles: Bundles, used: set[str]) -> Bundles:
    """Every phone stores all of a site's files, so it gets no rules package that none of its games names."""
    parts = {
        part: files
        for part, files in bundles.parts.items()
        if not part.startswith("dicewright.games.") or part.split(".")[2] in used
    }
    return Bundles({name: bundles.files[name] for files in parts.values() for name in files}, parts, bundles.unpacking)
