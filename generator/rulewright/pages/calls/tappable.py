"""Checks the `roll` lines of game.yaml, and tries them on every entry, so that no tap is refused at the table."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Any

import dicewright
from dicewright.dice.sources import SeededSource
from dicewright.errors import DiceError
from rulewright.pages.calls.rules import Rules, check_input_names
from rulewright.pages.entries.stats import VARIABLE, Scope, roll_spec, scope_of
from rulewright.problems import Place, Problem, collecting, suggestion
from rulewright.source.kinds.declarations import Field, Kind
from rulewright.source.library import Entry
from rulewright.source.reading.yamlfile import place_of, read_yaml
from rulewright.source.rules.importing import reporting_rules_exceptions
from rulewright.source.text.errors import TextError

Path = tuple[str, ...]
Declared = Mapping[str, str]


def tappable_problems(rules: Rules, game_file: Place) -> Iterator[Problem]:
    game = rules.game
    if not game.sound:
        return

    failures: list[Problem] = []

    @cache
    def refusal(spec: str) -> str:
        try:
            with collecting(failures), reporting_rules_exceptions():
                _try(json.loads(spec), rules)
        except DiceError as error:
            return str(error)
        return ""

    for name, kind in game.kinds.items():
        lines = list(_roll_lines(_as_record(kind), ("kinds", name), {"id", "key", "value"}))
        mistakes = [(path, mistake) for path, roll, names in lines if (mistake := _line_mistake(roll, names, rules))]
        for path, mistake in mistakes:
            block = read_yaml(game.folder / "game.yaml", game_file.file, [])
            yield Problem(place_of(block, path, game_file), f"{'.'.join(path)}: {mistake}")
        if lines and not mistakes:
            for entry in game.of_kind(name):
                yield from _refused_taps(entry, kind, refusal)
    yield from failures


def _refused_taps(entry: Entry, kind: Kind, refusal: Callable[[str], str]) -> Iterator[Problem]:
    for path, declared, scope in _taps(entry, kind):
        spec = roll_spec(declared, scope)
        if spec and (reason := _negative_count(declared, scope) or refusal(json.dumps(spec))):
            shown = spec.get("dice") or spec["procedure"]
            message = f"{'.'.join((entry.id, *path))}: A tap on this would ask for {shown}, and be refused."
            yield Problem(entry.place(*path), f"{message} {reason}")


def _as_record(kind: Kind) -> Field:
    return Field.model_construct(type="record", roll=kind.roll, fields=kind.fields)


def _roll_lines(field: Field, path: Path, outer: set[str]) -> Iterator[tuple[Path, Declared, set[str]]]:
    """Each `roll` in a declaration, with the names that it may use."""
    names = outer.union(field.fields)
    if field.roll is not None:
        yield (*path, "roll"), field.roll, names
    if field.of:
        yield from _roll_lines(field.of, (*path, "of"), names)
    for name, member in field.fields.items():
        yield from _roll_lines(member, (*path, "fields", name), names)


def _line_mistake(declared: Declared, names: set[str], rules: Rules) -> str:
    for name in VARIABLE.findall(" ".join(declared.values())):
        if name not in names:
            return f"There is no field for ${name}.{suggestion(name, names)}"
    try:
        if "procedure" in declared:
            inputs = [name for name in declared if name != "procedure"]
            check_input_names(rules.named_procedure(declared["procedure"]), inputs, rules.game)
        elif list(declared) == ["dice"]:
            dicewright.parse(VARIABLE.sub("2", declared["dice"]))
        else:
            return 'Write {dice: "3d6+$value"}, or {procedure: ID} with its inputs.'
    except (TextError, DiceError) as error:
        return str(error)
    return ""


def _taps(entry: Entry, kind: Kind) -> Iterator[tuple[Path, Declared, Scope]]:
    scope = scope_of(entry)
    if kind.roll:
        yield (), kind.roll, scope
    for name, field in kind.fields.items():
        yield from _taps_in(field, field.roll, entry.fields[name], scope, (name,))


def _taps_in(
    field: Field, roll: Declared | None, value: Any, scope: Scope, path: Path
) -> Iterator[tuple[Path, Declared, Scope]]:
    """The rolls inside one value. A roll declared on a list or a map is a roll on each member."""
    if value is None:
        return
    if field.of:
        for key, item in value.items() if field.type == "map" else enumerate(value):
            inner = {**scope, "key": key} if field.type == "map" else scope
            yield from _taps_in(field.of, roll or field.of.roll, item, inner, (*path, str(key)))
    elif field.type == "record":
        for name, member in field.fields.items():
            yield from _taps_in(member, member.roll, value[name], {**scope, **value}, (*path, name))
    elif roll and field.type != "prose":
        yield path, roll, {**scope, "value": value}


def _negative_count(declared: Declared, scope: Scope) -> str:
    """The notation would read -2d6 as taking 2d6 away."""
    counts = re.findall(r"\$\{(\w+)\}[dD]", declared.get("dice", "")) if "procedure" not in declared else []
    negative = [scope[name] for name in counts if isinstance(scope[name], int) and scope[name] < 0]
    return f"There cannot be {negative[0]} dice." if negative else ""


def _try(spec: Mapping[str, Any], rules: Rules) -> None:
    """Inputs that a tap leaves out are asked of the player, so then only those that it gives are read."""
    if "procedure" not in spec:
        dicewright.roll(spec["dice"], seed=0)
        return
    procedure = rules.named_procedure(spec["procedure"])
    given = spec["inputs"]
    for each in procedure.inputs:
        each.reading(rules.data, given.get(each.name))
    asked = [each for each in procedure.inputs if each.default is None and each.name not in given]
    if procedure.can_roll and not asked:
        procedure.roll(rules.data, given, SeededSource(0))
