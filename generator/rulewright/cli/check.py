"""`rulewright check`: every problem in the data and the chapters, in one run."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from dicewright.dice.results import plural
from rulewright import shipped
from rulewright.cli import garbage, options
from rulewright.problems import Problem, SourceError

if TYPE_CHECKING:
    from rulewright.source.library import Library


@click.command(short_help="Report every problem in the data and the chapters.")
@options.as_json
@options.homebrew
@options.project
def command(as_json: bool, homebrew: Sequence[Path], project: Path | None) -> None:
    """Report every problem in the data and the chapters, as file:line: message."""
    garbage.collect_rarely()
    from rulewright.pages.draft import draft
    from rulewright.source.project import read_project

    library = None
    pages = 0
    try:
        library = read_project(project, homebrew)
        drafted = draft(library)
        problems = sorted([*drafted.problems, *_mkdocs_problems(library)])
        pages = len(drafted.chapters)
    except SourceError as error:
        problems = error.problems
    errors = sum(not problem.warning for problem in problems)
    if as_json:
        click.echo(json.dumps(_report(library, pages, problems, errors), ensure_ascii=False, indent=2))
    else:
        for problem in problems:
            click.echo(problem, err=True)
    if errors or library is None:
        click.echo(f"{plural(errors, 'problem')} found.", err=True)
        raise SystemExit(1)
    if not as_json:
        click.echo(_summary(library, pages))


def _mkdocs_problems(library: "Library") -> list[Problem]:
    """MkDocs is slow to start, and is only asked about settings that it alone can check."""
    if not library.site.for_mkdocs:
        return []
    from rulewright.site.config import load_config

    try:
        return load_config(library, library.site.folder)[1]
    except SourceError as error:
        return error.problems


def _report(library: "Library | None", pages: int, problems: list[Problem], errors: int) -> dict[str, object]:
    return {
        "ok": not errors,
        "entries": {name: len(game.entries) for name, game in library.games.items()} if library else {},
        "packs": library.packs if library else {},
        "pages": pages,
        "problems": [
            {**vars(problem.place), "message": problem.message, "warning": problem.warning} for problem in problems
        ],
    }


def _summary(library: "Library", pages: int) -> str:
    counts = [(game.title, len(game.entries)) for game in library.games.values()]
    counts += [(f"Homebrew {pack}", count) for pack, count in library.packs.items()]
    lines = [f"{name}: {plural(count, 'entry', 'entries')}" for name, count in counts]
    whose = "the built-in games' " if library.root == shipped.ROOT != Path.cwd() else ""
    return "\n".join([*lines, f"No problems in {whose}{plural(pages, 'page')}."])
