"""The page's link to the worker: loading it, asking one thing at a time, and stopping it."""

from __future__ import annotations

import json

from dicewright.language import _
from widgets.core import storage
from widgets.core.browser import host

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Hear = Callable[[str, Any], object]
    """Takes an "answer", a "refusal" or "output", and its value."""

OFF, LOADING, READY = "off", "loading", "ready"
PATIENCE = 700
"""Milliseconds for which unwanted work may go on. Ending it takes a new worker, which is slower than a short wait."""


class Connection:
    """A new request takes the place of any before it, whose answer is then never heard."""

    def __init__(self, changed: Callable[[], object]) -> None:
        self.changed = changed
        self.size: str = host.lab.size
        self.state = OFF
        self.progress = 0
        self.failure = ""
        self.starts = 0
        self._sent = 0
        self._working = False
        self._hear: Hear | None = None
        self._waiting: str | None = None

    def resume(self) -> None:
        """Start unasked only if this device has already been asked for this very download."""
        if storage.read("lab") == host.lab.runtime:
            self.start()

    def start(self) -> None:
        self.state, self.progress, self.failure, self._working = LOADING, 0, "", False
        self.starts += 1
        host.lab.start(self._heard)

    def cancel(self) -> None:
        host.lab.end()
        self.state, self._working = OFF, False

    @property
    def busy(self) -> bool:
        return self._hear is not None and self.state != OFF

    def ask(self, request: dict[str, Any], options: dict[str, dict[str, str]], hear: Hear) -> None:
        self.drop()
        request["gm"] = storage.is_gm()
        request["options"] = options
        self._waiting, self._hear = json.dumps(request), hear
        self._send()

    def drop(self, at_once: bool = False) -> None:
        """Give up the present request."""
        self._waiting = self._hear = None
        if self._working and at_once:
            self.start()
        elif self._working:
            sent = self._sent
            host.later(PATIENCE, lambda: self._insist(sent))

    def _insist(self, sent: int) -> None:
        if self._working and self._sent == sent:
            self.start()
            self.changed()

    def _send(self) -> None:
        if self._waiting and self.state == READY and not self._working:
            host.lab.send(self._waiting)
            self._waiting, self._working = None, True
            self._sent += 1

    def _heard(self, text: str) -> None:
        message = json.loads(text)
        event, value = message["event"], message.get("value")
        hear = None if self._waiting else self._hear
        if event == "progress":
            self.progress = value
        elif event == "ready":
            self.state = READY
            storage.write("lab", host.lab.runtime)
            host.keep("lab/")
        elif event == "failed":
            self.cancel()
            self.failure = _("The lab could not load: {value}.").format(value=value)
        else:
            if event == "crashed":
                self.start()
                event, value = "refusal", _("Python failed, and has been started afresh. {value}").format(value=value)
            if event != "output":
                self._working, self._hear = False, None if hear else self._hear
            if hear:
                hear(event, value)
        self._send()
        self.changed()
