"""Reads a game.yaml, and adds the kinds that every game has."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path

from pydantic import BaseModel, TypeAdapter

from dicewright.games import NAMES
from rulewright.problems import Place, Problem, suggestion
from rulewright.source.kinds.declarations import HOMEBREW_KEYS, Field, GameFile, Kind, Kinds, Look, Option
from rulewright.source.kinds.derived import Formulas
from rulewright.source.reading.files import yaml_files
from rulewright.source.reading.validation import validate
from rulewright.source.reading.yamlfile import place_of, read_yaml

Mistake = tuple[tuple[str, ...], str]
LEAST_CONTRAST = 4.5


@cache
def builtin_kinds() -> dict[str, Kind]:
    files = (read_yaml(path, path.name, []) for path in yaml_files(Path(__file__).parent / "builtin"))
    return {name: kind for file in files for name, kind in Kinds.model_validate(file).kinds.items()}


def read_game_file(path: Path, name: str, problems: list[Problem]) -> GameFile | None:
    block = read_yaml(path, name, problems)
    if block is None:
        return None
    file = validate(TypeAdapter(GameFile), block, Place(name), problems, known_keys=_known_keys)
    if file is None:
        return None
    mistakes = list(_mistakes(file))
    problems += [Problem(place_of(block, at, Place(name)), f"{'.'.join(at)}: {message}") for at, message in mistakes]
    if mistakes:
        return None
    for key, page in (("color", "white"), ("dark_color", "black")):
        if _contrast(getattr(file.look, key), page) < LEAST_CONTRAST:
            message = f"look.{key}: Links and headings in this color are hard to read on {page}."
            problems.append(Problem(place_of(block, ("look", key), Place(name)), message, warning=True))
    kinds = {kind_id: kind.named(kind_id) for kind_id, kind in (file.kinds | builtin_kinds()).items()}
    return file.model_copy(update={"kinds": kinds})


def _mistakes(file: GameFile) -> Iterator[Mistake]:
    if file.rules and file.rules not in NAMES:
        yield ("rules",), f"The engine has rules for: {', '.join(NAMES)}. Any other game leaves this line out."
    known = file.kinds | builtin_kinds()
    for name, kind in file.kinds.items():
        at = ("kinds", name, "fields")
        if name in builtin_kinds() or name in HOMEBREW_KEYS:
            yield at[:2], f'"{name}" has a meaning in every game. Give the kind another name.'
        yield from _unknown_targets(kind.fields, known, at)
        yield from (((*at, *rest), message) for rest, message in Formulas(kind.fields).mistakes.items())


def _unknown_targets(fields: Mapping[str, Field], known: dict[str, Kind], at: tuple[str, ...]) -> Iterator[Mistake]:
    for name, field in fields.items():
        for target in (target for target in field.to if target not in known):
            yield (*at, name, "to"), f'There is no kind called "{target}".{suggestion(target, known)}'
        figures = [figure for target in field.to if target in known for figure in known[target].shown_fields]
        for figure in (figure for figure in field.brief if figure not in figures):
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
    sections: dict[str, type[BaseModel]] = {"look": Look, "options": Option, "kinds": Kind if len(path) < 3 else Field}
    return (sections[path[0]] if path else GameFile).model_fields
