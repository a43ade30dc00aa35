"""The page's connection to the worker: loading it, asking one thing at a time, and stopping it."""

from __future__ import annotations

import json

from dicewright.language import _
from widgets.core import storage
from widgets.core.browser import host

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Receiver = Callable[[str, Any], object]
    """Takes an "answer", a "refusal" or "output", and its value."""

OFF = "off"
LOADING = "loading"
READY = "ready"
RESTART_DELAY = 700
"""Milliseconds for which unwanted work may go on. Ending it takes a new worker, which is slower than a short wait."""


class Connection:
    """A new request takes the place of any before it, whose answer is then dropped."""

    def __init__(self, changed: Callable[[], object]) -> None:
        self.changed = changed
        self.size: str = host.lab.size
        self.state = OFF
        self.progress = 0
        self.failure = ""
        self.starts = 0
        self._sent = 0
        self._working = False
        self._receiver: Receiver | None = None
        self._waiting: str | None = None

    def resume(self) -> None:
        """Start unasked only if this device has already been asked for this very download."""
        if storage.read("lab") == host.lab.runtime:
            self.start()

    def start(self) -> None:
        self.state = LOADING
        self.progress = 0
        self.failure = ""
        self._working = False
        self.starts += 1
        host.lab.start(self._receive)

    def cancel(self) -> None:
        host.lab.end()
        self.state = OFF
        self._working = False

    @property
    def busy(self) -> bool:
        return self._receiver is not None and self.state != OFF

    def ask(self, request: dict[str, object], options: dict[str, dict[str, str]], receiver: Receiver) -> None:
        self.drop()
        request["gm"] = storage.is_gm()
        request["options"] = options
        self._waiting = json.dumps(request)
        self._receiver = receiver
        self._send()

    def drop(self, at_once: bool = False) -> None:
        """Give up the present request."""
        self._waiting = None
        self._receiver = None
        if self._working and at_once:
            self.start()
        elif self._working:
            sent = self._sent
            host.later(RESTART_DELAY, lambda: self._restart_if_still_working(sent))

    def _restart_if_still_working(self, sent: int) -> None:
        if self._working and self._sent == sent:
            self.start()
            self.changed()

    def _send(self) -> None:
        if self._waiting and self.state == READY and not self._working:
            host.lab.send(self._waiting)
            self._waiting = None
            self._working = True
            self._sent += 1

    def _receive(self, text: str) -> None:
        message = json.loads(text)
        event = message["event"]
        value = message.get("value")
        receiver = None if self._waiting else self._receiver
        if event == "progress":
            self.progress = value
        elif event == "ready":
            self.state = READY
            storage.write("lab", host.lab.runtime)
            host.keep("lab/")
        elif event == "failed":
            self.cancel()
            cause = value or _("its files could not be fetched. Check the connection")
            self.failure = _("The lab could not load: {value}.").format(value=cause)
        else:
            if event == "crashed":
                self.start()
                event = "refusal"
                value = _("Python failed, and has been started afresh. {value}").format(value=value)
            if event != "output":
                self._working = False
                if receiver:
                    self._receiver = None
            if receiver:
                receiver(event, value)
        self._send()
        self.changed()
