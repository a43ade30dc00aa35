"""The second pass: fills each chapter's slots, now that every entry has a home."""

from collections import defaultdict
from collections.abc import Mapping
from functools import partial
from pathlib import Path

from markupsafe import Markup

from dicewright.data.gamedata import PlainGame
from rulewright.pages import diagrams
from rulewright.pages.chapters.roll_tables import plain_tables
from rulewright.pages.draft import PagesDraft, draft
from rulewright.pages.entries.blocks import block
from rulewright.pages.markdown.html_blocks import FINISHED
from rulewright.pages.markdown.typography import as_a_word
from rulewright.pages.model import Listing, Page, Publication, url_of
from rulewright.pages.slots import Chapter, Slot
from rulewright.pages.structure.homes import Home
from rulewright.pages.structure.long_lists import split_long_lists
from rulewright.pages.templating import inert
from rulewright.pages.writer import Writer, render_options
from rulewright.problems import SourceError
from rulewright.source.library import Game, Library, once_per_game
from rulewright.source.rulecheck import character_faults
from rulewright.source.text.references import Link, plain_text, references_in
from rulewright.source.text.values import entry_leaves, stat_line


def publish(library: Library, paper: bool = False) -> Publication:
    """Every page, for the screen or for paper. Raises SourceError with every problem in them."""
    drafted = draft(library, paper=paper)
    if any(not problem.warning for problem in drafted.problems):
        raise SourceError(drafted.problems)
    if not paper:
        _split_long_lists(drafted, library)
    faults = {name: character_faults(game) if game.standard else {} for name, game in library.games.items()}
    paths = {name: {entry: home.chapter.path for entry, home in homes.items()} for name, homes in drafted.homes.items()}
    options = {
        name: render_options(library.games.get(name or ""), library.language, paper=paper)
        for name in (None, *library.games)
    }

    def markdown(chapter: Chapter) -> str:
        pieces = chapter.pieces
        if name := chapter.game:
            writer = Writer(
                library.games[name],
                chapter.path,
                paths[name],
                paper,
                for_gm=library.edition == "gm",
                faults=faults[name],
                pictures=drafted.pictures[name],
                language=library.language,
            )
            pieces = [_write(piece, writer, drafted.homes[name]) for piece in pieces]
        return "".join(map(str, pieces))

    def page(chapter: Chapter) -> Page:
        write = partial(markdown, chapter)
        return Page(chapter.path, chapter.game, chapter.title, write, chapter.gm, chapter.meta, options[chapter.game])

    aids = drafted.aids if paper else []
    return Publication(
        library=library,
        pages=tuple(map(page, drafted.chapters)),
        nav=drafted.nav,
        listings={name: _listings(game, drafted) for name, game in library.games.items()},
        data={name: plain_data(name, drafted) for name in library.games},
        problems=tuple(drafted.problems),
        aids={name: {Path(aid.path).stem: page(aid) for aid in aids if aid.game == name} for name in library.games},
        withheld=drafted.withheld,
        pictures=drafted.pictures,
    )


def plain_data(game: str, drafted: PagesDraft) -> PlainGame:
    """What the phone gets: the game's own data, and the roll tables in its chapters."""
    rules = drafted.rules[game]
    tables = plain_tables(rules.game, (chapter for chapter in drafted.chapters if chapter.game == game))
    return rules.data.plain | {"entries": [*rules.data.plain["entries"], *tables]}


def _split_long_lists(drafted: PagesDraft, library: Library) -> None:
    taken = {url_of(chapter.path) for chapter in drafted.chapters}
    pages = []
    for chapter in drafted.chapters:
        pages.append(chapter)
        if name := chapter.game:
            pages += split_long_lists(library.games[name], chapter, drafted.homes[name], taken)
    drafted.chapters[:] = pages


def _write(slot: str | Slot, writer: Writer, homes: Mapping[str, Home]) -> str:
    if isinstance(slot, str):
        return slot
    followers = frozenset(entry.id for entry in slot.followers)
    at_home = frozenset(entry.id for entry in (*slot.blocks, *slot.rows) if homes[entry.id].slot is slot)
    writer.in_secret = slot.secret
    writer.own = at_home - followers
    writer.moved = slot.moved
    html = slot.write(writer)
    writer.own = followers
    html += Markup().join(block(writer, entry, slot.level) for entry in slot.followers)
    if not slot.inline:
        return FINISHED + inert(html)
    # This also keeps a value such as "3" or "#1" from turning its line into a list or a heading.
    return as_a_word(inert(html))


def _listings(game: Game, drafted: PagesDraft) -> dict[str, Listing]:
    homes = drafted.homes[game.id]
    used_in: defaultdict[str, set[str]] = defaultdict(set)
    chapters: list[Chapter] = [chapter for chapter in drafted.chapters if chapter.game == game.id]
    for chapter in chapters:
        for slot in chapter.slots:
            for entry in (*slot.cites, *slot.rows, *slot.blocks):
                # That a folded passage names an entry is the GM's secret too.
                if entry.gm or chapter.gm or not slot.secret:
                    used_in[entry.id].add(chapter.path)
    for entry_id, home in homes.items():
        if home.chapter.gm or not game.entries[entry_id].gm:
            for cited in _cited_by(game, entry_id):
                used_in[cited].add(home.chapter.path)
    listings = {}
    order = {chapter.path: number for number, chapter in enumerate(chapters)}
    for entry in game.entries.values():
        if entry.id in homes:
            page = homes[entry.id].chapter.path
            others = tuple(sorted(used_in[entry.id] - {page}, key=order.__getitem__))
            listings[entry.id] = Listing(page, entry.anchor, _line(game, entry.id), others)
    return listings


@once_per_game
def _cited_by(game: Game, entry_id: str) -> list[str]:
    cited = []
    for _, field, value in entry_leaves(game.entries[entry_id], game):
        if field.type == "ref":
            cited.append(value)
        elif field.type == "prose" and "[[" in value:
            cited += [link.entry.id for link in references_in(value, game) if isinstance(link, Link)]
    return cited


@once_per_game
def _line(game: Game, entry_id: str) -> str:
    entry = game.entries[entry_id]
    stats = "" if entry.kind in (*diagrams.KINDS, "term", "table") else stat_line(entry, game)
    words = plain_text(entry.summary, game) or plain_text(entry.text, game).partition(". ")[0][:300]
    return ". ".join(filter(None, (stats, words)))
