"""The things that search can find: sections, entries and the app's screens."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from dicewright.spelling import fold
from rulewright.pages.model import Page, Publication
from rulewright.site.outline import Outline, Section, squeeze
from rulewright.site.request import Pdf
from rulewright.site.search.screens import Screen, screens_of
from rulewright.source.library import Entry, Game
from rulewright.source.text.passages import passages

# No game can have this id.
MANUAL = "site--pages"


class Link(NamedTuple):
    url: str
    title: str


class Text(NamedTuple):
    """`above` are the headings over the words, and `terms` those of them that are set in bold."""

    words: str
    above: str = ""
    terms: Sequence[str] = ()


@dataclass
class Item:
    """Only an entry has a `kind` and `used_in`. `options` are the table options that its wording follows."""

    names: Sequence[str]
    page: Link
    anchor: str
    text: Text
    answer: str = ""
    kind: str = ""
    options: set[str] = field(default_factory=set)
    used_in: Sequence[Link] | None = None
    gm: bool = False


class Items(list[Item]):
    def names_and_places(self) -> dict[str, object]:
        """All but their text, kept short: a row names a page by its number."""
        numbers: defaultdict[Link, int] = defaultdict(lambda: len(numbers))
        rows = []
        for item in self:
            row = [list(dict.fromkeys(item.names)), item.kind, numbers[item.page], item.anchor, item.answer]
            if item.used_in is not None:
                row.append([numbers[page] for page in item.used_in])
            rows.append(row)
        options = {position: sorted(item.options) for position, item in enumerate(self) if item.options}
        return {"pages": list(numbers), "rows": rows, "options": options}


def items_by_file(publication: Publication, outlines: Mapping[str, Outline], pdfs: Sequence[Pdf]) -> dict[str, Items]:
    """By the start of their files' names, such as "force9" and "force9.gm"."""
    files = {}
    for game in (*publication.library.games.values(), None):
        stem = game.id if game else MANUAL
        items = list(_items_of(game, publication, outlines, pdfs))
        files[stem] = Items(item for item in items if not item.gm)
        if publication.library.edition == "gm":
            files[f"{stem}.gm"] = Items(item for item in items if item.gm)
    return files


def _items_of(
    game: Game | None, publication: Publication, outlines: Mapping[str, Outline], pdfs: Sequence[Pdf]
) -> Iterator[Item]:
    printed: defaultdict[str, list[Section]] = defaultdict(list)
    for page in publication.pages:
        if not page.url or page.game != (game and game.id):
            continue
        for section in outlines[page.path].sections:
            if section.entry:
                printed[section.entry].append(section)
            elif "part_of" not in page.meta:
                yield from _section_items(section, page)
    if game:
        for id in publication.listings[game.id]:
            yield from _entry_items(game.entries[id], game, printed[id], publication)
        yield from map(_screen_item, screens_of(game, pdfs))


def _link_to(page: Page) -> Link:
    return Link(page.url, page.title)


def _text_of(section: Section) -> Text:
    return Text(squeeze(section.words), " ".join(section.above), list(dict.fromkeys(section.terms)))


def _screen_item(screen: Screen) -> Item:
    page = Link(screen.url, screen.place)
    return Item(screen.names, page, screen.anchor, Text(screen.description), screen.description)


def _section_items(section: Section, page: Page) -> Iterator[Item]:
    names = (section.title, *section.aliases)
    item = Item(names, _link_to(page), section.anchor, _text_of(section), section.answer)
    item.options = section.options
    item.gm = section.gm
    yield item
    yield from _secret_items(item, [section])


def _entry_items(entry: Entry, game: Game, sections: list[Section], publication: Publication) -> Iterator[Item]:
    listing = publication.listings[game.id][entry.id]
    home = publication.by_path[listing.page]
    # An entry that is printed only for the GM is the GM's, even if it is not marked so.
    gm = entry.gm or home.gm or any(section.gm for section in sections if section.anchor == listing.anchor)
    texts = (_text_of(section) for section in sections if gm or not section.gm)
    text = max(texts, key=lambda each: len(each.words), default=Text(""))
    names = [entry.name, *entry.aliases]
    # Authors leave out an alias that the id already supplies: the Warrior Drone is `warrior`.
    if fold(entry.id) not in map(fold, names) and entry.kind not in entry.id:
        names.append(entry.id)
    options = {condition.option for passage in passages(entry.summary, game) for condition in passage.conditions}
    options.update(*(section.options for section in sections))
    users = (publication.by_path[path] for path in listing.used_in)
    used_in = [_link_to(page) for page in users if gm or not page.gm]
    kind = game.kinds[entry.kind].label
    item = Item(names, _link_to(home), listing.anchor, text, listing.line, kind, options, used_in, gm)
    yield item
    yield from _secret_items(item, sections)


def _secret_items(item: Item, sections: Iterable[Section]) -> Iterator[Item]:
    """The passages for the GM in what players may read."""
    secrets = max((squeeze(section.secrets) for section in sections), key=len, default="")
    if secrets:
        yield Item(item.names[:1], item.page, item.anchor, Text(secrets), kind=item.kind, options=item.options, gm=True)
