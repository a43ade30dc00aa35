"""`rulewright new`: a project of your own."""

import shlex
from pathlib import Path

import click

from rulewright.cli import options


@click.command(short_help="Start a project of your own.")
@click.argument("folder", metavar="DIR", type=options.PATH)
@click.option("--blank", is_flag=True, help="Start a new game instead.")
@click.option("--tool-url", metavar="URL", help="The git URL from which the GitHub Pages workflow installs Rulewright.")
def command(folder: Path, blank: bool, tool_url: str | None) -> None:
    """Copy the two games into DIR to make them your own, or start a new game. Nothing is overwritten."""
    from rulewright.starter import WORKFLOW, create_project

    files = create_project(folder, blank=blank, tool_url=tool_url)
    click.echo(f"Wrote {len(files)} files. Next: rulewright serve --project {shlex.quote(str(folder))}")
    if tool_url is None:
        click.echo(f"To publish on GitHub Pages, set RULEWRIGHT_URL in {WORKFLOW}.")
