"""Holds a game, and its homebrew, to what its rules say that they need."""

from collections.abc import Iterator, Mapping

from rulewright.problems import Place, Problem, suggestion
from rulewright.source.data.drafts import Draft
from rulewright.source.kinds.declarations import Field
from rulewright.source.kinds.game_declaration import GameFile
from rulewright.source.reading.yamlfile import Block, place_of


def declaration_problems(file: GameFile, block: Block, rules_place: Place) -> Iterator[Problem]:
    """The kinds, fields and options that the rules need, and that game.yaml lacks or gives another type."""
    missing_kinds = [name for name in file.needs.kinds if name not in file.kinds]
    if missing_kinds:
        message = f"rules: These rules need kinds that the game does not declare: {', '.join(missing_kinds)}."
        yield Problem(rules_place, message)
    missing_options = [name for name in file.needs.options if name not in file.options]
    if missing_options:
        message = f"rules: These rules need options that the game does not declare: {', '.join(missing_options)}."
        yield Problem(rules_place, message)
    for name, need in file.needs.kinds.items():
        if name not in file.kinds:
            continue
        for dotted, wanted in need.fields.items():
            path, field, siblings = _find_field(file.kinds[name].fields, dotted.split("."))
            place = place_of(block, ("kinds", name, *path), rules_place)
            if field is None:
                renamed = suggestion(path[-1], siblings).replace("Did you mean", "Was it renamed")
                yield Problem(place, f'kinds.{name}: The rules need its field "{dotted}".{renamed}')
            elif field.type != wanted:
                yield Problem(place, f"kinds.{name}.{dotted}: The rules need a field of type {wanted}.")


def _find_field(fields: Mapping[str, Field], steps: list[str]) -> tuple[list[str], Field | None, list[str]]:
    """The path to a field's declaration, the field if it is there, and the names beside it."""
    path = ["fields", steps[0]]
    field = fields.get(steps[0])
    if field is None or len(steps) == 1:
        return path, field, list(fields)
    while field.of:
        field = field.of
        path.append("of")
    rest, found, siblings = _find_field(field.fields, steps[1:])
    return path + rest, found, siblings


def needed_entries(file: GameFile) -> dict[str, str]:
    """The kind of each entry that the rules read by its id."""
    return {entry_id: kind for kind, need in file.needs.kinds.items() for entry_id in need.entries}


def entry_problems(file: GameFile, drafts: Mapping[str, Draft], rules_place: Place) -> Iterator[Problem]:
    for entry_id, kind in needed_entries(file).items():
        draft = drafts.get(entry_id)
        if draft is None or draft.kind != kind:
            place = draft.place if draft else rules_place
            yield Problem(place, f'rules: These rules need an entry of kind {kind} with the id "{entry_id}".')
