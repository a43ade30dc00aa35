"""Refuses `[[gm]]` and comments in plain text, such as a name or an option's summary, where they would hide nothing."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import yaml

from rulewright.problems import Place, Problem, SourceError, quoted_place
from rulewright.source.library import Entry, Game
from rulewright.source.reading.files import label, read_text
from rulewright.source.text.secrets import IN_PLAIN_TEXT, MARK_IN_PLAIN_TEXT
from rulewright.source.text.values import entry_leaves

ON_A_SHEET = (
    "This is copied to the sheet of whoever plays the character, so they would read all of it. "
    'Put [[gm]] and %% comments %% in the character\'s "text".'
)


def entry_mark_problems(entry: Entry, game: Game) -> Iterator[Problem]:
    if entry.gm:
        return
    texts: list[tuple[tuple[str, ...], str]] = [(("name",), entry.name)]
    texts += [(("aliases",), alias) for alias in entry.aliases]
    texts += [(("tags",), tag) for tag in entry.tags]
    for path, field, value in entry_leaves(entry, game):
        # The path holds the keys of maps, which are printed too.
        texts += [(path, key) for key in path[1:]]
        if field.type != "prose" and isinstance(value, str):
            texts.append((path, value))
    for path, text in texts:
        if MARK_IN_PLAIN_TEXT.search(text):
            is_on_a_sheet = path[0] in _prose_on_a_sheet(entry, game)
            yield Problem(
                entry.place(*path), f"{'.'.join((entry.id, *path))}: {ON_A_SHEET if is_on_a_sheet else IN_PLAIN_TEXT}"
            )


def _prose_on_a_sheet(entry: Entry, game: Game) -> list[str]:
    sheet = game.actors and game.actors.character
    fields = sheet["fields"] if sheet and sheet["kind"] == entry.kind else ()
    return [field["name"] for field in fields if field["type"] == "prose"]


def settings_mark_problems(file: Path, root: Path) -> Iterator[Problem]:
    """All of game.yaml and mkdocs.yml is plain text, but a field's default, which is checked in its entries."""
    name = label(file, root)
    # The file's reader has reported why it cannot be read.
    with suppress(SourceError, yaml.YAMLError):
        text = read_text(file, name)
        if MARK_IN_PLAIN_TEXT.search(text):
            for line in _lines_with_marks(text):
                yield Problem(_place(name, text, line), IN_PLAIN_TEXT)


def _lines_with_marks(text: str) -> Iterator[int]:
    previous = None
    for event in yaml.parse(text, yaml.BaseLoader):
        value = getattr(event, "value", None)
        if value and event.start_mark and previous != "default" and MARK_IN_PLAIN_TEXT.search(value):
            yield event.start_mark.line
        previous = value


def _place(name: str, text: str, first_line: int) -> Place:
    lines = text.split("\n")
    marked = (number for number in range(first_line, len(lines)) if MARK_IN_PLAIN_TEXT.search(lines[number]))
    number = next(marked, first_line)
    return quoted_place(name, number + 1, lines[number])
