"""What game.yaml may say: the game's credits, look, table options and kinds of entry."""

import re
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    FiniteFloat,
    PositiveFloat,
    WithJsonSchema,
    model_validator,
)

FORMAT = 1
COMMON_FIELDS = ("id", "kind", "packs", "name", "aliases", "summary", "text", "source", "house", "gm", "tags")
HOMEBREW_KEYS = ("format", "game", "pack", "change", "remove")
SIMPLE_TYPES = ("int", "number", "bool", "text", "dice", "distance", "choice", "ref")


def matching(pattern: str, expected: str) -> AfterValidator:
    def check(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise ValueError(f'"{text}" should be {expected}.')
        return text

    return AfterValidator(check)


def as_list(value: object) -> object:
    return [value] if isinstance(value, str) else value


def _labeled(choices: object) -> object:
    """A list of choices stands for the same with labels made from their ids."""
    return {str(choice): label_for(str(choice)) for choice in choices} if isinstance(choices, list) else choices


def label_for(name: str) -> str:
    return name.replace("-", " ").replace("_", " ").capitalize()


def readable_format(number: int) -> int:
    if number != FORMAT:
        raise ValueError(f"This Rulewright reads format {FORMAT}, not {number}. A newer format needs a newer one.")
    return number


ID_PATTERN = r"[a-z0-9]+(-[a-z0-9]+)*"
Id = Annotated[str, matching(r"[a-z0-9]+([-_][a-z0-9]+)*", "lowercase letters and digits, joined by hyphens")]
FieldName = Annotated[
    str,
    matching(r"[A-Za-z][A-Za-z0-9_]*", "letters from a to z, digits and underscores. For other words, give it a label"),
]
Color = Annotated[str, matching(r"#[0-9a-fA-F]{6}", 'a color such as "#9a3412"')]
Format = Annotated[int, AfterValidator(readable_format)]
# An editor's YAML reads `1984` or `No` as something other than text, where we do not.
ANY_SCALAR = WithJsonSchema({"type": ["string", "number", "boolean"]})
Text = Annotated[str, ANY_SCALAR]
Names = Annotated[tuple[Text, ...], BeforeValidator(as_list, json_schema_input_type=list[Text] | Text)]
FieldType = Literal[
    "int", "number", "bool", "text", "prose", "dice", "distance", "choice", "ref", "list", "map", "record"
]


class Declaration(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class Field(Declaration):
    """One typed field of a kind."""

    from_sheet: ClassVar[bool] = False
    type: FieldType = "int"
    label: str = ""
    unit: str = ""
    units: dict[str, PositiveFloat] = {}
    group: str = ""
    optional: bool = False
    default: Any = None
    min: FiniteFloat | None = None
    max: FiniteFloat | None = None
    signed: bool = False
    internal: bool = False
    formula: str | None = None
    roll: dict[str, Text] | None = None
    choices: Names = ()
    to: Names = ()
    brief: Names = ()
    of: "Field | None" = None
    fields: dict[FieldName, "Field"] = {}

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if self.formula is None and "type" not in self.model_fields_set:
            raise ValueError('A field needs a "type" or a "formula".')
        needs = {"choice": "choices", "ref": "to", "list": "of", "map": "of", "record": "fields"}.get(self.type)
        if needs and not getattr(self, needs):
            raise ValueError(f'A field of type {self.type} needs "{needs}".')
        return self

    @property
    def holds_prose(self) -> bool:
        """Whether it is prose, or a list or a map of prose. The engine is handed none."""
        return self.of.holds_prose if self.of else self.type == "prose"

    def title(self, name: str) -> str:
        return self.label or name[0].upper() + name[1:].replace("_", " ")


class Kind(Declaration):
    """A kind of entry, such as a weapon."""

    label: str = ""
    plural: str = ""
    cards: bool = False
    hidden: bool = False
    fixed: bool = False
    character: bool = False
    line: Names | None = None
    roll: dict[str, Text] | None = None
    fields: dict[FieldName, Field] = {}

    @model_validator(mode="after")
    def _names_its_own_fields(self) -> Self:
        if taken := [name for name in self.fields if name in COMMON_FIELDS]:
            raise ValueError(f'Every entry already has "{taken[0]}". Give the field another name.')
        if unknown := [name for name in self.line or () if name not in self.fields]:
            raise ValueError(f'"line" names "{unknown[0]}", which is not one of the fields.')
        return self

    def named(self, kind_id: str) -> "Kind":
        label = self.label or label_for(kind_id)
        return self.model_copy(update={"label": label, "plural": self.plural or f"{label}s"})

    @property
    def shown_fields(self) -> dict[str, Field]:
        return {name: field for name, field in self.fields.items() if not field.internal}

    @property
    def line_fields(self) -> tuple[str, ...]:
        """The fields of a stat line, which are also a table's columns unless it names others."""
        simple = (name for name, field in self.shown_fields.items() if field.type in SIMPLE_TYPES)
        return tuple(simple) if self.line is None else self.line


class Option(Declaration):
    """A rule that each table settles for itself."""

    name: str
    summary: str = ""
    default: Text
    choices: Annotated[dict[Id, Text], BeforeValidator(_labeled, json_schema_input_type=dict[str, Text] | list[Text])]

    @model_validator(mode="after")
    def _default_is_a_choice(self) -> Self:
        if self.default not in self.choices:
            raise ValueError(f'The default "{self.default}" is not one of the choices: {", ".join(self.choices)}.')
        return self


class Look(Declaration):
    color: Color = "#1d4ed8"
    dark_color: Color = "#93c5fd"
    heading_font: Literal["oxanium", "jost", "source-sans"] = "source-sans"


class KindNeeded(Declaration):
    """`fields` gives each field's type. A field inside a record is named as `attacks.damage`."""

    fields: dict[str, FieldType] = {}
    entries: Names = ()


class Needs(Declaration):
    """What a rules package reads from the data, and cannot do without."""

    kinds: dict[Id, KindNeeded] = {}
    options: Names = ()


class Kinds(Declaration):
    kinds: dict[Id, Kind] = {}
