"""Draws a piece of text that has been drawn before without asking Pango to shape it again."""

from typing import Any

from weasyprint import draw
from weasyprint.matrix import Matrix

from rulewright.book.weasyprint.text_cache import setting_of

draw_text = draw.draw_text

# The font, its size and the glyphs of each text in one document.
_drawn: dict[tuple[str, int], tuple[str, float, bytes]] = {}


def install() -> None:
    draw.draw_text = _draw_text


def forget() -> None:
    """A document embeds only the glyphs that Pango has shaped for it, so each must start afresh."""
    _drawn.clear()


def _draw_text(stream: Any, box: Any, offset: float, overflow: str, ellipsis: Any) -> None:
    style = box.style
    is_plain = style["visibility"] == "visible" and style["text_decoration_line"] == "none"
    if not is_plain or overflow != "clip" or ellipsis != "none" or box.pango_layout.justification_spacing:
        draw_text(stream, box, offset, overflow, ellipsis)
        return
    key = (box.text, setting_of(style))
    if key in _drawn:
        font, size, glyphs = _drawn[key]
        stream.set_color(style["color"])
        stream.begin_text()
        stream.set_text_matrix(*Matrix(d=-1, e=box.position_x, f=box.position_y + box.baseline).values)
        stream.set_font_size(font, size)
        stream.stream.append(glyphs)
        stream.end_text()
        return
    start = len(stream.stream)
    draw_text(stream, box, offset, overflow, ellipsis)
    commands = stream.stream[start:]
    # Text in several fonts, or with emoji, takes more commands than these.
    if [command[-2:] for command in commands[-4:]] == [b"Tm", b"Tf", b"TJ", b"ET"]:
        _drawn[key] = (*stream._old_font, commands[-2])
