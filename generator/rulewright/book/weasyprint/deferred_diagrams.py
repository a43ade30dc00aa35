"""Lets the text after a diagram fill a column that the diagram is too tall for. It never leaves its section."""

from collections.abc import Callable, Sequence
from itertools import takewhile

from rulewright.book.layout.markup import HEADINGS
from rulewright.book.weasyprint.balancing import Box


def with_diagram_deferred(
    blocks: Sequence[Box], number: int, column: Box, lay_out: Callable[[list[Box]], list[Box]]
) -> list[Box] | None:
    """If this column ends early because a diagram is next, the blocks in a new order: the text that fits, then it.

    `lay_out` gives the page's columns with the blocks in a trial order.
    """
    if not column.resumes_at:
        return None
    [(place, inside)] = column.resumes_at.items()
    if inside or not _is_diagram(blocks[place]):
        return None
    before = blocks[:place]
    diagram = blocks[place]
    after = blocks[place + 1 :]
    text = len(list(takewhile(lambda block: block.element_tag not in HEADINGS and not _is_diagram(block), after)))
    if not text:
        return None
    trial = lay_out([*before, *after[:text], diagram, *after[text:]])[number]
    fitting = max(0, min(text, min(trial.resumes_at) - place)) if trial.resumes_at else 0
    while fitting and after[fitting - 1].style["break_after"] == "avoid":
        fitting -= 1
    return [*before, *after[:fitting], diagram, *after[fitting:]]


def _is_diagram(block: Box) -> bool:
    return block.element_tag == "section" and block.element.find("figure") is not None
