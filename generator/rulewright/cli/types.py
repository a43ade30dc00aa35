"""`rulewright types`: a game's declarations as Python types, for its rules package."""

from pathlib import Path

import click

from rulewright.cli import options
from rulewright.problems import Problem, RulewrightError, SourceError


@click.command(short_help="Write Python types for a rules package.")
@options.project
def command(project: Path | None) -> None:
    """Write game_types.pyi in each of the project's rules packages, for an editor or a type checker to read."""
    from rulewright.source.kinds.gamefile import read_game_file
    from rulewright.source.project import find_game_files
    from rulewright.source.reading.files import find_own_project, label
    from rulewright.source.rules.type_stubs import STUB_FILE, type_stub
    from rulewright.writing import write_whole

    root = find_own_project(project)
    stubs: dict[Path, str] = {}
    problems: list[Problem] = []
    for path in find_game_files(root, problems).values():
        declared = read_game_file(path, root, problems)
        if declared is None:
            raise SourceError(problems)
        if declared.package and declared.package.folder.is_relative_to(root):
            stubs.setdefault(declared.package.folder / STUB_FILE, type_stub(declared.file))
    if not stubs:
        raise RulewrightError('No game here has a rules package of its own, such as "rules: ./rules".')
    for path, stub in stubs.items():
        write_whole(path, stub.encode())
        click.echo(f"Wrote {label(path, root)}.")
