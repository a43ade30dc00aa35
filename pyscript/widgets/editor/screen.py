"""A screen that edits one save: the latest result, undo, and warnings about the storage."""

from __future__ import annotations

from dicewright.errors import DiceError
from dicewright.language import _
from widgets.core import storage
from widgets.core.browser import host, notify
from widgets.core.dom import bind, h, icon
from widgets.core.screen import Screen
from widgets.editor.actions import PANEL_ROLLER, ActionCard
from widgets.editor.panel import PANEL
from widgets.editor.report import report_of
from widgets.editor.rules import look_up_button
from widgets.roller.games import procedure_question
from widgets.roller.result import option_notes
from widgets.saves import files, store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from dicewright.data.gamedata import GameData
    from dicewright.dice.results import Offer, Result
    from widgets.core.dom import Child, Node
    from widgets.core.screen import Navigator
    from widgets.editor.panel import Card
    from widgets.editor.report import Repeat
    from widgets.roller.question import Question
    from widgets.saves.stored_save import AnySave

CHANGED_ELSEWHERE = _("Changed in another tab. This is the latest.")
_UNDO_ICON = icon("M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3")


class SaveEditor(Screen):
    def __init__(self, app: Navigator, game: GameData, save: AnySave) -> None:
        self.app = app
        self.game = game
        self.save = save
        self.report = report_of(save)
        self.followed: tuple[Question, Offer] | None = None
        """The owed roll that was last opened."""
        self._prepared: object = None

    def prepare(self) -> None:
        """Work out what is drawn. It is called once for each state of the save."""

    def content(self) -> Child:
        """The scrolling part of the screen."""
        raise NotImplementedError

    def bar(self) -> Child:
        """The rest of the bottom bar, after the Undo button."""

    def above_bar(self) -> Child:
        """What goes between the rolls that are owed and the bottom bar."""

    def side_column(self) -> Child:
        """What a wide screen shows above the latest result."""

    def heading(self, question: Question, result: Result) -> str:
        """The line above a result."""
        return question.title

    def calls_for(self, question: Question, result: Result) -> list[Offer]:
        """The rolls that are owed after this one."""
        return result.next

    def offered_question(self, offer: Offer) -> Question:
        return procedure_question(self.game, offer.procedure, offer.inputs, guess=False)

    def repeat_of(self, question: Question) -> Repeat | None:
        """What opens a roll again, if the screen offers that."""
        return None

    def again_button(self) -> Child:
        """A button to stand after the rolls that are owed."""

    def unreadable(self) -> Child:
        return files.unreadable_view(self.save.name, self.save.problem)

    def header_button(self) -> Child:
        return look_up_button(self.game)

    def storage_changed(self, name: str) -> None:
        if self.save.sync():
            PANEL.close()
            self.say("" if self.save.removed else CHANGED_ELSEWHERE)
        elif storage.is_setting(name):
            store.save_named(self.game, self.save.name)
            if PANEL.card:
                PANEL.card.settings_changed()
                PANEL.view.refresh()

    def shown(self) -> None:
        host.returnToPlace()

    def leave(self) -> None:
        PANEL.close()
        host.closeRules()

    def open(self, card: Card) -> None:
        PANEL.open(card, self.game.id)

    def ask(self, question: Question) -> None:
        self.open(ActionCard(question.title, [("", lambda: question)], self.show))

    def do(self, question: Question) -> None:
        """Do an action that needs no asking, unless its dice are to be real ones."""
        PANEL_ROLLER.done = self.show
        PANEL_ROLLER.ask(question)
        if PANEL_ROLLER.by_hand:
            self.ask(question)
            return
        PANEL_ROLLER.roll()
        if PANEL_ROLLER.error:
            self.finish(PANEL_ROLLER.error.message)

    def show(self, question: Question, result: Result) -> None:
        """Show a result that stands. Each roll that is owed stays until it is made."""
        made = self.followed[1] if self.followed and self.followed[0] is question else None
        self.save.set_owed(self.calls_for(question, result) + [offer for offer in self.save.owed if offer is not made])
        self.say("")
        notes = option_notes(result, question.game)
        self.report.show_result(result, self.heading(question, result), notes, self.repeat_of(question))
        self.close_panel()

    def follow(self, offer: Offer) -> None:
        try:
            question = self.offered_question(offer)
        except DiceError as error:
            notify(error.message)
            return
        self.followed = (question, offer)
        self.ask(question)

    def finish(self, text: str = "") -> None:
        """Say what was done, and put the panel away."""
        self.say(text)
        self.close_panel()

    def close_panel(self) -> None:
        """A tap in the panel redraws only the panel, so this redraws the screen under it."""
        if PANEL.card:
            PANEL.close()
            self.app.refresh()

    def say(self, text: str) -> None:
        self.report.show_text(text)

    def can_dismiss(self) -> bool:
        return self.report.view is not None or bool(self.save.owed)

    def dismiss(self) -> None:
        self.say("")
        self.save.set_owed([])

    def undo(self) -> None:
        self._step(self.save.undo, lambda label: _("Undone: {label}").format(label=label))

    def redo(self) -> None:
        self._step(self.save.redo, lambda label: _("Redone: {label}").format(label=label))

    def _step(self, take: Callable[[], str], message: Callable[[str], str]) -> None:
        try:
            label = take()
        except DiceError as error:
            self.say(error.message)
        else:
            self.say(message(label) if label else CHANGED_ELSEWHERE)

    def storage_warning(self) -> Child:
        save = self.save
        if save.unsaved:
            text = [files.NO_ROOM, " ", _("The last save is intact.") if save.stored_text else None]
            again = _("Try again")
        elif save.removed:
            text = [_("Not saved: this was removed elsewhere.")]
            again = _("Keep it")
        else:
            return None
        buttons = [h("button", _("Export"), click=bind(files.export, save)), h("button", again, click=save.write_again)]
        return h("div.alert", h("p", text), h("div.chips", buttons), role="alert", key="unsaved")

    def report_view(self) -> Node:
        report = self.report
        parts = [h("div.outcome", report.view, role="status", tabindex=0 if report.result else None)]
        if report.view and not report.result and self.save.redos:
            parts.append(h("button.chip", _("Redo"), click=self.redo, aria_keyshortcuts="Y"))
        if self.can_dismiss():
            parts.append(h("button.close", "×", click=self.dismiss, aria_label=_("Hide the result")))
        return h("div.report", parts, key="report")

    def dock(self) -> Node:
        undo = h(
            "button.undo", _UNDO_ICON, _("Undo"), click=self.undo, disabled=not self.save.undos, aria_keyshortcuts="Z"
        )
        bar = h("div.bar", undo, self.bar(), key="bar")
        owed = [h("button.chip.next", offer.label, click=bind(self.follow, offer)) for offer in self.save.owed]
        offers = h("div.offers", owed, self.again_button(), key="offers")
        parts = [self.side_column(), self.storage_warning(), self.report_view(), offers, self.above_bar(), bar]
        return h("div.dock.editor.night", parts, key="dock")

    def prepare_if_changed(self) -> None:
        if self._prepared is not self.save.subject:
            self._prepared = self.save.subject
            self.prepare()

    def draw(self) -> Child:
        if self.save.subject is None:
            return h("div.scroll", h("h1.rw-unseen", _("Not opened")), self.unreadable(), key="unreadable")
        self.prepare_if_changed()
        return [self.content(), self.dock()]
