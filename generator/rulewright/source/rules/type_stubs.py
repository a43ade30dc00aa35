"""Writes what a game declares as Python types, so that a type checker can hold its rules package to that."""

import re
from collections.abc import Iterator, Mapping
from keyword import iskeyword

from rulewright.source.actors.declarations import SheetField
from rulewright.source.kinds.declarations import Field
from rulewright.source.kinds.game_declaration import GameFile
from rulewright.source.kinds.gamefile import builtin_kinds

STUB_FILE = "game_types.pyi"
HEADER = """\
# Made by `rulewright types` from the game's declarations. Do not edit it.
# mypy: ignore-errors
import typing

import typing_extensions

import dicewright.rules
"""
SIMPLE_TYPES = {"int": "int", "number": "float", "distance": "float", "bool": "bool"}
EVERY_ENTRY = {"id": "str", "name": "str", "aliases": "list[str]", "summary": "str", "gm": "bool", "tags": "list[str]"}
OTHER_CLASSES = ("Game", "State")


def type_stub(file: GameFile) -> str:
    """A type for each kind, `State` for a character's stored fields, and `Game`, whose look-ups give those types."""
    records: list[str] = []
    kinds = {name: _class_name(name) for name in file.kinds if name not in builtin_kinds()}
    for kind, name in kinds.items():
        members = EVERY_ENTRY | {"kind": _one_of([kind])} | _entry_members(name, file.kinds[kind].fields, records)
        _add_entry_record(name, members, records)
    if file.character:
        _add_record("State", {"name": "str"} | _stored_members("State", file.character.fields, records), records)
    game_class = "\n    ".join(["class Game(dicewright.rules.GameData):", *_game_members(file, kinds)])
    return "\n".join([HEADER, *records, "", game_class, ""])


def _capitalized(id: str) -> str:
    return "".join(word.capitalize() for word in re.split("[-_]", id))


def _class_name(id: str) -> str:
    name = _capitalized(id)
    is_free = name.isidentifier() and not iskeyword(name) and name not in OTHER_CLASSES
    return name if is_free else f"Entry{name}"


def _one_of(choices: list[str]) -> str:
    return f"typing.Literal[{', '.join(map(repr, choices))}]"


def _add_record(name: str, members: Mapping[str, str], records: list[str]) -> str:
    """It is written as a call, since a field may be named `class`. Being closed lets `get` read a union of records."""
    lines = "".join(f"    {key!r}: {annotation},\n" for key, annotation in members.items())
    records.append(f"{name} = typing_extensions.TypedDict({name!r}, {{\n{lines}}}, closed=True)")
    return name


def _add_entry_record(name: str, members: Mapping[str, str], records: list[str]) -> str:
    """Every rule shares the game's entries, so none may change one."""
    return _add_record(name, {key: f"typing_extensions.ReadOnly[{each}]" for key, each in members.items()}, records)


def _entry_members(owner: str, fields: Mapping[str, Field], records: list[str]) -> dict[str, str]:
    optional = {name for name, field in fields.items() if field.optional and field.default is None}
    members = {}
    for name, field in fields.items():
        if field.holds_prose:
            continue
        annotation = _entry_type(owner + _capitalized(name), field, records)
        may_be_blank = optional.intersection([name, *re.findall(r"\w+", field.formula or "")])
        members[name] = f"{annotation} | None" if may_be_blank else annotation
    return members


def _entry_type(name: str, field: Field, records: list[str]) -> str:
    if field.of:
        return _container(field.type, _entry_type(name, field.of, records))
    if field.type == "record":
        return _add_entry_record(name, _entry_members(name, field.fields, records), records)
    return _one_of(list(field.choices)) if field.type == "choice" else SIMPLE_TYPES.get(field.type, "str")


def _stored_members(owner: str, fields: Mapping[str, SheetField], records: list[str]) -> dict[str, str]:
    stored = {name: field for name, field in fields.items() if field.sort not in ("formula", "shown")}
    return {name: _stored_type(owner + _capitalized(name), field, records) for name, field in stored.items()}


def _stored_type(name: str, field: SheetField, records: list[str]) -> str:
    if field.of:
        return _container(field.type, _stored_type(name, field.of, records).removesuffix(" | None"))
    if field.type == "record":
        return _add_record(name, _stored_members(name, field.fields, records), records)
    if field.type in ("track", "inventory"):
        return "typing.Any"
    return "str | None" if field.type in ("ref", "choice") else SIMPLE_TYPES.get(field.type, "str")


def _container(sort: str, item: str) -> str:
    return f"list[{item}]" if sort == "list" else f"dict[str, {item}]"


def _game_members(file: GameFile, kinds: Mapping[str, str]) -> Iterator[str]:
    constants = [kinds[kind] for kind, need in file.needs.kinds.items() if "rules" in need.entries and kind in kinds]
    yield f"rules: {constants[0] if constants else 'typing.Any'}"
    look_ups = {
        "entry": ("name: str, ", "{}"),
        "find": ("name: str | None, ", "{} | None"),
        "find_all": ("names: typing.Sequence[str], ", "list[{}]"),
        "of_kind": ("", "list[{}]"),
    }
    for method, (first, returned) in look_ups.items():
        for kind, name in kinds.items():
            yield from _overload(f"{method}(self, {first}kind: {_one_of([kind])}) -> {returned.format(name)}")
        yield from _overload(f"{method}(self, {first}kind: str | typing.Sequence[str] | None = None) -> typing.Any")
    for name, option in file.options.items():
        yield from _overload(f"option(self, name: {_one_of([name])}) -> {_one_of(list(option.choices))}")
    yield from _overload("option(self, name: str) -> str")


def _overload(signature: str) -> list[str]:
    return ["@typing.overload", f"def {signature}: ..."]
