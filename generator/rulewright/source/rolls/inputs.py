"""Compiles declared inputs, and lists the names that they give to formulas."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from typing import TYPE_CHECKING

from dicewright.errors import DiceError
from dicewright.formulas.formula import Formula, Vocabulary
from rulewright.problems import suggestion
from rulewright.source.kinds.declarations import Field, Kind, Option
from rulewright.source.rolls.declarations import InputDeclaration

if TYPE_CHECKING:
    from dicewright.procedures.declared.plain import PlainInput

Path = tuple[str, ...]
Mistake = tuple[Path, str]
NUMBER_TYPES = ("int", "number", "bool", "distance")
TRUE_WORDS = ("true", "yes", "on")
FALSE_WORDS = ("false", "no", "off")


def name_label(name: str) -> str:
    """ "Bonus dice" for bonus_dice. A name such as STR keeps its capitals."""
    return name[0].upper() + name[1:].replace("_", " ")


class DeclaredInputs:
    """The names that formulas get are in `numbers`, `choices` and `dice`, and `labels` has words for each.

    `mistakes` and `formulas` are by their path from the input's name.
    """

    def __init__(
        self, declared: Mapping[str, InputDeclaration], kinds: Mapping[str, Kind], options: Mapping[str, Option]
    ) -> None:
        self.declared = declared
        self.options = {name: list(option.choices) for name, option in options.items()}
        self.numbers: list[str] = []
        self.choices: dict[str, list[str]] = {}
        self.dice: list[str] = []
        self.labels: dict[str, str] = {}
        self.mistakes: list[Mistake] = []
        self.formulas: dict[Path, Formula] = {}
        for name, each in declared.items():
            self._add(name, each, kinds)
            self.mistakes += (((name, key), message) for key, message in _mistakes(each, kinds))
        vocabulary = Vocabulary(self.numbers, choices=self.choices, options=self.options, constants=True, noun="input")
        for name, each in declared.items():
            try:
                if each.when is not None:
                    self.formulas[name, "when"] = Formula(each.when, vocabulary)
            except DiceError as error:
                self.mistakes.append(((name, "when"), str(error)))

    def plain(self, used: Collection[str]) -> list[PlainInput]:
        """The inputs for the engine, given the names that are read, such as `weapon.damage`."""
        read = sorted({*used, *(name for formula in self.formulas.values() for name in formula.names)})
        return [self._plain(name, each, read) for name, each in self.declared.items()]

    def _plain(self, name: str, each: InputDeclaration, read: list[str]) -> PlainInput:
        fields = [dotted.partition(".")[2] for dotted in read if dotted.startswith(f"{name}.")]
        default = each.default
        if each.sort == "bool":
            default = "true" if (each.default or each.start or "").lower() in TRUE_WORDS else "false"
        when = self.formulas.get((name, "when"))
        return {
            "name": name,
            "label": self.labels[name],
            "help": each.help,
            "type": each.sort,
            "min": each.min,
            "max": each.max,
            "default": default,
            "start": None if each.sort == "bool" else each.start,
            "optional": each.optional,
            "advanced": each.advanced,
            "choices": [
                {"id": choice, "label": each.choice_label(choice), "value": each.choices[choice].value}
                for choice in each.choices
            ],
            "kinds": list(each.kind),
            "field": each.field,
            "fields": fields,
            "dice_fields": [field for field in fields if f"{name}.{field}" in self.dice],
            "when": when.tree if when else None,
        }

    def _add(self, name: str, each: InputDeclaration, kinds: Mapping[str, Kind]) -> None:
        self.labels[name] = each.label or name_label(name)
        if each.sort == "dice":
            self.dice.append(name)
        elif each.sort != "choice" or all(choice.value is not None for choice in each.choices.values()):
            self.numbers.append(name)
        if not all(choice.lstrip("-").isdigit() for choice in each.choices):
            self.choices[name] = list(each.choices)
        if each.sort == "entry":
            for kind in (kinds[kind] for kind in each.kind if kind in kinds):
                for field_name, field in kind.fields.items():
                    self._add_field(f"{name}.{field_name}", field, field.title(field_name))

    def _add_field(self, dotted: str, field: Field, label: str) -> None:
        if dotted in self.labels:
            self.choices.get(dotted, []).extend(field.choices)
            return
        self.labels[dotted] = label
        if field.type in NUMBER_TYPES:
            self.numbers.append(dotted)
        elif field.type == "choice":
            self.choices[dotted] = list(field.choices)
        elif field.type == "dice":
            self.dice.append(dotted)


def _mistakes(each: InputDeclaration, kinds: Mapping[str, Kind]) -> Iterator[tuple[str, str]]:
    for name in each.kind:
        if name not in kinds:
            yield "kind", f'There is no kind called "{name}".{suggestion(name, kinds)}'
        elif each.field:
            numbers = [key for key, field in kinds[name].fields.items() if field.type in NUMBER_TYPES]
            if each.field not in numbers:
                yield "field", f'A {name} has no number called "{each.field}".{suggestion(each.field, numbers)}'
    for key, text in (("default", each.default), ("start", each.start)):
        if each.sort == "bool" and text is not None and text.lower() not in TRUE_WORDS + FALSE_WORDS:
            yield key, f'It should be true or false, not "{text}".'
