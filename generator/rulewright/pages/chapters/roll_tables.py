"""Lets a Markdown table whose first column numbers a die be rolled where it stands, and from the roller."""

import posixpath
import re
from collections.abc import Iterable
from html import unescape
from typing import Any

from markupsafe import Markup

from rulewright.pages.chapters.text_blocks import Table
from rulewright.pages.chapters.wiki_links import split_wiki_link
from rulewright.pages.markdown.anchors import slug, unused_id
from rulewright.pages.slots import Chapter, ChapterTable, Slot
from rulewright.pages.writer import Writer
from rulewright.source.library import Game
from rulewright.source.prose_dice.finding import find_dice
from rulewright.source.tables.from_markdown import read_roll_table
from rulewright.source.text.errors import TextError
from rulewright.source.text.references import REFERENCE, plain_text, resolve

NUMBERED = re.compile(r"[*_\s]*[-−<>≤≥]?\s*\d")
LINK = re.compile(r"!\[[^\[\]]*\]\([^()]*\)|\[\^[^\]]*\]|(?<!\[)\[(?P<text>[^\[\]]*)\]\((?:[^()]|\([^()]*\))*\)")
TAG = re.compile(r"</?[A-Za-z][^<>]*>")
# A heading's own instruction, as in "Omens (d20)" or "Who sent you? Roll 1d6:".
INSTRUCTION = re.compile(r"\s*(?:\(\d*d\d+\)|\bRoll \d*d\d+)?[\s:.]*$", re.IGNORECASE)


def button_place(table: Table, text: str) -> range | None:
    """The words that a table's button would replace: its die's name, or its first cell. None if it has no numbers."""
    rows = [row for row in table.rows if any(text[cell.start : cell.stop].strip() for cell in row)]
    is_sideways = len(rows) == 2 and len(rows[0]) > 2 and NUMBERED.match(text, rows[0][1].start, rows[0][1].stop)
    if not rows or not (is_sideways or NUMBERED.match(text, rows[-1][0].start, rows[-1][0].stop)):
        return None
    cell = rows[0][0]
    words = text[cell.start : cell.stop]
    if NUMBERED.match(words) and not find_dice(words.strip(" *_")):
        cell = table.rows[0][0]
        words = text[cell.start : cell.stop]
    start = cell.start + len(words) - len(words.lstrip(" *_"))
    return range(start, start + len(words.strip(" *_")))


def read_table(table: Table, text: str, game: Game, heading: str, *, secret: bool) -> ChapterTable | None:
    """Raises MisnumberedTableError if its header names a die that its rows do not fit."""
    if "{{" in text[table.span.start : table.span.stop]:
        return None
    columns = len(table.rows[0])
    cells = [[_plain(text[cell.start : cell.stop], game) for cell in row[:columns]] for row in table.rows]
    found = read_roll_table(cells, f"{heading}\n{_plain(text[table.lead_in.start : table.lead_in.stop], game)}")
    return ChapterTable(found, INSTRUCTION.sub("", heading), secret) if found else None


def _plain(markdown: str, game: Game) -> str:
    def without_page_link(match: re.Match[str]) -> str:
        try:
            resolve(match, game)
        except TextError:
            return split_wiki_link(match["inside"]).text
        return match[0]

    words = TAG.sub(" ", LINK.sub(lambda link: link["text"] or "", markdown))
    try:
        return plain_text(REFERENCE.sub(without_page_link, words), game, keep_rolls=True)
    except TextError:
        # The chapter's reader reports it.
        return unescape(words)


def button(table: ChapterTable, label: str) -> Slot:
    """`label` is the text of the cell that it stands in."""
    die = table.rows.die.removeprefix("1") if table.rows.die.startswith("1d") else table.rows.die

    def write(writer: Writer) -> Markup:
        if not label or find_dice(label):
            return writer.roll({"table": table.id}, label or die)
        return label + writer.roll({"table": table.id}, die, beside=True)

    return Slot(write, plain=label, inline=True, secret=table.secret)


def plain_tables(game: Game, chapters: Iterable[Chapter]) -> list[dict[str, Any]]:
    """Gives each of the chapters' tables its id, and returns them as entries of the game's plain data."""
    ids = set(game.entries)
    entries = []
    for chapter in chapters:
        headings = [table.heading for table in chapter.tables]
        for table in chapter.tables:
            columns = ", ".join(filter(None, table.rows.columns)) if headings.count(table.heading) > 1 else ""
            name = ": ".join(dict.fromkeys(filter(None, (table.heading or chapter.title, columns))))
            if table.heading not in ("", chapter.title):
                name += f" ({chapter.title})"
            stem = posixpath.splitext(posixpath.basename(chapter.path))[0]
            table.id = unused_id(slug(f"{stem} {table.heading or 'table'}"), ids)
            entries.append(table.rows.plain(table.id, name, gm=table.secret))
    return entries
