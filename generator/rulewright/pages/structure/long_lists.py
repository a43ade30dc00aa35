"""Spreads a chapter's long lists of entries over short pages, for the screen. The chapter keeps a table of them."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

from markupsafe import Markup, escape

from dicewright.language import _
from rulewright.pages import diagrams
from rulewright.pages.calls.listing import blocks_slot
from rulewright.pages.entries.blocks import entries_table
from rulewright.pages.model import relative_url, url_of
from rulewright.pages.slots import Chapter, Slot
from rulewright.pages.structure.homes import Home
from rulewright.pages.templating import inert, macros
from rulewright.pages.writer import Writer
from rulewright.source.library import Entry, Game
from rulewright.source.text.values import entry_leaves

# A weight is about the length of an entry's HTML.
HEAVIEST_CHAPTER = 120_000
HEAVIEST_PAGE = 25_000
WEIGHT_OF_ENTRY = 200
WEIGHT_OF_VALUE = 60
FEWEST_IN_CHAPTER = 50
FEWEST_IN_LIST = 8
MOST_COLUMNS = 5


def split_long_lists(game: Game, chapter: Chapter, homes: dict[str, Home], taken: set[str]) -> list[Chapter]:
    """The new pages, which become their entries' homes. `taken` holds the addresses in use, and gains theirs."""
    lists = {slot: entries for slot in chapter.slots if len(entries := _movable(slot, homes)) >= FEWEST_IN_LIST}
    if sum(map(len, lists.values())) < FEWEST_IN_CHAPTER:
        return []
    weights = {entry.id: _weight(entry, game) for entries in lists.values() for entry in entries}
    if sum(weights.values()) <= HEAVIEST_CHAPTER:
        return []
    pages: list[Chapter] = []
    for slot, entries in lists.items():
        for part in _parts(entries, weights):
            page = _page(chapter, part, _free_path(chapter, taken), slot.secret)
            homes |= dict.fromkeys((entry.id for entry in part), Home(page, page.slots[0], in_full=True))
            pages.append(page)
        _leave_table(slot, entries, game)
    for previous, page, following in zip([None, *pages], pages, [*pages[1:], None], strict=False):
        page.pieces += ["\n\n", _links_to_neighbors(chapter, previous, following)]
    return pages


def _movable(slot: Slot, homes: dict[str, Home]) -> list[Entry]:
    """A table or a diagram is read in its place, and a GM's entry in a public list stays folded there."""
    if any(entry.kind in (*diagrams.KINDS, "table") for entry in (*slot.blocks, *slot.followers)):
        return []
    entries = [entry for entry in (*slot.blocks, *slot.followers) if homes[entry.id].slot is slot]
    return [entry for entry in entries if slot.secret or not entry.gm]


def _weight(entry: Entry, game: Game) -> int:
    values = [value for _path, _field, value in entry_leaves(entry, game)]
    return WEIGHT_OF_ENTRY + sum(WEIGHT_OF_VALUE + len(str(value)) for value in values)


def _parts(entries: Sequence[Entry], weights: dict[str, int]) -> Iterator[list[Entry]]:
    part: list[Entry] = []
    weight = 0
    for entry in entries:
        if part and weight + weights[entry.id] > HEAVIEST_PAGE:
            yield part
            part = []
            weight = 0
        part.append(entry)
        weight += weights[entry.id]
    yield part


def _free_path(chapter: Chapter, taken: set[str]) -> str:
    number = 1
    while url_of(path := f"{url_of(chapter.path)}part-{number}.md") in taken:
        number += 1
    taken.add(url_of(path))
    return path


def _page(chapter: Chapter, entries: list[Entry], path: str, secret: bool) -> Chapter:
    span = _("{first} to {last}").format(first=entries[0].name, last=entries[-1].name)
    title = _("{chapter}: {entries}").format(chapter=chapter.title, entries=span if entries[1:] else entries[0].name)
    slot = blocks_slot(entries, level=2)
    slot.secret = secret
    meta = {"part_of": chapter.path} | ({"gm": "true"} if secret else {})
    # The title shows in the GM's edition even while the page is folded.
    title = chapter.title if secret else title
    return Chapter(path, chapter.game, chapter.file, meta, title, [f"# {inert(escape(title))}\n\n", slot])


def _leave_table(slot: Slot, moved: list[Entry], game: Game) -> None:
    moved_ids = {entry.id for entry in moved}
    slot.followers = [entry for entry in slot.followers if entry.id not in moved_ids]
    if slot.blocks:
        slot.rows = tuple({entry.id: entry for entry in (*slot.blocks, *moved)}.values())
        slot.blocks = ()
        slot.write = partial(_tables, game, slot.rows)
    else:
        listed = {entry.id for entry in slot.rows}
        unlisted = [entry for entry in moved if entry.id not in listed]
        own_table = slot.write
        slot.write = lambda writer: own_table(writer) + _tables(game, unlisted, writer)
    slot.moved = frozenset(moved_ids)


def _tables(game: Game, entries: Sequence[Entry], writer: Writer) -> Markup:
    tables = []
    for kind, members in groupby(entries, lambda entry: entry.kind):
        columns = game.kinds[kind].line_fields[:MOST_COLUMNS] or ("summary",)
        tables.append(entries_table(writer, kind, list(members), columns))
    return Markup().join(tables)


def _links_to_neighbors(chapter: Chapter, previous: Chapter | None, following: Chapter | None) -> Slot:
    def write(writer: Writer) -> Markup:
        def link(page: Chapter | None) -> tuple[str, str] | None:
            return (relative_url(url_of(page.path), url_of(writer.path)), page.title) if page else None

        neighbors = [page if page and (writer.in_secret or not page.gm) else None for page in (previous, following)]
        return macros("entry").list_pages(link(chapter), *map(link, neighbors))

    return Slot(write, secret=chapter.gm)
