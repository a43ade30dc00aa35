"""Lets the text after a diagram fill a column that the diagram is too tall for. It never leaves its section."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import Any

from rulewright.book.markup import HEADINGS

Box = Any


def defer_diagram(blocks: Sequence[Box], number: int, column: Box, lay_out: Callable[[list[Box]], list[Box]]) -> bool:
    """If this column ends because a diagram is next, put that after the text that fits here instead.

    `lay_out` gives the page's columns with the blocks in a new order, and keeps that order.
    """
    if not column.resumes_at:
        return False
    [(place, inside)] = column.resumes_at.items()
    if inside or not _is_diagram(blocks[place]):
        return False
    before, diagram, after = list(blocks[:place]), blocks[place], list(blocks[place + 1 :])
    text = len(list(takewhile(lambda block: block.element_tag not in HEADINGS and not _is_diagram(block), after)))
    if not text:
        return False
    trial = lay_out([*before, *after[:text], diagram, *after[text:]])[number]
    fitting = min(text, min(trial.resumes_at) - place) if trial.resumes_at else 0
    while fitting > 0 and after[fitting - 1].style["break_after"] == "avoid":
        fitting -= 1
    fitting = max(fitting, 0)
    lay_out([*before, *after[:fitting], diagram, *after[fitting:]])
    return True


def _is_diagram(block: Box) -> bool:
    return block.element_tag == "section" and block.element.find("figure") is not None
