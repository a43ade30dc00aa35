"""Makes the index: each name, with the page that defines it and the pages that mention it."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from lxml.html import HtmlElement

from dicewright.spelling import fold
from rulewright.book.layout.markup import HEADINGS, title_of
from rulewright.book.layout.pagination import Pagination
from rulewright.book.rulebook.alphabet import Alphabet, without_accents
from rulewright.pages.model import Page, Publication

# More pages than this after one word help nobody, so those that mention it most are kept.
MOST_MENTIONS = 5
# Words that share this many first letters stand side by side, so one of them is enough.
SAME_START = 4
ADDRESS = "index"


@dataclass(frozen=True)
class Term:
    """A word of the index. An alias lists only its defining page."""

    text: str
    target: str
    alias: bool = False


@dataclass(frozen=True)
class Mention:
    page: int
    target: str
    defining: bool


@dataclass(frozen=True)
class Line:
    text: str
    mentions: Sequence[Mention]


def entry_terms(publication: Publication, game: str) -> Iterator[Term]:
    """A ruling's title is not a word that anyone would look up, so rulings are left out."""
    for entry_id, listing in publication.listings[game].items():
        entry = publication.library.games[game].entries[entry_id]
        if entry.kind == "ruling":
            continue
        yield from _with_aliases(entry.name, entry.aliases, listing.url)
        if entry.kind == "term" and entry.fields["abbreviation"]:
            yield Term(entry.fields["abbreviation"], listing.url, alias=True)


def heading_terms(tree: HtmlElement, page: Page) -> Iterator[Term]:
    for heading in tree.iter(*HEADINGS):
        if aliases := heading.get("data-aliases"):
            yield from _with_aliases(title_of(heading), aliases.split(","), f"{page.url}#{heading.get('id', '')}")


def _with_aliases(name: str, aliases: Iterable[str], target: str) -> Iterator[Term]:
    yield Term(name, target)
    for alias in map(str.strip, aliases):
        if alias and _is_looked_up(alias, name):
            yield Term(alias, target, alias=True)


def _is_looked_up(alias: str, name: str) -> bool:
    """Phrases that people type into a search box are left out, and so are other spellings of the name."""
    plain = _plain(alias)
    words = plain.split()
    if len(words) > 1 and (alias[0].islower() or set(words) <= set(_plain(name).split())):
        return False
    return alias.isupper() or plain[:SAME_START] != _plain(name)[:SAME_START]


def letters(
    terms: Sequence[Term], pagination: Pagination, citing: Container[str], language: str
) -> list[tuple[str, list[Line]]]:
    """The index's lines under their initials. Only links in the chapters at the addresses `citing` are mentions."""
    mentioned = _mentioned(pagination, citing)
    alike: dict[str, list[Term]] = defaultdict(list)
    for term in sorted(terms, key=lambda term: term.alias):
        alike[fold(term.text)].append(term)
    lines = (Line(same[0].text, _mentions(same, pagination, mentioned)) for same in alike.values())
    alphabet = Alphabet.of(language)
    ordered = sorted(_without_respellings(lines), key=lambda line: alphabet.sort_key(line.text))
    return [(initial, list(group)) for initial, group in groupby(ordered, lambda line: alphabet.initial(line.text))]


def _without_respellings(lines: Iterable[Line]) -> Iterator[Line]:
    """Of "M250" and "M-250", or "rank" and "ranks", the first will do when both lead to the same page."""
    seen: dict[str, set[Mention]] = defaultdict(set)
    for line in lines:
        known = seen[fold(line.text).replace(" ", "").removesuffix("s")]
        if not known.issuperset(line.mentions):
            known.update(line.mentions)
            yield line


def _mentioned(pagination: Pagination, citing: Container[str]) -> dict[str, list[int]]:
    pages = defaultdict(list)
    for placed in pagination:
        for number, links in enumerate(placed.layout.links if placed.address in citing else (), placed.start + 1):
            for target in links:
                pages[target].append(number)
    return pages


def _mentions(terms: list[Term], pagination: Pagination, mentioned: Mapping[str, list[int]]) -> list[Mention]:
    defining = {position.page + 1: term.target for term in terms if (position := pagination.find(term.target))}
    others = [page for term in terms if not term.alias for page in mentioned.get(term.target, ())]
    most = sorted(set(others) - set(defining), key=lambda page: (-others.count(page), page))[:MOST_MENTIONS]
    mentions = [Mention(page, target, defining=True) for page, target in defining.items()]
    mentions += [Mention(page, f"#{page}", defining=False) for page in most]
    return sorted(mentions, key=lambda mention: mention.page)


def _plain(text: str) -> str:
    return without_accents(fold(text))
