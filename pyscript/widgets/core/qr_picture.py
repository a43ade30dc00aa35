"""Draws a link as a QR code."""

from __future__ import annotations

from dicewright.language import _
from widgets.core.dom import h
from widgets.core.qr import LONGEST, qr_code

TYPE_CHECKING = False
if TYPE_CHECKING:
    from widgets.core.dom import Node

QUIET_ZONE = 4


def qr_view(link: str) -> Node:
    if len(link.encode()) > LONGEST:
        return h("p.quiet", _("This link is too long for a QR code."))
    rows = qr_code(link)
    path = "".join([f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, dark in enumerate(row) if dark])
    side = len(rows) + 2 * QUIET_ZONE
    box = f"-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}"
    return h("svg.qr", h("path", d=path), viewBox=box, role="img", aria_label=_("QR code of the link"))
