"""Lists procedures and their inputs, from their declarations."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from textwrap import fill

import click

from dicewright import games
from dicewright.data.gamedata import GameData
from dicewright.procedures.inputs import Input
from dicewright.procedures.procedure import Procedure
from rulewright.cli.dice_subject import find_rule, names_a_rule
from rulewright.source.lookup import all_game_data


def show_help(
    words: Sequence[str],
    project: Path | None,
    homebrew: Sequence[Path],
    offered: Callable[[Procedure], bool],
) -> None:
    """One procedure in full, if the words name one. Otherwise the command's help and every procedure it offers."""
    if names_a_rule(words):
        rule = find_rule(words[:1], project, homebrew)
        if rule.procedure:
            print("\n".join(_in_full(rule.procedure, rule.game)))
            return
    context = click.get_current_context()
    print(context.get_help(), end="\n\n")
    print(f"Procedures, with optional inputs in brackets. For more: {context.command_path} PROCEDURE --help")
    for game in all_game_data(project, homebrew):
        print()
        for procedure in filter(offered, games.procedures_of(game)):
            print(_usage(procedure))
            print(_wrapped(procedure.summary or procedure.title, 4))


def _wrapped(text: str, indent: int, hanging: int = 0) -> str:
    margin = " " * indent
    return fill(text, 100, initial_indent=margin, subsequent_indent=margin + " " * hanging, break_on_hyphens=False)


def _usage(procedure: Procedure) -> str:
    inputs = [f"{each.name}=" if each.required else f"[{each.name}=]" for each in procedure.inputs]
    return _wrapped(" ".join([procedure.id, *inputs]), 0, len(procedure.id) + 1)


def _in_full(procedure: Procedure, game: GameData) -> Iterator[str]:
    yield _usage(procedure)
    yield _wrapped(procedure.summary or procedure.title, 4)
    yield ""
    width = max((len(each.name) for each in procedure.inputs), default=0) + 2
    for each in procedure.inputs:
        advice = each.help and each.help.rstrip(".") + "."
        sentences = [f"{each.label}: {each.allowed(game)}.", advice, _default(each)]
        yield _wrapped(each.name.ljust(width) + " ".join(filter(None, sentences)), 2, width)
    if procedure.outcomes:
        yield "\n" + _wrapped("Outcomes: " + ", ".join(outcome for outcome, _ in procedure.outcomes), 0)
    elif procedure.unit:
        yield f"\nResult: {procedure.unit}"
    options = [f"{each['id']}={'|'.join(choice['id'] for choice in each['choices'])}" for each in game.plain["options"]]
    if options:
        yield _wrapped("Table options: " + " ".join(options), 0, 2)


def _default(declared: Input) -> str:
    default = declared.default
    if default is None or default in ([], ""):
        return ""
    if isinstance(default, bool):
        return f"Default: {'yes' if default else 'no'}."
    return f"Default: {','.join(map(str, default)) if isinstance(default, list) else default}."
