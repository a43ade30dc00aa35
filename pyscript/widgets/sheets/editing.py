"""What the builder and the sheet share: one saved character, its editable fields and its buttons."""

from __future__ import annotations

from dicewright.errors import DiceError, InputError
from dicewright.language import _
from widgets.core.dom import bind
from widgets.editor.actions import ActionCard, ActionQuestion
from widgets.editor.rules import rule_button
from widgets.editor.screen import SaveEditor
from widgets.editor.sections import Sections, tap_buttons
from widgets.saves import store
from widgets.sheets.fields import Fields

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.characters.character import Character
    from dicewright.characters.sheet import Button, Row, Section
    from dicewright.data.gamedata import GameData
    from dicewright.dice.results import Offer, Result
    from dicewright.dice.sources import Source
    from dicewright.procedures.procedure import Procedure
    from widgets.core.dom import Child
    from widgets.core.screen import Navigator
    from widgets.roller.question import Question
    from widgets.saves.stored_save import StoredSave


class CharacterQuestion(ActionQuestion):
    save: StoredSave[Character]

    def act(self, source: Source) -> Result:
        self.after = self.save.draft()
        return self.after.act(self.procedure.id, self.fields.values, source)

    def keep(self, result: Result) -> None:
        self.save.commit(self.after, self.title)

    def logged(self) -> tuple[str, str]:
        label, route = super().logged()
        return f"{self.save.current.name} · {label}", route


class CharacterEditor(SaveEditor):
    save: StoredSave[Character]

    def __init__(self, app: Navigator, game: GameData, id: str) -> None:
        super().__init__(app, game, store.character_save(game, id))
        if self.save.subject is None and not self.save.problem:
            raise InputError(_("That character is not on this device. To send one, use Share on its sheet."))
        app.places[game.id, "characters"] = store.route_of(self.save)
        self.sections = Sections(game, self)
        self.fields = Fields(self.save, self.edited)
        self.last_named: dict[str, dict[str, str]] = {}
        """By action, the opponent or difficulty that it was last rolled against."""
        self._actions: dict[str, Procedure] = {}

    @property
    def character(self) -> Character:
        return self.save.current

    def prepare(self) -> None:
        self._actions = {}

    def say(self, text: str) -> None:
        super().say(text)
        self.fields.stop_typing()

    def edited(self) -> None:
        """A message such as "Undone" is out of date after an edit, but a roll's result is not."""
        if not self.report.result:
            self.report.show_text("")

    def action(self, id: str) -> Procedure:
        self.prepare_if_changed()
        self._actions = self._actions or {action.id: action for action in self.character.actions()}
        return self._actions.get(id) or self.character.action(id)

    def question(self, button: Button, row: Row | None) -> CharacterQuestion:
        action = self.action(button.action)
        title = action.title
        if row:
            title = row.label if button.label == _("Roll") else f"{row.label}: {button.label}"
        return CharacterQuestion(self.save, action, title, fixed=button.values, values=self.last_named.get(action.id))

    def offered_question(self, offer: Offer) -> Question:
        """An offer names either one of the game's procedures or, with no game before it, the character's own action."""
        if "." in offer.procedure:
            return super().offered_question(offer)
        return CharacterQuestion(self.save, self.action(offer.procedure), offer.label, values=offer.inputs, guess=False)

    def show(self, question: Question, result: Result) -> None:
        if isinstance(question, ActionQuestion) and question.procedure.has_odds:
            fields = question.fields
            named = [each.name for each in fields.shown() if each.kinds and not each.advanced]
            self.last_named[question.procedure.id] = {name: fields.values[name] for name in named}
        super().show(question, result)

    def tap(self, row: Row) -> None:
        choices = [(button.label, bind(self.question, button, row)) for button in tap_buttons(row)]
        entry = self.game.find(row.entry) if row.entry else None
        note = entry["summary"] if entry else ""
        try:
            self.open(ActionCard(row.label, choices, self.show, note, bind(rule_button, self.game, row.entry)))
        except DiceError as error:
            self.say(error.message)

    def press(self, button: Button, row: Row | None = None) -> None:
        try:
            question = self.question(button, row)
        except DiceError as error:
            self.say(error.message)
            return
        if button.asks or question.procedure.has_odds:
            self.ask(question)
        else:
            self.do(question)

    def field(self, row: Row, section: Section) -> Child:
        return self.fields.draw(row, section, self.sections.buttons(row.buttons, row))
