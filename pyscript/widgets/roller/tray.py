"""The tray at the foot of the page, where a tapped roll is made without leaving what one was reading."""

from __future__ import annotations

from dicewright.language import _
from widgets.core import storage
from widgets.core.browser import focus, game_class, host
from widgets.core.dom import View, h
from widgets.roller import last_used
from widgets.roller.question import Question
from widgets.roller.roller import Roller

TYPE_CHECKING = False
if TYPE_CHECKING:
    from widgets.core.dom import Child


class Tray:
    def __init__(self) -> None:
        self.view = View("#rw-tray", self.draw)
        self.roller = Roller(Question(), self.view, self.unfold)
        self.roller.load_extras()
        self.is_open = False
        self.unfolded = False
        self.look = ""
        self.roller.rolled = last_used.remember
        storage.on_change(self.storage_changed)

    def storage_changed(self, name: str) -> None:
        if self.roller.settings_changed(name):
            self.view.refresh()

    def open(self, question: Question, game: str) -> None:
        self.is_open = True
        self.look = game_class(question.game.id if question.game else game)
        self.roller.ask(question)
        host.addLayer("tray", self.close)
        if question.complete and not self.roller.by_hand:
            self.roller.roll()
            self.unfolded = self.roller.result is None
        self.view.refresh()
        focus("#rw-tray .tray")
        self.roller.announce()

    def close(self) -> None:
        if self.is_open:
            self.is_open = False
            self.roller.forget_earlier()
            host.dropLayer("tray")
            self.view.refresh()
            host.closeTray()

    def unfold(self) -> None:
        self.unfolded = True

    def toggle(self) -> None:
        self.unfolded = not self.unfolded

    def draw(self) -> Child:
        if not self.is_open:
            return None
        question = self.roller.question
        top = h(
            "div.tray-top",
            h("strong", question.title if self.unfolded else question.label()),
            h("button.more", _("Details"), click=self.toggle, aria_expanded=self.unfolded),
            h("button.close", "×", click=self.close, aria_label=_("Close")),
        )
        controls = h("div.scroll", self.roller.controls(), key="controls") if self.unfolded else None
        form = h("form", top, controls, self.roller.dock(), submit=self.roller.submit)
        return h("section.tray.night" + self.look, form, aria_label=_("Dice tray"), tabindex=-1)


_tray: Tray | None = None


def open_tray(question: Question, game: str = "") -> None:
    """Show a question in the tray, and roll it at once if it is `complete`."""
    global _tray
    host.openTray()
    _tray = _tray or Tray()
    _tray.open(question, game)


def close_tray() -> None:
    if _tray:
        _tray.close()
