"""Reads a game.yaml, and adds the kinds that every game has."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from pydantic import BaseModel, TypeAdapter

from rulewright.problems import Place, Problem, SourceError, suggestion
from rulewright.source.actors.declarations import known_keys
from rulewright.source.actors.kinds import implied_kinds, kind_mistakes
from rulewright.source.kinds.declarations import (
    HOMEBREW_KEYS,
    Field,
    Kind,
    KindNeeded,
    Kinds,
    Look,
    Needs,
    Option,
)
from rulewright.source.kinds.derived import Formulas
from rulewright.source.kinds.game_declaration import GameFile
from rulewright.source.reading.files import label, yaml_files
from rulewright.source.reading.validation import validate
from rulewright.source.reading.yamlfile import Block, place_of, read_yaml
from rulewright.source.rolls.declarations import known_roll_keys
from rulewright.source.rules.needs import declaration_problems
from rulewright.source.rules.package import DECLARATIONS_FILE, RulesPackage, find_package

Mistake = tuple[tuple[str, ...], str]
LEAST_CONTRAST = 4.5
PACKAGE_KEYS = ("needs", "rolls", "character", "fight")


@dataclass(frozen=True)
class DeclaredGame:
    """A checked game.yaml. `block` is its tree, with that of its package's rules.yaml laid under it."""

    file: GameFile
    block: Block
    package: RulesPackage | None
    rules_place: Place

    def named_by_rules(self) -> frozenset[str]:
        """The words of the rules that players are given."""
        texts = [repr(self.block.get(key)) for key in PACKAGE_KEYS if key != "rolls"]
        texts += [f"{name} {roll!r}" for name, roll in self._players_rolls()]
        if self.package:
            texts += [module.text for module in self.package.modules.values()]
        words = re.findall(r"[\w-]+", " ".join(texts))
        return frozenset((*words, *(part for word in words for part in word.split("-"))))

    def _players_rolls(self) -> list[tuple[str, object]]:
        rolls = self.block.get("rolls")
        written = rolls.items() if isinstance(rolls, Block) else ()
        return [(name, roll) for name, roll in written if name in self.file.rolls and not self.file.rolls[name].gm]


@cache
def builtin_kinds() -> dict[str, Kind]:
    files = (read_yaml(path, path.name, []) for path in yaml_files(Path(__file__).parent / "builtin"))
    return {name: kind for file in files for name, kind in Kinds.model_validate(file).kinds.items()}


def read_game_file(path: Path, root: Path, problems: list[Problem]) -> DeclaredGame | None:
    name = label(path, root)
    block = read_yaml(path, name, problems)
    if block is None:
        return None
    rules = block.get("rules")
    rules_place = block.places.get("rules", Place(name))
    package = None
    if isinstance(rules, str):
        try:
            package = find_package(rules, path.parent, root, rules_place)
            block = _with_package(block, package, problems)
        except SourceError as error:
            problems += error.problems
            return None
    file = validate(TypeAdapter(GameFile), block, Place(name), problems, known_keys=_known_keys)
    if file is None:
        return None
    mistakes = list(kind_mistakes(file.kinds, file.character, file.fight))
    implied = implied_kinds(file.kinds | builtin_kinds(), file.character, file.fight)
    file = file.model_copy(update={"kinds": file.kinds | implied})
    mistakes += _mistakes(file)
    problems += [Problem(place_of(block, at, Place(name)), f"{'.'.join(at)}: {message}") for at, message in mistakes]
    if mistakes:
        return None
    for key, page in (("color", "white"), ("dark_color", "black")):
        if _contrast(getattr(file.look, key), page) < LEAST_CONTRAST:
            message = f"look.{key}: Links and headings in this color are hard to read on {page}."
            problems.append(Problem(place_of(block, ("look", key), Place(name)), message, warning=True))
    kinds = {kind_id: kind.named(kind_id) for kind_id, kind in (file.kinds | builtin_kinds()).items()}
    file = file.model_copy(update={"kinds": kinds})
    if unmet := list(declaration_problems(file, block, rules_place)):
        problems += unmet
        return None
    return DeclaredGame(file, block, package, rules_place)


def _with_package(block: Block, package: RulesPackage, problems: list[Problem]) -> Block:
    """The game's own declarations, over those of its package."""
    path = package.folder / DECLARATIONS_FILE
    if not path.is_file():
        return block
    declared = read_yaml(path, f"{package.label}/{DECLARATIONS_FILE}", problems)
    if declared is None:
        raise SourceError([])
    for key, place in declared.places.items():
        if key not in PACKAGE_KEYS:
            hint = suggestion(key, PACKAGE_KEYS) or f" It may have: {', '.join(PACKAGE_KEYS)}."
            raise SourceError([Problem(place, f'A rules package has no "{key}".{hint}')])
    return block.laid_over(declared)


def _mistakes(file: GameFile) -> Iterator[Mistake]:
    known = file.kinds | builtin_kinds()
    for name, kind in file.kinds.items():
        at = ("kinds", name, "fields")
        if name in builtin_kinds() or name in HOMEBREW_KEYS:
            yield at[:2], f'"{name}" has a meaning in every game. Give the kind another name.'
        yield from _unknown_targets(kind.fields, known, at)
        yield from (((*at, *rest), message) for rest, message in Formulas(kind.fields).mistakes.items())


def _unknown_targets(fields: Mapping[str, Field], known: dict[str, Kind], at: tuple[str, ...]) -> Iterator[Mistake]:
    for name, field in fields.items():
        for target in field.to:
            if target not in known:
                yield (*at, name, "to"), f'There is no kind called "{target}".{suggestion(target, known)}'
        figures = [figure for target in field.to if target in known for figure in known[target].shown_fields]
        for figure in field.brief:
            if figure not in figures:
                yield (*at, name, "brief"), f'What this refers to has no field "{figure}".{suggestion(figure, figures)}'
        yield from _unknown_targets(field.fields, known, (*at, name, "fields"))
        yield from _unknown_targets({"of": field.of} if field.of else {}, known, (*at, name))


def _contrast(color: str, page: str) -> float:
    """WCAG's ratio between a color and a white or black page."""
    shares = (byte / 255 for byte in bytes.fromhex(color[1:]))
    red, green, blue = (share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4 for share in shares)
    light: float = 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    return 1.05 / light if page == "white" else light / 0.05


def _known_keys(path: tuple[str, ...]) -> Iterable[str]:
    if path[:1] == ("rolls",):
        return known_roll_keys(path[2:])
    if path[:1] in (("character",), ("fight",)):
        return known_keys(GameFile, path)
    sections: dict[str, type[BaseModel]] = {"look": Look, "options": Option, "kinds": Kind if len(path) < 3 else Field}
    sections["needs"] = Needs if len(path) == 1 else KindNeeded
    return (sections[path[0]] if path else GameFile).model_fields
