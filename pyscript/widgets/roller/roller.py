"""Rolls one question at a time. The app, the tray and a chapter's widgets each lay out the same pieces."""

from __future__ import annotations

from dicewright.dice.sources import SECURE
from dicewright.errors import DiceError, NotationError
from dicewright.language import _
from widgets.core import history, storage
from widgets.core.browser import focus, host, load
from widgets.core.dom import bind, h
from widgets.roller.question import DiceQuestion
from widgets.roller.result import faces_text, option_notes, result_view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from dicewright.dice.results import Offer, Result
    from dicewright.dice.sources import Source
    from widgets.core.dom import Action, Child, Node, View
    from widgets.roller.extras import Extras
    from widgets.roller.question import Question

EXTRAS = "widgets.roller.extras"


class ShownRoll:
    """A question with its result, if it has one. `followed` is the offer that led on from it to the next."""

    def __init__(
        self, question: Question, result: Result | None, option_notes: list[str], followed: Offer | None
    ) -> None:
        self.question = question
        self.result = result
        self.option_notes = option_notes
        self.followed = followed


class Roller:
    """It is drawn in `view`. `moved` is called when the question or its inputs change, and `rolled` after a roll."""

    def __init__(self, question: Question, view: View, moved: Action | None = None) -> None:
        self.question = question
        self.view = view
        self.moved = moved
        self.rolled: Callable[[Question], object] | None = None
        self.result: Result | None = None
        self.error: DiceError | None = None
        self.option_notes: list[str] = []
        self.earlier: list[ShownRoll] = []
        self.count = 0
        self.extras: Extras | None = None

    def load_extras(self) -> None:
        """Odds, real dice and links are not needed for a first roll, so they arrive after it."""
        from widgets.roller.extras import Extras

        self.extras = self.extras or Extras(self)

    def ask(self, question: Question) -> None:
        self.forget_earlier()
        self._turn_to(question)

    def _turn_to(self, question: Question) -> None:
        self.question = question
        self.changed()
        host.toTop(self.view.selector)

    def changed(self) -> None:
        self.result = None
        self.error = None
        if self.extras:
            self.extras.forget()
        if self.moved:
            self.moved()

    def settings_changed(self, name: str) -> bool:
        """Whether a change in storage bears on the form or the odds, which then follow it."""
        bears = storage.is_setting(name)
        if bears and self.extras:
            self.extras.forget()
        return bears

    def submit(self) -> None:
        if self.extras and self.by_hand:
            self.extras.real_dice.submit()
        else:
            self.roll_unless_by_hand()

    @property
    def by_hand(self) -> bool:
        """Whether the faces of real dice are to be asked for."""
        return self.question.uses_dice and self.question.can_roll and storage.REAL_DICE.on

    def roll_unless_by_hand(self) -> None:
        if self.question.can_roll and not self.by_hand:
            self.roll()

    def roll_anew(self) -> None:
        """Roll, or else forget any faces given so far and ask for new ones."""
        if self.extras:
            self.extras.real_dice.clear()
        self.roll_unless_by_hand()

    def roll(self, source: Source = SECURE) -> None:
        try:
            result = self.question.roll(source)
            source.finish()
        except DiceError as error:
            self.refuse(error)
        except ImportError:
            if self.extras:
                raise
            load([EXTRAS], self._roll_with_whole_engine)
        else:
            self.show(result, by_hand=source is not SECURE)

    def _roll_with_whole_engine(self) -> None:
        self.load_extras()
        self.roll()
        self.view.refresh()

    def refuse(self, error: DiceError) -> None:
        self.result = None
        self.error = error
        self.count += 1

    def show(self, result: Result, by_hand: bool = False) -> None:
        self.result = result
        self.error = None
        self.count += 1
        self.option_notes = option_notes(result, self.question.game)
        self.question.keep(result)
        if self.rolled:
            self.rolled(self.question)
        for step in self.earlier:
            if step.result:
                step.result.next = [offer for offer in step.result.next if offer is not self.earlier[-1].followed]
        if self.question.uses_dice:
            label, route = self.question.logged()
            faces = faces_text(result)
            if by_hand:
                faces = _("Real dice: {faces}").format(faces=faces)
            history.record(label, result.verdict, faces, route)

    def owed(self) -> list[Offer]:
        """The rolls that this result offers, and those that the ones before it still do."""
        offers = list(self.result.next) if self.result else []
        for step in self.earlier:
            if step.result:
                offers += [offer for offer in step.result.next if offer is not self.earlier[-1].followed]
        return offers

    def follow(self, offer: Offer) -> None:
        from widgets.roller.games import procedure_question

        assert self.question.game
        question = procedure_question(self.question.game, offer.procedure, offer.inputs, guess=False)
        self._add_earlier(ShownRoll(self.question, self.result, self.option_notes, offer))
        self._turn_to(question)
        self.focus_button()

    def go_back(self) -> None:
        if self.earlier:
            host.dropLayer(self._layer())
            self._return_to(self.earlier.pop())
            self.focus_button()

    def resume(self, earlier: list[ShownRoll], present: ShownRoll) -> None:
        """Show again what an earlier roller showed. Nothing is rolled or logged."""
        for roll in earlier:
            self._add_earlier(roll)
        self._return_to(present)

    def _add_earlier(self, roll: ShownRoll) -> None:
        self.earlier.append(roll)
        host.addLayer(self._layer(), self._back_from_outside)

    def _return_to(self, roll: ShownRoll) -> None:
        self._turn_to(roll.question)
        self.result = roll.result
        self.option_notes = roll.option_notes

    def forget_earlier(self) -> None:
        while self.earlier:
            host.dropLayer(self._layer())
            self.earlier.pop()

    def _layer(self) -> str:
        """The browser's Back returns from a follow-up roll to the one before."""
        return f"{self.view.selector} {len(self.earlier)}"

    def _back_from_outside(self) -> None:
        self.go_back()
        self.view.refresh()

    def focus_button(self) -> None:
        """For when the button that was pressed is about to go."""
        focus(self.view.selector + " [type=submit]")

    def announce(self) -> None:
        """For when the roller has only just appeared, since a new live region is not read out."""
        if self.result:
            host.announce(self.result.verdict)
        else:
            host.announce(self.error.message if self.error else "")

    def rewrite(self, text: str) -> None:
        if isinstance(self.question, DiceQuestion):
            self.question.write(self.changed, text)
            self.submit()
            self.focus_button()

    def controls(self, only_the_box: bool = False) -> Child:
        """The form, the tools and the chart."""
        if only_the_box and isinstance(self.question, DiceQuestion):
            return self.question.field(self.changed)
        return [self.question.form(self.changed), self.extras.draw() if self.extras else None]

    def dock(self, tag: str = "div.dock") -> Node:
        """The result, what may follow it, and the chance beside the Roll button."""
        question = self.question
        extras = self.extras
        real_dice = extras.real_dice if extras and self.by_hand else None
        verb = _("Roll") if question.uses_dice else _("Work it out")
        if real_dice:
            verb = _("Use faces")
        button = None
        if question.can_roll:
            button = h("button.primary", verb, key="roll", type="submit", aria_keyshortcuts="R")
        return h(
            tag,
            h("div.outcome", self.outcome(), key="result", role="status", tabindex=0 if self.result else None),
            h("div.offers", self.offers(), key="offers"),
            real_dice.draw() if real_dice else None,
            h("div.bar", h("div.chance", extras.chance() if extras else None, key="chance"), button, key="bar"),
            key="dock",
        )

    def outcome(self) -> Child:
        if self.error:
            return h("div.error", self.error.message, key=self.count)
        if not self.result:
            return None
        card = self.question.card(self.result, self.roll_anew)
        if card:
            return h("div.result", card, key="card")
        remark = self.extras.remark(self.result) if self.extras else ""
        reworded = self.result.title not in ("", self.question.title)
        return h("div.result", result_view(self.result, self.option_notes, remark, reworded), key=self.count)

    def offers(self) -> Child:
        rewrites = self.error.rewrites if isinstance(self.error, NotationError) else ()
        buttons = [h("button.chip", text, click=bind(self.rewrite, text)) for text in rewrites]
        buttons += [h("button.chip.next", offer.label, click=bind(self.follow, offer)) for offer in self.owed()]
        if self.earlier:
            back = _("Back to {title}").format(title=self.earlier[-1].question.title)
            buttons.append(h("button.chip", back, click=self.go_back))
        return buttons
