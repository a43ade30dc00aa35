"""`rulewright new`: a project of your own."""

import shlex
from pathlib import Path
from textwrap import indent

import click

from rulewright.cli import options


@click.command(short_help="Start a project of your own.")
@click.argument("folder", metavar="DIR", type=options.PATH)
@click.option("--blank", is_flag=True, help="Start a new game instead.")
@click.option(
    "--from", "source", metavar="FOLDER", type=options.PATH, help="Bring a Jekyll, MkDocs or Obsidian folder."
)
@click.option("--tool-url", metavar="URL", help="The git URL from which the GitHub Pages workflow installs Rulewright.")
def command(folder: Path, blank: bool, source: Path | None, tool_url: str | None) -> None:
    """Copy the two games into DIR to make them your own, start a new game, or bring yours. Nothing is overwritten."""
    from rulewright.starter import WORKFLOW, create_project

    if source and blank:
        raise click.UsageError("Choose either --blank or --from.")
    files = _import(source, folder, tool_url) if source else create_project(folder, blank=blank, tool_url=tool_url)
    click.echo(f"Wrote {len(files)} files. Next: rulewright serve --project {shlex.quote(str(folder))}")
    if tool_url is None:
        click.echo(f"To publish on GitHub Pages, set RULEWRIGHT_URL in {WORKFLOW}.")


def _import(source: Path, folder: Path, tool_url: str | None) -> list[str]:
    from rulewright.starter import write_project
    from rulewright.starter.importing import import_folder

    imported = import_folder(source)
    files = write_project(folder, imported.files, [imported.game], tool_url)
    for heading, lines in (("Not carried over as it was:", imported.notes), ("To look at:", imported.problems)):
        if lines:
            click.echo("\n".join([heading, *(indent(str(line), "  ") for line in lines), ""]))
    click.echo(f"The game has {imported.chapters} chapters. Their order is the nav in mkdocs.yml.")
    return files
