"""`rulewright odds`."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

import click

import dicewright
from dicewright.dice.words import title
from dicewright.probability.distribution import Distribution
from rulewright.cli import dice_subject, options
from rulewright.cli.dice_chart import chart
from rulewright.cli.dice_subject import Rule, names_a_rule


@click.command(context_settings=dice_subject.SETTINGS)
@dice_subject.words
@options.as_json
@options.homebrew
@options.project
@dice_subject.wants_help
def command(
    words: Sequence[str], as_json: bool, homebrew: Sequence[Path], project: Path | None, wants_help: bool
) -> None:
    """Chart the exact odds of dice, or of a game's procedure or table.

    WHAT is dice (3d6, '3d6+7 vs 14'), GAME.PROCEDURE name=value..., or GAME.TABLE [modifier=N] [line=LABEL].
    """
    if wants_help:
        from rulewright.cli.dice_help import show_help

        show_help(words, project, homebrew, lambda procedure: procedure.has_odds)
        return
    if names_a_rule(words):
        heading, odds, lines = _of_rule(dice_subject.find_rule(words, project, homebrew))
    else:
        heading, odds, lines = _of_expression(dice_subject.expression_text(words))
    print(json.dumps({"title": heading, **odds.plain()}) if as_json else "\n".join([heading, *lines]))


def _of_expression(text: str) -> tuple[str, Distribution, Iterator[str]]:
    expression = dicewright.parse(text)
    odds = dicewright.odds(text)
    heading = title(expression) + (" (the odds of each)" if expression.repeats > 1 else "")
    return heading, odds, chart(odds, lambda outcome: str(outcome).capitalize())


def _of_rule(rule: Rule) -> tuple[str, Distribution, Iterator[str]]:
    if rule.procedure:
        odds = rule.procedure.odds(rule.game, rule.values)
        return rule.procedure.title, odds, chart(odds, rule.procedure.label, rule.procedure.unit)
    from dicewright.tables import table_odds

    modifier, line = dice_subject.table_inputs(rule.values)
    odds = table_odds(rule.game, rule.table, modifier=modifier, line=line)
    return rule.game.entry(rule.table)["name"], odds, chart(odds)
