"""`rulewright show`: one entry in the terminal."""

import json
import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rulewright.cli import options
from rulewright.problems import RulewrightError, suggestion

if TYPE_CHECKING:
    from rulewright.source.library import Entry, Game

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
    from rulewright.source import load
    from rulewright.source.plain import plain_entry

    game, name = load(project, homebrew).game(game_id), " ".join(words)
    entry = game.find(name)
    if entry is None:
        raise RulewrightError(f'{game.title} has nothing called "{name}".{suggestion(name, game.names())}')
    if as_json:
        click.echo(json.dumps(plain_entry(entry, game) | _prose(entry, game), ensure_ascii=False, indent=2))
    else:
        click.echo("\n".join(_lines(entry, game)).replace("\xa0", " "))


def _prose(entry: "Entry", game: "Game") -> dict[str, str]:
    from rulewright.source.references import plain_text

    fields = game.kinds[entry.kind].fields
    texts = {name: entry.fields[name] or "" for name, field in fields.items() if field.type == "prose"}
    return {name: plain_text(text, game) for name, text in (texts | {"text": entry.text}).items()}


def _lines(entry: "Entry", game: "Game") -> Iterator[str]:
    from rulewright.source.references import plain_text, public_text
    from rulewright.source.values import given, in_words

    kind = game.kinds[entry.kind]
    marks = [kind.label, *([] if entry.source == "original" else [entry.source.capitalize()]), *entry.packs]
    yield f"{entry.name} ({', '.join([*marks, *(['GM only'] if entry.gm else [])])})"
    yield from textwrap.wrap(plain_text(entry.summary, game), WIDTH)
    shown = [
        (field.title(name), field, name)
        for name, field in given(kind.fields, entry.fields)
        if (entry.kind, name) != ("table", "rows")
    ]
    rows = (
        [(key, plain_text(text, game)) for key, text in entry.fields["rows"].items()] if entry.kind == "table" else []
    )
    stats = []
    for title, field, name in shown:
        words = in_words(field, entry.fields[name], game, prose=lambda text: plain_text(text, game))
        stats.append((title, words + (" (House)" if name in entry.house else "")))
    width = max((len(title) for title, _ in stats + rows), default=0)
    for title, words in stats + rows:
        yield textwrap.fill(words, WIDTH, initial_indent=f"  {title:{width}}  ", subsequent_indent=" " * (width + 4))
    for paragraph in filter(None, public_text(entry.text, game).split("\n\n")):
        yield f"\n{textwrap.fill(plain_text(paragraph, game), WIDTH)}"
