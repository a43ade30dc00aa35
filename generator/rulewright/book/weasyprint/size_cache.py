"""Works out a box's margins, padding and size once for all the boxes that have its style and its container's size."""

from typing import Any

from weasyprint.formatting_structure.boxes import Box, PageBox
from weasyprint.layout import block, inline, percent, table

SIDES = ("top", "right", "bottom", "left")
SIZES = (
    *(f"{part}_{side}" for part in ("margin", "padding") for side in SIDES),
    *(f"border_{side}_width" for side in SIDES),
    *(f"{limit}{axis}" for limit in ("", "min_", "max_") for axis in ("width", "height")),
)


def install() -> None:
    for module in (block, inline, table):
        module.resolve_percentages = _resolve_percentages


def _resolve_percentages(box: Any, containing_block: Any) -> None:
    style = box.style
    if isinstance(box, PageBox) or style["border_collapse"] == "collapse":
        percent.resolve_percentages(box, containing_block)
        return
    key = containing_block
    if isinstance(containing_block, Box):
        key = (containing_block.width, containing_block.height)
    known = style.__dict__.setdefault("sizes", {})
    if key in known:
        box.__dict__.update(known[key])
    else:
        percent.resolve_percentages(box, containing_block)
        known[key] = {name: getattr(box, name) for name in SIZES}
