"""Remembers how Pango broke each piece of text, since a book of stat blocks repeats the same few thousand."""

from typing import Any

from weasyprint.layout import inline
from weasyprint.text import line_break

from rulewright.book.weasyprint import line_breaks

Style = Any
# A Pango layout, the length of its line, where the text goes on, and the line's width, height and baseline.
Split = tuple[Any, int, int | None, float, float, float]

# All that Pango's line breaking reads from a style, besides the font.
BREAKING = (
    "direction",
    "hyphenate_character",
    "hyphenate_limit_chars",
    "hyphenate_limit_zone",
    "hyphens",
    "letter_spacing",
    "overflow_wrap",
    "tab_size",
    "text_decoration_line",
    "white_space",
    "word_break",
    "word_spacing",
)
# In CSS pixels. Text that comes this near to filling its line is measured for that line.
MARGIN = 1

_numbers: dict[tuple[object, ...], int] = {}
_unbroken: dict[tuple[object, ...], Split] = {}
_broken: dict[tuple[object, ...], Split] = {}


def install() -> None:
    inline.split_first_line = _split_first_line
    inline.strut = _strut


def forget() -> None:
    _unbroken.clear()
    _broken.clear()


def setting_of(style: Style) -> int:
    """A number that is the same for all styles that set text alike."""
    try:
        number: int = style.text_setting
    except AttributeError:
        font = line_break._font_style_cache_key(style, include_size=True)
        key = (style.font_config, font, repr([style[name] for name in BREAKING]))
        number = style.text_setting = _numbers.setdefault(key, len(_numbers))
    return number


def _split_first_line(
    text: str,
    style: Style,
    context: Any,
    max_width: float | None,
    spacing: float,
    is_line_start: bool = True,
    minimum: bool = False,
) -> Split:
    key = (text, setting_of(style), spacing)
    whole = _unbroken.get(key)
    if whole is not None and (max_width is None or whole[3] + MARGIN < max_width):
        return whole
    exact = (key, max_width, is_line_start, minimum)
    split = _broken.get(exact)
    if split is None:
        split = line_breaks.split_first_line(text, style, context, max_width, spacing, is_line_start, minimum)
        if split[2] is None and split[0].text == text:
            _unbroken[key] = split
        _broken[exact] = split
    return split


def _strut(style: Style) -> tuple[float, float]:
    try:
        strut: tuple[float, float] = style.strut
    except AttributeError:
        strut = style.strut = line_break.strut(style)
    return strut
