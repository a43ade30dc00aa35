"""The body of a chapter's file, without its comments, and the place in the file of each part of it."""

import re
from bisect import bisect

from rulewright.pages.chapters.syntax import with_plain_spaces
from rulewright.problems import Place, Problem, quoted_place
from rulewright.source.text.comments import without_comments
from rulewright.source.text.errors import TextError
from rulewright.source.text.shortened import ShortenedText

LONGEST_QUOTED_LINE = 1000


class SourceText:
    """`text` is the file from `start` on. It is empty, and not `readable`, if a comment in it has a mistake."""

    def __init__(self, name: str, whole: str, start: int, problems: list[Problem]) -> None:
        self._name = name
        self._whole = whole
        self._start = start
        self.problems = problems
        self._line_starts = [0, *(line.end() for line in re.finditer("\n", whole)), len(whole) + 1]
        self._body = ShortenedText("", ())
        self.readable = True
        try:
            self._body = without_comments(with_plain_spaces(whole[start:]))
        except TextError as error:
            self.report(error.offset, str(error))
            self.readable = False
        self.text = self._body.text

    def place(self, offset: int) -> Place:
        line = bisect(self._line_starts, self._start + self._body.original_offset(offset))
        start = self._line_starts[line - 1]
        end = self._line_starts[line]
        return quoted_place(self._name, line, self._whole[start : min(end, start + LONGEST_QUOTED_LINE)])

    def report(self, offset: int, message: str, *, warning: bool = False) -> None:
        self.problems.append(Problem(self.place(offset), message, warning))
