"""Changes a block that would leave a hole before it, so that it can start there."""

from collections.abc import Sequence

from weasyprint.css.properties import Dimension
from weasyprint.formatting_structure.boxes import BlockBox, ReplacedBox

from rulewright.book.weasyprint.balancing import Box, foot_of

SMALLEST_PICTURE = 0.78
SPLITTABLE = ("section", "div", "ul", "ol", "table")


def shrink_picture(column: Box, foot: float, original: Box) -> bool:
    """Shrink a laid-out column's first picture, if a little is enough for its block to end at `foot`.

    `original` is the box that the column was laid out from.
    """
    for child in column.children:
        picture = next((box for box in child.descendants() if isinstance(box, ReplacedBox)), None)
        if picture is None:
            continue
        height = picture.height - (foot_of(child) - foot)
        if not SMALLEST_PICTURE * picture.height <= height < picture.height:
            return False
        for box in original.descendants():
            if box.element is picture.element:
                _restyle(box, "max_height", Dimension(height, "px"))
        return True
    return False


def allow_split(blocks: Sequence[Box]) -> bool:
    """Let the first of these blocks, after any that lead into it, be split. Returns whether that changes anything."""
    for block in blocks:
        if block.style["break_after"] != "avoid":
            return _allow_split(block)
    return False


def _allow_split(box: Box) -> bool:
    if box.element_tag not in SPLITTABLE or box.style["height"] != "auto" or box.element.find(".//figure") is not None:
        return False
    changed = [_allow_split(child) for child in box.children if isinstance(child, BlockBox) or box.is_table_wrapper]
    if box.style["break_inside"] == "avoid" and "worked" not in box.element.get("class", ""):
        _restyle(box, "break_inside", "auto")
        return True
    return any(changed)


def _restyle(box: Box, name: str, value: object) -> None:
    # Boxes that match the same rules share one style.
    box.style = box.style.copy()
    box.style[name] = value
