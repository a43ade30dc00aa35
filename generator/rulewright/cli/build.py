"""The `build` command."""

import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import click

from rulewright import shipped
from rulewright.cli import garbage, options
from rulewright.problems import RulewrightError

if TYPE_CHECKING:
    from rulewright.pages.model import Publication
    from rulewright.site.request import Pdf
    from rulewright.source.library import Library


@click.command()
@click.option("--out", type=options.PATH, metavar="DIR", help="Where to write the site. Default: the project's site/.")
@click.option("--no-pdf", is_flag=True, help="Leave out the books and table aids.")
@options.edition
@options.homebrew
@options.project
def command(
    out: Path | None, no_pdf: bool, edition: Literal["gm", "player"], homebrew: Sequence[Path], project: Path | None
) -> None:
    """Build the site and its PDFs."""
    garbage.collect_rarely()
    from dicewright.dice.results import plural
    from rulewright.pages import publish
    from rulewright.site import runner
    from rulewright.site.files import output
    from rulewright.site.request import SiteRequest
    from rulewright.source import load
    from rulewright.source.reading.files import is_inside

    _say("Reading the source")
    library = load(project, homebrew, edition)
    publication = publish(library)
    for warning in publication.problems:
        _say(str(warning))
    out = out or _usual_folder(library, project)
    for source in (library.docs, library.root / "data"):
        if is_inside(out, source):
            raise RulewrightError(
                f"{out} is inside {source.name}/, which the site is built from. Choose another --out."
            )
    with output.replacing(out) as staging, tempfile.TemporaryDirectory() as scratch:
        pdfs = () if no_pdf else _make_pdfs(library, Path(scratch))
        _say("Writing the site")
        _play_forecasts(publication)
        for message in runner.build(SiteRequest(publication, pdfs), staging):
            _say(message)
    click.echo(f"Built {plural(len(publication.pages), 'page')} and {len(pdfs) or 'no'} PDFs in {out}")


def _usual_folder(library: "Library", project: Path | None) -> Path:
    """The built-in games, unless they were asked for by their folder, are built where the user is."""
    here = Path.cwd()
    if project is None and library.root == shipped.ROOT and library.root != here:
        return Path("site")
    return library.site.folder.relative_to(here) if library.site.folder.is_relative_to(here) else library.site.folder


def _say(message: str) -> None:
    click.echo(message, err=True)


def _play_forecasts(publication: "Publication") -> None:
    from rulewright import workers
    from rulewright.pages.parallel_forecasts import ParallelForecasts

    with workers.available(workers.usable_cores()) as pool:
        forecasts = ParallelForecasts(publication.library, pool)
        forecasts.start(publication.pages)
        for page in publication.pages:
            forecasts.wait_for(page)


def _make_pdfs(library: "Library", folder: Path) -> tuple["Pdf", ...]:
    from rulewright import book
    from rulewright.cli.progress import reported
    from rulewright.site.request import Pdf

    _say("Making the PDFs (--no-pdf leaves them out)")
    with reported("PDFs") as progress:
        try:
            made = book.make_all(library, folder, progress)
        except book.PangoMissing as error:
            _say(str(error))
            return ()
    return tuple(
        Pdf(each.game, each.title, each.description, each.paper, each.gm, each.path, folder / each.path)
        for each in made
    )
