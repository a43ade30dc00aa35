"""What `character` and `fight` may say."""

# Pydantic copies a mutable default for each model.
# ruff: noqa: RUF012

from collections.abc import Iterable
from typing import Annotated, Any, Literal, Self, get_args, get_origin

from pydantic import BaseModel, BeforeValidator, model_validator

from rulewright.source.kinds.declarations import Declaration, FieldName, Id, Names, Text, label_for
from rulewright.source.rolls.declarations import InputDeclaration

Roll = Annotated[
    dict[str, Text],
    BeforeValidator(
        lambda roll: {"dice": roll} if isinstance(roll, str) else roll, json_schema_input_type=dict[str, Text] | Text
    ),
]
SheetFieldType = Literal[
    "int", "track", "bool", "text", "prose", "dice", "choice", "ref", "list", "map", "inventory", "record"
]
_ANY_FIELD = ("type", "label", "group", "builder", "lines", "show", "internal", "was")
_NUMBER = ("default", "min", "max", "start", "strict", "lowest", "roll", "advance", "unit", "signed")
_LEVELS = ("to", "keys", "entries", "start", "strict", "lowest", "adds", "columns", "note", "roll", "taps", "advance")
_KEYS_BY_TYPE = {
    "shown": (),
    "formula": ("formula", "roll", "unit", "signed"),
    "int": (*_NUMBER, "counter"),
    "track": (*_NUMBER, "style", "fills"),
    "bool": ("default",),
    "text": ("default", "start", "longest", "optional"),
    "prose": ("default", "start", "longest", "optional"),
    "dice": ("default", "roll", "optional"),
    "choice": ("default", "start", "choices", "optional"),
    "ref": ("default", "start", "to", "optional", "grants", "roll"),
    "list": ("default", "of", "pick", "among", "grants", "roll", "advance", "longest", "optional"),
    "map": ("default", "of", *_LEVELS, "longest", "optional"),
    "inventory": ("default", "to", "uses", "grants", "roll", "longest", "optional"),
    "record": ("fields",),
}


class Advance(Declaration):
    """What one step up costs, as a formula of the new `value`."""

    cost: Text = "1"
    max: Text | None = None
    kept_in: str | None = None


class SheetField(Declaration):
    """One field of a character."""

    type: SheetFieldType = "int"
    label: Text = ""
    group: Text = ""
    builder: Text = ""
    lines: int | None = None
    show: FieldName | None = None
    unit: Text = ""
    signed: bool = False
    internal: bool = False
    optional: bool = False
    was: Names = ()
    default: Any = None
    start: Names = ()
    strict: bool = False
    lowest: Text | None = None
    min: int | None = None
    max: Text | None = None
    formula: Text | None = None
    counter: bool = False
    style: Literal["bar", "boxes", "clock"] = "bar"
    fills: bool = False
    longest: int | None = None
    roll: Roll | None = None
    choices: Names = ()
    to: Names = ()
    of: "SheetField | None" = None
    fields: dict[FieldName, "SheetField"] = {}
    keys: str = "id"
    entries: FieldName | None = None
    adds: Text | None = None
    columns: dict[Text, Text] = {}
    note: Text | None = None
    taps: dict[Id, FieldName] = {}
    pick: Text | None = None
    among: str | None = None
    uses: str | None = None
    grants: dict[str, str] = {}
    advance: Advance | None = None

    @property
    def sort(self) -> str:
        if self.formula is not None:
            return "formula"
        return "shown" if self.show and "type" not in self.model_fields_set else self.type

    @model_validator(mode="after")
    def _fits_its_type(self) -> Self:
        if self.formula is None and not self.show and "type" not in self.model_fields_set:
            raise ValueError('A field needs a "type" or a "formula".')
        takes = (*_ANY_FIELD, *_KEYS_BY_TYPE[self.sort])
        for key in sorted(self.model_fields_set.difference(takes)):
            raise ValueError(f'A field of type {self.sort} has no "{key}". It may have: {", ".join(takes[1:])}.')
        needs = {"choice": "choices", "ref": "to", "list": "of", "map": "of", "record": "fields"}.get(self.sort)
        if needs and not getattr(self, needs):
            raise ValueError(f'A field of type {self.type} needs "{needs}".')
        return self

    def title(self, name: str) -> str:
        return self.label or name[0].upper() + name[1:].replace("_", " ")


def _with_rounds(conditions: object) -> object:
    """Conditions that are only named last until they are ended."""
    listed = [conditions] if isinstance(conditions, str) else conditions
    return dict.fromkeys(map(str, listed), "0") if isinstance(listed, list) else conditions


def _listed(steps: object) -> object:
    return [steps] if isinstance(steps, dict) else steps


