"""A short way for WeasyPrint 70 to look up a property that no rule sets, which is nearly every look-up.

Its own way goes through the tests for variables, calculations and special cases each time, and came to a tenth of
the time that a book took. A test checks that no page changes.
"""

from typing import Any

from weasyprint.css import ComputedStyle
from weasyprint.css.computed_values import PHYSICAL_FUNCTIONS
from weasyprint.css.properties import INHERITED, INITIAL_NOT_COMPUTED, INITIAL_VALUES

SPECIAL = {
    "page",
    "position",
    "float",
    "display",
    *(key for key in INITIAL_VALUES if key.startswith("text_decoration")),
}
FROM_PARENT = INHERITED - SPECIAL
FIXED = INITIAL_VALUES.keys() - INHERITED - INITIAL_NOT_COMPUTED - SPECIAL
# Such as margin_inline_start, which may set margin_left.
OTHER_NAMES = {
    key: [named(block="ttb", inline=direction) for direction in ("ltr", "rtl")]
    for key, named in PHYSICAL_FUNCTIONS.items()
}

computed = ComputedStyle.__missing__


def install() -> None:
    ComputedStyle.__missing__ = _looked_up


def _looked_up(style: Any, key: str) -> Any:
    if key in style.cascaded:
        return computed(style, key)
    if key in FIXED and style.cascaded.keys().isdisjoint(OTHER_NAMES.get(key, ())):
        value = INITIAL_VALUES[key]
    elif key in FROM_PARENT and style.parent_style is not None:
        value = style.parent_style[key]
    else:
        return computed(style, key)
    style[key] = value
    return value
