"""Text kept on this device, apart from that of other sites on the same host."""

from __future__ import annotations

import json

from dicewright.language import _
from widgets.core.browser import host, notify, parse_json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

FORMAT = 1
_listeners: list[Callable[[str], object]] = []


def read(name: str) -> str | None:
    return host.read(name)


def write(name: str, text: str) -> bool:
    """Whether it was saved. If storage is full or turned off, what was there stays as it was."""
    return host.write(name, text)


def write_setting(name: str, text: str) -> bool:
    """Store something that rolls and lists follow, and tell every listener, as another tab's change would."""
    saved = write(name, text)
    if not saved:
        notify(_("Not saved: this browser has no room for this setting, or its storage is turned off."))
    tell_listeners(name)
    return saved


def is_setting(name: str) -> bool:
    """Whether a change under this name may bear on a form or its odds."""
    return name in ("", "gm") or name.startswith("options:")


def remove(name: str) -> None:
    host.remove(name)


def names(prefix: str = "") -> list[str]:
    found: list[str] = json.loads(host.names(prefix))
    return found


def ask_to_persist() -> None:
    """Ask the browser not to clear this site's storage when it is short of room or long unvisited."""
    host.persist()


def on_change(handle: Callable[[str], object], first: bool = False) -> None:
    """Call `handle` with each name that another tab changes, or with "" when any of them may have.

    Whatever holds data listens `first`, so that it is up to date by the time anything is redrawn.
    """
    if not _listeners:
        host.onStorage(tell_listeners)
    _listeners.insert(0 if first else len(_listeners), handle)


def tell_listeners(name: str) -> None:
    for listener in _listeners:
        listener(name)


def is_gm() -> bool:
    return read("gm") == "true"


def read_rows(name: str, width: int) -> list[list[str]]:
    """A small table of text that was stored as `rows_text`. One that cannot be read is set aside, not overwritten."""
    text = read(name)
    if text is None:
        return []
    try:
        saved = parse_json(text)
        rows: list[list[str]] = saved["rows"]
        if saved["format"] == FORMAT and isinstance(rows, list) and all(_is_row(row, width) for row in rows):
            return rows
    except (ValueError, KeyError, TypeError):
        pass
    write(f"unreadable:{name}", text)
    return []


def rows_text(rows: list[list[str]]) -> str:
    return json.dumps({"format": FORMAT, "rows": rows})


def _is_row(row: object, width: int) -> bool:
    return isinstance(row, list) and len(row) == width and all(isinstance(cell, str) for cell in row)


class Switch:
    """A choice that holds for every screen and for the next visit. It still works if storage is full."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.on = read(name) == "true"

    def toggle(self) -> None:
        self.on = not self.on
        if self.on:
            write(self.name, "true")
        else:
            remove(self.name)


REAL_DICE = Switch("real-dice")
