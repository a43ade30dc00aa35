"""The page around the Python: loading parts of the app, notices, focus and addresses."""

from __future__ import annotations

import json

import js

from dicewright.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any, TypedDict

    from widgets.core.host import Host

    class GameTab(TypedDict):
        """What is known of a game before its data is loaded."""

        id: str
        title: str
        offers: list[str]
        options: bool
        home: str


host: Host = js.rulewright
ROOT = host.root
GAMES: list[GameTab] = json.loads(host.games)


def game_tab(game: str) -> GameTab | None:
    return next((tab for tab in GAMES if tab["id"] == game), None)


def game_class(game: str) -> str:
    """The end of a tag, which gives its element a game's look. A site of one game has that look throughout."""
    if len(GAMES) == 1:
        return ".game-" + GAMES[0]["id"]
    return ".game-" + game if game_tab(game) else ""


def load(parts: list[str], then: Callable[[], object]) -> None:
    """Call `then` once these parts can be imported: at once, if they already can."""
    names = " ".join(parts)
    if not parts or host.loaded(names):
        then()
    else:
        host.load(names, then)


def notify(text: str, action_label: str | None = None, action: Callable[[], object] | None = None) -> None:
    """Show and announce a passing message. One with an action stays until it is dismissed."""
    host.notify(text, action_label, action)


def offer_undo(text: str, undo: Callable[[], object]) -> None:
    """Say what was removed or replaced, with a button that takes it back for a while."""
    host.offerUndo(text, _("Undo"), undo)


def focus(selector: str) -> None:
    """Move the keyboard's focus, once the view has been redrawn."""
    host.later(0, lambda: host.focus(selector))


def parse_json(text: str) -> Any:
    """Raises ValueError for malformed text, which MicroPython's own parser lets through.

    Data that is too deep or has too many parts to be anything of ours gives None.
    """
    clean = host.cleanJson(text)
    if clean is None:
        raise ValueError("not JSON")
    return json.loads(clean) if clean else None


def make_route(path: str, query: Iterable[tuple[str, str]] = ()) -> str:
    """What follows the # in an address of the app: `force9/test?dice=5&need=2`."""
    pairs = "&".join([f"{host.encode(name)}={host.encode(value)}" for name, value in query])
    return f"{path}?{pairs}" if pairs else path


def split_route(route: str) -> tuple[list[str], dict[str, str]]:
    path, __, query = route.partition("?")
    pairs = [pair.partition("=") for pair in query.split("&") if pair]
    steps = [host.decode(step) for step in path.split("/") if step]
    return steps, {host.decode(name): host.decode(value) for name, __, value in pairs}


def link_to(route: str) -> str:
    return f"{ROOT}roll/{host.indexFile}#{route}"
