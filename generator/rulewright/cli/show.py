"""`rulewright show`: one entry in the terminal."""

import json
import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rulewright.cli import garbage, options
from rulewright.problems import RulewrightError, shared_name_message, suggestion

if TYPE_CHECKING:
    from rulewright.source.text.description import EntryInWords

WIDTH = 88


@click.command()
@click.argument("game_id", metavar="GAME")
@click.argument("words", metavar="NAME", nargs=-1, required=True)
@options.as_json
@options.homebrew
@options.project
def command(game_id: str, words: Sequence[str], as_json: bool, homebrew: Sequence[Path], project: Path | None) -> None:
    """Show one entry, with its derived values.

    GAME is the game's folder name, such as force9. NAME is an entry's id, name or alias.
    """
    garbage.collect_rarely()
    from dicewright.spelling import fold
    from rulewright.source.lookup import game_in_words

    game = game_in_words(project, homebrew, game_id)
    name = " ".join(words)
    entry = game["entries"].get(name) or game["entries"].get(game["ids"].get(fold(name), ""))
    if entry is None and fold(name) in game["shared"]:
        raise RulewrightError(shared_name_message(name, game["shared"][fold(name)]))
    if entry is None:
        raise RulewrightError(f'{game["title"]} has nothing called "{name}".{suggestion(name, game["names"])}')
    if as_json:
        click.echo(json.dumps(entry["plain"], ensure_ascii=False, indent=2))
    else:
        click.echo("\n".join(_lines(entry)).replace("\xa0", " "))


def _lines(entry: "EntryInWords") -> Iterator[str]:
    yield entry["heading"]
    yield from textwrap.wrap(entry["plain"]["summary"], WIDTH)
    width = max((len(title) for title, _ in entry["stats"]), default=0)
    for title, words in entry["stats"]:
        yield textwrap.fill(words, WIDTH, initial_indent=f"  {title:{width}}  ", subsequent_indent=" " * (width + 4))
    for paragraph in entry["paragraphs"]:
        yield f"\n{textwrap.fill(paragraph, WIDTH)}"
