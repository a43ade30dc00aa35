"""The `serve` command."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal

import click

from rulewright.cli import garbage, options


@click.command()
@click.option("--host", default="127.0.0.1", help="The address to listen on. 0.0.0.0 lets phones on your network in.")
@click.option("--port", type=click.IntRange(1, 65535), default=8000, metavar="N", help="The port to listen on.")
@options.edition
@options.homebrew
@options.project
def command(
    host: str, port: int, edition: Literal["gm", "player"], homebrew: Sequence[Path], project: Path | None
) -> None:
    """Show the site while you write, and reload it after each change. Makes no PDFs."""
    garbage.collect_rarely()
    from rulewright.pages import publish
    from rulewright.site.files.sources import watched
    from rulewright.site.preview import Preview
    from rulewright.site.request import SiteRequest
    from rulewright.source.reading.files import find_project
    from rulewright.source.reloading import Reloader

    root = find_project(project)
    reloader = Reloader(root, homebrew, edition)
    preview = Preview(
        prepare=lambda: SiteRequest(publish(reloader.load()), live=True),
        sources=lambda: watched(root, homebrew),
        say=lambda message: click.echo(message, err=True),
        address=(host, port),
    )
    with suppress(KeyboardInterrupt):
        preview.run()
