"""Corrects a fault in WeasyPrint 70's line breaking.

When the words before a link or a mark fill a line exactly, and only the space after them hangs over, it takes the line
for one long word and leaves the first word alone on it. That happens a few times in every book.
"""

from typing import Any

from weasyprint.text import line_break

SPACES = (" ", "\N{NO-BREAK SPACE}")


def split_first_line(text: str, *setting: Any) -> Any:
    split = line_break.split_first_line(text, *setting)
    layout, _, resume, *_ = split
    if resume and text.endswith(SPACES) and " " not in layout.text and " " in text.strip():
        layout, length, resume, *size = line_break.split_first_line(text.rpartition(" ")[0], *setting)
        if resume is None:
            return layout, length, length + 1, *size
    return split
