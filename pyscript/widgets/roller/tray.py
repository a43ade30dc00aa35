"""The tray at the foot of the page, where a tapped roll is made without leaving what one was reading."""

from __future__ import annotations

from dicewright.language import _
from widgets.core import storage
from widgets.core.browser import focus, game_class, host
from widgets.core.dom import View, h
from widgets.roller import kept_rolls, last_used
from widgets.roller.question import Question
from widgets.roller.roller import Roller

TYPE_CHECKING = False
if TYPE_CHECKING:
    from widgets.core.dom import Child


class Tray:
    """`page` is the address of the page that it is on."""

    def __init__(self, page: str) -> None:
        host.makeTray()
        self.page = page
        self.view = View("#rw-tray", self.draw)
        self.roller = Roller(Question(), self.view, self.unfold)
        self.roller.load_extras()
        self.is_open = False
        self.unfolded = False
        self.look = ""
        self.roller.rolled = last_used.remember
        storage.on_change(self.storage_changed)
        kept_rolls.watch(page, self.roller)

    def storage_changed(self, name: str) -> None:
        if self.roller.settings_changed(name):
            self.view.refresh()

    def open(self, question: Question, game: str) -> None:
        """Show a question, and roll it at once if it is `complete`."""
        host.noteTrayOpener()
        self._show(question, game)
        if question.complete and not self.roller.by_hand:
            self.roller.roll()
            self.unfolded = self.roller.result is None
        self.view.refresh()
        focus("#rw-tray .tray")
        self.roller.announce()

    def reopen(self, question: Question, game: str, route: str) -> None:
        """Show the result that was here before a reload. Nothing is rolled."""
        self._show(question, game)
        kept_rolls.restore(self.page, self.roller, route)
        self.unfolded = self.roller.result is None
        self.view.refresh()

    def _show(self, question: Question, game: str) -> None:
        self.is_open = True
        self.look = game_class(question.game.id if question.game else game)
        self.roller.ask(question)
        host.addLayer("tray", self.close)

    def close(self) -> None:
        if self.is_open:
            self.is_open = False
            self.roller.forget_earlier()
            self.roller.changed()
            host.dropLayer("tray")
            self.view.refresh()
            host.returnToTrayOpener()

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
