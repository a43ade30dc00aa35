"""`rulewright roll`."""

import json
import shlex
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

import click

import dicewright
from dicewright.dice.faces import parse_faces, roll_with
from dicewright.dice.results import Offer, Result
from dicewright.dice.sources import Source
from rulewright.cli import dice_subject, options
from rulewright.cli.dice_subject import Rule, names_a_rule


@click.command(context_settings=dice_subject.SETTINGS)
@dice_subject.words
@click.option("--seed", type=int, metavar="N", help="Roll the same dice every time.")
@click.option("--faces", metavar="6,5,1", help="Use dice that you rolled by hand.")
@options.as_json
@options.homebrew
@options.project
@dice_subject.wants_help
def command(
    words: Sequence[str],
    seed: int | None,
    faces: str | None,
    as_json: bool,
    homebrew: Sequence[Path],
    project: Path | None,
    wants_help: bool,
) -> None:
    """Roll dice, or a game's procedure or table.

    WHAT is dice (3d6+7, 4d6kh3, '8d6>=5'), GAME.PROCEDURE name=value..., or GAME.TABLE [modifier=N] [line=LABEL].
    """
    by_hand = None if faces is None else parse_faces(faces)
    if wants_help:
        from rulewright.cli.dice_help import show_help

        show_help(words, project, homebrew, lambda procedure: procedure.can_roll)
    elif names_a_rule(words):
        rule = dice_subject.find_rule(words, project, homebrew)
        result = roll_with(partial(_roll_rule, rule), seed, by_hand)
        print(json.dumps(result.plain()) if as_json else "\n".join([str(result), *_footnotes(result, rule)]))
    else:
        result = dicewright.roll(dice_subject.expression_text(words), seed=seed, faces=by_hand)
        print(json.dumps(result.plain()) if as_json else result)


def _roll_rule(rule: Rule, source: Source) -> Result:
    if rule.procedure:
        return rule.procedure.roll(rule.game, rule.values, source)
    from dicewright.tables import roll_table

    modifier, line = dice_subject.table_inputs(rule.values)
    return roll_table(rule.game, rule.table, source, modifier=modifier, line=line)


def _footnotes(result: Result, rule: Rule) -> Iterator[str]:
    for option in result.options:
        yield f"Table option: {option}={rule.values.get(option) or rule.game.option(option)}"
    for offer in result.next:
        yield f"{offer.label} → rulewright roll {_arguments(offer, rule)}"


def _arguments(offer: Offer, rule: Rule) -> str:
    from dicewright.procedures.form_state import as_text

    inputs = {name: value for name, value in rule.values.items() if name in rule.game.options} | offer.inputs
    words = [f"{name}={as_text(value, 'yes', 'no')}" for name, value in inputs.items() if value not in (None, [], "")]
    return shlex.join([f"{rule.game.id}.{offer.procedure.partition('.')[2]}", *words])
