"""What a book says once: what an abbreviation stands for, and how a kind of forecast was made."""

import re
from collections.abc import Mapping

from lxml.html import HtmlElement

from rulewright.book.layout.markup import replace_text, words_of
from rulewright.source.library import Game

RUNNING_TEXT = (
    ".//text()[contains(., $short)][ancestor::p or ancestor::li]"
    "[not(ancestor::table or ancestor::svg or ancestor::code or ancestor::dl or ancestor::*[contains(@class, 'mark')"
    " or contains(@class, 'worked') or contains(@class, 'title') or contains(@class, 'house-note')])]"
)


class FirstUses:
    """Give it a book's chapters in order. `abbreviations` has the long form of each."""

    def __init__(self, abbreviations: Mapping[str, str]) -> None:
        self._unexplained = dict(abbreviations)
        self._notes: set[str] = set()

    @classmethod
    def of(cls, game: Game) -> "FirstUses":
        terms = (term for term in game.of_kind("term") if not term.gm)
        pairs = ((term.fields["abbreviation"], term.name) for term in terms)
        return cls({short: name for short, name in pairs if short and short != name})

    def rewrite(self, chapter: HtmlElement) -> None:
        self._drop_repeated_notes(chapter)
        text = chapter.text_content()
        for short in [short for short in self._unexplained if short in text]:
            self._explain(short, chapter)

    def _drop_repeated_notes(self, chapter: HtmlElement) -> None:
        for note in chapter.find_class("forecast-note"):
            words = words_of(note)
            if not words or words in self._notes:
                note.drop_tree()
            self._notes.add(words)

    def _explain(self, short: str, chapter: HtmlElement) -> None:
        name = self._unexplained[short]
        pattern = re.compile(rf"(?<![\w-]){re.escape(short)}(?![\w’'-])")
        for text in chapter.xpath(RUNNING_TEXT, short=short):
            use = pattern.search(text)
            if use is None:
                continue
            del self._unexplained[short]
            holder = text.getparent().getparent() if text.is_tail else text.getparent()
            block = holder.xpath("ancestor-or-self::*[self::p or self::li or self::section][1]")[0]
            heading = block.xpath("ancestor::section[1]/*[1]")
            if not any(name.casefold() in words_of(each).casefold() for each in (block, *heading)):
                before = text[: use.end()]
                earlier = re.split(pattern, block.text_content(), maxsplit=1)[0]
                in_brackets = earlier.count("(") > earlier.count(")")
                explained = f" [{name}]" if in_brackets else f" ({name})"
                replace_text(text, before + explained + text[use.end() :])
            return
