"""Makes a pydantic type from a declared kind. Validation and the editors' JSON Schema both come from it."""

from collections.abc import Mapping
from functools import partial
from typing import Annotated, Any, Literal, NotRequired

import pydantic
from pydantic import AfterValidator, BeforeValidator, ConfigDict, StringConstraints, ValidationInfo
from typing_extensions import TypedDict

from dicewright.dice.notation import parse
from dicewright.errors import DiceError
from rulewright.source.data.names import Names
from rulewright.source.data.numbers import read_number
from rulewright.source.data.scalars import distance
from rulewright.source.kinds.declarations import ANY_SCALAR, Field, Kind, Text, as_list

MAX_NAME = 200
MAX_LINE = 2_000
MAX_PROSE = 50_000
MAX_NUMBER = 1_000_000_000

# A type that is put together as the program runs, for which Python has no annotation.
RuntimeType = Any

ONE_LINE = AfterValidator(lambda text: " ".join(text.split()))


def _text(longest: int) -> RuntimeType:
    return Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=longest), ANY_SCALAR]


Name = Annotated[_text(MAX_NAME), ONE_LINE]  # type: ignore[valid-type]
Line = Annotated[_text(MAX_LINE), ONE_LINE]  # type: ignore[valid-type]


def _list_of(item: RuntimeType) -> RuntimeType:
    return Annotated[list[item], BeforeValidator(as_list, json_schema_input_type=list[item] | item)]


def _dice(text: str) -> str:
    try:
        parse(text)
    except DiceError as error:
        raise ValueError(str(error)) from None
    return text


def _reference(kinds: tuple[str, ...]) -> RuntimeType:
    def resolve(name: str, info: ValidationInfo) -> str:
        assert isinstance(info.context, Names)
        return info.context.resolve(name, kinds)

    return Annotated[Name, AfterValidator(resolve)]


def _number(field: Field, base: type) -> RuntimeType:
    low = -MAX_NUMBER if field.min is None else field.min
    high = MAX_NUMBER if field.max is None else field.max
    finite: dict[str, Any] = {"allow_inf_nan": False} if base is float else {}
    bounded = Annotated[base, pydantic.Field(ge=base(low), le=base(high), **finite)]  # type: ignore[valid-type]
    typed = bounded | str if base is float or field.unit or field.units else bounded
    return Annotated[bounded, pydantic.WrapValidator(partial(read_number, field), json_schema_input_type=typed)]


def _choice(choices: tuple[str, ...]) -> RuntimeType:
    spelled = {choice.casefold(): choice for choice in choices}
    forgiving = BeforeValidator(lambda typed: spelled.get(str(typed).casefold(), typed))
    return Annotated[Literal[choices], forgiving]


def _map(field: Field, values: RuntimeType) -> RuntimeType:
    def keep_every_key(typed: Any, validate: pydantic.ValidatorFunctionWrapHandler) -> Any:
        valid = validate(typed)
        if len(valid) < len(typed):
            raise ValueError("Two of these keys name the same thing.")
        return valid

    keys = _reference(field.to) if field.to else Name
    return Annotated[dict[keys, values], pydantic.WrapValidator(keep_every_key)]  # type: ignore[valid-type]


def field_type(field: Field, name: str) -> RuntimeType:
    if field.of is not None:
        item = field_type(field.of, name)
        return _map(field, item) if field.type == "map" else _list_of(item)
    match field.type:
        case "int" | "number":
            return _number(field, int if field.type == "int" else float)
        case "bool":
            return bool
        case "prose":
            return _text(MAX_PROSE)
        case "dice":
            return Annotated[Line, AfterValidator(_dice)]
        case "distance":
            return Annotated[Name, AfterValidator(distance)]
        case "choice":
            return _choice(field.choices)
        case "ref":
            return _reference(field.to)
        case "record":
            return _record(name, _members(field.fields))
    return Line


def _members(fields: Mapping[str, Field]) -> dict[str, RuntimeType]:
    members: dict[str, RuntimeType] = {}
    for name, field in fields.items():
        if field.formula is not None:
            continue
        member = Annotated[field_type(field, name), pydantic.Field(title=field.title(name))]  # type: ignore[valid-type]
        if field.default is not None:
            members[name] = NotRequired[Annotated[member, pydantic.Field(default=field.default, validate_default=True)]]
        else:
            members[name] = NotRequired[member] if field.optional else member
    return members


def _record(name: str, members: dict[str, RuntimeType], *, total: bool = True) -> RuntimeType:
    return pydantic.with_config(ConfigDict(extra="forbid"))(TypedDict(name, members, total=total))  # type: ignore[operator]


COMMON_MEMBERS = {
    "name": Name,
    "aliases": NotRequired[_list_of(Name)],
    "summary": NotRequired[Line],
    "text": NotRequired[_text(MAX_PROSE)],
    "source": NotRequired[_choice(("original", "ruling", "house"))],
    "house": NotRequired[_list_of(Name)],
    "gm": NotRequired[bool],
    "tags": NotRequired[_list_of(Name)],
    "picture": NotRequired[Line],
}


# The editors' schema must allow each way that a table may be typed.
_ROW = Text | list[Text | None]
TABLE_AS_TYPED = {
    "name": NotRequired[Name],
    "rows": NotRequired[dict[str, _ROW] | list[_ROW]],
    "lines": NotRequired[dict[str, Text] | list[Text]],
}


def common_type() -> RuntimeType:
    """What every entry has. It is checked apart from a kind's own fields, since making a type is the slow part."""
    return _record("entry", COMMON_MEMBERS)


def fields_type(kind_id: str, kind: Kind) -> RuntimeType:
    return _record(kind_id, _members(kind.fields))


def file_type(kinds: Mapping[str, Kind], other_members: Mapping[str, RuntimeType]) -> RuntimeType:
    """A whole data file: entries by id, under their kinds."""
    members = dict(other_members)
    for name, kind in kinds.items():
        unnamed = {"name": NotRequired[Name]} if kind.hidden else {}
        fields = COMMON_MEMBERS | unnamed | _members(kind.fields)
        if name == "table":
            # The player edition has no such field if only the GM's tables have columns.
            fields.pop("cells", None)
            fields |= TABLE_AS_TYPED
        members[name] = dict[str, _record(name, fields)]  # type: ignore[misc]
    return _record("entries", members, total=False)
