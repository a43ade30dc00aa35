"""Finds the command that was asked for, runs it, and turns a refusal into a message."""

import sys
from importlib import import_module
from io import TextIOWrapper

import click

from dicewright.errors import DiceError, NotationError
from rulewright.problems import RulewrightError

COMMANDS = ("build", "serve", "pdf", "check", "new", "show", "roll", "odds", "forecast", "words", "types")


class _Commands(click.Group):
    """Only the command asked for is imported, so that a roll does not wait for the rest."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        for name in [cmd_name] if cmd_name in COMMANDS else COMMANDS:
            self.add_command(import_module(f"rulewright.cli.{name}").command, name)
        return super().get_command(ctx, cmd_name)


@click.group(cls=_Commands, context_settings={"show_default": True, "max_content_width": 100})
@click.version_option(package_name="rulewright")
def rulewright() -> None:
    """A rules site, a printed rulebook and a dice roller from one checked source."""


def run(arguments: list[str] | None = None) -> None:
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        # On Windows, Click would take 3d6*2 for a pattern of file names.
        rulewright.main(arguments, prog_name="rulewright", windows_expand_args=False)
    except (RulewrightError, DiceError) as error:
        print(error, file=sys.stderr)
        if isinstance(error, NotationError) and error.text.strip() and error.text.isprintable():
            print(f"    {error.text}\n    {' ' * error.position}^", file=sys.stderr)
        sys.exit(1)
    except Exception as error:
        from rulewright.source.rules.importing import problem_in_rules

        problem = problem_in_rules(error)
        if problem is None:
            raise
        sys.exit(str(problem))
