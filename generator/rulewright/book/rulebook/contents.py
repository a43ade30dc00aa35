"""Chooses the sections that the contents list under their chapters."""

from collections import Counter
from collections.abc import Mapping, Sequence

from rulewright.book.layout.paper import Paper
from rulewright.book.rulebook.chapters import Chapter

# A heading that so many chapters have, such as "Starting gear", is part of a pattern and tells a reader nothing.
PATTERN = 3
# In millimeters.
LINE = 5.9
MOST_PAGES = 2


def distinctive_sections(chapters: Sequence[Chapter]) -> list[Mapping[str, str]]:
    """For each chapter, the title of each section by its address, without those that many chapters share."""
    uses = Counter(title for chapter in chapters for title in set(chapter.sections.values()))
    return [
        {address: title for address, title in chapter.sections.items() if uses[title] < PATTERN} for chapter in chapters
    ]


def listed(chapters: Sequence[Chapter], paper: Paper) -> tuple[list[Mapping[str, str]], int]:
    """Each chapter's sections, or none if they would take too many pages, and the number of columns to set."""
    sections = distinctive_sections(chapters)
    lines_a_column = paper.text_height / LINE
    lines = sum(map(len, sections)) + 2 * len(chapters)
    if lines > MOST_PAGES * (paper.columns + 1) * lines_a_column:
        sections = [{} for _chapter in chapters]
        lines = 2 * len(chapters)
    is_long = lines > paper.columns * lines_a_column
    return sections, paper.columns + 1 if is_long else paper.columns