class Step(Declaration):
    """Something that happens, if `when` holds. Its parts are done in the order that they stand here."""

    when: Text | None = None
    roll: Roll | None = None
    outcomes: dict[Id, "Step"] = {}
    damage: Text | None = None
    set: dict[str, Text] = {}
    add: dict[str, Text] = {}
    gain: Annotated[
        dict[str, Text], BeforeValidator(_with_rounds, json_schema_input_type=dict[str, Text] | list[str] | str)
    ] = {}
    end: Names = ()
    say: Text = ""
    then: "Steps" = ()


Steps = Annotated[tuple[Step, ...], BeforeValidator(_listed, json_schema_input_type=list[Step] | Step)]


class Action(Step):
    """A button on the sheet, and in the tracker."""

    label: Text = ""
    summary: Text = ""
    inputs: dict[FieldName, InputDeclaration] = {}


class SheetAction(Action):
    """A character's action, which may say where its button stands, and may leave the work to a rules package."""

    group: Text = ""
    button: Text = "true"
    call: FieldName | None = None
    in_package: bool = False

    @model_validator(mode="after")
    def _is_done_in_one_way(self) -> Self:
        ways = sorted(self.model_fields_set & {"call", "in_package"})
        steps = sorted(self.model_fields_set & (Step.model_fields.keys() - {"when"}))
        if ways and len(ways + steps) > 1:
            raise ValueError(
                f'With "{ways[0]}", Python does the whole action, so it can have no "{(ways + steps)[1]}".'
            )
        return self


class Condition(Declaration):
    label: Text = ""
    summary: Text = ""
    when: Text | None = None
    modifies: dict[str, Text] = {}
    out: bool = False
    skips: bool = False


def _by_id(conditions: object) -> object:
    """A list of names stands for conditions that change nothing."""
    if not isinstance(conditions, list):
        return conditions
    return {"-".join(str(name).lower().split()): {"label": label_for(str(name))} for name in conditions}


Conditions = Annotated[
    dict[Id, Condition], BeforeValidator(_by_id, json_schema_input_type=dict[str, Condition] | list[str])
]


class Budget(Declaration):
    """Points to spend on some fields, or an array of values to assign to them."""

    label: Text = ""
    fields: Names
    when: Text = "1"
    points: Text | None = None
    unit: Text = ""
    cost: Text = "value"
    min: Text | None = None
    max: Text | None = None
    array: tuple[int, ...] = ()

    @model_validator(mode="after")
    def _is_one_or_the_other(self) -> Self:
        if bool(self.array) == (self.points is not None):
            raise ValueError('A budget needs either "points" or an "array".')
        return self


class Limit(Declaration):
    label: Text = ""
    of: Text
    most: Text


class CharacterDeclaration(Declaration):
    """A player's character. Ready-made ones are entries of its `kind`."""

    kind: Id = "character"
    label: Text = ""
    plural: Text = ""
    fields: dict[FieldName, SheetField] = {}
    budgets: dict[Id, Budget] = {}
    limits: dict[Id, Limit] = {}
    conditions: Conditions = {}
    actions: dict[Id, SheetAction] = {}
    outcomes: dict[str, dict[Id, Step]] = {}
    experience: str | None = None


class Attack(Step):
    """What one attack does to its `target`, with a `weapon` from one of the fields named in `weapons`."""

    label: Text = ""
    inputs: dict[FieldName, InputDeclaration] = {}
    weapons: Names = ()
    unarmed: dict[str, Text] | None = None
    times: Text = "1"


class FightDeclaration(Declaration):
    """A tracker for the game's character and for these `kinds` of creature."""

    kinds: Names
    sides: tuple[Text, Text] | None = None
    round: Text = ""
    order: Literal["sides", "rolled", "none"] | None = None
    initiative: Roll | None = None
    drains: Names = ()
    tracks: Names = ()
    armor: Text | None = None
    out: Text | None = None
    conditions: Conditions = {}
    actions: dict[Id, Action] = {}
    start: Steps = ()
    after_damage: Steps = ()
    attack: Attack | None = None

    @model_validator(mode="after")
    def _order_is_settled(self) -> Self:
        if self.order == "rolled" and not self.initiative:
            raise ValueError('A rolled order needs "initiative", such as 1d20+$speed.')
        if self.initiative and self.order not in (None, "rolled"):
            raise ValueError(f'With "initiative" the order is rolled, so it cannot be {self.order}.')
        return self


def known_keys(model: type[BaseModel], path: tuple[str, ...]) -> Iterable[str]:
    """The keys that may stand at a path inside a model. Names and indexes on the way are passed over."""
    steps = list(path)
    while steps and (field := model.model_fields.get(steps.pop(0))):
        annotation: Any = field.annotation
        while not (isinstance(annotation, type) and issubclass(annotation, BaseModel)):
            inner = [each for each in get_args(annotation) if each not in (type(None), Ellipsis)]
            if not inner:
                return model.model_fields
            if get_origin(annotation) in (dict, tuple):
                del steps[:1]
            annotation = inner[0] if get_origin(annotation) is Annotated else inner[-1]
        model = annotation
    return model.model_fields
