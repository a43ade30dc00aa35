"""The rolls made on this device, and the favorites."""

from __future__ import annotations

from dicewright.language import _
from widgets.core import storage
from widgets.core.browser import host, notify

MOST_ROLLS = 100


class Rows:
    """A stored table that other tabs may change too. It is parsed again only when they have."""

    def __init__(self, name: str, width: int) -> None:
        self.name = name
        self.width = width
        self._text: str | None = None
        self._rows: list[list[str]] = []

    def read(self) -> list[list[str]]:
        text = storage.read(self.name)
        if text != self._text:
            self._text = text
            self._rows = storage.read_rows(self.name, self.width)
        return self._rows

    def write(self, rows: list[list[str]]) -> bool:
        text = storage.rows_text(rows)
        saved = storage.write(self.name, text)
        if saved:
            self._text = text
            self._rows = rows
        return saved


ROLLS = Rows("history", 5)
"""Newest first: time, label, verdict, dice and route."""
FAVORITES = Rows("favorites", 2)
"""Label and route."""
_warned = False


def record(label: str, verdict: str, dice: str, route: str) -> None:
    global _warned
    row = [host.now(), label, verdict, dice, route]
    if not ROLLS.write([row] + ROLLS.read()[: MOST_ROLLS - 1]) and not _warned:
        _warned = True
        notify(_("Not saved: this browser has no room for the history, or its storage is turned off."))


def is_favorite(route: str) -> bool:
    return any(saved == route for __, saved in FAVORITES.read())


def save_favorites(rows: list[list[str]]) -> None:
    if FAVORITES.write(rows):
        storage.ask_to_persist()
    else:
        notify(_("Not saved: this browser has no room for your favorites, or its storage is turned off."))


def toggle_favorite(label: str, route: str) -> None:
    others = [row for row in FAVORITES.read() if row[1] != route]
    save_favorites(others if is_favorite(route) else others + [[label, route]])
