"""A game's character and fight, once compiled."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from dicewright.formulas.formula import Formula
from rulewright.problems import Place, Problem
from rulewright.source.kinds.declarations import Field, Kind
from rulewright.source.reading.yamlfile import Block, place_of

Path = tuple[str, ...]


@dataclass(frozen=True)
class CompiledActors:
    """`formulas`, `tables`, `dice` and `supplied` are what the declarations read, by their path in `block`."""

    character: dict[str, Any] | None
    fight: dict[str, Any] | None
    formulas: Sequence[tuple[Path, Formula]]
    tables: Sequence[tuple[Path, str]]
    dice: Sequence[tuple[Path, str, str]]
    supplied: Sequence[tuple[Path, str]]
    block: Block
    place: Place

    def published_fight(self, declared: Mapping[str, Kind], published: Mapping[str, Kind]) -> dict[str, Any] | None:
        """The fight without the kinds, fields and choices that an edition withholds."""
        if self.fight is None:
            return None
        layouts = {}
        for kind, layout in self.fight["layouts"].items():
            if kind in published:
                fields = published[kind].fields
                kept = [
                    each
                    for each in layout["fields"]
                    if each["name"] in fields or each["name"] not in declared[kind].fields
                ]
                layouts[kind] = layout | {"fields": [_published_field(each, fields.get(each["name"])) for each in kept]}
                layouts[kind]["line"] = [name for name in layout["line"] if name in fields]
        typed = self.fight["typed"]
        return self.fight | {
            "kinds": [kind for kind in self.fight["kinds"] if kind in published],
            "layouts": layouts,
            "typed": typed if typed and typed["kind"] in layouts else None,
        }

    def problem(self, path: Path, message: str) -> Problem:
        """A single step may stand for a list of one, so an index that the YAML lacks is passed over."""
        typed: list[str] = []
        node: Any = self.block
        for step in path:
            if isinstance(node, Block) and step == "0":
                continue
            typed.append(step)
            if isinstance(node, Block):
                node = node.get(step)
            else:
                node = node[int(step)] if isinstance(node, list) and step.isdigit() else None
        return Problem(place_of(self.block, typed, self.place), f"{'.'.join(typed)}: {message}")


def _published_field(compiled: dict[str, Any], field: Field | None) -> dict[str, Any]:
    if field and "choices" in compiled:
        return compiled | {"choices": [pair for pair in compiled["choices"] if pair[0] in field.choices]}
    if field and field.of and compiled["type"] == "records":
        members = field.of.fields
        rolls = [roll for roll in compiled.get("rolls", ()) if all(name in members for name in roll["needs"])]
        return compiled | {"shown": [each for each in compiled["shown"] if each[0] in members], "rolls": rolls}
    return compiled
