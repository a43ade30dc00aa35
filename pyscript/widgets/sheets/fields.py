"""The rows of a sheet or a builder that can be edited in place."""

from __future__ import annotations

from dicewright.errors import DiceError
from dicewright.language import _
from dicewright.procedures.form_state import as_text
from dicewright.procedures.inputs import LONGEST_TEXT
from widgets.core import controls, storage
from widgets.core.dom import bind, h
from widgets.editor.tracks import box_buttons, style_of, track_picture
from widgets.roller.form import Form
from widgets.saves.stored_save import TYPED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.characters.character import Character
    from dicewright.characters.sheet import Row, Section
    from dicewright.procedures.inputs import Input
    from widgets.core.dom import Action, Child, Edit, Node
    from widgets.saves.stored_save import StoredSave


class Fields:
    """Each edit is saved at once, and then `edited` is called. What the rules refuse is shown as it was typed."""

    def __init__(self, save: StoredSave[Character], edited: Action) -> None:
        self.save = save
        self.edited = edited
        self.stop_typing()
        self._refused_texts = {row[0]: (row[1], row[2]) for row in storage.read_rows(TYPED + save.name, 3)}
        """By field, text that does not fit and why. It stays on screen, through reloads, until it is mended."""
        self._forms: dict[str, Form] = {}

    def stop_typing(self) -> None:
        self.typing_in = ""
        self._typed = ("", "")

    def edit(self, field: Input, text: str) -> None:
        refusal = ""
        try:
            self.save.change(field.label, lambda character: character.edit(field.name, text), continues=True)
        except DiceError as error:
            refusal = _refusal(field, text, error)
        self.typing_in = field.name
        self._typed = (text, refusal)
        if field.type == "text" and (refusal or field.name in self._refused_texts):
            self._keep_refused(field.name, text, refusal)
        self.edited()

    def _keep_refused(self, name: str, text: str, refusal: str) -> None:
        if refusal:
            self._refused_texts[name] = (text, refusal)
        else:
            del self._refused_texts[name]
        rows = [[name, kept[0], kept[1]] for name, kept in self._refused_texts.items()]
        if rows:
            storage.write(TYPED + self.save.name, storage.rows_text(rows))
        else:
            storage.remove(TYPED + self.save.name)

    def draw(self, row: Row, section: Section, buttons: Child) -> Child:
        field = row.edit
        if field is None:
            return None
        text, refusal = self._refused_texts.get(field.name, (as_text(field.default), ""))
        if self.typing_in == field.name:
            text, refusal = self._typed
        edit = bind(self.edit, field)
        note = h("div.quiet", row.note) if row.note else None
        control: Child
        if field.type == "int" and not field.many:
            control = _number(row, field, text, edit)
        elif field.type != "text":
            control = [self._picker(field), note]
        elif section.lines:
            control = h("textarea", value=text, input=edit, rows=section.lines + 1, aria_label=field.label)
        else:
            control = [controls.text_field(field.label, text, edit), note]
        warning = None
        if refusal or row.warning:
            warning = h("div.error", refusal or row.warning, role="alert" if refusal else None)
        return h("div.editable", control, warning, buttons, key=field.name)

    def _picker(self, field: Input) -> Node:
        form = self._forms.get(field.name)
        if form is None or form.values[field.name] != as_text(field.default):
            form = self._forms[field.name] = Form([field], self.save.current.game)
        return form.draw(lambda: self.edit(field, self._forms[field.name].values[field.name]))


def _number(row: Row, field: Input, text: str, edit: Edit) -> Child:
    track = row.track
    notes = [row.note] + row.cells[1:]
    if track:
        notes.insert(0, _("{current} of {maximum}").format(current=track.current, maximum=track.maximum))
    label = controls.caption(row.label, " · ".join([note for note in notes if note]))
    if track and style_of(track) == "boxes":
        return h("div.field.stacked", label, box_buttons(track, edit))
    stepper = controls.stepper(row.label, text, edit, field.low, field.high, as_text(field.default))
    return h("div.field.number", label, stepper, track_picture(track) if track else None)


def _refusal(field: Input, text: str, error: DiceError) -> str:
    if field.type == "int":
        return _("Give {allowed}.").format(allowed=field.allowed())
    if field.type == "text" and len(text) > LONGEST_TEXT:
        return _("Not saved yet: this has {count} characters, and the limit is {most}.").format(
            count=f"{len(text):,}", most=f"{LONGEST_TEXT:,}"
        )
    return error.message
