"""Checks the references in the entries' text and fields, in every variant of the text."""

import re
from collections.abc import Iterator
from pathlib import Path

from dicewright.spelling import fold
from rulewright.problems import Place, Problem, quoted_place
from rulewright.source.library import Entry, Game
from rulewright.source.reading.files import read_text, visible_files
from rulewright.source.text.comments import without_comments
from rulewright.source.text.errors import TextError
from rulewright.source.text.passages import MARKER, passages
from rulewright.source.text.plaincheck import entry_mark_problems
from rulewright.source.text.references import MAX_REFERENCES, REFERENCE, Quote, Reference, resolve
from rulewright.source.text.values import entry_leaves

LONGEST_SOUGHT = 30
PAGE_IN_ENTRY = "An entry can link to other entries, but not to a page or a picture. Put this link in a chapter."
UNSHOWN_LINK = re.compile(
    r"!\[[^\[\]\n]*+\]\(|(?<!\])\]\((?!<?(?:https?://|mailto:))[^()\s]*[./#][^()\s]++\)", re.IGNORECASE
)


def checked_reference(match: re.Match[str], game: Game, *, gm: bool) -> Reference:
    """A reference that may stand in the text of a GM or, unless `gm`, of players."""
    reference = resolve(match, game)
    if not gm and reference.entry and _is_secret_without_homebrew(reference.entry, game):
        raise TextError(f'"{reference.entry.name}" is for the GM only, but players read this. Put it in [[gm]].')
    if isinstance(reference, Quote) and reference.prose:
        for inner in REFERENCE.finditer(MARKER.sub("", without_comments(reference.text).text)):
            quoted = resolve(inner, game)
            if isinstance(quoted, Quote) and quoted.prose:
                raise TextError(f"{match[0]} itself quotes {inner[0]}. A quotation may only quote values.")
    return reference


def _is_secret_without_homebrew(entry: Entry, game: Game) -> bool:
    """Homebrew may hide an entry that the players' text names: that text then only loses its link."""
    original = game.standard.entries.get(entry.id) if game.standard else None
    return entry.gm and (original is None or original.gm)


def text_problems(game: Game, root: Path, docs: Path) -> Iterator[Problem]:
    for entry in game.entries.values():
        yield from entry_mark_problems(entry, game)
        for path, field, value in entry_leaves(entry, game):
            place = entry.place(*path)
            name = ".".join((entry.id, *path))
            if field.type == "prose":
                for typed, error in _mistakes(value, game, gm=entry.gm):
                    message = PAGE_IN_ENTRY if _names_a_file(typed, game, docs) else error
                    yield Problem(line_with(typed, place, root), f"{name}: {message}")
                if unshown := UNSHOWN_LINK.search(value):
                    advice = "An entry has no pictures, and links only to the web. Use a [[reference]], or a chapter."
                    yield Problem(line_with(unshown[0], place, root), f"{name}: {advice}", warning=True)
            elif entry.kind == "map" and path[-1] == "secret" and value and not entry.gm:
                yield Problem(place, f'{name}: Players would see this secret. Mark the map "gm: true".')
            elif field.type == "ref" and (target := game.entries.get(value)) is None and game.standard:
                yield Problem(place, f'{name}: Homebrew removes "{game.name_of(value)}".', warning=True)
            elif field.type == "ref" and target and not entry.gm and _is_secret_without_homebrew(target, game):
                yield Problem(place, f'{name}: "{target.name}" is for the GM only, but players see this entry.')


def _names_a_file(typed: str, game: Game, docs: Path) -> bool:
    """Whether it is a link to a page or a picture, as a chapter could have."""
    reference = REFERENCE.fullmatch(typed)
    name = re.split(r"\\?[|#]", reference["inside"])[0].rpartition("/")[2].strip() if reference else ""
    if not name or game.find(name) or fold(name) in game.called:
        return False
    return any(fold(name) in (fold(file.stem), fold(file.name)) for file in visible_files(docs))


def _mistakes(text: str, game: Game, *, gm: bool) -> Iterator[tuple[str, TextError]]:
    if text.count("[[") > MAX_REFERENCES:
        yield "", TextError(f"The text is over the limit of {MAX_REFERENCES:,} references.")
        return
    try:
        parts = passages(text, game)
    except TextError as error:
        yield text[error.offset :].partition("]]")[0].strip().partition("\n")[0][:LONGEST_SOUGHT], error
        return
    for passage in parts:
        for match in REFERENCE.finditer(passage.text):
            try:
                checked_reference(match, game, gm=gm or passage.gm)
            except TextError as error:
                yield match[0], error


def line_with(typed: str, start: Place, root: Path) -> Place:
    """A long text spans many lines: find the one with the mistake."""
    lines = read_text(root / start.file, start.file).split("\n")
    holding = (number for number in range(start.line, len(lines) + 1) if typed in lines[number - 1])
    number = next(holding, start.line)
    return quoted_place(start.file, number, lines[number - 1])
