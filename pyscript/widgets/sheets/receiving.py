"""What a fight cost and earned, as it arrives by the GM's link. It is shown first, and applied once."""

from __future__ import annotations

from dicewright.characters.saves import LONGEST_SAVE
from dicewright.errors import DiceError
from dicewright.language import _
from widgets.core import controls
from widgets.core.browser import host
from widgets.core.dom import h
from widgets.core.screen import Screen
from widgets.editor.report import report_of
from widgets.saves import store
from widgets.saves.handout import Handout, totals_question
from widgets.sheets.heading import back_link, refusal_view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.characters.character import Character
    from dicewright.data.gamedata import GameData
    from widgets.core.dom import Child
    from widgets.core.screen import Navigator
    from widgets.saves.stored_save import StoredSave


class ReceivingScreen(Screen):
    def __init__(self, app: Navigator, game: GameData, packed: str) -> None:
        self.app = app
        self.game = game
        self.handout: Handout | None = None
        self.refusal = ""
        self.chosen = ""
        """The id of the sheet to change."""
        self.kept_track: bool | None = None
        """Whether the player has recorded this fight on the sheet too, once they have said."""
        host.unpack(packed, LONGEST_SAVE, self.unpacked)

    def unpacked(self, text: str, fault: str) -> None:
        self.refusal = fault
        if not fault:
            try:
                self.handout = Handout.read(self.game, text)
            except DiceError as error:
                self.refusal = error.message
            else:
                found = store.find_character(self.game, self.handout.sheet, self.handout.name)
                self.chosen = store.id_of(found) if found else ""
        self.app.refresh()

    def choose(self, id: str) -> None:
        self.chosen = id
        self.kept_track = None

    def answer(self, kept_track: bool) -> None:
        self.kept_track = kept_track

    def apply(self, handout: Handout, save: StoredSave[Character]) -> None:
        try:
            handout.give_to(save, as_totals=bool(self.kept_track))
        except DiceError as error:
            self.refusal = error.message
            return
        report_of(save).show_text(_("The fight's changes are on your sheet."))
        self.app.replace(store.route_of(save))
        self.app.open(store.route_of(save))

    def sheet_picker(self, sheets: list[StoredSave[Character]]) -> Child:
        choices = [("", _("Choose"))] + [(store.id_of(save), save.current.name) for save in sheets]
        name = dict(choices).get(self.chosen, _("Choose"))
        return controls.list_field(_("Sheet"), name, self.chosen, controls.options(choices), self.choose)

    def question(self) -> Child:
        asked = _("Your sheet has changed since the GM got it. Did you record this fight on it too?")
        return totals_question(asked, self.kept_track, self.answer)

    def offer(self, handout: Handout, save: StoredSave[Character]) -> tuple[Child, Child]:
        """What would change on a sheet, and the button to go on with."""
        to_sheet = h("a.button.primary.whole", _("Open the sheet"), href="#" + store.route_of(save))
        if not handout.is_new_to(save.current):
            already = _("{name} already has these changes.").format(name=save.current.name)
            return h("div.alert.good", h("p", already)), to_sheet
        try:
            question = self.question() if handout.may_count_twice(save.draft()) else None
            lines = handout.apply(save.draft(), as_totals=bool(self.kept_track))
        except DiceError as error:
            return h("div.alert", h("p", error.message), role="alert"), to_sheet
        if question and self.kept_track is None:
            return question, None
        button = h("button.primary.whole", _("Apply the changes"), click=lambda: self.apply(handout, save))
        return [question, h("ul.changes", [h("li", line) for line in lines or [_("Nothing new")]])], button

    def draw(self) -> Child:
        back = back_link(self.game)
        handout = self.handout
        if self.refusal:
            return refusal_view(self.game, _("These changes cannot be opened"), self.refusal)
        if handout is None:
            return super().draw()
        top = [back, h("h1", _("After the fight: {name}").format(name=handout.name))]
        sheets = [save for save in store.character_saves(self.game) if save.subject and not save.removed]
        if not sheets:
            advice = _("This browser has no sheet to change. Open the link on the phone that has it.")
            return h("div.scroll", top, h("div.alert", h("p", advice), role="alert"), key="changes")
        chosen = [save for save in sheets if store.id_of(save) == self.chosen]
        changes, button = self.offer(handout, chosen[0]) if chosen else (h("p", _("Choose the sheet to change.")), None)
        return [
            h("div.scroll", top, self.sheet_picker(sheets), changes, key="changes"),
            h("div.dock.night", h("div.bar", button), key="apply"),
        ]
