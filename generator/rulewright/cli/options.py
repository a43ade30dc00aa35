"""The options that several commands share."""

from pathlib import Path

import click

PATH = click.Path(path_type=Path, readable=False)

project = click.option(
    "--project", type=PATH, metavar="DIR", help="The project's folder. Default: this one, or else the built-in games."
)
homebrew = click.option("--homebrew", type=PATH, multiple=True, help="A homebrew file or folder. May be repeated.")
edition = click.option(
    "--edition", type=click.Choice(["gm", "player"]), default="gm", help="The player edition has no GM-only text."
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
