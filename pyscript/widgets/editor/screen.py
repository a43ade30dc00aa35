"""What the sheet, the builder and the tracker share: a save, the latest result, undo, and news of the storage."""

from __future__ import annotations

from dicewright.errors import DiceError
from widgets.core.screen import Screen
from widgets.core.browser import host, notify
from widgets.core.dom import bind, h, icon
from widgets.editor.actions import PANEL_ROLLER, ActionCard
from widgets.editor.panel import PANEL
from widgets.roller.result import option_notes, result_view
from widgets.saves import files, store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from dicewright.characters.sheet import Track
    from dicewright.data.gamedata import GameData
    from dicewright.dice.results import Result
    from widgets.core.screen import Navigator
    from widgets.core.dom import Child, Node
    from widgets.editor.panel import Card
    from widgets.roller.question import Question
    from widgets.saves.stored_save import StoredSave, Subject

CHANGED_ELSEWHERE = "Changed in another tab. This is the latest."
MOST_GAUGES = 300
_gauges: dict[str, Node] = {}
_UNDO_ICON = icon("M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3")


def bar_view(current: int, maximum: int) -> Node:
    share = 100 * max(0, min(current, maximum)) // max(maximum, 1)
    return h("span.track.low" if 3 * current <= maximum else "span.track", h("span", style=f"width:{share}%"))


def track_view(track: Track) -> Node:
    """A fight shows dozens of these and a tap changes few, so they are remembered."""
    key = f"{track.label} {track.current}/{track.maximum}"
    if key not in _gauges:
        if len(_gauges) >= MOST_GAUGES:
            _gauges.clear()
        amount = h("b", str(track.current).replace("-", "−"), h("span.quiet", f"/{track.maximum} "))
        _gauges[key] = h("span.gauge", h("span", track.label, " "), amount, bar_view(track.current, track.maximum))
    return _gauges[key]


class SaveEditor(Screen):
    def __init__(self, app: Navigator, game: GameData, save: StoredSave) -> None:
        self.app, self.game, self.save = app, game, save
        self.latest: tuple[Question, Result] | None = None
        self.option_notes: Child = None
        self.said = ""
        self.count = 0
        self._prepared: Subject = None

    def prepare(self) -> None:
        """Work out what is drawn. It is called once for each state of the save."""

    def content(self) -> Child:
        raise NotImplementedError

    def bar(self) -> Child:
        """What stands beside Undo."""

    def above_bar(self) -> Child:
        """What stands just above the bar."""

    def heading(self, question: Question, result: Result) -> str:
        return question.title

    def unreadable(self) -> Child:
        return files.unreadable_view(self.save.name, self.save.problem)

    def storage_changed(self, name: str) -> None:
        if self.save.sync():
            PANEL.close()
            self.say("" if self.save.removed else CHANGED_ELSEWHERE)
        elif PANEL_ROLLER.settings_changed(name):
            store.save_named(self.game, self.save.name)
            PANEL.view.refresh()

    def shown(self) -> None:
        host.returnToPlace()

    def leave(self) -> None:
        PANEL.close()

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
            self.report(PANEL_ROLLER.error.message)

    def change(self, label: str, apply: Callable[[Subject], object], *, continues: bool = False) -> bool:
        try:
            self.save.change(label, apply, continues=continues)
        except DiceError as error:
            notify(error.message)
            return False
        return True

    def show(self, question: Question, result: Result) -> None:
        self.option_notes = option_notes(result, self.game)
        self.report("", (question, result))

    def report(self, text: str, latest: tuple[Question, Result] | None = None) -> None:
        """Tell what was done. If that was in the panel, put it away and redraw what lies under it."""
        self.say(text)
        self.latest = latest
        if PANEL.card:
            PANEL.close()
            self.app.refresh()

    def say(self, text: str) -> None:
        self.latest, self.said = None, text
        self.count += 1

    def has_news(self) -> bool:
        return bool(self.latest or self.said)

    def dismiss(self) -> None:
        self.say("")

    def undo(self) -> None:
        self._step(self.save.undo, "Undone")

    def redo(self) -> None:
        self._step(self.save.redo, "Redone")

    def _step(self, take: Callable[[], str], done: str) -> None:
        try:
            label = take()
        except DiceError as error:
            self.say(error.message)
        else:
            self.say(f"{done}: {label}" if label else CHANGED_ELSEWHERE)

    def warning(self) -> Child:
        save = self.save
        if not (save.unsaved or save.removed):
            return None
        export = h("button", "Export", click=bind(files.export, save))
        again = h("button", "Try again" if save.unsaved else "Keep it", click=save.write_again)
        intact = " The last save is intact." if save.stored_text else ""
        text = files.NO_ROOM + intact if save.unsaved else "Not saved: this was removed elsewhere."
        return h("div.alert", h("p", text), h("div.chips", export, again), role="alert", key="unsaved")

    def outcome(self) -> Child:
        if self.latest:
            question, result = self.latest
            told = [h("div.quiet.asked", self.heading(question, result), " "), result_view(result), self.option_notes]
            return h("div.result.eventful" if len(result.groups) > 2 else "div.result", told, key=self.count)
        return h("div.said", self.said, key=self.count) if self.said else None

    def dock(self) -> Node:
        shown = self.has_news()
        redo = h("button.chip", "Redo", click=self.redo) if self.said and self.save.redos else None
        undo = h("button.undo", _UNDO_ICON, "Undo", click=self.undo, disabled=not self.save.undos)
        return h(
            "div.dock.editor",
            self.warning(),
            h(
                "div.told",
                h("div.outcome", self.outcome(), role="status", tabindex=0 if self.latest else None),
                redo,
                h("button.close", "×", click=self.dismiss, aria_label="Hide the result") if shown else None,
                key="told",
            ),
            self.above_bar(),
            h("div.bar", undo, self.bar(), key="bar"),
            key="dock",
        )

    def prepare_if_changed(self) -> None:
        if self._prepared is not self.save.subject:
            self._prepared = self.save.subject
            self.prepare()

    def draw(self) -> Child:
        if self.save.subject is None:
            return h("div.scroll", h("h1.rw-unseen", "Not opened"), self.unreadable(), key="unreadable")
        self.prepare_if_changed()
        return [self.content(), self.dock()]
