"""The index: every entry, alias and marked heading, with the page that defines it and the pages that mention it."""

import unicodedata
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from lxml.html import HtmlElement

from dicewright.spelling import fold
from rulewright.book.layout.markup import HEADINGS, title_of
from rulewright.book.layout.pagination import Pagination
from rulewright.pages.model import Page, Publication

# More pages than this after one word help nobody, so those that mention it most are kept.
MOST_MENTIONS = 5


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
    for entry_id, listing in publication.listings[game].items():
        entry = publication.library.games[game].entries[entry_id]
        yield Term(entry.name, listing.url)
        abbreviation = entry.fields.get("abbreviation") if entry.kind == "term" else None
        for alias in filter(None, (*entry.aliases, abbreviation)):
            yield Term(alias, listing.url, alias=True)


def heading_terms(tree: HtmlElement, page: Page) -> Iterator[Term]:
    for heading in tree.iter(*HEADINGS):
        if aliases := heading.get("data-aliases"):
            target = f"{page.url}#{heading.get('id', '')}"
            yield Term(title_of(heading), target)
            yield from (Term(alias.strip(), target, alias=True) for alias in aliases.split(",") if alias.strip())


def letters(terms: Sequence[Term], pagination: Pagination, citing: Container[str]) -> list[tuple[str, list[Line]]]:
    """The index's lines under their initials. Only links in the chapters at the addresses `citing` are mentions."""
    mentioned = _mentioned(pagination, citing)
    alike: dict[str, list[Term]] = defaultdict(list)
    for term in sorted(terms, key=lambda term: term.alias):
        alike[fold(term.text)].append(term)
    lines = (Line(same[0].text, _mentions(same, pagination, mentioned)) for same in alike.values())
    ordered = sorted(_without_respellings(lines), key=lambda line: _sort_key(line.text))
    return [(initial, list(group)) for initial, group in groupby(ordered, key=_initial)]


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


def _sort_key(text: str) -> tuple[bool, str]:
    """Without accents, punctuation or a leading article, and with digits and symbols before A."""
    plain = "".join(letter for letter in unicodedata.normalize("NFKD", fold(text)) if letter.isalnum() or letter == " ")
    plain = plain.strip().removeprefix("the ").removeprefix("a ").removeprefix("an ")
    return plain[:1].isalpha(), plain


def _initial(line: Line) -> str:
    is_word, key = _sort_key(line.text)
    if not is_word:
        return "#"
    # A script without capitals may have thousands of initials, so its words share one heading.
    return key[0].upper() if key[0].islower() else "…"
