"""Makes WeasyPrint draw each line that has room for a page number in a graphics state of its own.

Binding can then move the rest of such a line to the left, to close whatever room the number does not fill.
"""

from typing import Any

from weasyprint import draw

draw_inline_level = draw.draw_inline_level


def install() -> None:
    draw.draw_inline_level = _draw_inline_level


def isolate(line: Any) -> None:
    line.is_isolated = True


def _draw_inline_level(stream: Any, page: Any, box: Any, *setting: Any) -> None:
    if "is_isolated" in box.__dict__:
        with stream.stacked():
            draw_inline_level(stream, page, box, *setting)
    else:
        draw_inline_level(stream, page, box, *setting)
