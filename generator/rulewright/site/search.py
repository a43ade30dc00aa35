"""Writes what the search box reads.

Each game has a small file of names, which is enough for most questions and for previews, and a larger one of text.
What only the GM may see has files of its own, which a player's browser does not open. Pages outside the games are
a shelf of their own. The browser does all the indexing, so there is one idea of what a word is.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from dicewright.spelling import fold
from rulewright.pages.model import Page, Publication
from rulewright.site.files.exports import write_json
from rulewright.site.outline import Outline, Section, squeeze
from rulewright.site.request import Pdf
from rulewright.site.screens import Screen, screens_of
from rulewright.source.library import Entry, Game
from rulewright.source.text.passages import passages

FORMAT = 2
# No game can have this id.
MANUAL = "site--pages"


class Text(NamedTuple):
    words: str
    above: Sequence[str] = ()
    terms: Sequence[str] = ()


def _text_of(section: Section) -> Text:
    return Text(squeeze(section.words), section.above, section.terms)


@dataclass
class Shelf:
    """Things to find. `rows[n]`, `texts[n]` and `options[n]` are about one thing. A row names pages by their number."""

    pages: dict[tuple[str, str], int] = field(default_factory=dict)
    rows: list[list[object]] = field(default_factory=list)
    texts: list[list[object]] = field(default_factory=list)
    options: dict[int, list[str]] = field(default_factory=dict)

    def number(self, page: Page) -> int:
        return self.pages.setdefault((page.url, page.title), len(self.pages))

    def add(
        self, names: tuple[str, ...], kind: str, page: Page, anchor: str, answer: str, text: Text, options: set[str]
    ) -> None:
        """`options` are the table options that its wording follows."""
        if options:
            self.options[len(self.rows)] = sorted(options)
        self.rows.append([list(dict.fromkeys(names)), kind, self.number(page), anchor, answer])
        self.texts.append([text.words, " ".join(text.above), list(dict.fromkeys(text.terms))])

    def add_screen(self, screen: Screen) -> None:
        page = self.pages.setdefault((screen.url, screen.place), len(self.pages))
        self.rows.append([screen.names, "", page, screen.anchor, screen.description])
        self.texts.append([screen.description, "", []])


def write(publication: Publication, outlines: Mapping[str, Outline], pdfs: Sequence[Pdf], site: Path) -> None:
    games = publication.library.games
    shelves = {(name, gm): Shelf() for name in (*games, MANUAL) for gm in (False, True)}
    found: defaultdict[tuple[str | None, str], list[Section]] = defaultdict(list)
    for page in filter(lambda page: page.url, publication.pages):
        for section in outlines[page.path].sections:
            if section.entry:
                found[page.game, section.entry].append(section)
            elif "part_of" not in page.meta:
                _add_section(
                    section, page, shelves[page.game or MANUAL, section.gm], shelves[page.game or MANUAL, True]
                )
    for game in games.values():
        for entry in map(game.entries.__getitem__, publication.listings[game.id]):
            _add_entry(
                entry, game, found[game.id, entry.id], publication, shelves[game.id, False], shelves[game.id, True]
            )
        for screen in screens_of(game, pdfs):
            shelves[game.id, False].add_screen(screen)
    for (name, gm), shelf in shelves.items():
        if not gm or publication.library.edition == "gm":
            stem = f"{name}.gm" if gm else name
            names = {"format": FORMAT, "pages": list(shelf.pages), "rows": shelf.rows, "options": shelf.options}
            write_json(site / "search" / f"{stem}.names.json", names)
            write_json(site / "search" / f"{stem}.text.json", shelf.texts)


def _add_section(section: Section, page: Page, shelf: Shelf, gm_shelf: Shelf) -> None:
    names = (section.title, *section.aliases)
    shelf.add(names, "", page, section.anchor, section.answer, _text_of(section), section.options)
    if secrets := squeeze(section.secrets):
        gm_shelf.add((section.title,), "", page, section.anchor, "", Text(secrets), section.options)


def _add_entry(
    entry: Entry, game: Game, sections: list[Section], publication: Publication, public: Shelf, gm_shelf: Shelf
) -> None:
    listing = publication.listings[game.id][entry.id]
    home = publication.by_path[listing.page]
    # An entry that is printed only for the GM is the GM's, even if it is not marked so.
    gm = entry.gm or home.gm or any(section.gm for section in sections if section.anchor == listing.anchor)
    shelf, kind = gm_shelf if gm else public, game.kinds[entry.kind].label
    texts = (_text_of(section) for section in sections if gm or not section.gm)
    text = max(texts, key=lambda each: len(each.words), default=Text(""))
    # Authors leave out an alias that the id already supplies: the Warrior Drone is `warrior`.
    short = [] if fold(entry.id) in map(fold, (entry.name, *entry.aliases)) or entry.kind in entry.id else [entry.id]
    options = {condition.option for passage in passages(entry.summary, game) for condition in passage.conditions}
    options.update(*(section.options for section in sections))
    shelf.add((entry.name, *entry.aliases, *short), kind, home, listing.anchor, listing.line, text, options)
    users = (publication.by_path[path] for path in listing.used_in)
    shelf.rows[-1].append([shelf.number(page) for page in users if gm or not page.gm])
    if secrets := max((squeeze(section.secrets) for section in sections), key=len, default=""):
        gm_shelf.add((entry.name,), kind, home, listing.anchor, "", Text(secrets), options)
