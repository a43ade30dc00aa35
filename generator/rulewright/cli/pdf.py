"""The `pdf` command."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import click

from rulewright.cli import garbage, options
from rulewright.problems import RulewrightError

if TYPE_CHECKING:
    from rulewright.book import PdfRequest
    from rulewright.source.library import Library


@click.command()
@click.argument("game")
@click.option("--output", "-o", type=options.PATH, metavar="FILE", help="Default: a name such as force9-a4.pdf.")
@click.option(
    "--paper", metavar="SIZE", help="a4, letter, a5, or a size such as 6x9 or 170x240mm. Default: a4, or 6x9 to bind."
)
@click.option("--booklet", is_flag=True, help="Half-size pages, in order for folding.")
@click.option(
    "--sheets", type=click.IntRange(1), metavar="N", help="Fold a booklet in sections of at most N sheets. Default: 12."
)
@click.option(
    "--printer",
    type=click.Choice(["lulu", "kdp", "drivethru"], case_sensitive=False),
    help="An interior and a cover for this print-on-demand service.",
)
@click.option("--spine", metavar="WIDTH", help="The spine's width on the printer's template, such as 0.31in or 8mm.")
@options.edition
@click.option("--ink-saver", is_flag=True, help="Leave out fills and art.")
@click.option("--chapter", metavar="NAME", help="Only this chapter, by its file name, title or number.")
@click.option(
    "--aid",
    type=click.Choice(["screen", "reference", "sheet", "characters", "cards"]),
    help="A table aid instead of the book.",
)
@click.option("--card-size", type=click.Choice(["poker", "tarot", "mini"]), help="Default: poker.")
@click.option("--backs", is_flag=True, help="Give cards backs, for printing on both sides.")
@click.option(
    "--character", type=options.PATH, metavar="FILE", help="The filled sheet of a character exported from the site."
)
@options.homebrew
@options.project
def command(
    game: str,
    output: Path | None,
    paper: str | None,
    booklet: bool,
    sheets: int | None,
    printer: str | None,
    spine: str | None,
    edition: Literal["gm", "player"],
    ink_saver: bool,
    chapter: str | None,
    aid: Literal["screen", "reference", "sheet", "characters", "cards"] | None,
    card_size: str | None,
    backs: bool,
    character: Path | None,
    homebrew: Sequence[Path],
    project: Path | None,
) -> None:
    """Print a game's book, one chapter, or a table aid. GAME is its folder name under data/."""
    garbage.collect_rarely()
    from rulewright import book
    from rulewright.book.layout.paper import paper_named
    from rulewright.book.layout.printers import spine_named
    from rulewright.source import load
    from rulewright.source.reading.files import read_text

    if character and aid == "sheet":
        aid = None
    if sum(choice is not None for choice in (chapter, aid, character)) > 1:
        raise RulewrightError("Give only one of --chapter, --aid and --character.")
    if booklet and (aid or character):
        raise RulewrightError("--booklet is for a book or a chapter. Table aids are loose pages.")
    if sheets and not booklet:
        raise RulewrightError("--sheets says how a booklet is folded, so it needs --booklet.")
    if printer and (booklet or chapter or aid or character):
        raise RulewrightError("--printer binds a whole book, so it cannot make a booklet, a chapter or an aid.")
    if spine and not printer:
        raise RulewrightError("--spine is for the cover of a bound copy, so it needs --printer.")
    if (card_size or backs) and aid != "cards":
        raise RulewrightError("--card-size and --backs are for cards, so they need --aid cards.")
    if output and (output.is_dir() or output.suffix.lower() != ".pdf"):
        raise RulewrightError(f'-o takes the name of a PDF file, such as "{game}.pdf", not "{output}".')
    paper = paper or ("6x9" if printer else "a4")
    paper_name = paper_named(paper).name.lower()
    spine_width = spine_named(spine) if spine else None
    saved = read_text(character, str(character)) if character else None
    library = load(project, homebrew)
    request = book.PdfRequest(
        game=library.game(game).id,
        paper=paper,
        edition=edition,
        booklet=booklet,
        sheets=sheets or book.PdfRequest.sheets,
        ink_saver=ink_saver,
        chapter=chapter,
        aid=aid,
        character=saved,
        card_size=card_size or book.PdfRequest.card_size,
        card_backs=backs,
        printer=printer,
        spine=spine_width,
    )
    output = output or Path(f"{character.stem}-{paper_name}.pdf" if character else book.file_name(request))
    if printer:
        _write_bound_copy(library, request, output)
    else:
        _write_pdf(library, request, output, character)


def _write_pdf(library: "Library", request: "PdfRequest", output: Path, character: Path | None) -> None:
    from dicewright.characters.saves import SaveError
    from rulewright import book
    from rulewright.cli.progress import reported
    from rulewright.writing import write_whole

    with reported("Laying out") as progress:
        try:
            (pdf,) = book.make(library, [request], progress)
        except SaveError as error:
            raise RulewrightError(f"{character}: {error}") from None
    write_whole(output, pdf)
    click.echo(f"Wrote {output}")
    if request.booklet:
        sections = book.sections_of(pdf)
        folding = f"fold each section by itself: {', '.join(sections).lower()}" if sections[1:] else "fold"
        click.echo(f"Print on both sides, flip on the short edge, and {folding}.")
    if request.card_backs:
        click.echo("Print on both sides, at actual size, and flip on the long edge.")


def _write_bound_copy(library: "Library", request: "PdfRequest", output: Path) -> None:
    from rulewright import book
    from rulewright.book.layout.paper import MM_PER_INCH
    from rulewright.book.layout.printers import printers
    from rulewright.cli.progress import reported
    from rulewright.writing import write_whole

    with reported("Laying out") as progress:
        copy = book.bound_copy(library, request, progress)
    printer = printers()[str(request.printer)].name
    write_whole(output, copy.interior)
    click.echo(f"Wrote {output}, with {copy.pages} pages")
    if copy.cover and copy.spine:
        cover = output.with_stem(f"{output.stem}-cover")
        write_whole(cover, copy.cover)
        click.echo(f"Wrote {cover}, with a spine of {copy.spine / MM_PER_INCH:.3f} in ({copy.spine:.1f} mm)")
    else:
        click.echo(
            f"No cover yet: get {printer}'s cover template for {copy.pages} pages, "
            "and run this again with its spine's width, such as --spine 0.31in."
        )
    for shortfall in copy.shortfalls:
        click.echo(f"warning: {shortfall}", err=True)
    if not copy.shortfalls:
        click.echo(f"Every page passes the checks for {printer}. Order one proof copy before you order more.")
