"""The `pdf` command."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal

import click

from rulewright.cli import options
from rulewright.problems import RulewrightError


@click.command()
@click.argument("game")
@click.option("--output", "-o", type=options.PATH, metavar="FILE", required=True, help="The PDF to write.")
@click.option("--paper", type=click.Choice(["a4", "letter", "a5"]), default="a4", help="The paper in the printer.")
@click.option("--booklet", is_flag=True, help="Half-size pages, in order for folding.")
@options.edition
@click.option("--ink-saver", is_flag=True, help="Leave out fills and art.")
@click.option("--chapter", metavar="NAME", help="Only this chapter, by its file name, title or number.")
@click.option(
    "--aid",
    type=click.Choice(["screen", "reference", "sheet", "characters", "cards"]),
    help="A table aid instead of the book.",
)
@click.option(
    "--character", type=options.PATH, metavar="FILE", help="The filled sheet of a character exported from the site."
)
@options.homebrew
@options.project
def command(
    game: str,
    output: Path,
    paper: Literal["a4", "letter", "a5"],
    booklet: bool,
    edition: Literal["gm", "player"],
    ink_saver: bool,
    chapter: str | None,
    aid: Literal["screen", "reference", "sheet", "characters", "cards"] | None,
    character: Path | None,
    homebrew: Sequence[Path],
    project: Path | None,
) -> None:
    """Print a game's book, one chapter, or a table aid. GAME is its folder name under data/."""
    from rich.console import Console
    from rich.progress import Progress

    from dicewright.saves import SaveError
    from rulewright import book
    from rulewright.source import load
    from rulewright.source.files import read_text

    aid = None if character and aid == "sheet" else aid
    if sum(choice is not None for choice in (chapter, aid, character)) > 1:
        raise RulewrightError("Give only one of --chapter, --aid and --character.")
    if booklet and (aid or character):
        raise RulewrightError("--booklet is for a book or a chapter. Table aids are loose pages.")
    if output.is_dir() or output.suffix.lower() != ".pdf":
        raise RulewrightError(f'-o takes the name of a PDF file, such as "{game}.pdf", not "{output}".')
    saved = read_text(character, str(character)) if character else None
    order = book.Order(game, paper, edition, booklet, ink_saver, chapter, aid, saved)
    library = load(project, homebrew)
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Laying out", total=None)
        try:
            (pdf,) = book.make(library, [order], lambda done, total, _: bar.update(task, completed=done, total=total))
        except SaveError as error:
            raise RulewrightError(f"{character}: {error}") from None
    try:
        output.parent.mkdir(parents=True, exist_ok=True)
        output.write_bytes(pdf)
    except OSError as error:
        raise RulewrightError(f"{output} cannot be written: {error.strerror}.") from None
    click.echo(f"Wrote {output}")
