"""What `roll` and `odds` were asked about: an expression, a procedure with its inputs, or a roll table."""

from __future__ import annotations

import re
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

import click

from dicewright import InputError, games
from dicewright.dice.sources import whole_number
from dicewright.errors import either
from rulewright.problems import RulewrightError, suggestion

if TYPE_CHECKING:
    from collections.abc import Sequence
    from pathlib import Path

    from dicewright.data.gamedata import GameData
    from dicewright.procedures.procedure import Procedure

words = click.argument("words", metavar="WHAT", nargs=-1)
wants_help = click.option(
    "--help", "wants_help", is_flag=True, help="Show this and every procedure, or one procedure in full."
)
# Words such as -1d6 are dice, not options; and --help is answered by the command, which knows the procedures.
SETTINGS = {"ignore_unknown_options": True, "help_option_names": []}


class Rule(NamedTuple):
    """A game's procedure, or else its roll table."""

    game: GameData
    procedure: Procedure | None
    table: str
    values: dict[str, str]


def names_a_rule(words: Sequence[str]) -> bool:
    """Whether the first word is such as force9.test."""
    return bool(words and re.fullmatch(r"[a-z][\w-]*\.[\w -]+", words[0], re.IGNORECASE))


def expression_text(words: Sequence[str]) -> str:
    if not words:
        raise RulewrightError("Say what to roll, such as 3d6+7 or force9.test dice=5 need=2. See --help.")
    if re.fullmatch(r"[a-z]{3}[\w-]*", words[0]) and len(words) == 1:
        _refuse_game_name(words[0])
    _refuse_options(words)
    return " ".join(words)


def _refuse_game_name(name: str) -> None:
    with suppress(InputError):
        known = [procedure.id for procedure in games.load(name).PROCEDURES]
        raise RulewrightError(f"Name one of the game's procedures: {either(known)}.")


def find_rule(words: Sequence[str], project: Path | None, homebrew: Sequence[Path]) -> Rule:
    from dicewright.tables import can_roll
    from rulewright.source.lookup import game_data

    _refuse_options(words)
    game_id, _, name = words[0].partition(".")
    game = game_data(project, homebrew, game_id)
    values = _values(words[1:])
    procedures = {games.short_id(each.id): each for each in games.procedures_of(game)}
    if name.lower() in procedures:
        return Rule(game, procedures[name.lower()], "", values)
    if not game.find(name, "table"):
        game = _with_chapters_tables(game.id, project, homebrew)
    if table := game.find(name, "table"):
        return Rule(game, None, table["id"], values)
    tables = [table["id"] for table in game.of_kind("table") if can_roll(table) and not table.get("helper")]
    known = [f"{game.id}.{each}" for each in (*procedures, *tables)]
    near = suggestion(name, [*procedures, *tables]).replace('"', f'"{game.id}.', 1)
    advice = near or (f" Choose from {either(known)}." if known else "")
    raise InputError(f'{game.title} has no procedure or roll table called "{name}".{advice}')


def _with_chapters_tables(game_id: str, project: Path | None, homebrew: Sequence[Path]) -> GameData:
    """Reading the chapters is slow, so it waits until a name is not found in the data."""
    from dicewright.data.gamedata import GameData
    from rulewright.pages.draft import draft
    from rulewright.pages.publishing import plain_data
    from rulewright.source.project import load

    return GameData(plain_data(game_id, draft(load(project, homebrew, only=game_id))))


def table_inputs(values: dict[str, str]) -> tuple[int, str]:
    """The modifier, and the one line or column to roll."""
    if unknown := set(values) - {"modifier", "line"}:
        raise InputError(f"A table takes modifier=NUMBER and line=LABEL, but not {min(unknown)}.")
    modifier = whole_number(values.get("modifier", "0"))
    if modifier is None:
        raise InputError(f'The modifier must be a whole number, not "{values["modifier"]}".')
    return modifier, values.get("line", "")


def _values(words: Sequence[str]) -> dict[str, str]:
    values: dict[str, str] = {}
    for word in words:
        name, equals, value = word.partition("=")
        if not equals:
            raise InputError(f'Write each input as name=value, with quotes around any spaces. "{word}" has no =.')
        if name in values:
            raise InputError(f"{name} is given twice. For a list, put commas between the values.")
        values[name] = value
    return values


def _refuse_options(words: Sequence[str]) -> None:
    for word in words:
        if re.match(r"--[a-z]{3}", word):
            raise RulewrightError(f"There is no option {word}. See --help.")
