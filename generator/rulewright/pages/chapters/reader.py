"""Reads the body of a Markdown file into a chapter, passage by passage."""

import posixpath
from dataclasses import replace
from functools import lru_cache
from itertools import groupby

from rulewright.pages.calls.rules import Rules
from rulewright.pages.chapters.fold_check import fold_mistakes
from rulewright.pages.chapters.folds import fold_around
from rulewright.pages.chapters.lookalikes import Lookalike, lookalikes
from rulewright.pages.chapters.pieces import PassageReader, Reading
from rulewright.pages.chapters.source_text import SourceText
from rulewright.pages.chapters.text_blocks import TextBlocks
from rulewright.pages.chapters.variants import switchable
from rulewright.pages.markdown.html_blocks import FINISHED
from rulewright.pages.model import url_of
from rulewright.pages.slots import Chapter, Slot
from rulewright.pages.structure.docs_folder import Docs
from rulewright.pages.templating import macros
from rulewright.source.kinds.declarations import label_for
from rulewright.source.reading.files import REMEMBERED_FILES
from rulewright.source.text.errors import TextError
from rulewright.source.text.passages import Passage, split_at_markers


class ChapterReader:
    def __init__(self, chapter: Chapter, source: SourceText, rules: Rules | None, docs: Docs, *, paper: bool) -> None:
        self._chapter = chapter
        self._source = source
        self._paper = paper
        self._reading = Reading(source, _blocks_of(source.text), rules, docs)
        # The options whose variants a phone cannot switch between.
        self._fixed_options: set[str] = set()
        self._fold_starts: list[int] = []

    def read(self, *, for_gm: bool) -> None:
        chapter = self._chapter
        passages = self._passages()
        self._report_lookalikes(passages)
        shown = [passage for passage in passages if for_gm or not passage.gm]
        for folded, members in groupby(_with_folds(shown, chapter.gm), key=lambda pair: pair[0]):
            run = [passage for _, passage in members]
            if folded:
                self._read_folded(run, shown)
            else:
                for passage in run:
                    self._read_passage(passage, folded=False)
        if self._fold_starts:
            for number, message in fold_mistakes(chapter.pieces):
                self._source.report(self._fold_starts[min(number, len(self._fold_starts) - 1)] - 1, message)
        if self._fixed_options:
            chapter.pieces.append(f"\n\n{FINISHED}{macros('inline').varies(sorted(self._fixed_options), False)}\n")
        stem = posixpath.basename(url_of(chapter.path).rstrip("/")) or "home"
        chapter.title = chapter.meta.get("title") or chapter.title or label_for(stem)

    def _passages(self) -> list[Passage]:
        rules = self._reading.rules
        text = self._source.text
        self._chapter.whole = self._source.readable
        try:
            return split_at_markers(text, rules.game) if rules else [Passage(text, 0, True, False)]
        except TextError as error:
            self._source.report(error.offset, str(error))
            self._chapter.whole = False
            return []

    def _report_lookalikes(self, passages: list[Passage]) -> None:
        secrets = [_span(passage, passage) for passage in passages if passage.gm]
        if passages:
            for found in _lookalikes_in(self._source.text):
                if not (found.leaks and (self._chapter.gm or any(found.offset in secret for secret in secrets))):
                    self._source.report(found.offset, found.message, warning=found.warning)

    def _read_folded(self, run: list[Passage], shown: list[Passage]) -> None:
        pieces = self._chapter.pieces
        secret = _span(run[0], run[-1])
        fold = fold_around(secret, self._reading.blocks, self._source, paper=self._paper)
        self._fold_starts.append(secret.start)
        pieces.append(fold.opening(pieces, secret.start))
        for passage in run:
            self._read_passage(passage, folded=True)
        resumes = next((passage.offset for passage in shown if passage.offset >= secret.stop), len(self._source.text))
        pieces.append(fold.closing(pieces, resumes))

    def _read_passage(self, passage: Passage, *, folded: bool) -> None:
        """A variant that this table did not choose is read too, for its mistakes."""
        secret = passage.gm or self._chapter.gm
        read = Chapter(self._chapter.path, self._chapter.game)
        reader = PassageReader(self._reading, read, secret=secret, chosen=passage.chosen)
        reader.read(passage.offset, passage.offset + len(passage.text))
        variant = None
        if passage.conditions and not self._paper:
            if secret == (folded or self._chapter.gm):
                variant = switchable(passage, read, own_lines=self._has_own_lines(passage))
            if not variant:
                self._fixed_options.update(condition.option for condition in passage.conditions)
        self._add(read, variant, chosen=passage.chosen)

    def _has_own_lines(self, passage: Passage) -> bool:
        return self._source.text[passage.offset - 1] == "\n" and passage.text.endswith("\n")

    def _add(self, read: Chapter, variant: list[str | Slot] | None, *, chosen: bool) -> None:
        """Adds what was read from a passage. A `variant` is on the page, though hidden, even if it was not chosen."""
        chapter = self._chapter
        if chosen:
            chapter.pieces += variant or read.pieces
            chapter.anchors |= read.anchors
            chapter.links += read.links
            chapter.tables += read.tables
            # The title is shown outside the fold.
            is_folded = not chapter.gm and any(read.anchors.values())
            chapter.title = chapter.title or ("" if is_folded else read.title)
        elif variant:
            chapter.pieces += variant
            # The section that it links to may be in a variant too, which this site does not have.
            chapter.links += [replace(link, target=link.target.partition("#")[0]) for link in read.links]


@lru_cache(maxsize=REMEMBERED_FILES)
def _blocks_of(text: str) -> TextBlocks:
    return TextBlocks(text)


@lru_cache(maxsize=REMEMBERED_FILES)
def _lookalikes_in(text: str) -> tuple[Lookalike, ...]:
    return tuple(lookalikes(_blocks_of(text)))


def _with_folds(passages: list[Passage], whole_chapter_is_secret: bool) -> list[tuple[bool, Passage]]:
    """Each passage, and whether it stands in a fold. One that was not chosen neither opens nor closes any."""
    folded = False
    found = []
    for passage in passages:
        if passage.chosen:
            folded = passage.gm and not whole_chapter_is_secret
        found.append((folded, passage))
    return found


def _span(first: Passage, last: Passage) -> range:
    return range(first.offset, last.offset + len(last.text))
