"""Reuses the lines of a block that is laid out again, as happens whenever it moves to the next column."""

from typing import Any

from weasyprint.layout import inline

from rulewright.book.weasyprint.balancing import Box

get_next_linebox = inline.get_next_linebox


def install() -> None:
    inline.get_next_linebox = _get_next_linebox


def _get_next_linebox(
    context: Any,
    text: Box,
    y: float,
    bottom_space: float,
    start: Any,
    block: Box,
    absolute_boxes: list[Box],
    fixed_boxes: list[Box],
    *first_styles: Any,
) -> tuple[Box | None, Any]:
    arguments = (context, text, y, bottom_space, start, block, absolute_boxes, fixed_boxes, *first_styles)
    if context.excluded_shapes or any(first_styles) or not _is_only_text(text):
        return get_next_linebox(*arguments)  # type: ignore[no-any-return]
    key = (repr(start), block.width)
    left = block.content_box_x()
    if key not in text.lines:
        line, rest = get_next_linebox(*arguments)
        if line is not None:
            text.lines[key] = (line, rest, line.position_x - left)
        return line, rest
    earlier, rest, indent = text.lines[key]
    # The earlier line may be on a page too, as a table's head is.
    line = earlier.deepcopy()
    line.translate(left + indent - line.position_x, y - line.position_y)
    line.position_y = y
    return line, rest


def _is_only_text(text: Box) -> bool:
    """Lines with a picture, a float or a list's marker depend on more than their width."""
    if not hasattr(text, "lines"):
        plain = all(box.is_in_normal_flow() and not hasattr(box, "replacement") for box in text.descendants())
        text.lines = {} if plain else None
    return text.lines is not None
