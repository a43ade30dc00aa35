"""Text that lasts as long as the tab, through reloads. It takes no room from the saves, and is only a convenience."""

from __future__ import annotations

from widgets.core.browser import host

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def read(name: str) -> str:
    return host.readSession(name) or ""


def write(name: str, text: str) -> None:
    """Empty text removes what was there."""
    host.writeSession(name, text)


def before_unloading(keep: Callable[[], object]) -> None:
    """Call `keep` whenever the page is hidden, since a phone may then end it without warning. Taps pay nothing."""
    host.listen("visibilitychange", keep)
    host.listen("pagehide", keep)
