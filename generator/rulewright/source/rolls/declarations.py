"""What `rolls` may say."""

# Pydantic copies a mutable default for each model.
# ruff: noqa: RUF012

import re
from collections.abc import Iterable
from typing import Annotated, Literal, Self

from pydantic import BaseModel, BeforeValidator, Field, model_validator

from dicewright.dice.sources import whole_number
from rulewright.source.kinds.declarations import Declaration, FieldName, Id, Names, Text, label_for, matching

RollId = Annotated[str, matching(r"[a-z][a-z0-9]*([-_][a-z0-9]+)*", "a lowercase word, or words joined by hyphens")]
MOST_PARTS = 100


class ChoiceDeclaration(Declaration):
    """One choice. With a `value`, formulas can use the input as that number."""

    label: Text = ""
    value: int | None = None


def _spelled_out(choices: object) -> object:
    """A choice may be only its id, its label or its value."""
    if isinstance(choices, list):
        return {str(choice): {"value": whole_number(str(choice))} for choice in choices}
    if not isinstance(choices, dict):
        return choices
    return {name: _label_or_value(choice) if isinstance(choice, str) else choice for name, choice in choices.items()}


def _label_or_value(text: str) -> dict[str, object]:
    number = whole_number(text)
    return {"label": text} if number is None else {"value": number}


Choices = Annotated[
    dict[Annotated[str, matching(r"-?\d+|[A-Za-z0-9]+([-_][A-Za-z0-9]+)*", "a word or a number")], ChoiceDeclaration],
    BeforeValidator(_spelled_out, json_schema_input_type=dict[str, Text | ChoiceDeclaration] | list[Text]),
]


class InputDeclaration(Declaration):
    """Something that the player is asked. It is a whole number, unless it says otherwise."""

    type: Literal["int", "bool", "choice", "entry", "dice"] | None = None
    label: Text = ""
    help: Text = ""
    min: int | None = None
    max: int | None = None
    default: Text | None = None
    start: Text | None = None
    optional: bool = False
    advanced: bool = False
    choices: Choices = {}
    kind: Names = ()
    field: str | None = None
    when: Text | None = None

    @property
    def sort(self) -> Literal["int", "bool", "choice", "entry", "dice"]:
        """Its type, which `choices` or a `kind` implies."""
        if self.type:
            return self.type
        if self.choices:
            return "choice"
        return "entry" if self.kind and not self.field else "int"

    @model_validator(mode="after")
    def _fits_its_type(self) -> Self:
        sort = self.sort
        takes = {"int": ("min", "max", "kind", "field"), "choice": ("choices",), "entry": ("kind",)}.get(sort, ())
        for key in ("min", "max", "choices", "kind", "field"):
            if key in self.model_fields_set and key not in takes:
                raise ValueError(f'An input of type {sort} has no "{key}".')
        if sort in ("choice", "entry") and not getattr(self, takes[0]):
            raise ValueError(f'An input of type {sort} needs "{takes[0]}".')
        if sort == "int" and bool(self.kind) != bool(self.field):
            raise ValueError('For a name to stand for a number, give both "kind" and "field".')
        if self.min is not None and self.max is not None and self.min > self.max:
            raise ValueError(f"Its min, {self.min}, is above its max, {self.max}.")
        if len({choice.value is None for choice in self.choices.values()}) > 1:
            raise ValueError("Give every choice a value, or none.")
        return self

    def choice_label(self, name: str) -> str:
        return self.choices[name].label or (name if re.fullmatch(r"-?\d+|d\d+", name) else label_for(name))


class NextRoll(Declaration):
    """A roll that the result offers, with some of its inputs filled in."""

    roll: str
    label: Text = ""
    inputs: dict[str, Text] = Field({}, alias="with")


def _listed(rolls: object) -> object:
    listed = rolls if isinstance(rolls, list) else [rolls]
    return [{"roll": each} if isinstance(each, str) else each for each in listed]


NextRolls = Annotated[
    tuple[NextRoll, ...], BeforeValidator(_listed, json_schema_input_type=str | NextRoll | list[str | NextRoll])
]


class OutcomeDeclaration(Declaration):
    label: Text = ""
    when: Text | None = None
    text: Text = ""
    next: NextRolls = ()


class RollDeclaration(Declaration):
    """A named roll, which ends in one of its `outcomes` or in a `total`."""

    title: Text = ""
    summary: Text = ""
    gm: bool = False
    inputs: dict[FieldName, InputDeclaration] = {}
    dice: dict[FieldName, Text] = {}
    let: dict[FieldName, Text] = {}
    labels: dict[str, Text] = {}
    outcomes: dict[Id, OutcomeDeclaration] = {}
    total: Text | None = None
    unit: Text = ""
    next: NextRolls = ()

    @model_validator(mode="after")
    def _ends_in_one_way(self) -> Self:
        if bool(self.outcomes) == (self.total is not None):
            raise ValueError('A roll needs either "outcomes" or a "total".')
        if self.outcomes and self.unit:
            raise ValueError('A "unit" names a total, and this roll has outcomes.')
        if len(self.inputs) + len(self.dice) + len(self.let) + len(self.outcomes) > MOST_PARTS:
            raise ValueError(f"A roll may have at most {MOST_PARTS} inputs, dice, formulas and outcomes in all.")
        return self


def known_roll_keys(path: tuple[str, ...]) -> Iterable[str]:
    """The keys that may stand at a path inside one roll."""
    model: type[BaseModel] = RollDeclaration
    if path[:1] == ("inputs",):
        model = InputDeclaration if len(path) == 2 else ChoiceDeclaration
    elif path[:1] == ("outcomes",) and len(path) == 2:
        model = OutcomeDeclaration
    elif path:
        model = NextRoll
    return [field.alias or name for name, field in model.model_fields.items()]
