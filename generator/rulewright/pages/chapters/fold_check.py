"""Proves that each fold holds all of its GM-only text, by parsing the chapter as it will be converted."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from markdown_it.token import Token

from rulewright.pages.chapters.syntax import FOOTNOTE
from rulewright.pages.markdown.html_blocks import CLOSES_SECRET, FINISHED, OPENS_SECRET
from rulewright.pages.markdown.parser import block_parser
from rulewright.pages.slots import Slot, text_of
from rulewright.source.text.comments import INLINE_CODE

CUTS_A_BLOCK = "GM-only text must end in the box, quote, cell or HTML element that it starts in, and hold code whole."
FOLD_OR_TAG = re.compile(
    rf"{INLINE_CODE}|(?P<opens>{OPENS_SECRET}<.*?>)|(?P<closes>{CLOSES_SECRET}<.*?>)|<(?P<slash>/?)(?P<tag>[A-Za-z]\w*)"
)


def fold_mistakes(pieces: Sequence[str | Slot]) -> Iterator[tuple[int, str]]:
    """The number of each fold that has a mistake, and the mistake."""
    text = text_of(pieces, inline="x", block=FINISHED)
    tracker = _FoldTracker()
    for token in block_parser(trusted=True).parse(text):
        if not tracker.step(token):
            yield tracker.folds - tracker.in_fold, CUTS_A_BLOCK
            return
    if tracker.folds < text.count(OPENS_SECRET) or tracker.in_fold:
        yield tracker.folds - tracker.in_fold, CUTS_A_BLOCK
    for label, number in tracker.secret_notes.items():
        if label in tracker.public_notes:
            yield number, f'The note "[^{label}]" is for the GM only, but the players\' text cites it.'


class _FoldTracker:
    """Counts the folds that have opened. `secret_notes` gives the fold of each footnote that is written in one."""

    def __init__(self) -> None:
        self.folds = 0
        self.in_fold = False
        self.secret_notes: dict[str, int] = {}
        self.public_notes: set[str] = set()
        # The HTML elements that are open, by name: in the fold itself, and in each block that is open within it.
        self._open_tags: list[Counter[str]] = [Counter()]

    def step(self, token: Token) -> bool:
        """False if this breaks a fold."""
        if self.in_fold and token.nesting > 0:
            self._open_tags.append(Counter())
        elif self.in_fold and token.nesting < 0:
            self._open_tags.pop()
        if self.in_fold and token.type == "footnote_reference_open":
            self.secret_notes[token.meta["label"]] = self.folds - 1
        if token.type not in ("inline", "html_block"):
            return bool(self._open_tags) and not (OPENS_SECRET in token.content or CLOSES_SECRET in token.content)
        if not self.in_fold:
            public = re.sub(f"{OPENS_SECRET}.*?{CLOSES_SECRET}", "", token.content)
            self.public_notes.update(note["note"] for note in re.finditer(FOOTNOTE, public))
        return all(map(self._follow, FOLD_OR_TAG.finditer(token.content)))

    def _follow(self, match: re.Match[str]) -> bool:
        if match["opens"]:
            if self.in_fold:
                return False
            self.folds += 1
            self.in_fold = True
            self._open_tags = [Counter()]
        elif match["closes"]:
            if len(self._open_tags) > 1 or not self.in_fold:
                return False
            self.in_fold = False
        elif match["tag"] and self.in_fold:
            self._open_tags[-1][match["tag"].lower()] += -1 if match["slash"] else 1
            return self._open_tags[-1][match["tag"].lower()] >= 0
        return True
