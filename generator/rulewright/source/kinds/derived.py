"""Derived values: fields that are formulas over their siblings, and are never stored."""

from collections.abc import Callable, Mapping
from typing import Any

from dicewright.errors import DiceError
from dicewright.formulas.formula import Formula, derive, map_keys_in
from rulewright.source.kinds.declarations import Field
from rulewright.source.loops import find_loop

LookUp = Callable[[str, int], Any]


class Formulas:
    """The formulas among some fields and inside their records. `mistakes` are by the path of the declaration."""

    def __init__(self, fields: Mapping[str, Field]) -> None:
        self.fields = fields
        self.formulas: list[tuple[str, Formula]] = []
        self.mistakes: dict[tuple[str, ...], str] = {}
        self.inner: dict[str, Formulas] = {}
        numbers = [name for name, field in fields.items() if field.type in ("int", "number")]
        maps = [name for name, field in fields.items() if field.type == "map" and field.of and field.of.type == "int"]
        self.entry_keys: list[str] = []
        """The ids of the entries that formulas read as a map's keys."""
        for name, field in fields.items():
            if field.formula is not None and not field.from_sheet:
                keys = map_keys_in(field.formula, maps)
                self._parse(name, field.formula, numbers + keys)
                pairs = [key.split(".", 1) for key in keys]
                self.entry_keys += [key.replace("_", "-") for holder, key in pairs if fields[holder].to]
            path: tuple[str, ...] = (name,)
            while field.of is not None:
                field = field.of
                path = (*path, "of")
            if field.fields:
                inner = self.inner[name] = Formulas(field.fields)
                self.mistakes |= {(*path, "fields", *rest): message for rest, message in inner.mistakes.items()}
        if loop := find_loop({name: formula.names for name, formula in self.formulas}):
            self.mistakes[loop[0], "formula"] = f"These formulas loop: {' → '.join(loop)}."

    def _parse(self, name: str, text: str, names: list[str]) -> None:
        try:
            self.formulas.append((name, Formula(text, names)))
        except DiceError as error:
            self.mistakes[name, "formula"] = str(error)

    def complete(self, given: Mapping[str, Any], look_up: LookUp) -> dict[str, Any]:
        """Every field in its declared order: the derived ones computed, and the absent ones None."""
        values = {name: given.get(name) for name in self.fields}
        for name, inner in self.inner.items():
            values[name] = inner._complete_inside(self.fields[name], values[name], look_up)
        if self.formulas:
            values |= derive(self.formulas, values, look_up)
        return values

    def _complete_inside(self, field: Field, value: Any, look_up: LookUp) -> Any:
        if value is None:
            return None
        if field.of is None:
            return self.complete(value, look_up)
        if field.type == "map":
            return {key: self._complete_inside(field.of, item, look_up) for key, item in value.items()}
        return [self._complete_inside(field.of, item, look_up) for item in value]
