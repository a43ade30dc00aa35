"""Compiles rolls and steps."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import dicewright
from dicewright import games
from dicewright.characters.declared.play.bound_rolls import notation
from dicewright.errors import DiceError
from dicewright.language import _
from dicewright.procedures.inputs import Input
from dicewright.tables.rows import can_roll
from rulewright.source.actors.context import SLOT, Compiled, Context, Names, without_dollars
from rulewright.source.actors.declarations import Step
from rulewright.source.rolls.declarations import InputDeclaration
from rulewright.source.rolls.inputs import FALSE_WORDS, TRUE_WORDS, DeclaredInputs, Path

TARGET = "target."
VERSUS_OUTCOMES = ("success", "failure")


@dataclass(frozen=True)
class Setting:
    """Where steps are played: what they may read, which numbers they may change, and the conditions that there are."""

    names: Names
    changeable: Sequence[str]
    conditions: Sequence[str]
    has_target: bool = False
    no_damage: str = ""
    """Why `damage` cannot be used here, if it cannot."""

    def knowing(self, more: Names) -> Setting:
        return replace(self, names=self.names + more)


@dataclass(frozen=True)
class CompiledRoll:
    plain: Compiled
    outcomes: Sequence[str] = ()
    has_total: bool = False


def compile_roll(context: Context, path: Path, roll: Mapping[str, str], names: Names, *, asks: bool) -> CompiledRoll:
    """Where it `asks`, the player can give the inputs that the declaration leaves open."""
    sorts = [key for key in ("procedure", "table", "dice") if key in roll]
    if not sorts:
        context.refuse(path, 'A roll needs "procedure", "dice" or "table".')
        return CompiledRoll({})
    if sorts[0] == "procedure":
        return _procedure_roll(context, path, roll, names, asks)
    for key in roll:
        context.is_among(
            (*path, key), key, ("table", "row") if sorts[0] == "table" else ("dice", "label"), "key of this roll"
        )
    if sorts[0] == "dice":
        compiled = _dice_roll(context, (*path, "dice"), roll["dice"], names)
        return replace(compiled, plain=compiled.plain | {"label": roll["label"]}) if "label" in roll else compiled
    row = context.formula((*path, "row"), roll["row"], names) if "row" in roll else None
    return CompiledRoll({"table": table_id(context, (*path, "table"), roll["table"], rolled=row is None), "row": row})


def table_id(context: Context, path: Path, name: str, *, rolled: bool = True) -> str:
    table = context.game.find(name)
    if table is None or table.kind != "table":
        context.is_among(path, name, [each.id for each in context.game.of_kind("table")], "table")
        return name
    if rolled and not can_roll(context.data.entry(table.id)):
        context.refuse(path, f"The table {table.name} has no die to roll.")
    context.tables.append((path, table.id))
    return table.id


def _dice_roll(context: Context, path: Path, text: str, names: Names) -> CompiledRoll:
    used = [slot[1] or slot[2] for slot in SLOT.finditer(text)]
    pieces = SLOT.sub("\0", text).split("\0")
    if not all(context.is_among(path, name, (*names.numbers, *names.dice), "value") for name in used):
        return CompiledRoll({}, VERSUS_OUTCOMES, has_total=True)
    context.reads += [(path, name) for name in used]
    errors = []
    for number in (2, 6, 1, 100):
        sample = notation(pieces, ["1d6" if name in names.dice else number for name in used])
        try:
            expression = dicewright.parse(sample)
        except DiceError as error:
            errors.append(f"With values filled in, this is {sample}. {error}" if used else str(error))
            continue
        if expression.repeats > 1:
            context.refuse(path, "This should be one roll, and not several.")
        outcomes = VERSUS_OUTCOMES if expression.target is not None else ()
        plain = {
            "pieces": pieces,
            "names": used,
            "outcomes": [["success", _("Success")], ["failure", _("Failure")]] if outcomes else [],
        }
        return CompiledRoll(plain, outcomes, has_total=not outcomes)
    context.refuse(path, errors[0])
    return CompiledRoll({}, VERSUS_OUTCOMES, has_total=True)


def _procedure_roll(context: Context, path: Path, roll: Mapping[str, str], names: Names, asks: bool) -> CompiledRoll:
    name = roll["procedure"]
    procedure = context.procedure((*path, "procedure"), name)
    if procedure is None:
        return CompiledRoll({}, has_total=True)
    inputs = {each.name: each for each in procedure.inputs}
    plain: Compiled = {"procedure": procedure.id, "words": {}, "formulas": []}
    for key, text in roll.items():
        if key != "procedure" and context.is_among((*path, key), key, inputs, f"input of {name}"):
            _bind(context, (*path, key), inputs[key], text, names, plain)
    missing = [each.name for each in procedure.inputs if each.required and not each.applies and each.name not in roll]
    if missing and not asks:
        context.refuse(path, f'Nobody is asked for the inputs of this roll, so give "{missing[0]}" here.')
    outcomes = [outcome for outcome, __ in procedure.outcomes]
    return CompiledRoll(plain, outcomes, has_total=not outcomes)


def _bind(context: Context, path: Path, taker: Input, text: str, names: Names, plain: Compiled) -> None:
    """An input is a formula, one value by name, or a word such as a choice."""
    name = without_dollars(text).strip()
    is_word = text.lower() in TRUE_WORDS + FALSE_WORDS or (taker.kinds and context.data.find(text, taker.kinds))
    if name in names and ("$" in text or text not in [choice for choice, __ in taker.choices]):
        wants_the_entry = f"{name}.id" in names and (taker.kinds or taker.type != "int")
        plain["formulas"].append([taker.name, ["name", f"{name}.id" if wants_the_entry else name]])
        context.reads.append((path, name))
    elif "$" in text or (taker.type in ("int", "bool") and not is_word):
        plain["formulas"].append([taker.name, context.formula(path, text, names)])
    else:
        try:
            taker.read(context.data, text)
        except DiceError as error:
            context.refuse(path, str(error))
        plain["words"][taker.name] = text


def compile_step(context: Context, path: Path, step: Step, setting: Setting, *, asks: bool = False) -> Compiled:
    plain: Compiled = {}
    if step.when is not None:
        plain["when"] = context.formula((*path, "when"), step.when, setting.names)
    if step.roll is not None:
        roll = compile_roll(context, (*path, "roll"), step.roll, setting.names, asks=asks)
        plain["roll"] = roll.plain
        plain["outcomes"] = compile_outcomes(context, (*path, "outcomes"), step.outcomes, roll, setting)
        if roll.has_total:
            setting = setting.knowing(Names(("total",)))
    elif step.outcomes:
        context.refuse((*path, "outcomes"), 'Outcomes need a "roll" beside them.')
    if step.damage is not None:
        plain["damage"] = context.formula((*path, "damage"), step.damage, setting.names)
        if setting.no_damage:
            context.refuse((*path, "damage"), setting.no_damage)
    plain["numbers"] = []
    for key, changes in (("set", step.set), ("add", step.add)):
        for name, text in changes.items():
            at = (*path, key, name)
            is_target, own = _whose(context, at, name, setting.changeable, "track or number", setting)
            context.reads.append((at, name))
            plain["numbers"].append([is_target, own, key == "add", context.formula(at, text, setting.names)])
    plain["gains"] = [
        [
            *_whose(context, (*path, "gain", name), name, setting.conditions, "condition", setting),
            context.formula((*path, "gain", name), rounds, setting.names),
        ]
        for name, rounds in step.gain.items()
    ]
    plain["ends"] = [
        list(_whose(context, (*path, "end"), name, setting.conditions, "condition", setting)) for name in step.end
    ]
    plain["say"] = step.say
    plain["then"] = compile_steps(context, (*path, "then"), step.then, setting)
    return {key: value for key, value in plain.items() if value not in ([], {}, "")}


def compile_steps(context: Context, path: Path, steps: Sequence[Step], setting: Setting) -> list[Compiled]:
    return [compile_step(context, (*path, str(index)), step, setting) for index, step in enumerate(steps)]


def compile_outcomes(
    context: Context, path: Path, outcomes: Mapping[str, Step], roll: CompiledRoll, setting: Setting
) -> dict[str, Compiled]:
    if outcomes and roll.plain and not roll.outcomes:
        context.refuse(path, 'This roll ends in a number, and has no outcomes. Use its "total" in a "when".')
        return {}
    compiled = {}
    for outcome, step in outcomes.items():
        if not roll.plain or context.is_among((*path, outcome), outcome, roll.outcomes, "outcome"):
            compiled[outcome] = compile_step(context, (*path, outcome), step, setting)
    return compiled


def _whose(
    context: Context, path: Path, name: str, known: Sequence[str], what: str, setting: Setting
) -> tuple[bool, str]:
    is_target = setting.has_target and name.startswith(TARGET)
    own = name.removeprefix(TARGET) if is_target else name
    context.is_among(path, own, known, what)
    return is_target, own


def compile_asking(
    context: Context, path: Path, step: Step, inputs: Mapping[str, InputDeclaration], setting: Setting, *, asks: bool
) -> Compiled:
    """A step with the inputs that it asks for. It is offered if its `when` holds, or depends on those inputs."""
    declared = DeclaredInputs(inputs, context.game.kinds, context.game.options)
    context.mistakes += [((*path, "inputs", *at), message) for at, message in declared.mistakes]
    context.formulas += [((*path, "inputs", *at), formula) for at, formula in declared.formulas.items()]
    own = Names(tuple(declared.numbers), declared.choices, tuple(declared.dice))
    compiled = compile_step(context, path, step, setting.knowing(own), asks=asks)
    roll_inputs = []
    if "procedure" in compiled.get("roll", {}):
        bound = step.roll or {}
        roll_inputs = [
            each.name for each in games.procedure(bound["procedure"], context.data).inputs if each.name not in bound
        ]
    for name in inputs:
        if name in setting.names or name in (*roll_inputs, "total", "target", "weapon"):
            context.refuse(
                (*path, "inputs", name), f'"{name}" already means something here. Give the input another name.'
            )
    used = context.read_under(*path)
    when_reads = [name for name in context.read_under(*path, "when") if name in own]
    context.reads = [(at, name) for at, name in context.reads if not (at[: len(path)] == path and name in own)]
    offered = 1 if when_reads else compiled.get("when", 1)
    return {"inputs": declared.plain(used), "step": compiled, "offered": offered, "asks": bool(inputs or roll_inputs)}
