"""What the builder and the sheet share: one saved character, its editable fields and its buttons."""

from __future__ import annotations

from dicewright.errors import DiceError, InputError
from dicewright.procedures.inputs import LONGEST_TEXT
from widgets.core import controls, storage
from widgets.core.dom import bind, h
from widgets.editor.actions import ActionCard, ActionQuestion
from widgets.editor.screen import SaveEditor
from widgets.roller.form import Form, as_text
from widgets.saves import store
from widgets.saves.stored_save import TYPED
from widgets.sheets.rows import Sections, Taps

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.characters.character import Character
    from dicewright.characters.sheet import Button, Row, Section
    from dicewright.data.gamedata import GameData
    from dicewright.dice.results import Result
    from dicewright.procedures.inputs import Input
    from dicewright.procedures.procedure import Procedure
    from widgets.core.screen import Navigator
    from widgets.core.dom import Child, Node
    from widgets.roller.question import Question


def back_link(game: GameData) -> Node:
    return h("a.back", "All characters", href=f"#{game.id}/characters")


def _refusal(field: Input, text: str, error: DiceError) -> str:
    if field.type == "int":
        return f"Give {field.allowed()}."
    if field.type == "text" and len(text) > LONGEST_TEXT:
        return f"Not saved yet: this has {len(text):,} characters, and the limit is {LONGEST_TEXT:,}."
    return error.message


class CharacterEditor(SaveEditor, Taps):
    def __init__(self, app: Navigator, game: GameData, id: str) -> None:
        super().__init__(app, game, store.character_save(game, id))
        if self.save.subject is None and not self.save.problem:
            raise InputError("That character is not on this device. To send one, use Share on its sheet.")
        app.places[game.id, "characters"] = store.route_of(self.save)
        self.sections = Sections(game, self)
        self.typed = ("", "", "")
        """The field being edited, its text as typed, and why that was refused, if it was."""
        self.refused_texts = {row[0]: row[1:] for row in storage.read_rows(TYPED + self.save.name, 3)}
        """By field, text that does not fit and why. It stays on screen until it is mended."""
        self.forms: dict[str, Form] = {}
        self.last_named: dict[str, dict[str, str]] = {}
        """By action, the opponent or difficulty that it was last rolled against."""
        self._actions: dict[str, Procedure] = {}

    @property
    def character(self) -> Character:
        character: Character = self.save.subject
        return character

    def prepare(self) -> None:
        self._actions = {}

    def say(self, text: str) -> None:
        super().say(text)
        self.typed = ("", "", "")

    def action(self, id: str) -> Procedure:
        self.prepare_if_changed()
        self._actions = self._actions or {action.id: action for action in self.character.actions()}
        return self._actions.get(id) or self.character.action(id)

    def on_tap(self, row: Row) -> list[Button]:
        return [button for button in row.buttons if button.on_tap]

    def question(self, button: Button, row: Row | None) -> ActionQuestion:
        action = self.action(button.action)
        title = action.title if row is None else row.label if button.label == "Roll" else f"{row.label}: {button.label}"
        return ActionQuestion(self.save, action, title, fixed=button.values, values=self.last_named.get(action.id))

    def show(self, question: Question, result: Result) -> None:
        if isinstance(question, ActionQuestion) and question.action.has_odds:
            named = [each.name for each in question.fields.inputs if each.kinds and not each.advanced]
            self.last_named[question.action.id] = {name: question.fields.values[name] for name in named}
        super().show(question, result)

    def tap(self, row: Row) -> None:
        choices = [(button.label, bind(self.question, button, row)) for button in self.on_tap(row)]
        entry = self.game.find(row.entry) if row.entry else None
        self.open(ActionCard(row.label, choices, self.show, entry["summary"] or "" if entry else ""))

    def press(self, button: Button, row: Row | None = None) -> None:
        question = self.question(button, row)
        (self.ask if button.asks or question.action.has_odds else self.do)(question)

    def edit(self, field: Input, text: str) -> None:
        self.say("")
        refusal = ""
        try:
            self.save.change(field.label, lambda character: character.edit(field.name, text), continues=True)
        except DiceError as error:
            refusal = _refusal(field, text, error)
        self.typed = (field.name, text, refusal)
        if field.type == "text":
            self.keep_refused(field, text, refusal)

    def keep_refused(self, field: Input, text: str, refusal: str) -> None:
        self.refused_texts.pop(field.name, None)
        if refusal:
            self.refused_texts[field.name] = [text, refusal]
        rows = [[name] + kept for name, kept in self.refused_texts.items()]
        if rows:
            storage.write(TYPED + self.save.name, storage.rows_text(rows))
        else:
            storage.remove(TYPED + self.save.name)

    def field(self, row: Row, section: Section) -> Child:
        field = row.edit
        assert field
        name, typed, refusal = self.typed
        if field.name in self.refused_texts:
            name = field.name
            typed, refusal = self.refused_texts[name]
        text, edit = typed if name == field.name else as_text(field.default), bind(self.edit, field)
        if field.type == "int":
            label = controls.caption(row.label, " · ".join([each for each in [row.note] + row.cells[1:] if each]))
            start = as_text(field.default)
            control = h("div.field", label, controls.stepper(row.label, text, edit, field.low, field.high, start))
        elif field.type != "text":
            control = self.picker(field)
        elif section.lines:
            control = h("textarea", value=text, input=edit, rows=section.lines + 1, aria_label=field.label)
        else:
            control = controls.text_field(field.label, text, edit)
        warning = refusal if name == field.name and refusal else row.warning
        error = h("div.error", warning, role="alert" if warning == refusal else None) if warning else None
        return h("div.editable", control, error, self.sections.buttons(row.buttons, row), key=field.name)

    def picker(self, field: Input) -> Node:
        form = self.forms.get(field.name)
        if form is None or form.values[field.name] != as_text(field.default):
            form = self.forms[field.name] = Form([field], self.game)
        return form.draw(lambda: self.edit(field, self.forms[field.name].values[field.name]))
