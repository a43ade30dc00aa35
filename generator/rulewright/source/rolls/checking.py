"""Checks declared rolls against the game's entries and its other procedures."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from dicewright import games
from dicewright.data.gamedata import GameData
from dicewright.errors import DiceError
from dicewright.formulas.formula import Formula
from dicewright.procedures.declared.rolls import DeclaredRoll
from dicewright.procedures.procedure import Procedure
from rulewright.problems import Problem, suggestion
from rulewright.recording import remembered
from rulewright.source.library import Game
from rulewright.source.plain import plain_game
from rulewright.source.rolls.compiling import CompiledRoll
from rulewright.source.rolls.inputs import NUMBER_TYPES, Path
from rulewright.source.rolls.trial import Trial

if TYPE_CHECKING:
    from dicewright.procedures.declared.plain import PlainOffer


def roll_problems(game: Game) -> Iterator[Problem]:
    if not (game.rolls and game.sound):
        return
    data = GameData(plain_game(game))
    procedures = games.procedures_of(data)
    declared = {each.id: each for each in procedures if isinstance(each, DeclaredRoll)}
    written = [games.short_id(each.id) for each in procedures if not isinstance(each, DeclaredRoll)]
    for roll in game.rolls:
        procedure = declared[roll.plain["id"]]
        mistakes: list[tuple[Path, str]] = []
        for path, formula in roll.formulas.items():
            mistakes += ((path, text) for text in read_mistakes(formula, game, for_gm=procedure.gm))
        mistakes += _opening_mistakes(procedure, data)
        for path, offer in _offers(roll):
            mistakes += _offer_mistakes(path, offer, data, for_gm=procedure.gm)
        if roll.name in written:
            mistakes.append(((), "The game's rules package already has a procedure with this id."))
        if table := data.find(roll.name, "table"):
            mistakes.append(((), f"{procedure.id} would name both this roll and the table {table['name']}."))
        for path, message in mistakes or _tried(roll, procedure, data):
            yield roll.problem(path, message)


def _tried(roll: CompiledRoll, procedure: DeclaredRoll, data: GameData) -> list[tuple[Path, str]]:
    """What a trial finds. It runs hundreds of cases, so that is cached under what they read."""

    def try_on(recorded: GameData) -> list[tuple[Path, str]]:
        same = next(each for each in games.procedures_of(recorded) if each.id == procedure.id)
        assert isinstance(same, DeclaredRoll)
        return list(Trial(roll, same, recorded).mistakes())

    question = [procedure.id, [(path, formula.tree) for path, formula in roll.formulas.items()]]
    return [(tuple(path), message) for path, message in remembered("trials", question, data, try_on)]


def read_mistakes(formula: Formula, game: Game, *, for_gm: bool = False) -> Iterator[str]:
    """The tables and constants that a formula reads, and that the game lacks or keeps from players."""
    for name in formula.tables:
        table = game.find(name)
        if table is None or table.kind != "table":
            known = [entry.id.replace("-", "_") for entry in game.of_kind("table")]
            known += ["count", "highest", "lowest", "alike", "min", "max", "if"]
            shown = name.replace("-", "_")
            yield f'There is no function or table called "{shown}".{suggestion(shown, known)}'
        elif table.gm and not for_gm:
            yield f"The table {table.name} is for the GM only, so a player could not make this roll."
    for name, field in formula.constants:
        entry = game.find(name)
        if entry is None:
            yield f'There is no input or entry called "{name}".{suggestion(name, game.entries)}'
            continue
        numbers = [key for key, each in game.kinds[entry.kind].fields.items() if each.type in NUMBER_TYPES]
        if field not in numbers:
            yield f'{entry.name} has no number called "{field}".{suggestion(field, numbers)}'
        elif entry.gm and not for_gm:
            yield f"{entry.name} is for the GM only, so a player could not make this roll."


def _opening_mistakes(procedure: Procedure, data: GameData) -> Iterator[tuple[Path, str]]:
    for each in procedure.inputs:
        for key, typed in (("default", each.default), ("start", each.start)):
            if typed is None:
                continue
            try:
                entry = each.reading(data, typed).entry
            except DiceError as error:
                yield ("inputs", each.name, key), str(error)
                continue
            if entry and entry["gm"] and not procedure.gm:
                yield ("inputs", each.name, key), f"{entry['name']} is for the GM only, and players would see it here."


def _offers(roll: CompiledRoll) -> Iterator[tuple[Path, PlainOffer]]:
    for outcome in roll.plain["outcomes"]:
        for index, offer in enumerate(outcome["next"]):
            yield ("outcomes", outcome["id"], "next", str(index)), offer
    for index, offer in enumerate(roll.plain["next"]):
        yield ("next", str(index)), offer


def _offer_mistakes(path: Path, offer: PlainOffer, data: GameData, *, for_gm: bool) -> Iterator[tuple[Path, str]]:
    name = offer["procedure"].removeprefix(f"{data.id}.")
    offered = games.find_procedure(data, name)
    if offered is None:
        known = [games.short_id(each.id) for each in games.procedures_of(data)]
        yield (*path, "roll"), f'There is no roll called "{name}".{suggestion(name, known)}'
        return
    if offered.gm and not for_gm:
        yield (*path, "roll"), f"The roll {name} is for the GM only, and players would be offered it here."
    inputs = {each.name: each for each in offered.inputs}
    for argument in offer["inputs"]:
        at = (*path, "with", argument["name"])
        taker = inputs.get(argument["name"])
        if taker is None:
            yield at, f'{name} has no input "{argument["name"]}". It takes: {", ".join(inputs) or "none"}.'
        elif argument["tree"] is not None and taker.type == "entry":
            yield at, f"This is a number, and {taker.name} takes {taker.allowed(data)}."
        elif argument["passed"] and taker.type in ("int", "bool") and not taker.kinds:
            yield at, f"{argument['passed']} is not a number, and {taker.name} takes {taker.allowed(data)}."
        elif argument["text"] is not None:
            try:
                taker.read(data, argument["text"])
            except DiceError as error:
                yield at, str(error)
