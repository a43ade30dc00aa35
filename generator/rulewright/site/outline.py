"""Cuts a rendered page into sections, for its table of contents and for search."""

import re
from dataclasses import dataclass, field

from lxml.html import HtmlElement

HEADINGS = {f"h{level}": level for level in range(1, 7)}
INLINE = {"a", "abbr", "b", "button", "code", "em", "i", "kbd", "small", "span", "strong", "sub", "sup"}
NOT_TEXT = {
    "headerlink",
    "mark",
    "house-note",
    "widget",
    "worked",
    "odds",
    "roll-beside",
    "glossary-alias",
    "footnote-ref",
    "footnote-back",
}
SENTENCE = re.compile(r".{20,}?[.!?][\"”)]?(?= [^a-z]|$)")
IN_A_BOX = "ancestor::*[contains(@class, 'admonition') or @class='footnotes'] | self::*[@class='tab-title']"
LONGEST_ANSWER = 240
# Search weighs words that stand together, and a row or a list item may have no full stop.
END_OF_LINE = "¦"
LINES = {"li", "tr", "dd", "p"}
EMPHASIZED = {"strong", "b", "dt"}
MOST_WORDS_IN_TERM = 4


@dataclass
class Section:
    """The text under one heading, or of one entry. A player's section may hold passages for the GM: `secrets`.

    `options` are the table options that its wording follows. `above` are the headings that it stands under, and
    `terms` the words that it sets in bold or that head its rows, such as the name of a monster's trait.
    """

    anchor: str
    title: str = ""
    level: int = 0
    entry: str | None = None
    aliases: tuple[str, ...] = ()
    gm: bool = False
    opening: str = ""
    listed: list[str] = field(default_factory=list)
    words: list[str] = field(default_factory=list)
    secrets: list[str] = field(default_factory=list)
    options: set[str] = field(default_factory=set)
    above: tuple[str, ...] = ()
    terms: list[str] = field(default_factory=list)

    @property
    def answer(self) -> str:
        """The first sentence, which authors make the rule itself, or else the entries that the section lists."""
        text = self.opening or ", ".join(self.listed) or squeeze([word for word in self.words if word != END_OF_LINE])
        sentence = match[0] if (match := SENTENCE.match(text)) else text
        return sentence if len(sentence) <= LONGEST_ANSWER else sentence[:LONGEST_ANSWER].rpartition(" ")[0] + "…"


class Outline:
    """A page's sections in reading order. The first is the page itself."""

    def __init__(self, body: HtmlElement, title: str, *, gm: bool) -> None:
        self._current = Section("", title, level=1, gm=gm)
        self.sections = [self._current]
        self._open_headings: list[Section] = []
        self._read(body, gm)

    @property
    def contents(self) -> list[Section]:
        return [section for section in self.sections if section.level in (2, 3) and section.anchor]

    def _read(self, element: HtmlElement, gm: bool) -> None:
        if conditions := element.get("data-if") or element.get("data-varies"):
            self._current.options.update(condition.partition("=")[0] for condition in conditions.split())
        if not _is_text(element):
            return
        classes, outer = element.get("class", "").split(), self._current
        is_entry = element.tag != "a" and "data-entry" in element.attrib
        if "entry-name" in classes and outer.entry:
            outer.title, outer.level = squeeze(_texts(element)), HEADINGS.get(str(element.tag), 0)
            return
        if element.tag in HEADINGS and not outer.entry:
            self._start_section(element, gm)
            return
        gm = gm or "gm" in classes
        if is_entry:
            self._current = Section(element.get("id", ""), entry=element.get("data-entry"), gm=gm)
            self._current.above = self._public_headings()
            self.sections.append(self._current)
        if element.tag == "p" and gm == outer.gm and not outer.opening and not element.xpath(IN_A_BOX):
            outer.opening = squeeze(_texts(element))
        if gm == self._current.gm and _is_term(element):
            self._current.terms.append(squeeze(_texts(element)).rstrip(".:"))
        edge = "" if element.tag in INLINE else " "
        self._add(edge + (element.text or ""), gm)
        for child in element:
            self._read(child, gm)
            self._add(child.tail or "", gm)
        self._add(edge, gm)
        if element.tag in LINES and gm == self._current.gm:
            self._add(END_OF_LINE, gm)
        if is_entry and gm == outer.gm:
            outer.listed.append(self._current.title)
        if is_entry or gm != outer.gm:
            self._current = outer

    def _start_section(self, heading: HtmlElement, gm: bool) -> None:
        aliases = tuple(filter(None, map(str.strip, heading.get("data-aliases", "").split(","))))
        title, page = squeeze(_texts(heading)), self.sections[0]
        if heading.tag == "h1" and self._current is page:
            page.aliases = (*aliases, title) if title != page.title else aliases
            return
        self._current = Section(heading.get("id", ""), title, HEADINGS[str(heading.tag)], aliases=aliases, gm=gm)
        self.sections.append(self._current)
        self._open_headings = [each for each in self._open_headings if each.level < self._current.level]
        self._current.above = self._public_headings()
        self._open_headings.append(self._current)

    def _public_headings(self) -> tuple[str, ...]:
        return tuple(each.title for each in self._open_headings if not each.gm)

    def _add(self, text: str, gm: bool) -> None:
        (self._current.words if gm == self._current.gm else self._current.secrets).append(text)


def squeeze(pieces: list[str]) -> str:
    return " ".join("".join(pieces).split())


def _is_term(element: HtmlElement) -> bool:
    if element.tag == "dt" and "stat" in element.getparent().classes:  # type: ignore[union-attr]
        return False
    heads_row = element.tag == "td" and element.getprevious() is None
    if not (heads_row or element.tag in EMPHASIZED):
        return False
    text = element.text_content()
    return len(text.split()) <= MOST_WORDS_IN_TERM and any(map(str.isalpha, text))


def _is_text(element: HtmlElement) -> bool:
    skipped = not isinstance(element.tag, str) or element.tag in ("svg", "script", "style", "summary")
    is_other_variant = "data-if" in element.attrib and "hidden" in element.attrib
    return not (skipped or is_other_variant) and NOT_TEXT.isdisjoint(element.get("class", "").split())


def _texts(element: HtmlElement) -> list[str]:
    pieces = [element.text or ""]
    for child in element:
        if _is_text(child) and "gm" not in child.get("class", "").split():
            pieces += _texts(child)
        pieces.append(child.tail or "")
    return pieces
