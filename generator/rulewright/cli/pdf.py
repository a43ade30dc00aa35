"""The `pdf` command."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import click

from rulewright.cli import options
from rulewright.problems import RulewrightError

if TYPE_CHECKING:
    from rulewright.book import PdfRequest
    from rulewright.source.library import Library


@click.command()
@click.argument("game")
@click.option("--output", "-o", type=options.PATH, metavar="FILE", help="Default: a name such as force9-a4.pdf.")
@click.option("--paper", type=click.Choice(["a4", "letter", "a5"]), default="a4", help="The paper in the printer.")
@click.option("--booklet", is_flag=True, help="Half-size pages, in order for folding.")
@click.option(
    "--sheets", type=click.IntRange(1), metavar="N", help="Fold a booklet in sections of at most N sheets. Default: 12."
)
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
    output: Path | None,
    paper: Literal["a4", "letter", "a5"],
    booklet: bool,
    sheets: int | None,
    edition: Literal["gm", "player"],
    ink_saver: bool,
    chapter: str | None,
    aid: Literal["screen", "reference", "sheet", "characters", "cards"] | None,
    character: Path | None,
    homebrew: Sequence[Path],
    project: Path | None,
) -> None:
    """Print a game's book, one chapter, or a table aid. GAME is its folder name under data/."""
    from rulewright import book
    from rulewright.source import load
    from rulewright.source.reading.files import read_text

    aid = None if character and aid == "sheet" else aid
    if sum(choice is not None for choice in (chapter, aid, character)) > 1:
        raise RulewrightError("Give only one of --chapter, --aid and --character.")
    if booklet and (aid or character):
        raise RulewrightError("--booklet is for a book or a chapter. Table aids are loose pages.")
    if sheets and not booklet:
        raise RulewrightError("--sheets says how a booklet is folded, so it needs --booklet.")
    if output and (output.is_dir() or output.suffix.lower() != ".pdf"):
        raise RulewrightError(f'-o takes the name of a PDF file, such as "{game}.pdf", not "{output}".')
    saved = read_text(character, str(character)) if character else None
    library = load(project, homebrew)
    request = book.PdfRequest(
        library.game(game).id, paper, edition, booklet, ink_saver, chapter, aid, saved, sheets or book.PdfRequest.sheets
    )
    pdf = _made(library, request, character)
    output = output or Path(f"{character.stem}-{paper}.pdf" if character else book.file_name(request))
    try:
        output.parent.mkdir(parents=True, exist_ok=True)
        output.write_bytes(pdf)
    except OSError as error:
        raise RulewrightError(f"{output} cannot be written: {error.strerror}.") from None
    click.echo(f"Wrote {output}")
    if booklet:
        sections = book.sections_of(pdf)
        folding = f"fold each section by itself: {', '.join(sections).lower()}" if sections[1:] else "fold"
        click.echo(f"Print on both sides, flip on the short edge, and {folding}.")


def _made(library: "Library", request: "PdfRequest", character: Path | None) -> bytes:
    from dicewright.characters.saves import SaveError
    from rulewright import book
    from rulewright.cli.progress import progress_bar

    with progress_bar() as bar:
        task = bar.add_task("Laying out", total=None)
        try:
            return book.make(library, [request], lambda done, total, _: bar.update(task, completed=done, total=total))[
                0
            ]
        except SaveError as error:
            raise RulewrightError(f"{character}: {error}") from None
