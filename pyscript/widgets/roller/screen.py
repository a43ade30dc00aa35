"""A roller as a screen of the app."""

from __future__ import annotations

from dicewright.language import _
from widgets.core import history
from widgets.core.browser import host, load
from widgets.core.dom import bind, h
from widgets.core.screen import Screen
from widgets.roller.question import DiceQuestion
from widgets.roller.roller import EXTRAS, Roller

TYPE_CHECKING = False
if TYPE_CHECKING:
    from widgets.core.dom import Child
    from widgets.core.screen import Navigator
    from widgets.roller.question import Question

EXAMPLES = ("3d6+7 vs 14", "8d6>=5", "4d6kh3", "2d6!", "6x 3d6")


class RollScreen(Screen):
    """A roller, with the favorites of its tab."""

    def __init__(self, app: Navigator, question: Question) -> None:
        self.app = app
        self.roller = Roller(question, app.view, self.moved)
        self.is_open = True

    def start(self, roll: bool) -> None:
        """Roll if asked to. A first roll does not wait for the odds, nor for the code that keeps results."""
        self.app.places[self.app.game, ""] = self.roller.question.route()
        if host.loaded(EXTRAS):
            self.complete(restore=not roll)
        else:
            host.later(50, lambda: load([EXTRAS], lambda: self.complete_late(restore=not roll)))
        if roll:
            self.roller.roll_unless_by_hand()

    def complete(self, restore: bool) -> None:
        from widgets.roller import kept_rolls

        self.roller.load_extras()
        if restore and not self.roller.count:
            kept_rolls.restore(self.app.game, self.roller, host.route())
        kept_rolls.watch(self.app.game, self.roller)

    def complete_late(self, restore: bool) -> None:
        if self.is_open:
            self.complete(restore)
            if self.roller.result:
                # Dice that were typed while Python loaded are not in the address yet.
                self.moved()
            self.app.refresh()

    def moved(self) -> None:
        """Keep the address in step with the form, so that a reload or a return to its tab finds it as it was."""
        route = self.roller.question.route()
        self.app.places[self.app.game, ""] = route
        self.app.replace(route)

    def leave(self) -> None:
        self.is_open = False
        if self.roller.extras:
            from widgets.roller import kept_rolls

            kept_rolls.keep_and_stop_watching()
        self.roller.forget_earlier()

    def storage_changed(self, name: str) -> None:
        self.roller.settings_changed(name)

    def favorites(self) -> Child:
        return [
            h("button.chip.star", h("span", label), click=bind(self.app.go, route, True), key=route)
            for label, route in history.FAVORITES.read()
            if route.replace("?", "/").split("/")[0] == (self.app.game or "dice")
        ]

    def heading(self) -> Child:
        return [h("h1.rw-unseen", _("Roller")), h("div.chips.strip", self.favorites(), key="strip")]

    def examples_view(self) -> Child:
        question = self.roller.question
        if not isinstance(question, DiceQuestion) or question.text:
            return None
        examples = [h("button.chip", text, click=bind(question.write, self.roller.changed, text)) for text in EXAMPLES]
        return [h("div.quiet", _("Tap the keys, type, or try one of these:")), h("div.chips", examples)]

    def draw(self) -> Child:
        scroll = h(
            "div.scroll", self.heading(), self.roller.controls(self.app.first_frame), self.examples_view(), key="scroll"
        )
        return h("form", scroll, self.roller.dock("div.dock.night"), key="roller", submit=self.roller.submit)
