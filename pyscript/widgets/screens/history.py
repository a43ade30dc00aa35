"""The rolls made on this device, each ready to be made again, and the favorites."""

from __future__ import annotations

from dicewright.language import _
from widgets.core import history
from widgets.core.browser import game_class, host, make_route, offer_undo
from widgets.core.controls import Pager
from widgets.core.dom import bind, h
from widgets.core.screen import Screen
from widgets.roller.result import LONGEST_HEADLINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from widgets.core.dom import Child, Node
    from widgets.core.screen import Navigator

PLACES = {"characters": _("Sheet"), "tracker": _("Fight")}


class HistoryScreen(Screen):
    def __init__(self, app: Navigator) -> None:
        self.app = app
        self.pager = Pager(15)

    def rename(self, route: str, name: str) -> None:
        rows = history.FAVORITES.read()
        history.save_favorites([[(name.strip() or old) if saved == route else old, saved] for old, saved in rows])

    def remove(self, label: str, route: str) -> None:
        place = [saved for __, saved in history.FAVORITES.read()].index(route)
        history.toggle_favorite(label, route)

        def undo() -> None:
            others = [row for row in history.FAVORITES.read() if row[1] != route]
            history.save_favorites(others[:place] + [[label, route]] + others[place:])
            self.app.refresh()

        offer_undo(_("{label} is no longer a favorite.").format(label=label), undo)

    def clear(self) -> None:
        cleared = history.ROLLS.read()
        history.ROLLS.write([])

        def undo() -> None:
            history.ROLLS.write((history.ROLLS.read() + cleared)[: history.MOST_ROLLS])
            self.app.refresh()

        offer_undo(_("The history is cleared."), undo)

    def favorite(self, label: str, route: str) -> Node:
        return h(
            "div.line",
            h("input", value=label, change=bind(self.rename, route), maxlength=60, aria_label=_("Name of a favorite")),
            h(
                "button",
                _("Roll"),
                click=bind(self.app.go, route, True),
                aria_label=_("Roll {label}").format(label=label),
            ),
            h("button", "×", click=bind(self.remove, label, route), aria_label=_("Remove {label}").format(label=label)),
            key=route,
        )

    def roll(self, time: str, label: str, verdict: str, dice: str, route: str) -> Node:
        headline = h("strong.prose" if len(verdict) > LONGEST_HEADLINE else "strong", verdict)
        text = h("div", headline, h("div", label), h("div.quiet", host.timeOf(time), dice and " · ", dice))
        again = h(
            "button",
            _("Again"),
            click=bind(self.app.go, route, True),
            aria_label=_("Again: {label}").format(label=label),
        )
        place = PLACES.get("".join(route.split("/")[1:2]))
        if place:
            # A character that came back from a file has a new id, and is then found by its name.
            named = [("name", label.partition(" · ")[0])] if place == PLACES["characters"] else []
            again = h("a.button", place, href="#" + make_route(route, named))
        return h("li" + game_class(route.split("/")[0]), text, again if route else None)

    def draw(self) -> Child:
        favorites = [self.favorite(*row) for row in history.FAVORITES.read()]
        rows = history.ROLLS.read()
        rolls = [self.roll(*row) for row in rows[: self.pager.shown]]
        clear = h("button", _("Clear"), click=self.clear) if rolls else None
        parts: list[Child] = [h("div.screen-top.night", h("h1", _("History")), clear)]
        if favorites:
            parts += [h("h2", _("Favorites")), favorites, h("h2", _("Latest rolls"))]
        if rolls:
            parts += [h("ol.log", rolls), self.pager.button(len(rows))]
        else:
            parts.append(h("p.quiet", _("Nothing yet. Your latest rolls are kept here, on this device.")))
        return h("div.scroll", parts, key="history")
