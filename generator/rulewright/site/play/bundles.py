"""Packs the page's Python and each game's data into bundles, and says which of them each part of the app needs."""

import gzip
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from dicewright.data.gamedata import PlainGame
from rulewright.cache import revision
from rulewright.site.play.compiling import Compiled, own_modules, package_modules
from rulewright.site.play.imports import FIRST_PART, FORMS, LATER_PARTS, ON_DEMAND, find_modules, needed_by
from rulewright.source.rules.package import RulesPackage

# What a game can offer, and the part that loads it, as in "character:force9". Each brings those before it.
GAME_PARTS = {"rolls": "game", "character": "character", "fight": "fight"}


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


def make_bundles(games: Mapping[str, PlainGame], packages: Mapping[str, RulesPackage]) -> Bundles:
    """A module that several parts need travels with the earliest. A game's own travel apart from other games'."""
    modules = own_modules()
    for package in packages.values():
        modules |= package_modules(package)
    packer = _Packer(modules)
    for part in (FIRST_PART, *LATER_PARTS):
        packer.add_part(part, packer.needed_by([part]))
    starts = {name: [FORMS] for name in games}
    data = {name: packer.add_file(f"data.{name}", ".bin", _packed_data(game)) for name, game in games.items()}
    for offer, prefix in GAME_PARTS.items():
        for name, game in games.items():
            starts[name] += game["offers"].get(offer, [])
        needed = {name: packer.needed_by(starts[name]) for name in games}
        shared = {module for each in needed.values() for module in each if not _is_in(module, packages.values())}
        packer.add_bundle(f"engine.{offer}", shared)
        for name in games:
            packer.add_part(f"{prefix}:{name}", needed[name], data[name])
    for part in ON_DEMAND:
        packer.add_part(part, packer.needed_by([part]))
    return Bundles(packer.files, packer.parts, modules["unpacking"].bytecode)


def _packed_data(game: PlainGame) -> bytes:
    return pack({f"data/{game['id']}.json": json.dumps(game, ensure_ascii=False, separators=(",", ":")).encode()})


def _is_in(module: str, packages: Iterable[RulesPackage]) -> bool:
    return any(f"{module}.".startswith(f"{package.name}.") for package in packages)


class _Packer:
    def __init__(self, modules: Mapping[str, Compiled]) -> None:
        self.files: dict[str, bytes] = {}
        self.parts: dict[str, list[str]] = {}
        self._modules = modules
        self._imports = {name: module.imports for name, module in modules.items()}
        self._bundle_of: dict[str, str] = {}
        self._companions: dict[str, list[str]] = {}
        self._sources = find_modules()

    def needed_by(self, starts: list[str]) -> set[str]:
        return needed_by(starts, self._imports)

    def add_file(self, stem: str, suffix: str, content: bytes) -> str:
        name = hashed(stem.replace(":", "."), suffix, content)
        self.files[name] = content
        return name

    def add_bundle(self, stem: str, needed: set[str]) -> None:
        """Pack those of these modules that are in no bundle yet."""
        new = sorted(needed - self._bundle_of.keys())
        if new:
            bundle = pack({self._modules[name].path: self._modules[name].bytecode for name in new})
            self._bundle_of |= dict.fromkeys(new, self.add_file(stem, ".bin", bundle))

    def add_part(self, part: str, needed: set[str], *other_files: str) -> None:
        self.add_bundle(part, needed)
        bundles = sorted({self._bundle_of[name] for name in needed})
        companions = [file for name in sorted(needed) for file in self._companions_of(name)]
        self.parts[part] = [*other_files, *bundles, *companions]

    def _companions_of(self, name: str) -> list[str]:
        """One file for the styles that lie in a package of ours, and one for its scripts. They are loaded with it."""
        source = self._sources.get(name)
        if source is None or source.stem != "__init__":
            return []
        if name not in self._companions:
            folder = source.parent
            styles = b"".join(path.read_bytes() for path in sorted(folder.glob("*.css")))
            # A block keeps each script's names to itself.
            scripts = b"".join(b"{\n%b}\n" % path.read_bytes() for path in sorted(folder.glob("*.js")))
            joined = {".css": styles, ".js": scripts}
            self._companions[name] = [self.add_file(folder.name, kind, text) for kind, text in joined.items() if text]
        return self._companions[name]
